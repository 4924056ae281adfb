"""Deletes, for the host, whatever has lain unchanged since some time."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from sqlalchemy import URL, Connection

from kettou.store import decks, holdings, long_texts, packs, removal, studies
from kettou.store.database import Database, existing_file

PAUSE_SECONDS = 0.1  # SQLite has one writer at a time, and a running server needs its turn

# Deletes some or all of what was last changed before a time, and returns how many things that was.
Pruner = Callable[[Connection, float], int]

KINDS: dict[str, list[Pruner]] = {
    "damaged": [partial(removal.prune, only_damaged=True)],
    "games": [removal.prune],
    "decks": [decks.prune],
    "studies": [studies.prune],
    "packs": [packs.prune, holdings.prune_nobodys],
}


def prune(url: URL, kinds: Sequence[str], days: int, is_trial: bool) -> dict[str, int]:
    """How many of each kind went, or would go."""
    if url.get_backend_name() == "sqlite":
        existing_file(url)
    before = time.time() - days * 86_400
    with closing(Database(url)) as database:
        if is_trial:
            return {kind: database.call(_count, kind, before) for kind in kinds}
        database.call(long_texts.delete_abandoned)
        return {kind: sum(_prune(database, pruner, before) for pruner in KINDS[kind]) for kind in kinds}


def _prune(database: Database, pruner: Pruner, before: float) -> int:
    total = 0
    while count := database.call(pruner, before):
        total += count
        time.sleep(PAUSE_SECONDS)
    return total


def _count(connection: Connection, kind: str, before: float) -> int:
    """Games are many and slow to delete, so they are counted. The rest are deleted, and that is then undone."""
    if kind in ("games", "damaged"):
        return removal.count_old(connection, before, only_damaged=kind == "damaged")
    total = 0
    for pruner in KINDS[kind]:
        while count := pruner(connection, before):
            total += count
    connection.rollback()
    return total
