"""What all the requests and live games of one server share."""

from collections.abc import Callable
from typing import TypeVar

from kettou.store.database import Database
from kettou.store.uptime import Uptime
from kettou.web.http.limits import Meters
from kettou.web.offered import OfferedGames
from kettou.web.pools import WorkerPool
from kettou.web.settings import Settings

T = TypeVar("T")


class Services:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.games = OfferedGames(settings.games)
        self.database = database
        self.meters = Meters(settings.limits)
        self.uptime = Uptime(settings.beat_seconds)
        # Each kind of work has its own workers, so that a long one never keeps a shorter kind waiting.
        self.bot_pool = WorkerPool()
        self.hint_pool = WorkerPool(1)  # for puzzles too
        self.review_pool = WorkerPool(1)
        self.study_pool = WorkerPool(1)

    async def search(self, pool: WorkerPool, address: str, work: Callable[..., T], *arguments: object) -> T:
        """Runs a search for a client, which counts as a bot's thinking for them."""
        self.meters.check_bot_work(address)
        with self.meters.thinking_bots.holding(address):
            return await pool.run(work, *arguments)

    def close(self) -> None:
        for pool in (self.bot_pool, self.hint_pool, self.review_pool, self.study_pool):
            pool.close()
