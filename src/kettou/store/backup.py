"""Copies an SQLite database as it is at one moment, whether a server is writing to it or not."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from kettou.core.errors import KettouError, invalid
from kettou.core.text import msg
from kettou.store.database import PATIENCE_SECONDS, existing_file

_SQLITE_HEADER = b"SQLite format 3\0"
_HEADER_BYTES = 20
_WRITES_AHEAD = b"\2\2"  # the last of those bytes, in a file that a server has opened and in no fresh copy
_COMPANIONS = ("-wal", "-shm")


def back_up(url: URL, target: Path) -> int:
    """Returns how many games the copy has. An earlier copy at `target` is replaced only by a whole new one."""
    if url.get_backend_name() != "sqlite":
        raise invalid(msg("is PostgreSQL, which has its own command for this: pg_dump"), "--db")
    source = existing_file(url)
    try:
        _check_target(source, target)
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".kettou-backup-") as folder:
            draft = Path(folder, "copy.db")
            count = _copy(source, draft)
            draft.chmod(0o600)  # it has the seeds of running games
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise KettouError(
            msg("Cannot copy {source} to {target}: {cause}", source=source, target=target, cause=cause)
        ) from None
    return count


def _check_target(source: Path, target: Path) -> None:
    if target.resolve() in [Path(f"{source}{suffix}") for suffix in ("", *_COMPANIONS)]:
        raise invalid(msg("is the database itself; choose another name for the copy"), str(target))
    if Path(f"{target}-wal").exists():
        raise invalid(msg("is a database in use; choose another name for the copy"), str(target))
    if target.exists():
        with target.open("rb") as earlier:
            header = earlier.read(_HEADER_BYTES)
        if header and not header.startswith(_SQLITE_HEADER):
            raise invalid(msg("is a file of another kind; choose another name for the copy"), str(target))
        if header.endswith(_WRITES_AHEAD):
            raise invalid(msg("is a database that a server has used; choose another name for the copy"), str(target))


def _copy(source: Path, draft: Path) -> int:
    with closing(sqlite3.connect(source, timeout=PATIENCE_SECONDS)) as original:
        original.execute("SELECT count(*) FROM games")  # or the copy would be blamed for the original's damage
        original.execute("VACUUM INTO ?", [str(draft)])
    with closing(sqlite3.connect(draft)) as copy:
        count: int = copy.execute("SELECT count(*) FROM games").fetchone()[0]
    return count
