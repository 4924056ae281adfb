"""The server collects garbage by the clock, and its pages leave little for it."""

import gc
import json
import weakref
from types import SimpleNamespace

import pytest

import kettou
from kettou.web import collecting
from kettou.web.http.errors import Refusal
from tests.web.serving import eventually, next_message


class Loop:
    def __init__(self):
        self.itself = self


def test_cycles_are_collected_though_nothing_more_is_made(server):
    loops = weakref.WeakSet(Loop() for _ in range(5))
    eventually(lambda: len(loops) < 5)


def test_collecting_is_put_off_while_the_loop_is_full(monkeypatch):
    """On a made-up clock, where the loop is half busy, full, then half busy."""
    clock, collected = SimpleNamespace(wall=0, used=0), []

    async def sleep(seconds):
        if clock.wall > 60:
            raise TimeoutError
        clock.used += seconds * (0.9 if 20 < clock.wall < 40 else 0.5)
        clock.wall += seconds

    def collect(generation):
        collected.append(clock.wall)

    monkeypatch.setattr(
        collecting, "time", SimpleNamespace(monotonic=lambda: clock.wall, thread_time=lambda: clock.used)
    )
    monkeypatch.setattr(collecting, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(collecting, "gc", SimpleNamespace(collect=collect))
    with pytest.raises(TimeoutError):
        collecting._keep_collecting_young().send(None)
    before, full, after = (sum(start < at < start + 10 for at in collected) for start in (5.05, 29.05, 45.05))
    assert (before, full, after) == (100, 0, 100)


def test_a_page_that_closes_is_forgotten_with_no_collection(server, monkeypatch):
    game_id, clients = server.host(kettou.new("endriver", seed=1))
    monkeypatch.setattr(gc, "collect", lambda generation: 0)
    with clients["A"].socket(game_id, page=True) as page:
        next_message(page)
        watchers = weakref.WeakSet(server.rooms.in_memory[game_id].watchers)
        assert watchers
    eventually(lambda: not watchers, seconds=5)


def test_a_refused_move_is_forgotten_with_no_collection(server, monkeypatch):
    game_id, clients = server.host(kettou.new("endriver", seed=1))
    gc.collect()
    monkeypatch.setattr(gc, "collect", lambda generation: 0)

    def refusals():
        return sum(type(each) is Refusal for each in gc.get_objects())

    with clients["A"].socket(game_id) as socket:
        before = refusals()
        for _ in range(5):
            socket.send(json.dumps({"type": "move", "number": 99, "move": "pass"}))
            assert next_message(socket, lambda message: message["type"] != "game")["code"] == "stale"
        assert refusals() <= before
