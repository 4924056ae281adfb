"""Collects garbage by the clock, since counting new objects, as Python does, costs a busy server a tenth of its time.

Every move replaces its game's objects, and hardly any of them are in a cycle. A collection stalls every table for as
long as it takes to look at those that are new. So it is frequent, and brief, unless the server has no time to spare.
"""

import asyncio
import gc
import time
from typing import NoReturn

YOUNG, ALL = 1, 2
YOUNG_SECONDS = 0.1
ALL_SECONDS = 600
LATE_WHEN_FULL = 0.03  # in seconds: how far behind its timers a full event loop runs
WEIGHT_OF_THE_LATEST = 0.2
SHARE_WHEN_FULL = 0.005  # of the time, for collecting
MOST_NEW_OBJECTS = 1_000_000  # at which Python collects unasked


def begin_collecting() -> list[asyncio.Task[NoReturn]]:
    gc.freeze()  # what is loaded by now stays
    gc.set_threshold(MOST_NEW_OBJECTS)
    return [asyncio.create_task(_keep_collecting_young()), asyncio.create_task(_keep_collecting_all())]


async def _keep_collecting_young() -> NoReturn:
    lateness = due = 0.0
    while True:
        expected = time.monotonic() + YOUNG_SECONDS
        await asyncio.sleep(YOUNG_SECONDS)
        now = time.monotonic()
        lateness += WEIGHT_OF_THE_LATEST * (now - expected - lateness)
        if lateness < LATE_WHEN_FULL or now > due:
            began = time.thread_time()
            gc.collect(YOUNG)
            due = now + (time.thread_time() - began) / SHARE_WHEN_FULL


async def _keep_collecting_all() -> NoReturn:
    while True:
        await asyncio.sleep(ALL_SECONDS)
        gc.collect(ALL)
