"""Nothing lost: restarts, a failing engine, a failing database, and several servers on one."""

import asyncio
import json
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text

import kettou
from benchmarks import kills
from kettou.store import games, pruning  # noqa: F401 (it imports every module that declares a table)
from kettou.store.database import Database, StoreError, database_url
from kettou.store.schema import metadata
from kettou.web.live import history, playing
from kettou.web.live.feed import Feed
from kettou.web.live.history import History
from tests.web.live.test_api import DUEL
from tests.web.serving import PATIENCE, Running, eventually, next_message

QUICK = {"beat_seconds": 0.05}


def test_the_migrations_give_the_tables_that_the_code_uses(database):
    with closing(Database(database_url(str(database)))) as opened:
        assert opened.call(lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)) == []


def test_a_newer_releases_database_is_refused(database):
    with closing(Database(database_url(str(database)))) as opened:
        opened.call(lambda connection: connection.execute(text("UPDATE alembic_version SET version_num = 'later'")))
    with pytest.raises(StoreError, match="written by a newer release"):
        Running(database)


def test_a_restart_resumes_the_game_and_its_clocks_stood_still(database):
    with Running(database, **QUICK) as server:
        game_id, clients = server.host(kettou.from_position(DUEL), clock={"seconds": 600, "increment": 0})
        before = clients["A"].move(game_id, "advance")
        stopping = time.monotonic()
    stopped = time.monotonic()
    time.sleep(1)
    starting = time.monotonic()
    with Running(database, **QUICK) as server:
        after = server.client(clients["A"].token).game(game_id)
        up_for = stopped - stopping + time.monotonic() - starting
    assert {key: after[key] for key in ("seat", "table", "moves", "log")} == {
        key: before[key] for key in ("seat", "table", "moves", "log")
    }
    assert before["clocks"]["A"] - after["clocks"]["A"] < up_for + 0.5


def test_a_fault_in_the_engine_leaves_the_last_good_state(server, monkeypatch, caplog):
    (broken, clients), (sound, others) = (server.host(kettou.from_position(DUEL)) for _ in range(2))
    play = playing.play_unguarded
    monkeypatch.setattr(playing, "play_unguarded", lambda match, move: (play(match, move), 1 / (move != "focus")))
    before = clients["A"].game(broken)
    assert clients["A"].refusal(broken, "move", number=before["number"], move="focus")["code"] == "fault"
    assert "ZeroDivisionError" in caplog.text
    assert clients["A"].game(broken)["table"] == before["table"]
    assert others["A"].move(sound, "advance")["table"] == clients["A"].move(broken, "advance")["table"]


@contextmanager
def storing_held_up(monkeypatch):
    """Gives an event that is set once an entry is on its way to the database. It arrives when the block ends."""
    begun, may_end, append = threading.Event(), threading.Event(), games.append
    monkeypatch.setattr(games, "append", lambda *given: (begun.set(), may_end.wait(PATIENCE), append(*given)))
    yield begun
    may_end.set()


def test_a_move_is_shown_though_its_own_page_fails_while_it_is_stored(tmp_path, monkeypatch):
    with Running(tmp_path / "kettou.db") as server:
        game_id, clients = server.host(kettou.from_position(DUEL), bot="easy")
        with clients["A"].socket(game_id) as own:
            number, room = next_message(own)["number"], server.rooms.in_memory[game_id]
            with storing_held_up(monkeypatch) as begun:
                own.send(json.dumps({"type": "move", "number": number, "move": "advance"}))
                assert begun.wait(PATIENCE)
                failed = threading.Event()
                monkeypatch.setattr(Feed, "untold_events", lambda *_, **__: failed.set() or 1 / 0)
                server.loop.call_soon_threadsafe(room.refresh)
                assert failed.wait(PATIENCE)
                server.call(asyncio.sleep(0.05))
            eventually(lambda: room.live.history.moves == ("advance",), seconds=10)


def test_a_players_coming_is_noted_though_they_leave_while_it_is_stored(tmp_path, monkeypatch):
    with Running(tmp_path / "kettou.db") as server:
        game_id, clients = server.host(kettou.from_position(DUEL))
        room = server.rooms.in_memory[game_id]
        length = room.live.history.length
        with storing_held_up(monkeypatch) as begun:
            with clients["A"].socket(game_id):
                assert begun.wait(PATIENCE)
            eventually(lambda: not room.watchers)
        eventually(lambda: room.live.history.length == length + 2, seconds=10)
        assert not room.live.history.seats[0].servers


def test_a_full_disk_is_an_error_and_never_an_acknowledgement(tmp_path):
    with Running(tmp_path / "kettou.db") as server:
        game_id, clients = server.host(kettou.from_position(DUEL))
        engine, a = server.rooms.services.database.engine, clients["A"]

        def fill(connection):
            connection.exec_driver_sql("PRAGMA max_page_count = 1")  # SQLite raises this to the present size

        event.listen(engine, "begin", fill)
        answers = [
            a.post(f"/api/v1/games/{game_id}/actions", json={"type": "chat", "text": "滿" * 200}) for _ in range(12)
        ]
        event.remove(engine, "begin", fill)
    assert "disk is full" in answers[-1].json()["error"]["message"]
    with Running(tmp_path / "kettou.db") as server:
        assert len(server.client(a.token).game(game_id)["chat"]) == sum(answer.is_success for answer in answers)


def test_a_deleted_database_is_an_error(tmp_path):
    with Running(tmp_path / "kettou.db") as server:
        game_id, clients = server.host(kettou.from_position(DUEL))
        (tmp_path / "kettou.db").unlink()
        assert clients["A"].refusal(game_id, "move", number=0, move="advance")["code"] == "unavailable"


def test_play_goes_on_after_postgresql_comes_back(cluster):
    with Running(cluster.new_database(), **QUICK) as server:
        game_id, clients = server.host(kettou.from_position(DUEL))
        cluster.stop()
        try:
            assert clients["A"].refusal(game_id, "move", number=0, move="advance")["code"] == "unavailable"
            eventually(lambda: clients["A"].get("/healthz").status_code == 503)
        finally:
            cluster.start()
        assert clients["A"].move(game_id, "advance")["table"]["distance"] == 3


def test_the_seats_can_be_on_different_servers(cluster):
    database = cluster.new_database()
    with Running(database) as one, Running(database) as other:
        game_id, clients = one.host(kettou.from_position(DUEL))
        a, b = clients["A"], other.client(clients["B"].token)
        with b.socket(game_id) as socket, a.socket(game_id) as own:
            next_message(own, lambda game: game["players"]["B"]["connected"])
            a.move(game_id, "advance")
            assert next_message(socket, lambda game: game["table"]["distance"] == 3)["seat"] == "B"
        assert other.client(a.token).refusal(game_id, "move", number=0, move="advance")["code"] == "stale"


def test_another_server_takes_up_a_bots_turn_and_a_clock(cluster, monkeypatch):
    monkeypatch.setattr(history, "BOT_DUE_SECONDS", 0)
    database = cluster.new_database()
    with Running(database, pace=1000, **QUICK) as doomed:
        with_bot, _ = doomed.host(kettou.from_position(DUEL), bot="random", seat="B")
        timed, _ = doomed.host(kettou.from_position(DUEL), clock={"seconds": 1.5, "increment": 0})
    with Running(database, **QUICK) as heir:

        def stored(game_id):
            """Read from the database, because to ask the server for a game would set it going."""
            return History(game_id).after_stored(heir.rooms.services.database.call(games.read_entries, game_id))

        eventually(lambda: stored(with_bot).moves)
        assert eventually(lambda: stored(timed).ending) == {"result": "B", "reason": "clock"}


def test_a_game_that_todays_rules_play_differently_still_shows_whole(tmp_path):
    with Running(tmp_path / "kettou.db") as server:
        game_id, clients = server.host(kettou.from_position(DUEL))
        clients["A"].move(game_id, "advance")
        clients["A"].act(game_id, "concede")
        before = clients["A"].get(f"/games/{game_id}/replay/step?entries=99").json()
    with closing(sqlite3.connect(tmp_path / "kettou.db")) as connection, connection:
        connection.execute("""UPDATE entries SET body = replace(body, '"moves":["advance"]', '"moves":["retreat"]')""")
    with Running(tmp_path / "kettou.db") as server:
        assert server.live_game(game_id).playable is None
        assert server.client().get(f"/games/{game_id}/replay/step?entries=99").json() == before


def test_killing_the_server_loses_no_acknowledged_move(database):
    with ThreadPoolExecutor(1) as thread:  # Playwright keeps an event loop running in this one
        outcome = thread.submit(kills.run, str(database), kills=2, games=4).result()
    assert outcome["acknowledged"] > 0
    assert 0 < outcome["device_games"] < outcome["games"]
    assert (outcome["lost"], outcome["unasked"]) == (0, 0)
