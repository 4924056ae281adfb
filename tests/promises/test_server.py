"""A release's database opens whole and plays on, and the routes answer as they did."""

import json
import sqlite3
from contextlib import ExitStack, closing, contextmanager

import httpx
import pytest

from tests.promises.kept import RELEASES, assert_kept, breaks, cases, read
from tests.promises.observing import answer_seen
from tests.web.serving import PATIENCE, Running, eventually, next_message

OPENED, PLAYED_ON = cases("opened.json.xz"), cases("played-on.json.xz")


@contextmanager
def serving(release, folder):
    with closing(sqlite3.connect(folder / "kettou.db")) as database:
        database.executescript("\n".join(read(release / "database.json.xz")["sql"]))
    with Running(folder / "kettou.db") as server:
        yield server


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    """A server for each release's database, for the tests that only read."""
    with ExitStack() as stack:
        yield {each: stack.enter_context(serving(each, tmp_path_factory.mktemp("release"))) for each in RELEASES}


def assert_answers_kept(server, exchanges):
    with httpx.Client(base_url=server.url, timeout=PATIENCE, verify=False, trust_env=False) as client:
        for exchange in exchanges:
            request = exchange["request"]
            client.cookies.clear()
            first = next(breaks(exchange["answer"], answer_seen(client, request)), None)
            assert first is None, f"{request['method']} {request['path']} {request['body']}: {first}"


@pytest.mark.parametrize("name", OPENED)
def test_what_was_stored_opens_whole(name, untouched):
    release, exchanges = OPENED[name]
    assert_answers_kept(untouched[release], exchanges)


@pytest.mark.parametrize("name", PLAYED_ON)
def test_what_was_stored_goes_on_as_it_did(name, tmp_path):
    release, exchanges = PLAYED_ON[name]
    with serving(release, tmp_path) as server:
        assert_answers_kept(server, exchanges)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.parametrize("title", ["running, bot, sakura", "running, bot, endriver"])
def test_a_stored_game_against_a_bot_goes_on_over_a_socket(release, title, tmp_path):
    stored = read(release / "database.json.xz")
    game_id, as_it_was = stored["games"][title], read(release / "opened.json.xz")[title][0]["answer"]["json"]
    bot = "B" if as_it_was["seat"] == "A" else "A"

    def has_bot_moved(game):
        return any(entry.get("seat") == bot for entry in game["log"][len(as_it_was["log"]) :])

    with serving(release, tmp_path) as server, (host := server.client(stored["token"])).socket(game_id) as socket:
        assert_kept({**as_it_was, "type": "game"}, game := next_message(socket))
        while not (has_bot_moved(game) or game["result"]):
            socket.send(json.dumps({"type": "move", "id": 7, "number": game["number"], "move": game["moves"][-1]}))
            assert_kept({"type": "done", "id": 7}, next_message(socket, lambda message: message["type"] != "game"))
            game = eventually(lambda: (now := host.game(game_id))["moves"] or now["result"]) and host.game(game_id)
        assert has_bot_moved(game)
