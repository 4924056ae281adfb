# Compiled by mypyc.
"""The match: the deal, three rounds with their scoring, and who wins."""

from __future__ import annotations

from typing import ClassVar, Final

from kettou.core.engine.notes import NO_NOTES, THIS_GAME, THIS_ROUND, THIS_TURN, TILL_OWN_TURN
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import DRAW, NOBODY, SEATS, Decision, Frame, is_among
from kettou.core.text import Text, msg
from kettou.games.endriver.model import moments
from kettou.games.endriver.model.cards import TENACITY, EndRiverCard
from kettou.games.endriver.model.moves import NO, YES
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.pieces import FIELD, Unit
from kettou.games.endriver.model.state import EndRiverState, Side, round_winner, wins
from kettou.games.endriver.rules import clues, events, piles
from kettou.games.endriver.rules.auras import bending, traits_of
from kettou.games.endriver.rules.board import strip
from kettou.games.endriver.rules.clues import IN_SIGHT, Whereabouts
from kettou.games.endriver.rules.mulligan import OfferExchange
from kettou.games.endriver.rules.power import totals
from kettou.games.endriver.rules.triggers import announce
from kettou.games.endriver.rules.turn import ASK_FOR_ACTION, begin_turn

NO_UNITS: Final[list[Unit]] = []
_TIE_BREAKS: Final = {"first": "tiebreak", "second": "tiebreak_second", "draw": "level"}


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
    side.await_nothing()
    return side


def resume(state: EndRiverState) -> None:
    """Goes on from a position, where the turn's firepower is already gained."""
    if len(state.scores) == state.cards.rules.rounds:
        state.push(END_MATCH)
    else:
        state.push(END_ROUND)
        state.push(ASK_FOR_ACTION)


class Deal(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        rules = state.cards.rules
        for seat in range(2):
            state.rng.shuffle(state.side(seat).deck)
            piles.draw(state, seat, rules.hand_size)
        state.push(BEGIN_ROUND)
        if rules.mulligan:
            state.push_all([OfferExchange(state.first), OfferExchange(1 - state.first)])


class BeginRound(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        state.round = len(state.scores) + 1
        state.turn = state.first if state.round % 2 else 1 - state.first
        events.round_began(state)
        state.push(END_ROUND)
        state.push(FIRST_TURN)
        announce(state, moments.ROUND_BEGAN, state.turn)
        if state.round > 1 and state.cards.rules.draw_between_rounds:
            for seat in (state.turn, 1 - state.turn):
                if drawn := piles.draw(state, seat, state.cards.rules.draw_between_rounds):
                    announce(state, moments.DREW, seat, None, drawn)


class FirstTurn(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        begin_turn(state, state.turn)


class EndRound(Frame[EndRiverState]):
    """Scoring has four steps, and what each sets off resolves before the next."""

    def run(self, state: EndRiverState) -> None:
        state.steps_this_turn = state.rations_this_turn = 0
        if state.notes is not NO_NOTES:
            state.notes = state.notes.after(THIS_TURN)
        events.scoring(state)
        state.push(TURN_UP)
        announce(state, moments.ROUND_ENDED, state.turn)


class TurnUp(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        state.push(SCORE)
        turned = _turn_up(state)
        for index in range(len(turned) - 1, -1, -1):
            announce(state, moments.TURNED_UP, turned[index].seat, turned[index])


def _turn_up(state: EndRiverState) -> list[Unit]:
    """That changes no power, so a game in which nothing could notice skips it."""
    if state.listener is None and not state.clues and not state.cards.demands.moments & moments.OF_SCORING:
        return NO_UNITS
    turned = [unit for unit in state.a.units + state.b.units if not unit.is_open()]
    for unit in turned:
        unit.revealed = True
        if state.clues:
            clues.moved(state, unit.card, Whereabouts(unit.seat, FIELD, unit.serial), IN_SIGHT)
        events.revealed(state, unit)
    return turned


class Score(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        _turn_up(state)
        a, b = totals(state)
        state.scores = [*state.scores, (a, b)]
        events.scored(state)
        state.push(CLEAR)
        winner = round_winner((a, b))
        if winner == DRAW:
            announce(state, moments.TIED, state.turn)
        else:
            announce(state, moments.LOST, 1 - winner, None, abs(a - b))
            announce(state, moments.WON, winner, None, abs(a - b))


class Clear(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        _turn_up(state)
        at_work = bending(state)
        staying = [unit for unit in state.a.units if traits_of(state, unit, at_work) & TENACITY]
        for unit in state.b.units:
            if traits_of(state, unit, at_work) & TENACITY:
                staying.append(unit)
        _clear(state, state.a, staying)
        _clear(state, state.b, staying)
        if state.notes is not NO_NOTES:
            _clear_notes(state, staying)
        events.cleared(state)
        state.push(GO_ON)
        for index in range(len(staying) - 1, -1, -1):
            announce(state, moments.STAYED, staying[index].seat, staying[index])


def _clear(state: EndRiverState, side: Side, staying: list[Unit]) -> None:
    kept: list[Unit] = []
    side.await_nothing()
    side.turns = 0
    for unit in side.units:
        if is_among(unit, staying):
            kept.append(unit)
            side.show(unit.card)
        else:
            side.put_away(unit.card)
        strip(state, unit)
        unit.gained = unit.lost = 0
    side.units = kept
    if side.environment is not None:
        side.put_away(side.environment)
        side.environment = None
    side.passed = False


def _clear_notes(state: EndRiverState, staying: list[Unit]) -> None:
    """Counters stay with the players, and with the units that stay."""
    notes = state.notes.after(THIS_TURN).after(THIS_ROUND).after(TILL_OWN_TURN)
    kept = [*SEATS, THIS_GAME, *[unit.holder() for unit in staying]]
    for holder in list(notes.counters):
        if holder not in kept:
            notes = notes.with_counts(holder, {})
    state.notes = notes


class GoOn(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        if len(state.scores) == state.cards.rules.rounds:
            state.push(END_MATCH)
        elif state.decided_for() == NOBODY:
            state.push(BEGIN_ROUND)
        else:
            state.turn = state.first
            state.ask(PlayOn(state.first, state.round + 1))


class PlayOn(Decision[EndRiverState]):
    """Another round of a decided match is played only if both agree."""

    kind: ClassVar[str] = "play_on"
    is_midway: ClassVar[bool] = False

    def __init__(self, seat: int, round: int) -> None:
        super().__init__(seat)
        self.round = round

    def moves(self, state: EndRiverState) -> list[int]:
        return [YES, NO]

    def answer(self, state: EndRiverState, move: int) -> None:
        events.answered(state, self.seat, move == YES)
        if move == NO:
            state.push(END_MATCH)
        elif self.seat == state.first:
            state.ask(PlayOn(1 - self.seat, self.round))
        else:
            state.push(BEGIN_ROUND)

    def text(self, state: EndRiverState) -> Text:
        if self.round == 3:
            return msg("The match is decided. Play round three anyway?")
        return msg("The match is decided. Play round {n} anyway?", n=self.round)

    def waiting(self, player: Text) -> Text:
        if self.round == 3:
            return msg("{player} is deciding whether to play round three.", player=player)
        return msg("{player} is deciding whether to play round {n}.", player=player, n=self.round)

    def label(self, state: EndRiverState, move: int) -> Text:
        if move == NO:
            return msg("End the match")
        return msg("Play round three") if self.round == 3 else msg("Play round {n}", n=self.round)


class EndMatch(Frame[EndRiverState]):
    def run(self, state: EndRiverState) -> None:
        level = wins(state.scores, 0) == wins(state.scores, 1)
        state.finish(state.decided_for(), _TIE_BREAKS[state.cards.rules.tie_break] if level else "rounds")


DEAL: Final = Deal()
BEGIN_ROUND: Final = BeginRound()
FIRST_TURN: Final = FirstTurn()
END_ROUND: Final = EndRound()
TURN_UP: Final = TurnUp()
SCORE: Final = Score()
CLEAR: Final = Clear()
GO_ON: Final = GoOn()
END_MATCH: Final = EndMatch()
