"""A game's events, packed. As dicts they would be most of a server's memory, and of its garbage collector's work."""

import marshal
from collections.abc import Iterator, Sequence

from kettou.core.engine.state import Json
from kettou.core.on_demand import OnDemand

MOST_LEFT_UNPACKED = 20


class PackedEvents(OnDemand):
    """They never change. Those that follow them add to the same list, so that a move does not copy all before it."""

    def __init__(self, packed: list[bytes] | None = None, newest: Sequence[Json] = ()) -> None:
        self._packed = packed or []
        self._length = len(self._packed)
        self._newest = newest  # the last few, which every viewer is about to ask for

    def followed_by(self, events: Sequence[Json]) -> "PackedEvents":
        is_latest = len(self._packed) == self._length  # or a move was tried that could not be stored
        packed = self._packed if is_latest else self._packed[: self._length]
        packed.extend(map(marshal.dumps, events))
        return PackedEvents(packed, events if len(events) <= MOST_LEFT_UNPACKED else ())

    def since(self, index: int) -> Sequence[Json]:
        """They must not be edited."""
        return self._newest if index + len(self._newest) == self._length else self[index:]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Json]:
        """One at a time, since some readers need only the first."""
        return (marshal.loads(self._packed[place]) for place in range(self._length))

    def items_at(self, places: range) -> list[Json]:
        return [marshal.loads(self._packed[place]) for place in places]
