"""A review is worked out once, whoever asks and however often, and goes on without the page that asked."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from kettou.core.engine.state import Json
from kettou.web.http.errors import Refusal

Work = Callable[[Callable[[float], None]], Awaitable[Json]]  # is given a function to tell its progress to


@dataclass
class RunningReviews:
    _tasks: dict[tuple[str, int], asyncio.Future[Json]] = field(default_factory=dict)
    _progress: dict[tuple[str, int], float] = field(default_factory=dict)

    async def result(self, game_id: str, seat: int, work: Work) -> Json:
        key = (game_id, seat)
        while key in self._tasks:
            try:
                return await asyncio.shield(self._tasks[key])
            except Refusal as refusal:
                if refusal.code != "too_many":  # or the limit was that of whoever began it
                    raise
        self._tasks[key] = asyncio.ensure_future(work(partial(self._progress.__setitem__, key)))
        self._tasks[key].add_done_callback(partial(self._forget, key))
        return await asyncio.shield(self._tasks[key])

    def progress(self, game_id: str, seat: int) -> float:
        return self._progress.get((game_id, seat), 0)

    def cancel(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def _forget(self, key: tuple[str, int], task: asyncio.Future[Json]) -> None:
        del self._tasks[key]
        self._progress.pop(key, None)
        if not task.cancelled():
            task.exception()  # or asyncio would log that nobody looked at it
