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
BUSY_WHEN_FULL = 0.75  # of the event loop's time, which is more than the pacer gives one address
WEIGHT_OF_THE_LATEST = 0.2
MOST_NEW_OBJECTS = 1_000_000  # at which Python collects unasked, however busy the server is


def begin_collecting() -> list[asyncio.Task[NoReturn]]:
    gc.freeze()  # what is loaded by now stays
    gc.set_threshold(MOST_NEW_OBJECTS)
    return [asyncio.create_task(_keep_collecting_young()), asyncio.create_task(_keep_collecting_all())]


async def _keep_collecting_young() -> NoReturn:
    busy = 0.0
    while True:
        then, used = time.monotonic(), time.thread_time()
        await asyncio.sleep(YOUNG_SECONDS)
        busy += WEIGHT_OF_THE_LATEST * ((time.thread_time() - used) / (time.monotonic() - then) - busy)
        if busy < BUSY_WHEN_FULL:
            gc.collect(YOUNG)


async def _keep_collecting_all() -> NoReturn:
    while True:
        await asyncio.sleep(ALL_SECONDS)
        gc.collect(ALL)
