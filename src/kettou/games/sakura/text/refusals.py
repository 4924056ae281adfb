# Compiled by mypyc.
"""Why a move is not allowed, from what the seat itself knows."""

from kettou.core.errors import unknown
from kettou.core.text import Capitalized, Text, msg
from kettou.games.sakura.effects.ops import FreeActionChoice
from kettou.games.sakura.language.glossary import TERMS
from kettou.games.sakura.language.notation import range_text
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.memory import COVERED, HAND
from kettou.games.sakura.model.moves import ADVANCE, BASIC_ACTIONS, BREAKAWAY, PLAY, TAKE, card_index_of, verb_of
from kettou.games.sakura.model.state import SPECIALS, USED, SakuraState
from kettou.games.sakura.rules import basic_actions, crystals, modifiers, playing
from kettou.games.sakura.rules.attack import Reaction
from kettou.games.sakura.rules.draft import Take, specials_chosen
from kettou.games.sakura.rules.ongoing import REACTING, felt_distance, is_barred
from kettou.games.sakura.rules.turn import MainChoice

_AFTER_TERMINAL = msg("You played a terminal card, so you can do nothing more this turn")


def refusal(state: SakuraState, move: str) -> Text | None:
    pack, seat, decision = state.cards, state.to_act, state.decision
    code = pack.move_codes.get(move)
    if code is None:
        verb, _, name = move.partition(" ")
        names_a_card = name and f"{verb} {pack.cards[0].id}" in pack.move_codes
        return (
            Capitalized(unknown(msg("card"), name.removeprefix("their "), pack.cards_by_id)) if names_a_card else None
        )
    if code < len(BASIC_ACTIONS) and isinstance(decision, MainChoice | FreeActionChoice):
        return why_not_basic(state, seat, code) or msg("You have no vigor; cover a card from your hand to pay instead")
    if not pack.names_card(code):
        return None
    printed, verb_code = pack.cards[card_index_of(code)], verb_of(code)
    card = state.player(seat).pool.by_index[printed.index]
    if verb_code == TAKE and isinstance(decision, Take):
        return _why_not_take(state, seat, card) if card else msg("{card} is another goddess's", card=printed.name)
    if verb_code < len(BASIC_ACTIONS) and isinstance(decision, MainChoice):
        return why_not_basic(state, seat, verb_code) or _not_in_hand(printed)
    if verb_code == PLAY:
        return why_not_play(state, seat, card) if card else _not_in_hand(printed)
    return None


def why_not_play(state: SakuraState, seat: int, card: SakuraCard) -> Text | None:
    """For a card of the seat's own, at the pending decision."""
    decision = state.decision if state.to_act == seat else None
    face, pile = state.face_of(card), state.player(seat).pile_holding(card)
    if isinstance(decision, MainChoice | Reaction):
        may_be_covered = isinstance(decision, MainChoice) and playing.PLAYABLE_FROM_COVERED in face.keywords
        if pile == USED:
            return msg("{card} is already used", card=face.name)
        if pile not in (HAND, SPECIALS) and not (pile == COVERED and may_be_covered):
            return _not_in_hand(card)
    if isinstance(decision, Reaction) and not card.reaction:
        return msg("{card} is not a reaction", card=face.name)
    if isinstance(decision, Reaction) and is_barred(state, seat, REACTING, card):
        return msg("An ongoing effect keeps you from playing {card}", card=face.name)
    if isinstance(decision, MainChoice) and card.full_power and state.main_phase_begun:
        return msg("{card} is full power, so it must be the first thing that you do in your turn", card=face.name)
    return _obstacle(state, seat, card, pile == COVERED) if pile in (HAND, COVERED, SPECIALS) else None


def _obstacle(state: SakuraState, seat: int, card: SakuraCard, from_covered: bool) -> Text | None:
    face = state.face_of(card)
    match playing.obstacle(state, seat, card, from_covered):
        case playing.AFTER_TERMINAL:
            return _AFTER_TERMINAL
        case playing.TOO_COSTLY:
            cost, flare = playing.cost_of(state, seat, card), state.player(seat).flare
            return msg("{card} costs {cost} flare; you have {flare}", card=face.name, cost=cost, flare=flare)
        case playing.BARRED:
            return msg("An ongoing effect keeps you from playing {card}", card=face.name)
        case playing.REQUIREMENT:
            return msg("{card} can be played only if {condition}", card=face.name, condition=face.requirement)
        case playing.OUT_OF_RANGE:
            reach = range_text(modifiers.distances(playing.preview(state, seat, card, from_covered).range))
            return msg("{card} needs distance {range}; it is {n}", card=face.name, range=reach, n=felt_distance(state))
    return None


def why_not_basic(state: SakuraState, seat: int, action: int) -> Text | None:
    """Whatever is paid for it."""
    if action in basic_actions.possible_actions(state, seat):
        return None
    rules, name = state.rules, TERMS[BASIC_ACTIONS[action]]
    if state.player(seat).terminal:
        return _AFTER_TERMINAL
    if is_barred(state, seat, BASIC_ACTIONS[action]):
        return msg("You cannot {action}: an ongoing effect forbids it", action=name)
    if action == BREAKAWAY and rules.close_distance < 0:
        return msg("This edition has no breakaway")
    if action == BREAKAWAY and state.distance > rules.close_distance:
        return msg("Breakaway needs distance {most} or less; it is {n}", most=rules.close_distance, n=state.distance)
    if action == ADVANCE and state.distance <= rules.close_distance:
        return msg(
            "Advance needs distance {least} or more; it is {n}", least=rules.close_distance + 1, n=state.distance
        )
    source, target = basic_actions.SOURCES[action], basic_actions.TARGETS[action]
    if crystals.count_in(state, source, seat) == 0:
        return msg("You cannot {action}: {zone} is empty", action=name, zone=zone_text(source))
    return msg("You cannot {action}: {zone} is full", action=name, zone=zone_text(target))


def zone_text(zone: int) -> Text:
    term = TERMS[crystals.ZONES[zone]]
    return msg("your {zone}", zone=term) if zone >= crystals.LIFE else msg("the {zone}", zone=term)


def _why_not_take(state: SakuraState, seat: int, card: SakuraCard) -> Text:
    player = state.player(seat)
    if card.extra:
        return msg("{card} is an extra card, so it starts outside the deck", card=card.name)
    if card in player.chosen:
        return msg("{card} is already in your deck", card=card.name)
    if card.special:
        return msg("Your deck already has its {n} specials", n=specials_chosen(player))
    return msg("Your deck already has its {n} normals", n=state.rules.normals)


def _not_in_hand(card: SakuraCard) -> Text:
    if card.special:
        return msg("{card} is not among your unused specials", card=card.name)
    return msg("{card} is not in your hand", card=card.name)
