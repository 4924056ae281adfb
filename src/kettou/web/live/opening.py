"""Reads a stored game. One that is damaged is marked so, and a row that its entries contradict is written again."""

from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection

from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.engine.events import VIEWERS
from kettou.core.engine.state import OMNISCIENT
from kettou.core.replay import log_to_show
from kettou.core.text import msg
from kettou.store import games, holdings
from kettou.store.database import StoreError
from kettou.store.games import BrokenHistory
from kettou.store.listings import DAMAGED, ListedGame, check_summary
from kettou.store.pack_sources import is_sound, pack_source
from kettou.web.http.errors import Refusal, logger
from kettou.web.http.identity import Caller
from kettou.web.live.entries import check_entry
from kettou.web.live.game import LiveGame
from kettou.web.live.history import History
from kettou.web.services import Services

LONG_ENTRY = 500_000  # in letters; a thread would keep every table waiting while it parsed one, so a worker does


@dataclass(frozen=True)
class OpenedGame:
    live: LiveGame
    size: int  # in bytes, with its pack
    charged: int  # what its holders' quotas count it as


def no_such_game() -> Refusal:
    return Refusal("not_found", msg("There is no such game"))


async def open_stored(services: Services, game_id: str, caller: Caller) -> OpenedGame:
    database = services.database
    found = await database.run(games.read_row, game_id)
    if found is None:
        raise no_such_game()
    row, least = found
    try:
        bodies, size, charged = await services.read(caller, _read, game_id, least)
        reader = services.upload_pool if max(map(len, bodies)) > LONG_ENTRY else services.threads
        history = await reader.run(_history, game_id, bodies, caller=caller)
        source = await services.read(caller, pack_source, history.setup["pack"])
        live = await services.threads.run(_live_game, history, source, caller=caller)
    except BrokenHistory as error:
        raise await _marked_damaged(services, row, error) from None
    if (listing := history.listing()._replace(updated=row.updated)) != row:
        with suppress(StoreError):
            await database.run(games.mend_row, listing, history.length)
        if not row.summary or row.status == DAMAGED:
            logger.warning("Its entries are sound, so its row in the lists is written again from them")
    if live.playable is None and history.status == "running":
        logger.warning("Today's rules play it differently, so it cannot go on")
    return OpenedGame(live, size + len(live.source.encode()), charged)


def game_of_rows(rows: games.GameRows) -> LiveGame:
    return LiveGame.load(History(rows.listing.id).after_stored(games.parsed(rows.bodies)), rows.source)


async def _marked_damaged(services: Services, row: ListedGame, error: BrokenHistory) -> Refusal:
    if await services.database.run(games.read_row, row.id) is None:  # it was deleted as it was being read
        return no_such_game()
    if row.status != DAMAGED:
        logger.error("It is damaged in the database: %s", error, exc_info=error.__cause__)
        with suppress(StoreError):
            await services.database.run(games.mark_damaged, row)
    why = msg("This game is damaged in the server's database, and cannot be opened. You can delete it in My games.")
    return Refusal("damaged", why)


def _read(connection: Connection, game_id: str, least: int) -> tuple[list[str], int, int]:
    bodies = games.read_bodies(connection, game_id, least=max(least, 1))
    return bodies, games.size_of_entries(connection, game_id), holdings.size_of(connection, "game", game_id)


def _history(game_id: str, bodies: list[str]) -> History:
    history = History(game_id)
    for number, stored in enumerate(games.parsed(bodies)):
        try:
            check_entry(stored)
            history = history.after_stored([stored])
        except Exception as error:
            raise BrokenHistory(msg("entry {n} cannot be read", n=number)) from error
    if not isinstance(history.setup.get("pack"), str):
        raise BrokenHistory(msg("its entries make no game"))
    return history


def _live_game(history: History, source: str | None) -> LiveGame:
    """It tries what the pages will do, so that none of them fails later."""
    if not isinstance(source, str):
        raise BrokenHistory(msg("its pack is missing"))
    try:
        check_summary(history.listing().summary)
        live = LiveGame.load(history, source)
        for viewer in range(len(VIEWERS)):
            history.stored_table(viewer) if live.playable else history.table(viewer)
        for place, event in enumerate(history.events):
            log_to_show(live.game, live.pack, [event], Viewpoint(OMNISCIENT), "en", history.conceder, place)
    except Exception as error:
        is_packs_fault = not is_sound(source, history.setup["pack"])
        raise BrokenHistory(
            msg("its pack cannot be read") if is_packs_fault else msg("its entries make no game")
        ) from error
    return live
