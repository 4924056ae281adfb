"""A game's events, packed. As dicts they would be most of a server's memory, and of its garbage collector's work."""

import marshal
from collections.abc import Iterable, Sequence
from typing import Any, overload

from kettou.core.engine.state import Json


class PackedEvents(Sequence[Json]):
    def __init__(self, packed: tuple[bytes, ...] = ()) -> None:
        self._packed = packed

    def followed_by(self, events: Iterable[Json]) -> "PackedEvents":
        return PackedEvents((*self._packed, *map(marshal.dumps, events)))

    def __len__(self) -> int:
        return len(self._packed)

    @overload
    def __getitem__(self, index: int) -> Json: ...
    @overload
    def __getitem__(self, index: slice) -> list[Json]: ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [marshal.loads(each) for each in self._packed[index]]
        return marshal.loads(self._packed[index])
