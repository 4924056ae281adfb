# Compiled by mypyc.
"""Events as records store them, and the one way from a stored event to what a viewer may see of it.

An event is `{"move", "facts", "changes"}`, and may have `"secret"` with `"known_to"`, and `"changes_for"`.
`changes` patches the spectator's table; `changes_for` holds the patch of each other viewer whose patch differs.
"""

import sys
from typing import Final

from kettou.core.engine.state import OMNISCIENT, SEATS, EventListener, Json, State
from kettou.core.engine.tables import EveryTable, Tables

VIEWERS: Final = ("A", "B", "spectator", "all")


def patched(table: Json, patch: Json) -> Json:
    """The table after these changes. The given one stays as it was."""
    return {**table, **{key: {**table[key], **new} if key in SEATS else new for key, new in patch.items()}}


def facts_for(event: Json, viewer: int) -> Json:
    facts: Json = event["facts"]
    if "secret" in event and (viewer == OMNISCIENT or VIEWERS[viewer] in event["known_to"]):
        return {**facts, **event["secret"]}
    return facts


def whole_facts(facts: Json, neutral_facts: dict[str, Json]) -> Json:
    """With a neutral value for each fact that an earlier release did not note."""
    if not (neutral := neutral_facts.get(facts["type"])):
        return facts
    whole = neutral.copy()
    whole.update(facts)
    return whole


def changes_for(event: Json, viewer: int) -> Json:
    changes: Json = event.get("changes_for", {}).get(VIEWERS[viewer], event["changes"])
    return changes


def _store_changes(event: Json, before: Tables, after: Tables) -> None:
    public = event["changes"] = after.public_changes(before)
    private: Json = {}
    for viewer in (0, 1, OMNISCIENT):
        patch = after.changes(before, viewer, public)
        if patch != public:
            private[VIEWERS[viewer]] = patch
    if private:
        event["changes_for"] = private


class TooManyEvents(Exception):
    """A recorder's limit was passed, which leaves its state half way through a move."""


class Recorder(EventListener):
    """Listens to a state, and notes with each event how every viewer's table changed.

    A move's last event also tells what changed after it. So an event only keeps a clone of the state, which costs far
    less than the tables do, and those are made once it is known whether another event follows.
    """

    def __init__(self, state: State, every_table: EveryTable, tables: Tables) -> None:
        """`tables` are the state's, as it now stands."""
        self.state = state
        self.every_table = every_table
        self.move = 0
        self.events: list[Json] = []
        self.most_events = sys.maxsize
        self.tables = tables
        self._at_last_event: State | None = None

    def hear(self, facts: Json, secret: Json | None = None, known_to: tuple[int, ...] = ()) -> None:
        if len(self.events) >= self.most_events:
            raise TooManyEvents
        if self._at_last_event is not None:
            self._close_event(self._at_last_event)
        event: Json = {"move": self.move, "facts": facts}
        if secret:
            event["secret"] = secret
            event["known_to"] = [SEATS[seat] for seat in known_to]
        self.events.append(event)
        self._at_last_event = self.state.clone()

    def close_move(self) -> None:
        """Leaves no change untold. Every move has an event, so that their count gives nothing away."""
        if self._at_last_event is None:
            self.hear({"type": "moved"})
        self._close_event(self.state)
        self._at_last_event = None

    def _close_event(self, state: State) -> None:
        before, self.tables = self.tables, self.every_table(state)
        _store_changes(self.events[-1], before, self.tables)
