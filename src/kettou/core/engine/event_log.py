"""A game's events, worked out only when someone asks, so that playing costs nothing for them."""

from dataclasses import dataclass

from kettou.core.engine.events import VIEWERS, Recorder
from kettou.core.engine.state import Json, State
from kettou.core.engine.tables import EveryTable, Tables


@dataclass(frozen=True)
class EventLog:
    """The events up to some move. It keeps its own copy of the state there, on which to play later moves."""

    every_table: EveryTable
    opening: dict[str, Json]  # each viewer's table before the first event
    state: State
    moves_logged: int
    # Later logs append to the same list, so only the first `length` events are this log's.
    shared_events: list[Json]
    length: int

    @classmethod
    def begin(cls, every_table: EveryTable, origin: State, moves_before: int) -> "EventLog":
        recorder = _listen(every_table, origin, moves_before)
        opening = _by_viewer(recorder.tables)
        recorder.state.advance()
        if recorder.events or _by_viewer(every_table(recorder.state)) != opening:
            recorder.close_move()
        return cls(every_table, opening, _released(recorder), moves_before, recorder.events, len(recorder.events))

    def events(self, since: int = 0) -> list[Json]:
        return self.shared_events[since : self.length]

    def after_moves(self, moves: list[str]) -> "EventLog":
        recorder = _listen(self.every_table, self.state, self.moves_logged)
        for move in moves:
            recorder.move += 1
            recorder.state.apply_named(move)
            recorder.close_move()
        return self._continued(recorder, recorder.move)

    def after_concession(self, seat: int, reason: str) -> "EventLog":
        recorder = _listen(self.every_table, self.state, self.moves_logged + 1)
        recorder.state.concede(seat, reason)
        recorder.close_move()
        return self._continued(recorder, self.moves_logged)

    def _continued(self, recorder: Recorder, moves_logged: int) -> "EventLog":
        events = self.shared_events if len(self.shared_events) == self.length else self.events()
        events.extend(recorder.events)
        return EventLog(self.every_table, self.opening, _released(recorder), moves_logged, events, len(events))


def _by_viewer(tables: Tables) -> dict[str, Json]:
    return {name: tables.of(viewer) for viewer, name in enumerate(VIEWERS)}


def _listen(every_table: EveryTable, state: State, move: int) -> Recorder:
    copy = state.clone()
    recorder = copy.listener = Recorder(copy, every_table, every_table(copy))
    recorder.move = move
    return recorder


def _released(recorder: Recorder) -> State:
    """Its state, no longer listened to. The two hold each other, and so would wait for the garbage collector."""
    recorder.state.listener = None
    return recorder.state
