"""All the games that one server has in memory, and the housekeeping that goes on around them."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from kettou.core.errors import KettouError
from kettou.core.text import msg
from kettou.store import games
from kettou.store.batch_writer import BatchWriter
from kettou.store.notices import NoticeListener
from kettou.web.http.errors import Refusal, as_refusal, logger
from kettou.web.live.auto_moves import AutoMoves
from kettou.web.live.bot_moves import warm_up
from kettou.web.live.entries import Entry
from kettou.web.live.game import LiveGame
from kettou.web.live.history import History
from kettou.web.live.room import Room
from kettou.web.services import Services

ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 12
OVERDUE_AT_ONCE = 100
FINISHED_SHARE = 0.2  # of the time that an idle game stays in memory


def new_game_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


class Rooms:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.in_memory: dict[str, Room] = {}
        self.trouble: KettouError | None = None  # why the last beat failed
        self._database = services.database
        self._uptime = services.uptime
        self._writer = BatchWriter(services.database, services.uptime.server)
        self._auto_moves: dict[str, AutoMoves] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._database.run(self._uptime.beat)
        loop = asyncio.get_running_loop()
        listener = None
        if self._database.is_postgresql:
            listener = NoticeListener(
                self._database, self._uptime.server, lambda ids: loop.call_soon_threadsafe(self._hear, ids)
            )
        self._spawn(self._keep_house())
        try:
            yield
        finally:
            if listener:
                await asyncio.to_thread(listener.close)
            for game_id in list(self.in_memory):
                self._evict(game_id)
            for task in self._tasks:
                task.cancel()

    async def open(self, game_id: str, address: str = "") -> Room:
        """The game as the database has it now. `address` answers for its bot, if this opens it."""
        if game_id not in self.in_memory:
            stored = await self._database.run(_read_game, game_id) if re.fullmatch("[a-z0-9]+", game_id) else None
            if stored is None:
                raise Refusal("not_found", msg("There is no such game"))
            history, source = stored
            self.services.games.at(history.setup["game"])
            if game_id not in self.in_memory:
                self._admit(LiveGame.load(history, source))
                self.in_memory[game_id].address = address
        room = self.in_memory[game_id]
        room.used = time.monotonic()
        # Even a room just opened may have missed a notice while it was being read.
        await room.catch_up()
        return room

    async def create(self, game_id: str, source: str, entries: list[Entry]) -> None:
        now = round(self._uptime.now(), 3)
        stamped = [replace(entry, at=now).stored() for entry in entries]
        history = History(game_id).after_stored(stamped)
        self.services.games.named(history.setup["game"])
        await self._database.run(games.create, history.listing(), source, stamped)

    def _admit(self, live: LiveGame) -> None:
        history, settings = live.history, self.services.settings
        room = self.in_memory[history.id] = Room(live, self._database, self._writer, self._uptime)
        self._auto_moves[history.id] = AutoMoves(
            room, self.services.bot_pool, self.services.meters.thinking_bots, settings
        )
        if history.mode == "bot" and history.status == "running" and live.playable:
            self.services.bot_pool.begin(warm_up, live.playable, history.seats[0].bot or history.seats[1].bot or "easy")

    def _evict(self, game_id: str) -> None:
        del self.in_memory[game_id]
        self._auto_moves.pop(game_id).stop()

    def _hear(self, game_ids: list[str] | None) -> None:
        for game_id in self.in_memory.keys() if game_ids is None else self.in_memory.keys() & game_ids:
            self._spawn(self._catch_up(self.in_memory[game_id]))

    async def _catch_up(self, room: Room) -> None:
        """No second notice will come, so this tries until it succeeds."""
        while room.live.history.id in self.in_memory:
            try:
                await room.catch_up()
                return
            except Exception as error:
                as_refusal(error)
                await asyncio.sleep(self.services.settings.beat_seconds)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(self.services.settings.beat_seconds)
            try:
                await self._beat()
                self.trouble = None
            except Exception as error:
                if self.trouble is None:
                    logger.error("%s", error)
                self.trouble = as_refusal(error)
            now = time.monotonic()
            for game_id, room in list(self.in_memory.items()):
                patience = self.services.settings.idle_seconds * (FINISHED_SHARE if room.live.history.is_over else 1)
                if not room.watchers and room.used < now - patience:
                    self._evict(game_id)

    async def _beat(self) -> None:
        living = self._uptime.living()
        await self._database.run(self._uptime.beat)
        if self._uptime.living() != living:
            for room in self.in_memory.values():
                room.refresh()
        offered, now = self.services.games.ids, self._uptime.now()
        for game_id in await self._database.run(games.overdue, offered, now, OVERDUE_AT_ONCE):
            if game_id not in self.in_memory:
                self._spawn(self._adopt(game_id))

    async def _adopt(self, game_id: str) -> None:
        """Opening a game is enough to set its bot and its clocks going."""
        with suppress(KettouError):
            await self.open(game_id)


def _read_game(connection: Connection, game_id: str) -> tuple[History, str] | None:
    entries = games.read_entries(connection, game_id)
    if not entries:
        return None
    history = History(game_id).after_stored(entries)
    return history, games.pack_source(connection, history.setup["pack"]) or "{}"
