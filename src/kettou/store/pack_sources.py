"""Compiled packs' sources, each stored once under its digest."""

import hashlib
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update
from sqlalchemy.dialects import postgresql, sqlite

from kettou.store import holdings, long_texts
from kettou.store.schema import packs

_HELD = select(packs.c.source).where(packs.c.digest == bindparam("digest"))


class PackToSave(NamedTuple):
    digest: str
    size: int  # in bytes
    held: str  # the source, or a stand-in from `long_texts`
    was_sound: bool = False  # it has just been found stored as it should be


def pack_digest(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()


def is_sound(source: object, digest: str) -> bool:
    return isinstance(source, str) and pack_digest(source) == digest


def to_save(source: str) -> PackToSave:
    return PackToSave(pack_digest(source), len(source.encode()), source)


def looked_up(connection: Connection, source: str) -> PackToSave:
    pack = to_save(source)
    return pack._replace(was_sound=pack_source(connection, pack.digest) == source)


def save_pack(connection: Connection, pack: PackToSave) -> None:
    """The caller adds the holding that needs it."""
    held = _held(connection, pack.digest)
    if held is None:
        adding = postgresql.insert(packs) if connection.dialect.name == "postgresql" else sqlite.insert(packs)
        connection.execute(adding.on_conflict_do_nothing(), {"digest": pack.digest, "source": pack.held})
    elif pack.was_sound or held == pack.held or is_sound(long_texts.whole(connection, held), pack.digest):
        return
    else:  # it is damaged, and would spoil every new game with these cards
        long_texts.delete_of_pack(connection, pack.digest)
        connection.execute(update(packs).where(packs.c.digest == pack.digest).values(source=pack.held))
    if _held(connection, pack.digest) == pack.held:  # or another server's copy came first
        long_texts.claim(connection, pack.held, pack=pack.digest)


def save_served_pack(connection: Connection, pack: PackToSave) -> None:
    """Keeps the host's own pack, which counts against nobody."""
    save_pack(connection, pack)
    holdings.keep_for_nobody(connection, pack.digest, pack.size)


def pack_source(connection: Connection, digest: str) -> str | None:
    held = _held(connection, digest)
    return held and long_texts.whole(connection, held)


def _held(connection: Connection, digest: str) -> str | None:
    held: str | None = connection.scalar(_HELD, {"digest": digest})
    return held
