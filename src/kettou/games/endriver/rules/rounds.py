# Compiled by mypyc.
"""The match: the deal, three rounds with their scoring, and who wins."""

from __future__ import annotations

from typing import ClassVar, Final

from kettou.core.engine.rng import Rng
from kettou.core.engine.state import NOBODY, Decision, Frame
from kettou.core.text import Text, msg
from kettou.games.endriver.model.cards import TENACITY, EndRiverCard
from kettou.games.endriver.model.moves import NO, YES
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.state import ROUNDS, EndRiverState, Side, Unit, wins
from kettou.games.endriver.rules import board, events
from kettou.games.endriver.rules.board import strip
from kettou.games.endriver.rules.power import totals
from kettou.games.endriver.rules.turn import ASK_FOR_ACTION, begin_turn


def start(
    pack: EndRiverPack, a: list[EndRiverCard], b: list[EndRiverCard], first: int | None, rng: Rng
) -> EndRiverState:
    # The coin is tossed either way, so that naming the first player leaves a seed's shuffles as they were.
    coin = rng.below(2)
    state = EndRiverState(pack, rng, _seated(a), _seated(b), coin if first is None else first)
    state.push(DEAL)
    return state


def _seated(deck: list[EndRiverCard]) -> Side:
    side = Side(deck[0].faction, [], deck.copy(), [], [], [])
    side.awaited = 0
    return side


def resume(state: EndRiverState) -> None:
    """Goes on from a position, where the turn's firepower is already gained."""
    if len(state.scores) == ROUNDS:
        state.push(END_MATCH)
    else:
        state.push(SCORE_ROUND)
        state.push(ASK_FOR_ACTION)


class Deal(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        for seat in range(2):
            state.rng.shuffle(state.side(seat).deck)
            board.draw(state, seat, state.cards.rules.hand_size)
        begin_round(state)


def begin_round(state: EndRiverState) -> None:
    state.round = len(state.scores) + 1
    state.turn = 1 - state.first if state.round == 2 else state.first
    events.round_began(state)
    state.push(SCORE_ROUND)
    begin_turn(state, state.turn)


class ScoreRound(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        events.scoring(state)
        state.scores = [*state.scores, totals(state)]
        events.scored(state)
        _clear(state, state.a)
        _clear(state, state.b)
        events.cleared(state)
        if len(state.scores) == ROUNDS:
            state.push(END_MATCH)
        elif state.decided_for() == NOBODY:
            begin_round(state)
        else:
            state.turn = state.first
            state.ask(PlayOn(state.first))


def _clear(state: EndRiverState, side: Side) -> None:
    staying: list[Unit] = []
    side.awaited = 0
    for unit in side.units:
        if unit.traits() & TENACITY:
            staying.append(unit)
            side.show(unit.card)
        else:
            side.standby.append(unit.card)
        strip(state, unit)
    side.units = staying
    if side.environment is not None:
        side.standby.append(side.environment)
        side.environment = None
    side.passed = False


class PlayOn(Decision[EndRiverState]):
    """Round three of a decided match is played only if both agree."""

    kind: ClassVar[str] = "play_on"
    is_midway: ClassVar[bool] = False

    def moves(self, state: EndRiverState) -> list[int]:
        return [YES, NO]

    def answer(self, state: EndRiverState, move: int) -> None:
        events.answered(state, self.seat, move == YES)
        if move == NO:
            state.push(END_MATCH)
        elif self.seat == state.first:
            state.ask(PlayOn(1 - self.seat))
        else:
            begin_round(state)

    def text(self, state: EndRiverState) -> Text:
        return msg("The match is decided. Play round three anyway?")

    def waiting(self, player: Text) -> Text:
        return msg("{player} is deciding whether to play round three.", player=player)

    def label(self, state: EndRiverState, move: int) -> Text:
        return msg("Play round three") if move == YES else msg("End the match")


class EndMatch(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        level = wins(state.scores, 0) == wins(state.scores, 1)
        state.finish(state.decided_for(), "tiebreak" if level else "rounds")


DEAL: Final = Deal()
SCORE_ROUND: Final = ScoreRound()
END_MATCH: Final = EndMatch()
