"""Collects garbage by the clock, since counting new objects, as Python does, costs a busy server a tenth of its time.

Every move replaces its game's objects, and hardly any of them are in a cycle. A collection stalls every table for as
long as it takes to look at those that are new, so it is frequent while that is quick, and rare while it is not.
"""

import asyncio
import gc
import time
from typing import NoReturn

YOUNG, ALL = 1, 2
SHARE_OF_TIME = 0.005
MOST_NEW_OBJECTS = 1_000_000  # at which Python collects unasked


def begin_collecting() -> list[asyncio.Task[NoReturn]]:
    gc.freeze()  # what is loaded by now stays
    gc.set_threshold(MOST_NEW_OBJECTS)
    rounds = (_keep_collecting(YOUNG, 0.1, 300), _keep_collecting(ALL, 600, 600))
    return [asyncio.create_task(each) for each in rounds]


async def _keep_collecting(generation: int, least_seconds: float, most_seconds: float) -> NoReturn:
    taken = 0.0
    while True:
        await asyncio.sleep(max(least_seconds, min(taken / SHARE_OF_TIME, most_seconds)))
        began = time.thread_time()
        gc.collect(generation)
        taken = time.thread_time() - began
