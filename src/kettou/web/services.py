"""What all the requests and live games of one server share."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection

from kettou.core.text import msg
from kettou.lab.workers import all_cores
from kettou.store import long_texts
from kettou.store.database import Database
from kettou.store.pack_sources import PackToSave, is_sound, looked_up, pack_source, to_save
from kettou.store.uptime import Uptime
from kettou.web.bots.offered import OfferedBots
from kettou.web.http.errors import Refusal, logger
from kettou.web.http.identity import Caller
from kettou.web.http.limits import Meters
from kettou.web.lockstep import Lockstep
from kettou.web.offered import OfferedGames
from kettou.web.pools import ThreadPool, WorkerPool
from kettou.web.running_reviews import RunningReviews
from kettou.web.settings import Settings
from kettou.web.worker import Caps

T = TypeVar("T")

BOT_CAPS = Caps(seconds=20, megabytes=1_000)
HINT_CAPS = Caps(seconds=30, megabytes=1_000)
REVIEW_CAPS = Caps(seconds=120, megabytes=1_000)
UPLOAD_CAPS = Caps(seconds=20, megabytes=1_000)
STUDY_CAPS = Caps(seconds=900, megabytes=1_000)
MOST_SHARED_BOTS = 4
MOST_WAITING_UPLOADS = 8
MOST_WAITING_STUDIES = 2


class Services:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.games = OfferedGames(settings.games)
        self.bots = OfferedBots(settings.bots, settings.hosted_bot_seconds)
        self.database = database
        self.meters = Meters(settings.limits)
        self.uptime = Uptime(settings.beat_seconds)
        # Each kind of work has its own workers, so that a long one never keeps a shorter kind waiting.
        self.bot_pool = WorkerPool(BOT_CAPS, shared=min(max(all_cores() - 1, 1), MOST_SHARED_BOTS), is_urgent=True)
        self.hint_pool = WorkerPool(HINT_CAPS)  # for puzzles and the analysis board's moves too
        self.analysis_pool = WorkerPool(HINT_CAPS)  # the board's longer thoughts, and matchups
        self.review_pool = WorkerPool(REVIEW_CAPS)
        self.upload_pool = WorkerPool(UPLOAD_CAPS, most_waiting=MOST_WAITING_UPLOADS)
        self.study_pool = WorkerPool(STUDY_CAPS, most_waiting=MOST_WAITING_STUDIES)
        self.studies: set[asyncio.Task[None]] = set()  # they outlive the requests that start them
        self.reviews = RunningReviews()
        self.lockstep = Lockstep(self.meters.pacer)
        self.threads = ThreadPool(most_waiting=settings.limits.requests.burst)

    async def search(
        self,
        pool: WorkerPool,
        caller: Caller,
        work: Callable[..., T],
        *arguments: object,
        on_progress: Callable[[Any], None] | None = None,
    ) -> T:
        """Runs a search for a client, which counts as a bot's thinking for them."""
        self.meters.check_bot_work(caller.address)
        with self.meters.thinking_bots.holding(caller.address):
            return await pool.run(work, *arguments, caller=caller, on_progress=on_progress)

    async def read(self, caller: Caller, query: Callable[..., T], *arguments: object) -> T:
        """`database.run` for a query that reads much. It waits in the caller's turn, and not in front of every move."""
        return await self.threads.run(self.database.call, query, *arguments, caller=caller)

    async def stored_pack(self, caller: Caller, digest: str) -> str | None:
        """Its source."""
        return await self.read(caller, _sound_source, digest) if digest.isalnum() else None

    @asynccontextmanager
    async def pack_to_save(self, caller: Caller, source: str) -> AsyncIterator[PackToSave]:
        """For `save_pack`. A long source is compared and stored beforehand, where no move has to wait for it."""
        if len(source) <= long_texts.SLICE:
            yield to_save(source)
        elif (pack := await self.read(caller, looked_up, source)).was_sound:
            yield pack
        else:
            async with long_texts.stowed(self.database, [source]) as (stand_in,):
                yield pack._replace(held=stand_in)

    def close(self) -> None:
        for study in self.studies:
            study.cancel()
        self.reviews.cancel()
        self.bots.close()
        searching = (self.bot_pool, self.hint_pool, self.analysis_pool, self.review_pool)
        for pool in (*searching, self.upload_pool, self.study_pool, self.threads):
            pool.close()


def _sound_source(connection: Connection, digest: str) -> str | None:
    source = pack_source(connection, digest)
    if source is not None and not is_sound(source, digest):
        logger.error("The pack %s is damaged in the database", digest)
        raise Refusal(
            "damaged", msg("This pack is damaged in the server's database. To mend it, upload its file again.")
        )
    return source
