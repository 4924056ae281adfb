"""Stores a game within its players' quotas.

A game is charged ahead of what it takes, so that its moves need no counting until they have used that up.
"""

from contextlib import suppress

from sqlalchemy import Connection

from kettou.core.text import msg
from kettou.store import games, holdings
from kettou.store.batch_writer import BatchWriter
from kettou.store.database import AlreadyStored, StoreError
from kettou.store.holdings import Holder
from kettou.store.listings import UNFINISHED
from kettou.store.long_texts import stowed
from kettou.store.pack_sources import save_pack
from kettou.web.http.errors import Refusal, logger
from kettou.web.http.identity import Caller
from kettou.web.live.opening import OpenedGame
from kettou.web.quotas import Quota
from kettou.web.services import Services
from kettou.web.settings import MAX_GAME_BYTES, MEGABYTE, Limits

ROOM_TO_PLAY = 250_000  # in bytes
ROOM_TO_CHAT = 2_000  # once it is over


async def store_new_game(services: Services, rows: games.GameRows, caller: Caller) -> tuple[int, int]:
    """Gives its size, and what it is charged as."""
    listing, database = rows.listing, services.database
    async with services.pack_to_save(caller, rows.source) as pack, stowed(database, rows.bodies) as bodies:
        size = pack.size + rows.size
        charged = size + (ROOM_TO_PLAY if listing.status in UNFINISHED else ROOM_TO_CHAT)

        def write(connection: Connection) -> None:
            save_pack(connection, pack)
            games.create(connection, listing, bodies)
            for player in set(filter(None, listing.players)):
                holdings.add(connection, Holder(player, caller.address), "game", listing.id, charged, pack.digest)
            _check_quotas(connection, services.settings.limits, listing.id)

        await database.run(write)
    return size, charged


def charge_guest(connection: Connection, game_id: str, guest: Caller, pack: str) -> None:
    size = holdings.size_of(connection, "game", game_id)
    holdings.add(connection, Holder(guest.player, guest.address), "game", game_id, size, pack)


def _check_quotas(connection: Connection, limits: Limits, game_id: str) -> None:
    """One player with room is enough, or the other could stop a game by filling their own quota."""
    holders = holdings.holders(connection, "game", game_id)
    refusals = [refusal for each in holders if (refusal := Quota(Caller(*each), limits).excess(connection))]
    if refusals and len(refusals) == len(holders):
        raise refusals[0]


class GameWriter:
    def __init__(self, services: Services, writer: BatchWriter, opened: OpenedGame) -> None:
        self._database = services.database
        self._limits = services.settings.limits
        self._writer = writer
        self._pack_size = len(opened.live.source.encode())
        self._size, self._charged = opened.size, opened.charged
        self._is_over = opened.live.history.is_over

    async def append(self, new: games.NewEntry) -> None:
        """Returns once the entry is on disk. The one that ends the game is never refused for its size."""
        ends_it = not self._is_over and new.listing is not None and new.listing.status not in UNFINISHED
        try:
            if self._size > min(self._charged, MAX_GAME_BYTES) and not ends_it:
                self._size, self._charged = await self._database.run(self._charge_more, new.game_id)
            await self._writer.append(new)
        except StoreError as error:
            if not isinstance(error, AlreadyStored):
                logger.error("Entry %d was not stored: %s", new.number, error)
            raise
        self._size += len(new.body.encode())
        if ends_it:
            self._is_over = True
            with suppress(StoreError):  # the entry is stored all the same
                self._size, self._charged = await self._database.run(self._charge, new.game_id)

    def _charge(self, connection: Connection, game_id: str) -> tuple[int, int]:
        """It counts afresh, since other servers may have added entries too."""
        size = games.size_of_entries(connection, game_id) + self._pack_size
        charged = size + (ROOM_TO_CHAT if self._is_over else ROOM_TO_PLAY)
        holdings.resize(connection, "game", game_id, charged)
        return size, charged

    def _charge_more(self, connection: Connection, game_id: str) -> tuple[int, int]:
        size, charged = self._charge(connection, game_id)
        if size > MAX_GAME_BYTES:
            why = msg(
                "This game has reached the limit of {n} MB, so it can only be conceded.", n=MAX_GAME_BYTES // MEGABYTE
            )
            raise Refusal("too_many", why)
        if size - self._pack_size > ROOM_TO_PLAY:  # a game of ordinary length always goes on
            _check_quotas(connection, self._limits, game_id)
        return size, charged
