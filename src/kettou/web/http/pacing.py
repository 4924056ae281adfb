"""Shares out the event loop, which runs one thing at a time, and so could be filled by one visitor's many requests."""

import asyncio
import time
import types
from collections.abc import Awaitable, Callable, Generator
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from kettou.web.http.identity import Caller
from kettou.web.http.throttle import Throttle
from kettou.web.settings import Rate

T = TypeVar("T")


class Pacer:
    """Whoever has used more than their milliseconds is not refused: their next work waits.

    An address has more than a player, so that one of a household leaves some for the rest.
    """

    def __init__(self, player: Rate, address: Rate) -> None:
        self._players = Throttle(player)
        self._addresses = Throttle(address)
        self._lines: WeakValueDictionary[Caller, asyncio.Lock] = WeakValueDictionary()

    async def run(self, caller: Caller, work: Callable[[], Awaitable[T]]) -> T:
        """Begins `work` in the caller's turn, and counts its time, but not that of any task that it starts."""
        await self.wait(caller)
        return await _timed(work().__await__(), partial(self.charge, caller))

    async def wait(self, caller: Caller) -> None:
        """Never call it while holding something that others need, such as a room's lock."""
        if self._seconds_to_wait(caller):
            async with self._lines.setdefault(caller, asyncio.Lock()):
                while seconds := self._seconds_to_wait(caller):
                    await asyncio.sleep(seconds)

    def charge(self, caller: Caller, milliseconds: float) -> None:
        self._players.charge(caller, milliseconds)
        self._addresses.charge(caller.address, milliseconds)

    def _seconds_to_wait(self, caller: Caller) -> float:
        return max(self._players.seconds_until(caller, 0), self._addresses.seconds_until(caller.address, 0))


@types.coroutine
def _timed(work: Generator[Any, Any, T], charge: Callable[[float], None]) -> Generator[Any, Any, T]:
    """`await work`, telling the processor time of each stretch that it runs for."""
    resume: Callable[[], Any] = partial(work.send, None)
    while True:
        began = time.thread_time()
        try:
            awaited = resume()
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            charge(1000 * (time.thread_time() - began))
            del resume  # it may hold an error, whose traceback holds this frame
        try:
            resume = partial(work.send, (yield awaited))
        except BaseException as error:
            resume = partial(work.throw, error)
