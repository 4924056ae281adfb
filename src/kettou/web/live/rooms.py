"""All the games that one server has in memory, and the housekeeping that goes on around them."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

from kettou.bots import LEVELS
from kettou.core.errors import KettouError
from kettou.core.inside import without_its_art
from kettou.core.json_text import json_text
from kettou.store import games, holdings, listings, long_texts
from kettou.store.batch_writer import BatchWriter
from kettou.store.database import StoreError
from kettou.store.games import BrokenHistory, GameRows
from kettou.store.notices import NoticeListener
from kettou.web.bots.turns import warm_up
from kettou.web.http.errors import Refusal, as_refusal, logger
from kettou.web.http.identity import NOBODY, Caller
from kettou.web.live.auto_moves import AutoMoves
from kettou.web.live.entries import Entry
from kettou.web.live.game_writer import GameWriter, store_new_game
from kettou.web.live.history import History
from kettou.web.live.opening import OpenedGame, game_of_rows, no_such_game, open_stored
from kettou.web.live.room import Room
from kettou.web.logs import about_game, current_game
from kettou.web.quotas import ADDRESS_SECONDS
from kettou.web.services import Services

ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 12
OVERDUE_AT_ONCE = 100
FINISHED_SHARE = 0.2  # of the time that an idle game stays in memory
POLL_SECONDS = 0.2
TIDYING_SECONDS = 3_600


def new_game_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def is_game_id(text: str) -> bool:
    return bool(re.fullmatch("[a-z0-9]{1,16}", text))


def game_rows(game_id: str, source: str, entries: list[Entry], uptime: float = 0) -> GameRows:
    stamped = [entry.made_at(round(uptime, 3)).stored() for entry in entries]
    listing, bodies = History(game_id).after_stored(stamped).listing(), list(map(json_text, stamped))
    return GameRows(listing, source, bodies, sum(len(body.encode()) for body in bodies))


class Rooms:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.in_memory: dict[str, Room] = {}
        self.trouble: KettouError | None = None  # why the last beat failed
        self.listener: NoticeListener | None = None
        self._database = services.database
        self._uptime = services.uptime
        self._writer = BatchWriter(services.database, services.uptime.server)
        self._auto_moves: dict[str, AutoMoves] = {}
        self._loading: WeakValueDictionary[Caller, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._database.run(self._uptime.beat)
        loop = asyncio.get_running_loop()
        if self._database.is_postgresql:
            self.listener = NoticeListener(
                self._database, self._uptime.server, lambda ids: loop.call_soon_threadsafe(self._hear, ids)
            )
            self._spawn(self._poll(self.listener))
        self._spawn(self._keep_house())
        self._spawn(self._tidy_up())
        try:
            yield
        finally:
            if self.listener:
                await loop.run_in_executor(None, self.listener.close)
            for game_id in list(self.in_memory):
                self._evict(game_id)
            for task in self._tasks:
                task.cancel()

    async def open(self, game_id: str, caller: Caller = NOBODY) -> Room:
        """The game as the database has it now. `caller` answers for the work of opening it, and for its bot."""
        if not is_game_id(game_id):
            raise no_such_game()
        current_game.set(game_id)
        room = self.in_memory.get(game_id) or await self._load(game_id, caller)
        room.used = time.monotonic()
        # Even a room just opened may have missed a notice while it was being read.
        await self._catch_up(room)
        return room

    async def create(self, rows: GameRows, caller: Caller) -> tuple[int, int]:
        """Gives its size, and what it is charged as."""
        self.services.games.named(rows.listing.summary["game"])
        return await store_new_game(self.services, rows, caller)

    async def create_and_open(self, rows: GameRows, caller: Caller) -> None:
        """What this server has just written needs no reading back, and no search for damage."""
        size, charged = await self.create(rows, caller)
        current_game.set(rows.listing.id)
        live = await self.services.threads.run(game_of_rows, rows, caller=caller)
        if rows.listing.id not in self.in_memory:
            self._admit(OpenedGame(live, size, charged), caller)

    def close(self, game_id: str, why: KettouError) -> None:
        """Drops a game that was deleted or is damaged, and tells whoever is looking at it."""
        if room := self.in_memory.get(game_id):
            self._evict(game_id)
            room.close(why)

    async def _load(self, game_id: str, caller: Caller) -> Room:
        """One at a time for each caller, or their many requests for a long game would each read it."""
        async with self._loading.setdefault(caller, asyncio.Lock()):
            if game_id in self.in_memory:
                return self.in_memory[game_id]
            opened = await open_stored(self.services, game_id, caller)
            self.services.games.at(opened.live.history.setup["game"])
            return self.in_memory.get(game_id) or self._admit(opened, caller)

    def _admit(self, opened: OpenedGame, caller: Caller) -> Room:
        live, history = opened.live, opened.live.history
        writer = GameWriter(self.services, self._writer, opened)
        room = self.in_memory[history.id] = Room(live, self._database, writer, self._uptime)
        room.address = caller.address
        self._auto_moves[history.id] = AutoMoves(room, self.services)
        level = history.seats[0].bot or history.seats[1].bot or ""
        if level in LEVELS and history.status == "running" and live.playable:
            self.services.bot_pool.begin(warm_up, without_its_art(live.playable), level, caller=caller)
        return room

    def _evict(self, game_id: str) -> None:
        del self.in_memory[game_id]
        self._auto_moves.pop(game_id).stop()

    async def _catch_up(self, room: Room) -> None:
        game_id = room.live.history.id
        try:
            await room.catch_up()
        except BrokenHistory:
            try:
                await open_stored(self.services, game_id, Caller("", room.address))
            except Refusal as refusal:
                self.close(game_id, refusal)
                raise
            raise

    def _hear(self, game_ids: list[str] | None) -> None:
        for game_id in self.in_memory.keys() if game_ids is None else self.in_memory.keys() & game_ids:
            with about_game(game_id):
                self._spawn(self._insist_on_catching_up(self.in_memory[game_id]))

    async def _insist_on_catching_up(self, room: Room) -> None:
        """No second notice will come, so this tries until it succeeds."""
        while self.in_memory.get(room.live.history.id) is room:
            try:
                await self._catch_up(room)
                return
            except Exception as error:
                as_refusal(error)
                await asyncio.sleep(self.services.settings.beat_seconds)

    async def _poll(self, listener: NoticeListener) -> None:
        """Asks the database for other servers' entries, for as long as their notices do not arrive."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if self.in_memory and not listener.is_hearing:
                known = {game_id: room.live.history.length for game_id, room in self.in_memory.items()}
                with suppress(StoreError):  # the beat tells of it
                    stored = await self._database.run(games.lengths, list(known))
                    self._hear([game_id for game_id, length in known.items() if stored.get(game_id) != length])

    async def _tidy_up(self) -> None:
        while True:
            with suppress(StoreError):
                await self._database.run(holdings.forget_addresses, time.time() - ADDRESS_SECONDS)
                await self._database.run(long_texts.delete_abandoned)
            await asyncio.sleep(TIDYING_SECONDS)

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
            for game_id, room in self.in_memory.items():
                with about_game(game_id):
                    room.refresh()
        known = list(self.in_memory)
        # SQLite has no notices, and the host may have pruned a game that is open here.
        if not self.listener and not await self._database.run(games.are_all_stored, known):
            stored = await self._database.run(games.lengths, known)
            self._hear([game_id for game_id in known if game_id not in stored])
        offered, now = self.services.games.ids, self._uptime.now()
        for game_id in await self._database.run(listings.overdue, offered, now, OVERDUE_AT_ONCE):
            if game_id not in self.in_memory:
                self._spawn(self._adopt(game_id))

    async def _adopt(self, game_id: str) -> None:
        """Opening a game is enough to set its bot and its clocks going."""
        with suppress(KettouError):
            await self.open(game_id)
