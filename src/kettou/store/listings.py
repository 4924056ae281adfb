"""Games as lists need them, from their rows alone. A row that cannot be read spares the others."""

import json
import time
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import BindParameter, ColumnElement, Connection, Row, Select, and_, bindparam, func, or_, select, true

from kettou.core.engine.state import Json
from kettou.games import GAME_IDS
from kettou.store.schema import games

DAMAGED = "damaged"
UNFINISHED = ("open", "running")
STATUSES = (*UNFINISHED, "finished", "cancelled", DAMAGED)
LATEST_TIME = 1e11


class ListedGame(NamedTuple):
    """A game's row."""

    id: str
    status: str
    listed: bool
    players: tuple[str | None, str | None]
    summary: Json  # empty if the row cannot be read
    due: float | None
    updated: float = 0


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class _SummarisedClock(_Strict):
    seconds: float
    increment: float


class _SummarisedEnding(_Strict):
    result: Literal["A", "B", "draw"] | None
    reason: str | None


class _SummarisedSides(_Strict):
    line_ups: Annotated[list[list[str]], Field(min_length=2, max_length=2)]
    first: Literal["A", "B"]
    is_custom: bool


class _Summary(_Strict):
    game: str
    options: dict[str, str]
    mode: Literal["bot", "friend", "device", "upload"]
    clock: _SummarisedClock | None
    names: Annotated[list[str], Field(min_length=2, max_length=2)]
    bots: Annotated[list[str | None], Field(min_length=2, max_length=2)]
    waiting: list[Literal[0, 1]]
    ending: _SummarisedEnding | None
    rematch_asked_by: Literal[0, 1] | None = None  # which an older row lacks
    sides: _SummarisedSides | None = None  # once it is over, but for an older row


def check_summary(summary: Json) -> None:
    """Raises `ValueError` for one that a list could not show."""
    if _Summary.model_validate(summary).game not in GAME_IDS:
        raise ValueError("there is no such game")


def read_listing(row: Row[Any]) -> ListedGame:
    """SQLite lets any column hold anything."""
    has_time = isinstance(row.updated, float) and 0 <= row.updated < LATEST_TIME
    try:
        summary = json.loads(row.summary) if has_time and row.status in STATUSES else {}
        check_summary(summary)
    except (ValueError, TypeError):
        summary = {}
    players, updated = (row.player_a, row.player_b), row.updated if has_time else time.time()
    return ListedGame(row.id, row.status, row.listed, players, summary, row.due, updated)


def of_player(
    connection: Connection, offered: Sequence[str], player: str, limit: int, offset: int = 0
) -> list[ListedGame]:
    """Unfinished games first, then the latest."""
    query = select(games).where(held_by(player), among(offered), games.c.status != "cancelled")
    order = (games.c.status.in_(UNFINISHED).desc(), games.c.updated.desc())
    return _listings(connection, query.order_by(*order).limit(limit).offset(offset))


def count_unfinished(connection: Connection, offered: Sequence[str], player: str) -> int:
    return connection.scalar(_counting_unfinished(tuple(offered)), {"player": player}) or 0


@cache
def _counting_unfinished(offered: tuple[str, ...]) -> Select[Any]:
    """Every new game asks, and the statement costs more to build than to run."""
    is_unfinished = games.c.status.in_(UNFINISHED)
    return select(func.count()).select_from(games).where(held_by(bindparam("player")), is_unfinished, among(offered))


def in_lobby(connection: Connection, offered: Sequence[str], limit: int, newer_than: float) -> list[ListedGame]:
    query = select(games).where(games.c.listed, games.c.status.in_(UNFINISHED), games.c.updated > newer_than)
    return _listings(
        connection, query.where(among(offered)).order_by(games.c.status, games.c.updated.desc()).limit(limit)
    )


def overdue(connection: Connection, offered: Sequence[str], uptime: float, limit: int) -> list[str]:
    """Games whose clock has run out or whose bot should have moved, the most recent first."""
    query = select(games.c.id).where(games.c.due < uptime, among(offered)).order_by(games.c.due.desc()).limit(limit)
    return list(connection.scalars(query))


def among(offered: Sequence[str]) -> ColumnElement[bool]:
    """Whether a row is of no other game. A player's name cannot imitate one, since its quotes are escaped."""
    hidden = [game_id for game_id in GAME_IDS if game_id not in offered]
    return and_(true(), *(~games.c.summary.contains(f'"game":"{game_id}"') for game_id in hidden))


def held_by(player: str | BindParameter[str]) -> ColumnElement[bool]:
    """Whether the player has a seat in a game, and has not deleted it."""
    return or_(
        (games.c.player_a == player) & games.c.deleted_by_a.is_not(True),
        (games.c.player_b == player) & games.c.deleted_by_b.is_not(True),
    )


def _listings(connection: Connection, query: Select[Any]) -> list[ListedGame]:
    return [read_listing(row) for row in connection.execute(query)]
