"""Deletes games: for a player who asks, or for the host, by age."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from kettou.core.errors import IllegalMove
from kettou.core.text import msg
from kettou.store import holdings
from kettou.store.listings import DAMAGED, UNFINISHED, among, held_by
from kettou.store.notices import announce
from kettou.store.schema import entries, games, reviews


def give_up(connection: Connection, game_id: str, player: str) -> bool:
    """Takes a game off a player's list and quota. If nobody else keeps it, deletes it, and returns true."""
    _lock(connection, [game_id])
    # Writing comes before reading, since on SQLite that is what keeps out a friend who asks at the same moment.
    this = games.c.id == game_id
    connection.execute(update(games).where(this, games.c.player_a == player).values(deleted_by_a=True))
    connection.execute(update(games).where(this, games.c.player_b == player).values(deleted_by_b=True))
    row = connection.execute(select(games).where(this)).first()
    if row is None:
        return True
    seats = ((row.player_a, row.deleted_by_a), (row.player_b, row.deleted_by_b))
    keeper = next((holder for holder, has_deleted in seats if holder and not has_deleted), None)
    if keeper is None:
        _remove(connection, [game_id])
    elif row.status == "running":
        raise IllegalMove(msg("Your opponent is still playing this game. Finish or concede it first."))
    else:
        holdings.hand_over(connection, "game", game_id, player, keeper)
    return keeper is None


def _lock(connection: Connection, game_ids: Sequence[str]) -> None:
    """On PostgreSQL, this waits for any entry that is being stored, which a later lock could deadlock with."""
    connection.execute(select(games.c.id).where(games.c.id.in_(game_ids)).order_by(games.c.id).with_for_update()).all()


def _remove(connection: Connection, game_ids: Sequence[str]) -> None:
    """Their rows must be locked."""
    connection.execute(delete(reviews).where(reviews.c.game_id.in_(game_ids)))
    connection.execute(delete(entries).where(entries.c.game_id.in_(game_ids)))
    connection.execute(delete(games).where(games.c.id.in_(game_ids)))
    for game_id in game_ids:
        holdings.release(connection, "game", game_id)
    if connection.dialect.name == "postgresql":
        announce(connection, "", game_ids)


def ended(connection: Connection, offered: Sequence[str], player: str) -> list[str]:
    """A player's games that are over, with the cancelled ones, which no list shows."""
    query = select(games.c.id).where(held_by(player), among(offered), games.c.status.not_in((*UNFINISHED, DAMAGED)))
    return list(connection.scalars(query))


def count_old(connection: Connection, before: float, only_damaged: bool) -> int:
    return connection.scalar(select(func.count()).where(_is_old(before, only_damaged))) or 0


def prune(connection: Connection, before: float, only_damaged: bool = False) -> int:
    old = select(games.c.id).where(_is_old(before, only_damaged))
    game_ids = list(connection.scalars(old.limit(holdings.PRUNED_AT_ONCE)))
    _lock(connection, game_ids)
    _remove(connection, game_ids)
    return len(game_ids)


def _is_old(before: float, only_damaged: bool) -> ColumnElement[bool]:
    is_old = games.c.updated < before
    return is_old & (games.c.status == DAMAGED) if only_damaged else is_old
