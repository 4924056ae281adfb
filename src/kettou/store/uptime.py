"""Uptime: a clock, shared by a database's servers, that stands still while none of them is running."""

import secrets
import time

from sqlalchemy import Connection, delete, insert, select, update

from kettou.store.schema import servers

FORGET_AFTER_SECONDS = 86_400
MISSED_BEATS = 3


class Uptime:
    def __init__(self, beat_seconds: float) -> None:
        self.server = secrets.token_hex(8)
        self._beat_seconds = beat_seconds
        self._last_beat = (0.0, 0.0)  # its time, and its uptime
        self._seen: dict[str, float] = {}

    def now(self) -> float:
        """It stops, too, while this server cannot reach the database."""
        beat_time, beat_uptime = self._last_beat
        return beat_uptime + min(max(time.time() - beat_time, 0), MISSED_BEATS * self._beat_seconds)

    def died_at(self, server: str) -> float | None:
        """When a server was last heard from, or `None` if it lives. One too new to be known lives."""
        seen = self._seen.get(server)
        if seen is None or server == self.server:
            return None
        return seen if self._last_beat[1] - seen > MISSED_BEATS * self._beat_seconds else None

    def living(self) -> set[str]:
        return {server for server in self._seen if self.died_at(server) is None}

    def beat(self, connection: Connection) -> None:
        """Notes that this server lives. A silence since the last beat of any server was no uptime."""
        rows = connection.execute(select(servers).order_by(servers.c.time)).all()
        now = time.time()
        seen = {row.id: row.uptime for row in rows}
        uptime = 0.0
        if rows:
            silence = max(now - rows[-1].time, 0)
            # A running server may be late with its own beat. One that is starting knows that it was down.
            allowed = self._beat_seconds * (MISSED_BEATS if self.server in seen else 1.25)
            uptime = rows[-1].uptime + (silence if silence <= allowed else 0)
        if self.server in seen:
            connection.execute(update(servers).where(servers.c.id == self.server).values(time=now, uptime=uptime))
        else:
            connection.execute(delete(servers).where(servers.c.uptime < uptime - FORGET_AFTER_SECONDS))
            connection.execute(insert(servers).values(id=self.server, time=now, uptime=uptime))
        self._seen, self._last_beat = seen, (now, uptime)
