"""A log that is worded only as it is read. Making, writing or freeing a long one at once would stall every table."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, overload

from kettou.core.engine.state import Json
from kettou.core.json_text import ITEMS_AT_ONCE


class LongLog(Sequence[Json]):
    def __init__(self, events: Sequence[Json], places: range, worded: Callable[[Sequence[Json]], list[Json]]) -> None:
        """Of the events at these `places`. `worded` gives an entry for each event."""
        self._events = events
        self._places = places
        self._worded = worded

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Json]:
        for start in range(0, len(self), ITEMS_AT_ONCE):
            yield from self[start : start + ITEMS_AT_ONCE]

    @overload
    def __getitem__(self, index: int) -> Json: ...
    @overload
    def __getitem__(self, index: slice) -> list[Json]: ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return self._worded([self._events[place] for place in self._places[index]])
        return self._worded([self._events[self._places[index]]])[0]
