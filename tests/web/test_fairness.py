"""One visitor's work does not keep another's waiting. `benchmarks.bystander` measures by how much."""

import asyncio
import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import kettou
from kettou.store import games
from kettou.web.http.identity import hashed
from kettou.web.live.game import LiveGame
from kettou.web.routes import advice
from tests.web import errands
from tests.web.live.test_api import DUEL
from tests.web.live.test_costs import looping
from tests.web.serving import PATIENCE, Running, eventually, next_message


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("fairness") / "kettou.db") as running:
        yield running


def test_a_bot_thinks_in_its_opponents_turn(server, monkeypatch):
    callers = []

    async def never(work, *arguments, caller=None):
        if work.__name__ != "warm_up":
            callers.append(caller)
        await asyncio.Event().wait()

    monkeypatch.setattr(server.rooms.services.bot_pool, "run", never)
    match = kettou.new("endriver", seed=1)
    _, clients = server.host(match, bot="hard", seat="B" if match.to_act == "A" else "A")
    (player,) = clients.values()
    eventually(lambda: any(each and (each.player, each.address) == (hashed(player.token), "test") for each in callers))


def test_a_dead_hint_worker_costs_the_next_person_nothing(server, monkeypatch):
    monkeypatch.setattr(advice, "hint", errands.no_advice)
    match = kettou.new("endriver", seed=1)
    game_id, clients = server.host(match, bot="easy", seat=match.to_act)
    assert clients[match.to_act].post(f"/games/{game_id}/hint").status_code == 200
    (worker,) = server.rooms.services.hint_pool._workers
    worker.stop()
    assert clients[match.to_act].post(f"/games/{game_id}/hint").status_code == 200


def test_the_time_that_a_move_takes_counts_against_its_player(server, monkeypatch):
    charges, moved = [], LiveGame.moved

    def move_slowly(*arguments, **options):
        end = time.thread_time() + 0.1
        while time.thread_time() < end:
            pass
        return moved(*arguments, **options)

    player = server.client()
    game_id = player.create("endriver", mode="device")
    monkeypatch.setattr(LiveGame, "moved", move_slowly)
    monkeypatch.setattr(server.rooms.services.meters.pacer, "charge", lambda *each: charges.append(each))
    player.move(game_id, player.game(game_id)["moves"][0])
    assert sum(milliseconds for caller, milliseconds in charges if caller.player == hashed(player.token)) >= 100


def test_an_address_has_only_so_many_uploads_under_way(server, monkeypatch):
    uploads, player = server.rooms.services.meters.uploads, server.client()
    monkeypatch.setattr(uploads, "limit", 1)
    with socket.create_connection(("127.0.0.1", server.port)) as unfinished:
        unfinished.sendall(b"POST /api/v1/records HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        eventually(lambda: uploads.is_full("127.0.0.1"))
        assert player.post("/api/v1/records", json={}).status_code == 429
        assert player.get("/api/v1/lobby").status_code == 200
    eventually(lambda: player.post("/games", files={"other": b""}).status_code == 400)


def test_a_game_that_is_slow_to_read_is_read_once_and_holds_up_no_move(server, monkeypatch):
    reader, other, readings, may_end = server.client(), server.client(), [], threading.Event()
    stored = reader.ok("POST", "/api/v1/records", **kettou.new("endriver", seed=1).record())["id"]
    running, size_of_entries = other.create("endriver", mode="device"), games.size_of_entries

    def slowly(connection, game_id):
        readings.append(game_id)
        may_end.wait(2 * PATIENCE)
        return size_of_entries(connection, game_id)

    monkeypatch.setattr(games, "size_of_entries", slowly)
    with ThreadPoolExecutor() as threads:
        try:
            views = threads.map(reader.game, [stored] * 3)
            eventually(lambda: readings and server.rooms.services.meters.under_way._counts["127.0.0.1"] == 3)
            other.move(running, other.game(running)["moves"][0])
        finally:
            may_end.set()
        assert [view["id"] for view in views] == [stored] * 3
    assert readings == [stored]


def test_a_visitors_own_card_is_played_away_from_the_event_loop(server, monkeypatch):
    threads, moved = [], LiveGame.moved

    def noted(*arguments, **options):
        threads.append(threading.current_thread())
        return moved(*arguments, **options)

    game_id, clients = server.host(looping(depth=5))
    monkeypatch.setattr(LiveGame, "moved", noted)
    assert clients["A"].refusal(game_id, "move", number=0, move="play spin")["code"] == "too_large"
    assert len(threads) == 1
    assert server.thread not in threads


@pytest.mark.parametrize(
    ("match", "pack", "moves", "kinds"),
    [
        (kettou.new("endriver", seed=1), "", 1, {"move", "news"}),
        (kettou.new("endriver", seed=1), "", 2, {"news"}),
        (kettou.new("endriver", seed=1), "their own", 1, set()),
        (kettou.from_position(DUEL), "", 1, set()),
    ],
)
def test_only_what_is_sure_to_be_brief_is_done_in_lockstep(server, monkeypatch, match, pack, moves, kinds):
    """Those in lockstep share their time evenly, so a visitor's slow job would be charged to others."""
    game_id, clients = server.host(match, uploaded_pack=pack)
    lockstep, seen = server.rooms.services.lockstep, set()
    monkeypatch.setattr(
        server.rooms.services,
        "lockstep",
        SimpleNamespace(run=lambda steps, kind, caller: seen.add(kind[0]) or lockstep.run(steps, kind, caller)),
    )
    with clients[match.to_act].socket(game_id, page=True) as page:
        game = next_message(page)
        page.send(json.dumps({"type": "move", "number": game["number"], "moves": game["moves"][:1] * moves}))
        while json.loads(page.recv(PATIENCE))["type"] == "game":
            pass
    assert seen == kinds
