"""Writes and reads a game: its entries, and the row that follows from them."""

import json
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, LargeBinary, Table, bindparam, cast, func, insert, select, update

from kettou.core.engine.state import Json
from kettou.core.errors import KettouError
from kettou.core.json_text import json_text
from kettou.core.text import msg
from kettou.store import long_texts
from kettou.store.listings import DAMAGED, ListedGame, read_listing
from kettou.store.schema import entries, games

_ADD_ENTRY = insert(entries)
_READ_ENTRIES = (
    select(entries.c.number, entries.c.body)
    .where(entries.c.game_id == bindparam("game_id"), entries.c.number >= bindparam("start"))
    .order_by(entries.c.number)
)
_LENGTH = select(func.max(entries.c.number) + 1).where(entries.c.game_id == games.c.id).scalar_subquery()
_COUNT_ENTRIES = update(games).where(games.c.id.in_(bindparam("game_ids", expanding=True))).values(length=_LENGTH)
_CHANGE_GAME = update(games).where(games.c.id == bindparam("game_id"))


class BrokenHistory(KettouError):
    """An entry that must be there is missing, or cannot be read."""


class NewEntry(NamedTuple):
    game_id: str
    number: int
    body: str
    listing: ListedGame | None  # if the entry changes it


@dataclass(frozen=True)
class GameRows:
    """All that is stored of a new game."""

    listing: ListedGame
    source: str  # of its pack
    bodies: list[str]  # of its first entries
    size: int  # of those, in bytes


def create(connection: Connection, listing: ListedGame, bodies: Sequence[str]) -> None:
    """Its pack must be saved in the same transaction. A body may be a stand-in from `long_texts`."""
    connection.execute(insert(games), {"id": listing.id, **_columns(listing, len(bodies))})
    first = [{"game_id": listing.id, "number": number, "body": body} for number, body in enumerate(bodies)]
    connection.execute(_ADD_ENTRY, first)
    for body in bodies:
        long_texts.claim(connection, body, game_id=listing.id)


def append(connection: Connection, batch: Sequence[NewEntry]) -> None:
    _insert(connection, entries, [{"game_id": new.game_id, "number": new.number, "body": new.body} for new in batch])
    # No deleted game comes back by this, since its entry has just been refused.
    if rows := [{"id": new.game_id, **_columns(new.listing, new.number + 1)} for new in batch if new.listing]:
        changes = ", ".join(f"{name} = excluded.{name}" for name in rows[0] if name != "id")
        _insert(connection, games, rows, f"ON CONFLICT (id) DO UPDATE SET {changes}")
    # Only the row's count could tell that a game's last entry had been lost.
    if game_ids := [new.game_id for new in batch if not new.listing]:
        connection.execute(_COUNT_ENTRIES, {"game_ids": game_ids})


def _insert(connection: Connection, table: Table, rows: list[Json], ending: str = "") -> None:
    """In one statement, since SQLite's driver gives up the interpreter at each, and must wait to have it back.

    SQLAlchemy would compile such a statement afresh each time, which costs more than it saves.
    """
    blank = "%s" if connection.dialect.name == "postgresql" else "?"
    blanks = ", ".join([f"({', '.join([blank] * len(rows[0]))})"] * len(rows))
    statement = f"INSERT INTO {table.name} ({', '.join(rows[0])}) VALUES {blanks} {ending}"
    connection.exec_driver_sql(statement, tuple(value for row in rows for value in row.values()))


def read_row(connection: Connection, game_id: str) -> tuple[ListedGame, int] | None:
    """Its listing, and how many entries it has at least."""
    row = connection.execute(select(games).where(games.c.id == game_id)).first()
    return None if row is None else (read_listing(row), row.length if isinstance(row.length, int) else 0)


def read_bodies(connection: Connection, game_id: str, start: int = 0, least: int = 1) -> list[str]:
    """The entries from `start` on, as they are stored. The game must have at least `least` in all."""
    bodies: list[str] = []
    for number, body in connection.execute(_READ_ENTRIES, {"game_id": game_id, "start": start}).all():
        if number != start + len(bodies):
            raise BrokenHistory(msg("entry {n} is missing", n=start + len(bodies)))
        bodies.append(long_texts.whole(connection, body))
    if start + len(bodies) < least:
        raise BrokenHistory(msg("entry {n} is missing", n=start + len(bodies)))
    return bodies


def read_entries(connection: Connection, game_id: str, start: int = 0) -> list[Json]:
    """The entry before `start` is looked for too, so that a game that was deleted does not seem merely quiet."""
    known = min(start, 1)
    return parsed(read_bodies(connection, game_id, start - known, least=start)[known:], start)


def parsed(bodies: Sequence[str], start: int = 0) -> list[Json]:
    found: list[Json] = []
    try:
        for body in bodies:
            found.append(json.loads(body))
    except (ValueError, TypeError):
        raise BrokenHistory(msg("entry {n} cannot be read", n=start + len(found))) from None
    return found


def lengths(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    """How many entries each of these has, if it is still stored."""
    return {row[0]: row[1] for row in connection.execute(select(games.c.id, _LENGTH).where(games.c.id.in_(game_ids)))}


def are_all_stored(connection: Connection, game_ids: Collection[str]) -> bool:
    return connection.scalar(select(func.count()).where(games.c.id.in_(game_ids))) == len(game_ids)


def size_of_entries(connection: Connection, game_id: str) -> int:
    """In bytes."""
    is_postgresql = connection.dialect.name == "postgresql"
    size = func.octet_length(entries.c.body) if is_postgresql else func.length(cast(entries.c.body, LargeBinary))
    in_rows = int(connection.scalar(select(func.sum(size)).where(entries.c.game_id == game_id)) or 0)
    return in_rows + long_texts.size_in_game(connection, game_id)


def touch(connection: Connection, game_id: str) -> None:
    connection.execute(_CHANGE_GAME, {"game_id": game_id, "updated": time.time()})


def mend_row(connection: Connection, listing: ListedGame, length: int) -> None:
    """Writes the row again from the first `length` entries, unless a later entry has done so meanwhile."""
    is_overtaken = select(entries).where(entries.c.game_id == listing.id, entries.c.number >= length).exists()
    change = update(games).where(games.c.id == listing.id, ~is_overtaken)
    connection.execute(change.values({**_columns(listing, length), "updated": listing.updated}))


def mark_damaged(connection: Connection, listing: ListedGame) -> None:
    connection.execute(
        _CHANGE_GAME, {"game_id": listing.id, "status": DAMAGED, "due": None, "updated": listing.updated}
    )


def _columns(listing: ListedGame, length: int) -> Json:
    return {
        "status": listing.status,
        "listed": listing.listed,
        "player_a": listing.players[0],
        "player_b": listing.players[1],
        "summary": json_text(listing.summary),
        "due": listing.due,
        "updated": time.time(),
        "length": length,
    }
