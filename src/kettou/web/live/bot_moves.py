"""Bots think in worker processes, so that they never stall the server. Workers import little but this module."""

import asyncio
import multiprocessing
import os
import secrets
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from kettou._api import bot
from kettou.core.match import Match

T = TypeVar("T")

MAX_WORKERS = 4
SECONDS_A_SECRET_CHOICE = 0.08


def secret_kind(match: Match) -> str | None:
    """The pending decision's kind, if it is one that both seats answer unseen."""
    decision = match._state.decision
    return decision.kind if decision and decision.kind in match._game.simultaneous else None


def answers(match: Match, level: str, seed: int) -> list[str]:
    """A bot's move for the seat to act, or its whole run of secret choices, which it plays on `match`."""
    seat, kind = match.to_act, secret_kind(match)
    # A whole run must fit into the pause that one move is given.
    player = bot(level, seed=seed, seconds=SECONDS_A_SECRET_CHOICE if kind else None)
    assert seat is not None
    moves = [player.choose(match.seat(seat))]
    while kind:
        match.play(moves[-1])
        if match.to_act != seat or secret_kind(match) != kind:
            break
        moves.append(player.choose(match.seat(seat)))
    return moves


class Workers:
    """They are started when first needed, and again if one dies."""

    def __init__(self, most: int = MAX_WORKERS) -> None:
        self._most = most
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, match: Match, level: str) -> list[str]:
        return await self.run(answers, match, level, secrets.randbits(128))

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        pool = self._started()
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def warm_up(self, match: Match, level: str) -> None:
        """Has a worker load this game and its pack while the person is still looking at the table."""
        with suppress(BrokenProcessPool):
            self._started().submit(_load, match, level)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            size = min(max((os.cpu_count() or 1) - 1, 1), self._most)
            self._pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin_work)
        return self._pool


def _load(match: Match, level: str) -> None:
    if match.to_act:
        bot(level, simulations=1).choose(match.seat(match.to_act))


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
