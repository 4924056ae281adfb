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
FULL = 0.75  # the share of its time that the event loop has lately worked for
WEIGHT_OF_THE_LATEST = 0.2
SHARE_WHEN_FULL = 0.005  # of the time, for collecting
MOST_NEW_OBJECTS = 1_000_000  # at which Python collects unasked


def begin_collecting() -> list[asyncio.Task[NoReturn]]:
    gc.freeze()  # what is loaded by now stays
    gc.set_threshold(MOST_NEW_OBJECTS)
    return [asyncio.create_task(_keep_collecting_young()), asyncio.create_task(_keep_collecting_all())]


async def _keep_collecting_young() -> NoReturn:
    working = due = 0.0
    while True:
        began, used = time.monotonic(), time.thread_time()
        await asyncio.sleep(YOUNG_SECONDS)
        now, used_by_now = time.monotonic(), time.thread_time()
        working += WEIGHT_OF_THE_LATEST * ((used_by_now - used) / max(now - began, YOUNG_SECONDS) - working)
        if working < FULL or now > due:
            gc.collect(YOUNG)
            due = now + (time.thread_time() - used_by_now) / SHARE_WHEN_FULL


async def _keep_collecting_all() -> NoReturn:
    while True:
        await asyncio.sleep(ALL_SECONDS)
        gc.collect(ALL)
