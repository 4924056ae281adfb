"""Why a move cannot be made, in a player's words. No reason rests on what the player cannot see."""

from kettou.core.errors import unknown
from kettou.core.text import Text, msg
from kettou.games.endriver.effects.choices import EffectChoice, UnitOp
from kettou.games.endriver.effects.ops import Heal, Snipe, gold_is_safe
from kettou.games.endriver.model import moves
from kettou.games.endriver.model.cards import EQUIPMENT, UNIT, EndRiverCard
from kettou.games.endriver.model.groups import ENEMIES
from kettou.games.endriver.model.state import HIDDEN_HALF_STARS, EndRiverState
from kettou.games.endriver.rules.lineup import stars
from kettou.games.endriver.rules.power import influences, is_shielded
from kettou.games.endriver.rules.turn import TurnChoice, freed_by, has_bearer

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
    reason = _why_not_chosen(state, decision, code) if isinstance(decision, EffectChoice) else None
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
    side = state.side(seat)
    if card not in side.hand:
        return msg("{card} is not in your hand", card=card.name)
    if card.kind == EQUIPMENT and not has_bearer(side):
        return msg("{card} needs one of your face-up units to attach to", card=card.name)
    freed = freed_by(side, card)
    if way in (moves.LEAD, moves.LEAD_HIDDEN):
        if (leader := side.leader()) is None:
            return msg("You have no leader to replace; the next unit that you place will lead")
        freed = leader.half_stars()
    needed = HIDDEN_HALF_STARS if way in (moves.PLACE_HIDDEN, moves.LEAD_HIDDEN) else 2 * card.stars
    return _past_the_limit(state, seat, card, needed - freed)


def _past_the_limit(state: EndRiverState, seat: int, card: EndRiverCard, more_halves: int) -> Text | None:
    if more_halves <= state.room(seat):
        return None
    return msg(
        "{card} would bring your side to {total} stars; the limit is {limit}",
        card=card.name,
        total=stars(state.side(seat).half_stars() + more_halves),
        limit=state.cards.rules.star_limit,
    )


def _why_not_used(state: EndRiverState, seat: int, slot: int) -> Text | None:
    side = state.side(seat)
    unit = side.at(slot)
    if unit is None:
        return msg("There is no unit in that slot")
    card, firepower = unit.card, len(side.firepower)
    if unit.hidden:
        return msg("A hidden unit cannot use a skill")
    if card.active is None:
        return msg("{card} has no active skill", card=card.name)
    if card.cost > firepower:
        return msg(
            "The skill of {card} costs {cost} firepower; you have {n}", card=card.name, cost=card.cost, n=firepower
        )
    return None


def _why_not_chosen(state: EndRiverState, choice: EffectChoice, code: int) -> Text | None:
    move, op = state.cards.numbering.moves[code], choice.op
    if isinstance(op, Heal) and move.kind == moves.CHOOSE:
        card = state.cards.cards[move.subject]
        if card not in state.side(choice.seat).standby:
            return msg("{card} is not in your standby", card=card.name)
        return _past_the_limit(state, choice.seat, card, 2 * card.stars) if op.wants(card) else _unfit(choice)
    if isinstance(op, Snipe) and code == moves.TARGET_ENVIRONMENT:
        environment = state.side(1 - choice.seat).environment
        return msg("Your opponent has no environment") if environment is None else gold_is_safe(environment)
    if isinstance(op, UnitOp) and move.kind == (moves.TARGET_THEIR if op.group.reach == ENEMIES else moves.TARGET):
        return _why_not_targeted(state, choice, op, move.subject)
    return None


def _why_not_targeted(state: EndRiverState, choice: EffectChoice, op: UnitOp, slot: int) -> Text:
    unit = state.side(1 - choice.seat if op.group.reach == ENEMIES else choice.seat).at(slot)
    if unit is None:
        return msg("There is no unit in that slot")
    if unit.hidden:
        return msg("{card} cannot choose a hidden unit", card=choice.source.card.name)
    if reason := op.why_not(unit, choice.source):
        return reason
    if unit.seat != choice.seat and is_shielded(unit, influences(state)):
        return msg("{card} is shielded from your effects", card=unit.card.name)
    return _unfit(choice)


def _unfit(choice: EffectChoice) -> Text:
    return msg("That is not a unit that {card} can choose", card=choice.source.card.name)
