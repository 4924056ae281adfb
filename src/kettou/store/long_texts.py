"""Stores a long entry or pack a slice at a time, so that other games' moves are stored in between.

SQLite has one writer, and 8 MB in one transaction would keep every move waiting for a tenth of a second. So the slices
go first. The transaction that stores the game or the pack then claims them, and its row holds only a stand-in.
"""

import re
import secrets
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Connection, delete, func, insert, select, update

from kettou.core.text import msg
from kettou.store.database import Database, StoreError
from kettou.store.schema import long_texts, slices

SLICE = 200_000  # in letters; a text that is no longer is stored in its own row
ABANDONED_SECONDS = 3_600

_STAND_IN = re.compile(r"long text (\w+), of (\d+) letters")
_IS_UNCLAIMED = long_texts.c.game_id.is_(None) & long_texts.c.pack.is_(None)


@asynccontextmanager
async def stowed(database: Database, texts: Sequence[str]) -> AsyncIterator[list[str]]:
    """Gives what each text's row is to hold. Whatever the block does not `claim` is deleted as it ends."""
    ids = {place: secrets.token_hex(8) for place, text in enumerate(texts) if len(text) > SLICE}
    try:
        yield [await _stow(database, ids[place], text) if place in ids else text for place, text in enumerate(texts)]
    finally:
        if ids:
            with suppress(StoreError):  # `delete_abandoned` will see to it
                await database.run(_delete_unclaimed, list(ids.values()))


def claim(connection: Connection, held: str, game_id: str | None = None, pack: str | None = None) -> None:
    """If a row holds a stand-in, its text now stays for as long as that game or pack does."""
    if stand_in := _STAND_IN.fullmatch(held):
        claiming = update(long_texts).where(long_texts.c.id == stand_in[1]).values(game_id=game_id, pack=pack)
        if not connection.execute(claiming).rowcount:
            raise StoreError(msg("The server could not finish that. Try again."))


def whole(connection: Connection, held: str) -> str:
    """The text for what a row holds. If a slice is lost, the stand-in comes back, which no reader takes for JSON."""
    stand_in = _STAND_IN.fullmatch(held) if isinstance(held, str) else None  # SQLite lets a column hold anything
    if stand_in is None:
        return held
    query = select(slices.c.body).where(slices.c.text_id == stand_in[1]).order_by(slices.c.number)
    text = "".join(map(str, connection.scalars(query)))
    return text if len(text) == int(stand_in[2]) else held


def size_in_game(connection: Connection, game_id: str) -> int:
    """In bytes."""
    return int(connection.scalar(select(func.sum(long_texts.c.size)).where(long_texts.c.game_id == game_id)) or 0)


def delete_of_pack(connection: Connection, digest: str) -> None:
    connection.execute(delete(long_texts).where(long_texts.c.pack == digest))


def delete_abandoned(connection: Connection) -> None:
    """Those that a server was storing when it was killed. Nobody was told that they were stored."""
    connection.execute(delete(long_texts).where(_IS_UNCLAIMED, long_texts.c.begun < time.time() - ABANDONED_SECONDS))


async def _stow(database: Database, text_id: str, text: str) -> str:
    for number, start in enumerate(range(0, len(text), SLICE)):
        await database.run(_add_slice, text_id, number, text[start : start + SLICE])
    return f"long text {text_id}, of {len(text)} letters"


def _add_slice(connection: Connection, text_id: str, number: int, body: str) -> None:
    size = len(body.encode())
    if number == 0:
        connection.execute(insert(long_texts), {"id": text_id, "size": size, "begun": time.time()})
    else:
        connection.execute(update(long_texts).where(long_texts.c.id == text_id).values(size=long_texts.c.size + size))
    connection.execute(insert(slices), {"text_id": text_id, "number": number, "body": body})


def _delete_unclaimed(connection: Connection, text_ids: list[str]) -> None:
    connection.execute(delete(long_texts).where(_IS_UNCLAIMED, long_texts.c.id.in_(text_ids)))
