"""A log that is worded only as it is read."""

from collections.abc import Callable, Sequence

from kettou.core.engine.state import Json
from kettou.core.on_demand import OnDemand


class LongLog(OnDemand):
    def __init__(self, events: Sequence[Json], places: range, worded: Callable[[Sequence[Json]], list[Json]]) -> None:
        """Of the events at these `places`. `worded` gives an entry for each event."""
        self._events = events
        self._places = places
        self._worded = worded

    def __len__(self) -> int:
        return len(self._places)

    def items_at(self, places: range) -> list[Json]:
        return self._worded([self._events[self._places[place]] for place in places])
