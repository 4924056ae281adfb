"""How servers that share a PostgreSQL database hear of one another's entries."""

import threading
from collections.abc import Callable

from sqlalchemy import Connection, func, select

from kettou.store.database import PATIENCE_SECONDS, Database

CHANNEL = "kettou"
POLL_SECONDS = 0.5


def announce(connection: Connection, server: str, game_ids: list[str]) -> None:
    """The others hear it only if the transaction commits."""
    connection.execute(select(func.pg_notify(CHANNEL, " ".join([server, *game_ids]))))


class NoticeListener:
    """Calls `heard` from its own thread: with the games that others changed, or `None` if any may have."""

    def __init__(self, database: Database, server: str, heard: Callable[[list[str] | None], object]) -> None:
        self._url = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._server = server
        self._heard = heard
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _listen(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            try:
                with psycopg.connect(
                    self._url, autocommit=True, connect_timeout=PATIENCE_SECONDS, keepalives_idle=PATIENCE_SECONDS
                ) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._heard(None)  # notices sent while we were not listening are gone
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=POLL_SECONDS):
                            sender, *game_ids = notice.payload.split(" ")
                            if sender != self._server:
                                self._heard(game_ids)
            except psycopg.Error:
                self._stopping.wait(POLL_SECONDS)
