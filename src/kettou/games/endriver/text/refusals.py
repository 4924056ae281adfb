# Compiled by mypyc.
"""Why a move cannot be made, in a player's words. No reason rests on what the player cannot see."""

from kettou.core.errors import unknown
from kettou.core.text import Text, msg
from kettou.games.endriver.effects.choices import CardChoice
from kettou.games.endriver.effects.sending import Heal, Send, Snipe
from kettou.games.endriver.effects.units import Scout, is_safe_gold
from kettou.games.endriver.model import moves
from kettou.games.endriver.model.cards import UNIT, EndRiverCard
from kettou.games.endriver.model.pieces import FIELD, FIELD_AND_ENVIRONMENT, STANDBY, PileCard
from kettou.games.endriver.model.state import EndRiverState
from kettou.games.endriver.rules import limits
from kettou.games.endriver.rules.auras import bending, influences, is_shielded
from kettou.games.endriver.rules.lineup import stars
from kettou.games.endriver.rules.turn import TurnChoice

_CARD_MOVES = (moves.PLACE, moves.PLACE_HIDDEN, moves.LEAD, moves.LEAD_HIDDEN, moves.PLAY)


def refusal(state: EndRiverState, name: str) -> Text | None:
    code = state.pack.move_codes.get(name)
    if code is None:
        return _misworded(state, name)
    decision = state.decision
    assert decision is not None
    if isinstance(decision, TurnChoice):
        return why_not_now(state, decision.seat, code) or msg(
            "Nothing is asking for that now: place a card, use a skill or pass"
        )
    reason = _why_not_chosen(state, decision, code) if isinstance(decision, CardChoice) else None
    return reason or msg("This must be answered first: {question}", question=decision.text(state))


def _misworded(state: EndRiverState, name: str) -> Text | None:
    verb, id, *rest = [*name.split()[:4], "", ""]
    if verb not in ("place", "lead", "play", "choose") or not id:
        return None
    card = state.cards.by_id.get(id)
    if card is None:
        return unknown(msg("card"), id, state.cards.by_id)
    if card.kind == UNIT:
        return msg('{card} is a unit, so the move is "place {id}"', card=card.name, id=id) if verb == "play" else None
    if verb == "choose":
        return msg("{card} is not a unit", card=card.name)
    if verb == "play" and "hidden" not in rest:
        return None
    return msg('{card} is not a unit, so it is played face up with "play {id}"', card=card.name, id=id)


def why_not_now(state: EndRiverState, seat: int, code: int) -> Text | None:
    """What would bar this move if it were the seat's turn."""
    move = state.cards.numbering.moves[code]
    if move.kind == moves.USE:
        return _why_not_used(state, seat, move.subject)
    if move.kind in _CARD_MOVES:
        return _why_not_put_down(state, seat, state.cards.cards[move.subject], move.kind)
    return None


def _why_not_put_down(state: EndRiverState, seat: int, card: EndRiverCard, way: int) -> Text | None:
    if card not in state.side(seat).hand:
        return msg("{card} is not in your hand", card=card.name)
    bar = limits.bar_to_card(state, seat, card, way, bending(state))
    if bar == limits.NO_BEARER:
        return msg("{card} needs one of your face-up units to attach to", card=card.name)
    if bar == limits.NO_LEADER:
        return msg("You have no leader to replace; the next unit that you place will lead")
    return _past_the_limit(state, seat, card, way) if bar == limits.TOO_MANY_STARS else _barred(bar, card)


def _barred(bar: int, card: EndRiverCard) -> Text | None:
    match bar:
        case limits.NO_TURNS_LEFT:
            return msg("You have had your {n} turns of this round", n=limits.MOST_TURNS_A_ROUND)
        case limits.FORBIDDEN:
            return msg("A card on the table forbids it")
        case limits.UNMET:
            return msg("What {card} requires is not so now", card=card.name)
        case limits.CANNOT_LEAD:
            return msg("{card} joins the other side, so it cannot replace your leader", card=card.name)
        case limits.NO_SLOT:
            return msg("Your side has no slot for another unit")
        case limits.IS_HIDDEN:
            return msg("A hidden unit cannot use a skill")
        case limits.HAS_NO_SKILL:
            return msg("{card} has no active skill", card=card.name)
    return None


def _past_the_limit(state: EndRiverState, seat: int, card: EndRiverCard, way: int) -> Text | None:
    at_work, receiver = (
        bending(state),
        limits.receiving_seat(seat, card, way in (moves.PLACE_HIDDEN, moves.LEAD_HIDDEN)),
    )
    total, limit = (
        stars(limits.half_stars_after(state, seat, card, way, at_work)),
        limits.star_limit(state, receiver, at_work),
    )
    if total <= limit:
        return None
    if receiver != seat:
        return msg(
            "{card} would bring their side to {total} stars; the limit is {limit}",
            card=card.name,
            total=total,
            limit=limit,
        )
    return msg(
        "{card} would bring your side to {total} stars; the limit is {limit}", card=card.name, total=total, limit=limit
    )


def _why_not_used(state: EndRiverState, seat: int, slot: int) -> Text | None:
    side, at_work = state.side(seat), bending(state)
    unit = side.at(slot)
    if unit is None:
        return msg("There is no unit in that slot")
    bar = limits.bar_to_skill(state, unit, at_work)
    if bar != limits.TOO_COSTLY:
        return _barred(bar, unit.card)
    return msg(
        "The skill of {card} costs {cost} firepower; you have {n}",
        card=unit.card.name,
        cost=limits.skill_cost(state, unit, at_work),
        n=len(side.firepower),
    )


def _why_not_chosen(state: EndRiverState, choice: CardChoice, code: int) -> Text | None:
    move, op = state.cards.numbering.moves[code], choice.picking.action
    if isinstance(op, Heal) and move.kind == moves.CHOOSE:
        card = state.cards.cards[move.subject]
        if card not in state.side(choice.seat).standby:
            return msg("{card} is not in your standby", card=card.name)
        is_wanted = card.kind == UNIT and op.selector.holds(state, choice.source, PileCard(card, choice.seat, STANDBY))
        return (_past_the_limit(state, choice.seat, card, moves.PLACE) if is_wanted else None) or _unfit(choice)
    if isinstance(op, Snipe) and code == moves.TARGET_ENVIRONMENT:
        environment = state.side(1 - choice.seat).environment
        return msg("Your opponent has no environment") if environment is None else _gold_is_safe(environment)
    if op.selector.zone in (FIELD, FIELD_AND_ENVIRONMENT) and move.kind in (moves.TARGET, moves.TARGET_THEIR):
        seat = choice.seat if move.kind == moves.TARGET else 1 - choice.seat
        if seat in op.selector.seats(choice.source):
            return _why_not_targeted(state, choice, seat, move.subject)
    return None


def _why_not_targeted(state: EndRiverState, choice: CardChoice, seat: int, slot: int) -> Text:
    unit, op = state.side(seat).at(slot), choice.picking.action
    if unit is None:
        return msg("There is no unit in that slot")
    if unit.hidden:
        return msg("{card} cannot choose a hidden unit", card=choice.source.card.name)
    if isinstance(op, Scout):
        return msg("{card} is already face up", card=unit.card.name)
    if isinstance(op, Send) and is_safe_gold(unit.card, unit.seat, choice.source):
        return _gold_is_safe(unit.card)
    if choice.minds_shields(unit) and is_shielded(state, unit, influences(state)):
        return msg("{card} is shielded from your effects", card=unit.card.name)
    return _unfit(choice)


def _gold_is_safe(card: EndRiverCard) -> Text:
    return msg("{card} is gold and face up, so it cannot be chosen", card=card.name)


def _unfit(choice: CardChoice) -> Text:
    return msg("That is not a unit that {card} can choose", card=choice.source.card.name)
