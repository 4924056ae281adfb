"""Appends games' entries, many to a commit, and tells the other servers of them."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import Connection

from kettou.store import games
from kettou.store.database import AlreadyStored, Database
from kettou.store.games import NewEntry
from kettou.store.notices import announce

MAX_BATCH = 100  # an older SQLite takes only 999 values in a statement
GATHERING_SECONDS = 0.015  # a commit costs more than a move, so a busy server lets a few gather

_Queued = tuple[NewEntry, asyncio.Future[None]]


class BatchWriter:
    """Entries that arrive during one commit share the next, so the disk's delay does not add up."""

    def __init__(self, database: Database, server: str) -> None:
        self._database = database
        self._server = server
        self._queue: list[_Queued] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, new: NewEntry) -> None:
        """Returns once the entry is on disk. Raises `AlreadyStored` if its number is."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue.append((new, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        await stored

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue[:MAX_BATCH], self._queue[MAX_BATCH:]
            await self._commit(batch)
            if 0 < len(self._queue) < MAX_BATCH:
                await asyncio.sleep(GATHERING_SECONDS)

    async def _commit(self, batch: list[_Queued]) -> None:
        failure: Exception | None = None
        try:
            await self._database.run(self._write, [new for new, _ in batch])
        except Exception as error:
            failure = error
        if isinstance(failure, AlreadyStored) and len(batch) > 1:
            # One game lost a race, which must not cost the others their moves.
            for queued in batch:
                await self._commit([queued])
            return
        for _, stored in batch:
            if stored.cancelled():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)

    def _write(self, connection: Connection, batch: Sequence[NewEntry]) -> None:
        # Every server adds its entries in the same order, so that two cannot deadlock.
        games.append(connection, sorted(batch, key=lambda new: new.game_id))
        if self._database.is_postgresql:
            announce(connection, self._server, [new.game_id for new in batch])
