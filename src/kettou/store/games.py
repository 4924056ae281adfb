"""Queries about games, their entries and their packs."""

import hashlib
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, insert, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite

from kettou.core.engine.state import Json
from kettou.core.input.schema import json_text
from kettou.store.schema import entries, games, packs

UNFINISHED = ("open", "running")

_ADD_ENTRY = insert(entries)
_READ_ENTRIES = (
    select(entries.c.body)
    .where(entries.c.game_id == bindparam("game_id"), entries.c.number >= bindparam("start"))
    .order_by(entries.c.number)
)
_CHANGE_GAME = update(games).where(games.c.id == bindparam("game_id"))


@dataclass(frozen=True)
class ListedGame:
    """A game's row."""

    id: str
    status: str
    listed: bool
    players: tuple[str | None, str | None]
    summary: Json
    due: float | None
    updated: float = 0


@dataclass(frozen=True)
class NewEntry:
    game_id: str
    number: int
    entry: Json
    listing: ListedGame | None  # if the entry changes it


def pack_digest(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()


def save_pack(connection: Connection, source: str) -> str:
    """Keeps a compiled pack's `source`, and returns its digest."""
    digest = pack_digest(source)
    if connection.scalar(select(packs.c.digest).where(packs.c.digest == digest)) is None:
        adding = postgresql.insert(packs) if connection.dialect.name == "postgresql" else sqlite.insert(packs)
        connection.execute(adding.on_conflict_do_nothing(), {"digest": digest, "source": source})
    return digest


def pack_source(connection: Connection, digest: str) -> str | None:
    source: str | None = connection.scalar(select(packs.c.source).where(packs.c.digest == digest))
    return source


def create(connection: Connection, listing: ListedGame, source: str, first_entries: Sequence[Json]) -> None:
    save_pack(connection, source)
    connection.execute(insert(games), {"id": listing.id, **_columns(listing)})
    append(connection, [NewEntry(listing.id, number, entry, None) for number, entry in enumerate(first_entries)])


def append(connection: Connection, batch: Sequence[NewEntry]) -> None:
    rows = [{"game_id": new.game_id, "number": new.number, "body": json_text(new.entry)} for new in batch]
    connection.execute(_ADD_ENTRY, rows)
    if changes := [{"game_id": new.game_id, **_columns(new.listing)} for new in batch if new.listing]:
        connection.execute(_CHANGE_GAME, changes)


def read_entries(connection: Connection, game_id: str, start: int = 0) -> list[Json]:
    return [json.loads(body) for body in connection.scalars(_READ_ENTRIES, {"game_id": game_id, "start": start})]


def of_player(
    connection: Connection, offered: Sequence[str], player: str, limit: int, offset: int = 0
) -> list[ListedGame]:
    """Unfinished games first, then the latest."""
    query = _played_by(select(games), player).where(_among(offered), games.c.status != "cancelled")
    order = (games.c.status.in_(UNFINISHED).desc(), games.c.updated.desc())
    return _listings(connection, query.order_by(*order).limit(limit).offset(offset))


def count_unfinished(connection: Connection, offered: Sequence[str], player: str) -> int:
    query = _played_by(select(func.count()).select_from(games), player).where(games.c.status.in_(UNFINISHED))
    return connection.scalar(query.where(_among(offered))) or 0


def in_lobby(connection: Connection, offered: Sequence[str], limit: int, newer_than: float) -> list[ListedGame]:
    query = select(games).where(games.c.listed, games.c.status.in_(UNFINISHED), games.c.updated > newer_than)
    return _listings(
        connection, query.where(_among(offered)).order_by(games.c.status, games.c.updated.desc()).limit(limit)
    )


def touch(connection: Connection, game_id: str) -> None:
    connection.execute(_CHANGE_GAME, {"game_id": game_id, "updated": time.time()})


def overdue(connection: Connection, offered: Sequence[str], uptime: float, limit: int) -> list[str]:
    """Games whose clock has run out or whose bot should have moved, the most recent first."""
    query = select(games.c.id).where(games.c.due < uptime, _among(offered)).order_by(games.c.due.desc()).limit(limit)
    return list(connection.scalars(query))


def _among(offered: Sequence[str]) -> ColumnElement[bool]:
    """Whether a row is of one of these games. A player's name cannot imitate this, since its quotes are escaped."""
    return or_(*(games.c.summary.contains(f'"game":"{game_id}"') for game_id in offered))


def _played_by(query: Select[Any], player: str) -> Select[Any]:
    return query.where(or_(games.c.player_a == player, games.c.player_b == player))


def _listings(connection: Connection, query: Select[Any]) -> list[ListedGame]:
    return [
        ListedGame(
            row.id, row.status, row.listed, (row.player_a, row.player_b), json.loads(row.summary), row.due, row.updated
        )
        for row in connection.execute(query)
    ]


def _columns(listing: ListedGame) -> Json:
    return {
        "status": listing.status,
        "listed": listing.listed,
        "player_a": listing.players[0],
        "player_b": listing.players[1],
        "summary": json_text(listing.summary),
        "due": listing.due,
        "updated": time.time(),
    }
