# Compiled by mypyc.
"""Playing a card, whatever allowed it."""

from typing import Final

from kettou.core.effects.selectors import bounded
from kettou.core.engine.notes import THIS_TURN
from kettou.core.engine.ops import all_hold
from kettou.core.engine.state import SEATS, Frame
from kettou.core.errors import invalid
from kettou.core.text import msg
from kettou.games.sakura.model import events
from kettou.games.sakura.model.cards import ATTACK, SakuraCard
from kettou.games.sakura.model.memory import COVERED, DECK
from kettou.games.sakura.model.state import NO_ATTACK, PILES, SPECIALS, Play, SakuraState
from kettou.games.sakura.rules import enhancement, modifiers, moments, piles
from kettou.games.sakura.rules.ongoing import ATTACKING, COST, PLAYING, felt_distance, is_barred, tweaked

TERMINAL: Final = "terminal"
PLAYABLE_FROM_COVERED: Final = "playable from covered"

# Core limits the steps of one move, but a loop that asks a question each time round takes many moves.
MAX_CARDS_A_TURN: Final = 100

# What can stand in a card's way.
NOTHING: Final = 0
AFTER_TERMINAL: Final = 1
TOO_COSTLY: Final = 2
REQUIREMENT: Final = 3
OUT_OF_RANGE: Final = 4
BARRED: Final = 5


def intended(state: SakuraState, seat: int, card: SakuraCard, from_covered: bool) -> Play:
    """The play that this card would be, if it were played now."""
    play = Play(card, seat, state.face_of(card), state.player(seat).cards_played + 1)
    play.from_covered = from_covered
    return play


def preview(state: SakuraState, seat: int, card: SakuraCard, from_covered: bool) -> modifiers.Profile:
    """The attack that this card would make now, with every modifier."""
    return modifiers.profile(state, modifiers.card_attack(state, intended(state, seat, card, from_covered)))


def cost_of(state: SakuraState, seat: int, card: SakuraCard) -> int:
    if not (card.special and state.cards.has_changing_costs):
        return card.cost
    variable = card.variable_cost
    printed = card.cost if variable is None else bounded(variable, state, intended(state, seat, card, False))
    for discount in state.face_of(card).discounts:
        play = intended(state, seat, card, False)
        if all_hold(discount.conditions, state, play):
            printed += discount.amount.value(state, play)
    return max(0, tweaked(state, seat, COST, printed, card))


def obstacle(state: SakuraState, seat: int, card: SakuraCard, from_covered: bool = False, free: bool = False) -> int:
    """Why a card cannot be played, the full-power rule apart."""
    player = state.player(seat)
    if player.terminal:
        return AFTER_TERMINAL
    cost = cost_of(state, seat, card) if state.cards.has_changing_costs else card.cost
    if cost > player.flare and not free:
        return TOO_COSTLY
    if state.cards.has_standing and _is_forbidden(state, seat, card):
        return BARRED
    face = state.face_of(card)
    if face.requires and not all_hold(face.requires, state, intended(state, seat, card, from_covered)):
        return REQUIREMENT
    if card.kind != ATTACK:
        return NOTHING
    if player.next_attack or face.own_bonuses or face.strike.is_variable or modifiers.has_ongoing_bonuses(state):
        return NOTHING if preview(state, seat, card, from_covered).reaches(state) else OUT_OF_RANGE
    distance = felt_distance(state) if state.enhancements else state.distance
    return NOTHING if (face.strike.range >> distance) & 1 else OUT_OF_RANGE


def _is_forbidden(state: SakuraState, seat: int, card: SakuraCard) -> bool:
    return is_barred(state, seat, PLAYING, card) or (card.kind == ATTACK and is_barred(state, seat, ATTACKING))


def play_card(
    state: SakuraState,
    seat: int,
    card: SakuraCard,
    reacting_to: int = NO_ATTACK,
    no_reactions: bool = False,
    free: bool = False,
) -> None:
    player = state.player(seat)
    if player.cards_played >= MAX_CARDS_A_TURN // 2:
        _watch_for_a_loop(state, seat, card)
    cost = 0 if free else cost_of(state, seat, card)
    source = piles.take_out(state, card)
    play = intended(state, seat, card, source == COVERED)
    play.reacting_to = reacting_to
    play.no_reactions = no_reactions
    player.flare -= cost
    state.dust += cost
    player.cards_played += 1
    state.resolving.append(play)
    if state.listener is not None:
        facts = {**events.of_play("played", play), "from": PILES[source], "reaction": reacting_to != NO_ATTACK}
        if source <= DECK or source == SPECIALS:
            facts["shows"] = SEATS[card.owner]
        state.listener.hear({**facts, "petals": events.petals(f"{SEATS[seat]}.flare", "dust", cost)})
    state.push(FinishResolving(play))
    state.resolve(play.face.on_play, play)
    moments.announce(state, moments.FELL, seat, None, cost, "flare")


def _watch_for_a_loop(state: SakuraState, seat: int, card: SakuraCard) -> None:
    """The card to blame is the one that keeps being played, which need not be the one that reaches the limit."""
    if state.player(seat).cards_played == MAX_CARDS_A_TURN:
        culprit, most = card, 0
        for each in state.cards.cards:
            if (plays := state.notes.count(THIS_TURN, f"plays {each.id}")) > most:
                culprit, most = each, plays
        raise invalid(msg("the effect of {card} never ends", card=culprit.name), "pack")
    name = f"plays {card.id}"
    state.notes = state.notes.with_count(THIS_TURN, name, state.notes.count(THIS_TURN, name) + 1)


class FinishResolving(Frame[SakuraState]):
    def __init__(self, play: Play) -> None:
        self.play = play

    def run(self, state: SakuraState) -> None:
        if self.play.card.has_keywords and TERMINAL in self.play.face.keywords:
            state.player(self.play.seat).terminal = True
        enhancement.put_away(state, self.play)
        moment = moments.PLAYED if self.play.reacting_to == NO_ATTACK else moments.PLAYED | moments.REACTED
        moments.announce(state, moment, self.play.seat, self.play.card)
