"""Designers' own packs. A pack is a numbered list of versions, each of which names a source in `packs`."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    Select,
    String,
    Table,
    Text,
    delete,
    func,
    insert,
    select,
    update,
)

from kettou.core.engine.state import Json
from kettou.core.json_text import json_text
from kettou.store import holdings
from kettou.store.schema import metadata

HOLDING = "pack"

own_packs = Table(
    "own_packs",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    Column("is_deleted", Boolean, nullable=False),  # it is off the list, but its links work until it is erased
)

# The key lets only one writer add each number.
pack_versions = Table(
    "pack_versions",
    metadata,
    Column("pack_id", String(16), ForeignKey("own_packs.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("digest", String(64), ForeignKey("packs.digest"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("created", Double, nullable=False),
)


@dataclass(frozen=True)
class PackVersion:
    pack_id: str
    game: str
    number: int
    digest: str
    name: str
    summary: Json  # of how it differs from the version before
    created: float = 0
    is_deleted: bool = False

    @property
    def holding_key(self) -> str:
        return f"{self.pack_id}/{self.number}"

    @property
    def address(self) -> str:
        """The page of its pack, which shows the latest version."""
        return f"/packs/mine/{self.pack_id}"


def add(connection: Connection, player: str, version: PackVersion) -> None:
    """The first version makes the pack, and any other brings a deleted one back."""
    if version.number == 1:
        pack = {"id": version.pack_id, "player": player, "game": version.game, "is_deleted": False}
        connection.execute(insert(own_packs), pack)
    else:
        set_deleted(connection, player, version.pack_id, False)
    row = {"pack_id": version.pack_id, "number": version.number, "digest": version.digest, "name": version.name}
    connection.execute(insert(pack_versions), {**row, "summary": json_text(version.summary), "created": time.time()})


def of_player(connection: Connection, player: str) -> list[PackVersion]:
    """The latest version of each pack, the last to change first."""
    others = pack_versions.alias()
    latest = select(func.max(others.c.number)).where(others.c.pack_id == own_packs.c.id).scalar_subquery()
    query = _owned_by(player).where(pack_versions.c.number == latest)
    return _versions(connection, query.order_by(pack_versions.c.created.desc()))


def history(connection: Connection, player: str, pack_id: str, limit: int | None = None) -> list[PackVersion]:
    """The latest first."""
    query = _owned_by(player).where(own_packs.c.id == pack_id)
    return _versions(connection, query.order_by(pack_versions.c.number.desc()).limit(limit))


def numbered(connection: Connection, player: str, pack_id: str, number: int) -> PackVersion | None:
    query = _owned_by(player).where(own_packs.c.id == pack_id, pack_versions.c.number == number)
    return next(iter(_versions(connection, query)), None)


def with_digest(connection: Connection, player: str, digest: str) -> PackVersion | None:
    """The player's most recent version that has this source."""
    query = _owned_by(player).where(pack_versions.c.digest == digest)
    order = (pack_versions.c.created.desc(), pack_versions.c.number.desc())
    return next(iter(_versions(connection, query.order_by(*order).limit(1))), None)


def count_versions(connection: Connection, pack_id: str) -> int:
    return connection.scalar(select(func.count()).where(pack_versions.c.pack_id == pack_id)) or 0


def set_deleted(connection: Connection, player: str, pack_id: str, is_deleted: bool) -> None:
    query = update(own_packs).where(own_packs.c.id == pack_id, own_packs.c.player == player)
    connection.execute(query.values(is_deleted=is_deleted))


def erase(connection: Connection, versions: Sequence[PackVersion]) -> None:
    """A pack goes with its last version. A source stays for as long as a game, a deck or a study needs it."""
    for version in versions:
        own = (pack_versions.c.pack_id == version.pack_id, pack_versions.c.number == version.number)
        connection.execute(delete(pack_versions).where(*own))
        holdings.release(connection, HOLDING, version.holding_key)
    for pack_id in {version.pack_id for version in versions}:
        if not count_versions(connection, pack_id):
            connection.execute(delete(own_packs).where(own_packs.c.id == pack_id))


def prune(connection: Connection, before: float) -> int:
    """Erases the packs that were last changed before this time, and returns how many."""
    others = pack_versions.alias()
    old = select(others.c.pack_id).group_by(others.c.pack_id).having(func.max(others.c.created) < before)
    versions = _versions(connection, _all_versions().where(own_packs.c.id.in_(old)))
    erase(connection, versions)
    return len({version.pack_id for version in versions})


def _all_versions() -> Select[Any]:
    return select(pack_versions, own_packs.c.game, own_packs.c.is_deleted).join(own_packs)


def _owned_by(player: str) -> Select[Any]:
    return _all_versions().where(own_packs.c.player == player)


def _versions(connection: Connection, query: Select[Any]) -> list[PackVersion]:
    rows = connection.execute(query).mappings()
    return [PackVersion(**{**row, "summary": json.loads(row["summary"])}) for row in rows]
