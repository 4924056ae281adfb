"""Bots think in worker processes, so that they never stall the server. Workers import little but this module."""

import asyncio
import multiprocessing
import os
import secrets
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from kettou._api import bot
from kettou.core.match import Match

MAX_WORKERS = 4


def secret_kind(match: Match) -> str | None:
    """The pending decision's kind, if it is one that both seats answer unseen."""
    decision = match._state.decision
    return decision.kind if decision and decision.kind in match._game.simultaneous else None


def answers(match: Match, level: str, seed: int) -> list[str]:
    """A bot's move for the seat to act, or its whole run of secret choices, which it plays on `match`."""
    seat, kind, player = match.to_act, secret_kind(match), bot(level, seed=seed)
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

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, match: Match, level: str) -> list[str]:
        pool = self._started()
        try:
            return await asyncio.wrap_future(pool.submit(answers, match, level, secrets.randbits(128)))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def warm_up(self, match: Match) -> None:
        """Has a worker load this game and its pack while the person is still looking at the table."""
        with suppress(BrokenProcessPool):
            self._started().submit(repr, match)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            size = min(max((os.cpu_count() or 1) - 1, 1), MAX_WORKERS)
            self._pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin_work)
        return self._pool


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
