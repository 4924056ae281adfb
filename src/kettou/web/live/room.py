"""One game in one server's memory: the only place where it changes, and what its watchers wait on."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from kettou.core.errors import KettouError
from kettou.core.json_text import json_text
from kettou.store import games
from kettou.store.database import AlreadyStored, Database
from kettou.store.listings import ListedGame
from kettou.store.uptime import Uptime
from kettou.web.live.game import Advance, Change, LiveGame
from kettou.web.live.game_writer import GameWriter

# From the game as it stands, what to add; or None for nothing; or a refusal, raised.
Decide = Callable[[LiveGame], Change | None]


@dataclass(eq=False)
class Watcher:
    player: str
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    def __init__(self, live: LiveGame, database: Database, writer: GameWriter, uptime: Uptime) -> None:
        self.live = live
        self.uptime = uptime
        self.watchers: set[Watcher] = set()
        self.on_change: Callable[[], None] = lambda: None
        self.trouble: KettouError | None = None  # why the server's own move has not been made
        self.address = ""  # of the client that last acted, who answers for the bot's work
        self.used = time.monotonic()
        self._closed_by: KettouError | None = None
        self._listing = live.history.listing()
        self._database = database
        self._writer = writer
        self._lock = asyncio.Lock()

    async def commit(self, decide: Decide) -> None:
        """Stores the entry, then shows it. If another server got there first, `decide` is asked again.

        A task that may be cancelled must shield this, or the entry could be stored and not shown.
        """
        if self._closed_by:
            raise self._closed_by.with_traceback(None)
        async with self._lock:
            while True:
                try:
                    change = decide(self.live)
                    if isinstance(change, Advance) or (change and self.live.history.is_changed_by(change)):
                        await self._add(change)
                    return
                except KettouError as error:
                    # A refusal, too, may come only of our being behind.
                    may_be_behind = isinstance(error, AlreadyStored) or self._database.is_postgresql
                    if not (may_be_behind and await self._read_new_entries()):
                        raise

    async def catch_up(self) -> None:
        async with self._lock:
            await self._read_new_entries()

    async def renew_listing(self) -> None:
        await self._database.run(games.touch, self.live.history.id)

    @contextmanager
    def watched_by(self, watcher: Watcher) -> Iterator[None]:
        self.watchers.add(watcher)
        watcher.news.set()
        self.on_change()
        try:
            yield
        finally:
            self.watchers.remove(watcher)
            self.used = time.monotonic()
            self.on_change()

    def close(self, why: KettouError) -> None:
        self.trouble = self._closed_by = why
        self.refresh()

    def refresh(self) -> None:
        for watcher in self.watchers:
            watcher.news.set()
        self.on_change()

    async def _add(self, change: Change) -> None:
        before = self.live.history
        entry, after = self.live.after(change, round(self.uptime.now(), 3))
        listing = after.history.listing()
        changed = listing if listing != self._listing else None
        await self._writer.append(games.NewEntry(before.id, before.length, json_text(entry.stored()), changed))
        self._become(after, listing)

    async def _read_new_entries(self) -> bool:
        history = self.live.history
        entries = await self._database.run(games.read_entries, history.id, history.length)
        if entries:
            live = self.live.following(history.after_stored(entries))
            self._become(live, live.history.listing())
        return bool(entries)

    def _become(self, live: LiveGame, listing: ListedGame) -> None:
        self.live, self._listing = live, listing
        self.used = time.monotonic()
        self.refresh()
