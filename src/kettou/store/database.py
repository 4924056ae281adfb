"""Opens and migrates the database, and runs queries away from the event loop."""

import asyncio
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from kettou.core.errors import KettouError, invalid
from kettou.core.libraries import install_command
from kettou.core.text import msg

P = ParamSpec("P")
T = TypeVar("T")

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 0x6B6574746F75
POSTGRESQL_CONNECTIONS = 4
PATIENCE_SECONDS = 5
SQLITE_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    # Every move waits while the log is copied into the file, or while a deleted game is overwritten with zeros.
    "wal_autocheckpoint = 200",  # pages, of 4 kB
    "secure_delete = FAST",
)
POSTGRESQL_ARGUMENTS = {
    "connect_timeout": PATIENCE_SECONDS,
    "keepalives_idle": PATIENCE_SECONDS,
    "tcp_user_timeout": 2000 * PATIENCE_SECONDS,
    "client_encoding": "UTF8",
    "prepare_threshold": None,  # a pooler may give each transaction another connection, which has prepared nothing
}


class StoreError(KettouError):
    """The database failed, so nothing may be taken as saved."""


class AlreadyStored(StoreError):
    """Another writer has already stored a row with this key."""


def database_url(given: str | None) -> URL:
    """From a URL or an SQLite file's path. The default is a file in the user's data folder."""
    if given is None or not ("://" in given or given.startswith(("postgres:", "postgresql:"))):
        path = (
            Path(given).expanduser() if given else platformdirs.user_data_path("kettou", appauthor=False) / "kettou.db"
        )
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise invalid(msg("must be a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME"), "--db")


def existing_file(url: URL) -> Path:
    """For a command that must not make an empty SQLite database of a mistyped path."""
    file = Path(str(url.database)).resolve()
    if not file.is_file():
        raise KettouError(msg("There is no database at {path}. Name yours with --db.", path=file))
    return file


def first_line(cause: object) -> str:
    return str(cause).partition("\n")[0]


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_postgresql = url.get_backend_name() == "postgresql"
        self._file = None if self.is_postgresql else Path(str(url.database)).absolute()
        self._file_when_opened: os.stat_result | None = None
        with self._explained():
            self.engine = _postgresql_engine(url) if self._file is None else _sqlite_engine(self._file)
        # SQLite has one writer at a time, so more threads would only wait for one another.
        self._threads = ThreadPoolExecutor(POSTGRESQL_CONNECTIONS if self.is_postgresql else 1, "database")
        try:
            self.call(self._migrate)
        except StoreError:
            self.close()
            raise
        self._file_when_opened = self._file.stat() if self._file else None

    async def run(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls `query(connection, …)` in one transaction. When this returns, the transaction is on disk."""
        return await asyncio.wrap_future(self._threads.submit(lambda: self.call(query, *args, **kwargs)))

    def call(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`run`, for a caller that may block."""
        with self._explained():
            with self.engine.begin() as connection:
                result = query(connection, *args, **kwargs)
            self._check_file()
        return result

    def connect_apart(self) -> Any:
        """A connection of PostgreSQL's driver, made as the pool's are, that commits each statement."""
        arguments, keywords = self.engine.dialect.create_connect_args(self.url)
        return self.engine.dialect.connect(*arguments, **{**keywords, **POSTGRESQL_ARGUMENTS, "autocommit": True})

    def close(self) -> None:
        """As SQLite's last connection closes, it moves all that its log holds into the database's own file."""
        self._threads.shutdown()
        self.engine.dispose()

    def _check_file(self) -> None:
        # SQLite would go on writing to a file that was deleted or replaced, where nobody could read it again.
        file, opened = self._file, self._file_when_opened
        if file and opened and not (file.exists() and os.path.samestat(file.stat(), opened)):
            raise StoreError(msg("The database's file was deleted or replaced, so nothing can be saved"))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            raise AlreadyStored(msg("That is already stored")) from error
        except (SQLAlchemyError, OSError) as error:
            # The driver's own words, without the statement and its values.
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or type(error).__name__
            raise StoreError(msg("The database cannot be used: {cause}", cause=first_line(cause))) from error

    def _migrate(self, connection: Connection) -> None:
        if self.is_postgresql:
            _check_encoding(connection)
        # One server migrates while the others wait, and one that dies half way leaves nothing behind.
        lock = f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})" if self.is_postgresql else "BEGIN IMMEDIATE"
        connection.exec_driver_sql(lock)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
            raise StoreError(msg("This database was written by a newer release of Kettou. Upgrade, or use --db"))
        command.upgrade(config, "head")


def _check_encoding(connection: Connection) -> None:
    if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
        why = msg(
            "This database's encoding is {encoding}, which cannot hold every name and card, so Kettou needs UTF8. "
            "Make one with `{command}`; pg_dump can move any games into it.",
            encoding=encoding,
            command="createdb --encoding=UTF8 --locale=C --template=template0 NAME",
        )
        raise StoreError(why)


def _sqlite_engine(file: Path) -> Engine:
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(0o600)  # it will hold the seeds of running games
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": PATIENCE_SECONDS})

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        # One damaged value would otherwise fail every query that meets it.
        connection.text_factory = lambda data: data.decode(errors="replace")
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    try:
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=POSTGRESQL_ARGUMENTS)
    except ImportError:
        command = install_command("psycopg[binary]")
        raise StoreError(msg("PostgreSQL needs its driver. Install it with: {command}", command=command)) from None

    @event.listens_for(engine, "connect")
    def drop_notices(connection: Any, _: object) -> None:
        # A pooler may lend us a connection that once listened, and the driver would keep its notices for ever.
        connection.add_notify_handler(lambda notice: None)

    return engine
