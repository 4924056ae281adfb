"""All the games that one server has in memory, and the housekeeping that goes on around them."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from sqlalchemy import Connection

from kettou.core.engine.state import Json
from kettou.core.errors import KettouError
from kettou.core.text import msg
from kettou.store import games
from kettou.store.batch_writer import Journal
from kettou.store.database import Database
from kettou.store.notices import Listener
from kettou.store.uptime import Uptime
from kettou.web.http.errors import Refusal, as_refusal, logger
from kettou.web.http.limits import Meters
from kettou.web.live.auto_moves import Steward
from kettou.web.live.bot_moves import Workers
from kettou.web.live.game import Duel
from kettou.web.live.history import Ledger
from kettou.web.live.room import Room
from kettou.web.settings import Settings

T = TypeVar("T")

ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 12
OVERDUE_AT_ONCE = 100
FINISHED_SHARE = 0.2  # of the time that an idle game stays in memory


def new_game_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


class Hall:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.meters = Meters(settings.limits)
        self.uptime = Uptime(settings.beat_seconds)
        self.workers = Workers()
        self.laboratory = Workers(1)  # so that a study never keeps a bot waiting
        self.coach = Workers(1)  # nor a hint or a puzzle
        self.reviewer = Workers(1)  # and a review never keeps those
        self.rooms: dict[str, Room] = {}
        self.trouble: KettouError | None = None  # why the last beat failed
        self._journal = Journal(database, self.uptime.server)
        self._stewards: dict[str, Steward] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.database.run(self.uptime.beat)
        loop = asyncio.get_running_loop()
        listener = None
        if self.database.is_postgresql:
            listener = Listener(
                self.database, self.uptime.server, lambda ids: loop.call_soon_threadsafe(self._hear, ids)
            )
        self._spawn(self._keep_house())
        try:
            yield
        finally:
            if listener:
                await asyncio.to_thread(listener.close)
            for game_id in list(self.rooms):
                self._close_room(game_id)
            for task in self._tasks:
                task.cancel()
            for workers in (self.workers, self.laboratory, self.coach, self.reviewer):
                workers.close()

    async def room(self, game_id: str, address: str = "") -> Room:
        """The game as the database has it now. `address` answers for its bot, if this opens it."""
        if game_id not in self.rooms:
            stored = await self.database.run(_read_game, game_id) if re.fullmatch("[a-z0-9]+", game_id) else None
            if stored is None:
                raise Refusal("not_found", msg("There is no such game"))
            if game_id not in self.rooms:
                self._open_room(Duel.load(*stored))
                self.rooms[game_id].address = address
        room = self.rooms[game_id]
        room.used = time.monotonic()
        # Even a room just opened may have missed a notice while it was being read.
        await room.catch_up()
        return room

    async def create(self, game_id: str, source: str, entries: list[Json]) -> None:
        now = round(self.uptime.now(), 3)
        stamped = [{**entry, "at": now} for entry in entries]
        await self.database.run(games.create, Ledger(game_id).after_all(stamped).listing(), source, stamped)

    async def consult(self, workers: Workers, address: str, work: Callable[..., T], *arguments: object) -> T:
        """Runs a search for a client, which counts as a bot's thinking for them."""
        self.meters.check_bot_work(address)
        with self.meters.thinking_bots.holding(address):
            return await workers.run(work, *arguments)

    def _open_room(self, duel: Duel) -> None:
        ledger, settings = duel.ledger, self.settings
        room = self.rooms[ledger.id] = Room(duel, self.database, self._journal, self.uptime)
        self._stewards[ledger.id] = Steward(room, self.workers, self.meters.thinking_bots, settings.pace)
        if ledger.mode == "bot" and ledger.status == "running" and duel.playable:
            self.workers.warm_up(duel.playable, ledger.seats[0].bot or ledger.seats[1].bot or "easy")

    def _close_room(self, game_id: str) -> None:
        del self.rooms[game_id]
        self._stewards.pop(game_id).dismiss()

    def _hear(self, game_ids: list[str] | None) -> None:
        for game_id in self.rooms.keys() if game_ids is None else self.rooms.keys() & game_ids:
            self._spawn(self._catch_up(self.rooms[game_id]))

    async def _catch_up(self, room: Room) -> None:
        """No second notice will come, so this tries until it succeeds."""
        while room.duel.ledger.id in self.rooms:
            try:
                await room.catch_up()
                return
            except Exception as error:
                as_refusal(error)
                await asyncio.sleep(self.settings.beat_seconds)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(self.settings.beat_seconds)
            try:
                await self._beat()
                self.trouble = None
            except Exception as error:
                if self.trouble is None:
                    logger.error("%s", error)
                self.trouble = as_refusal(error)
            now = time.monotonic()
            for game_id, room in list(self.rooms.items()):
                patience = self.settings.idle_seconds * (FINISHED_SHARE if room.duel.ledger.is_over else 1)
                if not room.watchers and room.used < now - patience:
                    self._close_room(game_id)

    async def _beat(self) -> None:
        living = self.uptime.living()
        await self.database.run(self.uptime.beat)
        if self.uptime.living() != living:
            for room in self.rooms.values():
                room.refresh()
        for game_id in await self.database.run(games.overdue, self.uptime.now(), OVERDUE_AT_ONCE):
            if game_id not in self.rooms:
                self._spawn(self._adopt(game_id))

    async def _adopt(self, game_id: str) -> None:
        """Opening a game is enough to set its bot and its clocks going."""
        with suppress(KettouError):
            await self.room(game_id)


def _read_game(connection: Connection, game_id: str) -> tuple[Ledger, str] | None:
    entries = games.read_entries(connection, game_id)
    if not entries:
        return None
    ledger = Ledger(game_id).after_all(entries)
    return ledger, games.pack_source(connection, ledger.setup["pack"]) or "{}"
