"""Runs numbered tasks in this process, on this computer's cores or on a Dask cluster, a few at a time."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, TypeVar

from kettou.core.errors import KettouError, invalid
from kettou.core.libraries import install_command
from kettou.core.text import msg

T = TypeVar("T")

TASKS_A_WORKER = 3
MOST_RESTARTS = 3
CONNECT_SECONDS = 10
MOST_ON_WINDOWS = 61  # it cannot wait for more processes at once


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def process_pool(count: int) -> ProcessPoolExecutor:
    """Its processes leave Ctrl-C to this one, and end when it does, however it ends."""
    size = min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin_work)


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@dataclass(frozen=True)
class Workers:
    count: int = 1
    scheduler: str | None = None

    def run(self, work: Callable[[int], T], tasks: Iterable[int]) -> Iterator[tuple[int, T]]:
        """Each task with its result, as they finish. `work` must pickle, and give the same whoever runs it."""
        if self.scheduler:
            return _on_cluster(work, iter(tasks), self.scheduler)
        return _on_cores(work, iter(tasks), self.count) if self.count > 1 else ((task, work(task)) for task in tasks)


def _on_cores(work: Callable[[int], T], tasks: Iterator[int], count: int) -> Iterator[tuple[int, T]]:
    for _ in range(MOST_RESTARTS + 1):
        running: dict[Future[T], int] = {}
        taken: list[int] = []
        pool = process_pool(count)
        try:
            while True:
                taken = list(islice(tasks, TASKS_A_WORKER * count - len(running)))
                running |= {pool.submit(work, task): task for task in taken}
                taken = []
                if not running:
                    return
                for done in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running[done], done.result()
                    del running[done]
        except BrokenProcessPool:
            tasks = chain(list(running.values()), taken, tasks)
        finally:
            _stop(pool)
    raise KettouError(msg("Workers keep dying. Run it again to go on from here."))


def _stop(pool: ProcessPoolExecutor) -> None:
    """Without waiting for tasks whose results nobody wants any more."""
    processes = list((pool._processes or {}).values())
    pool.shutdown(wait=False, cancel_futures=True)
    for process in processes:
        process.terminate()


def _on_cluster(work: Callable[[int], T], tasks: Iterator[int], address: str) -> Iterator[tuple[int, T]]:
    """Dask itself gives a dead worker's tasks to the others."""
    try:
        import distributed
    except ImportError:
        command = install_command("dask[distributed]")
        raise KettouError(msg("A cluster needs Dask. Install it with: {command}", command=command)) from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise invalid(msg("no Dask scheduler answers there: {cause}", cause=error), "--scheduler") from None
    with client:
        running: dict[Any, int] = {}
        while True:
            room = TASKS_A_WORKER * max(1, sum(client.nthreads().values())) - len(running)
            running |= {client.submit(work, task, pure=False): task for task in islice(tasks, max(room, 0))}
            if not running:
                return
            for done in dask.wait(list(running), return_when=FIRST_COMPLETED).done:
                yield running.pop(done), done.result()
