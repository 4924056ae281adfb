"""Balance studies that were started from the page: how far each has got, and what came of it."""

import json
import time
import zlib
from dataclasses import asdict, dataclass
from typing import Literal

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
    delete,
    insert,
    select,
    update,
)

from kettou.core.engine.state import Json
from kettou.core.json_text import json_text
from kettou.store import holdings
from kettou.store.schema import metadata

HOLDING = "study"
SILENT_SECONDS = 30  # a study that has not been heard of for this long has lost its server
PRUNED_AT_ONCE = 100

StudyState = Literal["running", "done", "failed"]

studies = Table(
    "studies",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    Column("pack", String(64), nullable=False),  # a built-in pack's name, or a stored pack's digest
    Column("name", Text, nullable=False),
    Column("games", Integer, nullable=False),
    Column("state", String(16), nullable=False),
    Column("progress", Double, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("outcome", LargeBinary),  # compressed JSON
)
_SUMMARY = select(*(column for column in studies.c if column is not studies.c.outcome))


@dataclass(frozen=True)
class StoredStudy:
    id: str
    player: str
    game: str
    pack: str
    name: str
    games: int
    created: float
    updated: float
    state: StudyState = "running"
    progress: float = 0

    @property
    def address(self) -> str:
        return f"/studies/{self.id}"

    @property
    def is_running(self) -> bool:
        return self.state == "running" and time.time() - self.updated < SILENT_SECONDS


def add(connection: Connection, study: StoredStudy) -> None:
    """It takes the place of an earlier attempt that came to nothing."""
    is_lost = (studies.c.state == "running") & (studies.c.updated < time.time() - SILENT_SECONDS)
    connection.execute(delete(studies).where(studies.c.id == study.id, is_lost | (studies.c.state == "failed")))
    connection.execute(insert(studies), asdict(study))


def find(connection: Connection, id: str) -> StoredStudy | None:
    row = connection.execute(_SUMMARY.where(studies.c.id == id)).mappings().first()
    return StoredStudy(**row) if row else None


def of_player(connection: Connection, player: str) -> list[StoredStudy]:
    query = _SUMMARY.where(studies.c.player == player).order_by(studies.c.created.desc())
    return [StoredStudy(**row) for row in connection.execute(query).mappings()]


def outcome_of(connection: Connection, id: str) -> Json:
    packed = connection.scalar(select(studies.c.outcome).where(studies.c.id == id))
    outcome: Json = json.loads(zlib.decompress(packed)) if packed else {}
    return outcome


def note_progress(connection: Connection, study: StoredStudy, progress: float) -> bool:
    """Whether the study is still wanted."""
    query = update(studies).where(_same_attempt(study)).values(progress=progress, updated=time.time())
    return connection.execute(query).rowcount > 0


def finish(connection: Connection, study: StoredStudy, state: StudyState, outcome: Json) -> None:
    packed = zlib.compress(json_text(outcome).encode())
    query = update(studies).where(_same_attempt(study)).values(state=state, outcome=packed, updated=time.time())
    if connection.execute(query).rowcount:
        holdings.resize(connection, HOLDING, study.id, len(packed))


def remove(connection: Connection, id: str) -> None:
    connection.execute(delete(studies).where(studies.c.id == id))
    holdings.release(connection, HOLDING, id)


def prune(connection: Connection, before: float) -> int:
    old = list(connection.scalars(select(studies.c.id).where(studies.c.updated < before).limit(PRUNED_AT_ONCE)))
    for id in old:
        remove(connection, id)
    return len(old)


def _same_attempt(study: StoredStudy) -> ColumnElement[bool]:
    return (studies.c.id == study.id) & (studies.c.created == study.created)
