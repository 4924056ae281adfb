"""Servers that share a PostgreSQL database keep their tables up to date, whether its notices reach them or not."""

import math
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import psycopg
import pytest

import kettou
from kettou.store import games, notices, removal
from kettou.store.database import Database, StoreError, database_url
from tests.support import require
from tests.web.hosting.meddling import sql
from tests.web.live.test_api import DUEL
from tests.web.postgresql import free_port
from tests.web.serving import Running, eventually, next_message

POOLER = """
[databases]
* = host=127.0.0.1 port={server} user=kettou
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
"""


@pytest.fixture(autouse=True)
def quick_listener(monkeypatch):
    monkeypatch.setattr(notices, "PROBE_SECONDS", 0.3)
    monkeypatch.setattr(notices, "RETRY_SECONDS", (0.1, 0.2))


@contextmanager
def pgbouncer(cluster):
    """Gives its port."""
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    require(program, "PgBouncer")
    port, settings = free_port(), cluster.data.parent / "pgbouncer.ini"
    settings.write_text(POOLER.format(server=cluster.port, port=port))

    def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([program, "--quiet", settings], user=cluster.user) as process:
        try:
            eventually(is_listening)
            yield port
        finally:
            process.kill()


def assert_moves_cross(one, other):
    game_id, clients = one.host(kettou.from_position(DUEL))
    with other.client().socket(game_id) as watching:
        next_message(watching)
        for distance in (3, 2):
            clients["A"].move(game_id, "advance")
            assert next_message(watching)["table"]["distance"] == distance


def health(server):
    return server.client().get("/healthz").raise_for_status().text


@pytest.mark.parametrize("by_the_host", [False, True])
def test_deleting_a_game_waits_for_an_entry_that_is_being_stored(cluster, monkeypatch, by_the_host):
    address, insert, deletions = cluster.new_database(), games._insert, []
    with Running(address) as server:
        player = server.client()
        game_id = player.create("endriver", mode="device")
        history = server.live_game(game_id).history
    deleting = (removal.prune, math.inf) if by_the_host else (removal.give_up, game_id, history.seats[0].player)

    def insert_while_it_is_deleted(*arguments):
        insert(*arguments)
        deletions.append(other_thread.submit(database.call, *deleting))
        eventually(lambda: sql(address, "SELECT pid FROM pg_locks WHERE NOT granted"))

    monkeypatch.setattr(games, "_insert", insert_while_it_is_deleted)
    with closing(Database(database_url(address))) as database, ThreadPoolExecutor() as other_thread:
        database.call(games.append, [games.NewEntry(game_id, history.length, "{}", None)])
        assert deletions[0].result()
    assert sql(address, "SELECT number FROM entries") == []


def test_the_listener_connects_with_any_password_and_options(cluster):
    database = cluster.new_database().replace("kettou@", "kettou:two words%40@")
    database += "?options=-c%20statement_timeout%3D60000&application_name=a+b"
    with Running(database) as one, Running(database) as other:
        eventually(lambda: other.rooms.listener.is_hearing)
        assert_moves_cross(one, other)
        assert health(other) == "ok"
        with other.rooms.services.database.connect_apart() as connection:
            assert connection.info.password == "two words@"
            assert connection.execute("SHOW statement_timeout").fetchone() == ("1min",)


def test_a_listener_that_fails_says_so_and_polls_until_it_recovers(cluster, monkeypatch, caplog):
    def refuse(_):
        raise psycopg.OperationalError("too many clients already")

    database = cluster.new_database()
    with monkeypatch.context() as failing:
        failing.setattr(Database, "connect_apart", refuse)
        with Running(database) as one, Running(database) as other:
            eventually(lambda: "too many clients already" in health(other))
            assert "polls for moves instead: too many clients already" in caplog.text
            assert_moves_cross(one, other)
            failing.undo()
            eventually(lambda: health(other) == "ok")
            assert_moves_cross(one, other)


def test_moves_cross_behind_pgbouncer_in_transaction_mode(cluster):
    with pgbouncer(cluster) as port:
        database = cluster.new_database().replace(f":{cluster.port}/", f":{port}/")
        with Running(database) as one, Running(database) as other:
            eventually(lambda: "transaction mode" in health(other))
            for _ in range(4):  # by which time the driver would prepare its statements
                assert_moves_cross(one, other)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_refused_at_the_start(cluster, encoding):
    database = cluster.new_database(f"--encoding={encoding}", "--template=template0")
    with pytest.raises(StoreError, match=f"encoding is {encoding}.*createdb --encoding=UTF8"):
        sql(database, "SELECT 1")
