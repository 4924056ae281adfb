# Compiled by mypyc.
"""A turn: gain firepower, then place a card, use an active skill or pass."""

from __future__ import annotations

from typing import ClassVar, Final

from kettou.core.engine.state import Decision, Frame
from kettou.core.text import Text, msg
from kettou.games.endriver.model.abilities import ON_ARRIVAL, ON_PASS, ON_SKILL, ON_TURN
from kettou.games.endriver.model.cards import ENVIRONMENT, EQUIPMENT, RESOURCE, UNIT, EndRiverCard, take_out
from kettou.games.endriver.model.moves import LEAD, LEAD_HIDDEN, PASS, PLACE, PLACE_HIDDEN, PLAY, USE
from kettou.games.endriver.model.state import HIDDEN_HALF_STARS, NO_UNIT, EndRiverState, Side, Source
from kettou.games.endriver.rules import board, events
from kettou.games.endriver.rules.triggers import Resolve, alert_side, set_off


def begin_turn(state: EndRiverState, seat: int) -> None:
    state.turn = seat
    state.steps_this_turn = 0
    events.turn_began(state, seat, board.gain_firepower(state, seat, 1))
    if state.side(seat).awaited & ON_TURN:
        state.push(ASK_FOR_ACTION)
        alert_side(state, seat, ON_TURN)
    else:
        ASK_FOR_ACTION.run(state)


class AskForAction(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        state.ask(A_ACTS if state.turn == 0 else B_ACTS)


class EndTurn(Frame[EndRiverState]):
    """When both have passed no turn follows, which leaves the round's scoring on top of the stack."""

    def run(self, state: EndRiverState) -> None:
        seat = state.turn
        if not state.side(1 - seat).passed:
            begin_turn(state, 1 - seat)
        elif not state.side(seat).passed:
            begin_turn(state, seat)


class TurnChoice(Decision[EndRiverState]):
    kind: ClassVar[str] = "turn"
    is_midway: ClassVar[bool] = False

    def moves(self, state: EndRiverState) -> list[int]:
        side = state.side(self.seat)
        moves = _card_moves(side, state.room(self.seat))
        code = state.cards.numbering.use + side.first_slot()
        for unit in side.units:
            if not unit.hidden and 0 < unit.card.cost <= len(side.firepower):
                moves.append(code)
            code += 1
        moves.append(PASS)
        return moves

    def answer(self, state: EndRiverState, move: int) -> None:
        state.push(END_TURN)
        action = state.cards.numbering.moves[move]
        if move == PASS:
            _pass(state, self.seat)
        elif action.kind == USE:
            _use_skill(state, self.seat, action.subject)
        elif action.kind == PLAY:
            _play(state, self.seat, state.cards.cards[action.subject])
        else:
            _place(state, self.seat, state.cards.cards[action.subject], action.kind)

    def text(self, state: EndRiverState) -> Text:
        if state.moves == [PASS]:
            return msg("You have nothing left to play this round.")
        if state.side(1 - self.seat).passed:
            return msg("Your opponent has passed. Play on alone, or pass to score the round.")
        return msg("Your turn: place a card, use a skill or pass.")

    def waiting(self, player: Text) -> Text:
        return msg("{player} is taking a turn.", player=player)


def _card_moves(side: Side, room: int) -> list[int]:
    leader = side.leader()
    room_to_lead = -1 if leader is None else room + leader.half_stars()
    hidden_ways = _way(PLACE_HIDDEN, room >= HIDDEN_HALF_STARS) | _way(LEAD_HIDDEN, room_to_lead >= HIDDEN_HALF_STARS)
    moves: list[int] = []
    previous: EndRiverCard | None = None
    for card in side.hand:
        if card is previous:
            continue
        previous = card
        halves = 2 * card.stars
        if card.kind == UNIT:
            ways = hidden_ways | _way(PLACE, halves <= room) | _way(LEAD, halves <= room_to_lead)
            if ways:
                moves.extend(card.move_sets[ways])
        elif halves <= room + freed_by(side, card) and (card.kind != EQUIPMENT or has_bearer(side)):
            moves.append(card.first_move)
    return moves


def _way(way: int, is_open: bool) -> int:
    return 1 << way if is_open else 0


def freed_by(side: Side, card: EndRiverCard) -> int:
    """The half stars of the environment that playing this card would replace."""
    return 2 * side.environment.stars if card.kind == ENVIRONMENT and side.environment is not None else 0


def has_bearer(side: Side) -> bool:
    return any(not unit.hidden for unit in side.units)


def _place(state: EndRiverState, seat: int, card: EndRiverCard, way: int) -> None:
    side = state.side(seat)
    if way in (LEAD, LEAD_HIDDEN):
        board.fall(state, side.units[0], "replaced", None)
    take_out(side.hand, card)
    board.enter(state, seat, card, way in (PLACE_HIDDEN, LEAD_HIDDEN), "hand")


def _play(state: EndRiverState, seat: int, card: EndRiverCard) -> None:
    side = state.side(seat)
    side.show(card)
    if card.kind == ENVIRONMENT:
        board.end_environment(state, seat, None)
        side.environment = card
        set_off(state, card.effect, ON_ARRIVAL, seat, card, NO_UNIT)
    else:
        side.playing = card
        if card.kind == RESOURCE:
            state.push(PUT_RESOURCE_AWAY)
        if card.arrival is not None:
            state.push(Resolve(card.arrival, Source(seat, card, NO_UNIT)))
    take_out(side.hand, card)
    events.played(state, seat, card)


class PutResourceAway(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        side = state.side(state.turn)
        card = side.playing
        assert card is not None
        side.playing = None
        side.standby.append(card)
        events.resolved(state, state.turn, card)


def _use_skill(state: EndRiverState, seat: int, slot: int) -> None:
    unit = state.side(seat).at(slot)
    assert unit is not None
    card = unit.card
    events.used(state, unit, board.spend_firepower(state, seat, card.cost))
    alert_side(state, seat, ON_SKILL)
    if card.active is not None:
        state.push(Resolve(card.active, Source(seat, card, unit.serial)))


def _pass(state: EndRiverState, seat: int) -> None:
    state.side(seat).passed = True
    events.passed(state, seat)
    alert_side(state, seat, ON_PASS)


ASK_FOR_ACTION: Final = AskForAction()
END_TURN: Final = EndTurn()
PUT_RESOURCE_AWAY: Final = PutResourceAway()
A_ACTS: Final = TurnChoice(0)
B_ACTS: Final = TurnChoice(1)
