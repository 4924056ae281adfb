"""A long list that makes its items only as they are read. Making, writing or freeing all at once stalls a server."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, overload

from kettou.core.engine.state import Json

ITEMS_AT_ONCE = 300


class OnDemand(Sequence[Json]):
    @abstractmethod
    def items_at(self, places: range) -> list[Json]: ...

    def slices(self) -> Iterator[list[Json]]:
        return (self[start : start + ITEMS_AT_ONCE] for start in range(0, len(self), ITEMS_AT_ONCE))

    def __iter__(self) -> Iterator[Json]:
        for items in self.slices():
            yield from items

    @overload
    def __getitem__(self, index: int) -> Json: ...
    @overload
    def __getitem__(self, index: slice) -> list[Json]: ...
    def __getitem__(self, index: int | slice) -> Any:
        places = range(len(self))[index]
        return self.items_at(places) if isinstance(places, range) else self.items_at(range(places, places + 1))[0]
