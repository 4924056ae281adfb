"""Does like jobs together: the first step of each, then the second step of each, and so on.

One job runs through more code than a processor's caches hold. A busy server has dozens due at once, and in lockstep
each step's code is fetched once for all of them.
"""

import asyncio
import time
from collections.abc import Generator, Hashable
from typing import Any, TypeVar

from kettou.web.http.identity import Caller
from kettou.web.http.pacing import Pacer

T = TypeVar("T")
Steps = Generator[None, None, T]  # it yields between its steps, and returns its result

MOST_TOGETHER = 24  # or their data would push the code out


def all_at_once(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


class _Job:
    def __init__(self, steps: Steps[Any], caller: Caller, outcome: asyncio.Future[Any]) -> None:
        self.steps = steps
        self.caller = caller
        self.outcome = outcome

    def step(self) -> bool:
        """Returns whether there is more to do."""
        try:
            next(self.steps)
            return True
        except StopIteration as end:
            self.outcome.set_result(end.value)
        except Exception as error:
            self.outcome.set_exception(error)
        return False


class Lockstep:
    """For brief jobs only, since nothing else runs until all that are due are done, and they share the cost evenly."""

    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self._due: dict[Hashable, list[_Job]] = {}
        self._callers: set[Caller] = set()  # of the jobs that are due

    async def run(self, steps: Steps[T], kind: Hashable, caller: Caller) -> T:
        """Jobs of one `kind` run much the same code."""
        if caller in self._callers:  # the pacer has not heard of their first job yet, and so could hold none back
            return all_at_once(steps)
        loop = asyncio.get_running_loop()
        if not self._due:
            loop.call_soon(self._do_all)
        outcome: asyncio.Future[T] = loop.create_future()
        self._due.setdefault(kind, []).append(_Job(steps, caller, outcome))
        self._callers.add(caller)
        return await outcome

    def _do_all(self) -> None:
        due, self._due, self._callers = self._due, {}, set()
        for jobs in due.values():
            wanted = [job for job in jobs if not job.outcome.cancelled()]
            for start in range(0, len(wanted), MOST_TOGETHER):
                self._do(wanted[start : start + MOST_TOGETHER])

    def _do(self, jobs: list[_Job]) -> None:
        began, unfinished = time.thread_time(), jobs
        while unfinished:
            unfinished = [job for job in unfinished if job.step()]
        milliseconds = 1000 * (time.thread_time() - began) / len(jobs)
        for job in jobs:
            self._pacer.charge(job.caller, milliseconds)
