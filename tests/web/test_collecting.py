"""The server collects garbage by the clock, and its pages leave little for it."""

import gc
import weakref
from types import SimpleNamespace

import pytest

import kettou
from kettou.web import collecting
from kettou.web.live.feed import Feed
from tests.web.serving import eventually, next_message


class Loop:
    def __init__(self):
        self.itself = self


def test_cycles_are_collected_though_nothing_more_is_made(server):
    loops = weakref.WeakSet(Loop() for _ in range(5))
    eventually(lambda: len(loops) < 5)


def test_a_slow_collection_puts_off_the_next_only_while_the_loop_is_full(monkeypatch):
    """On a made-up clock, where each collection takes a second, and the loop is idle, then full, then idle."""
    clock, collected = SimpleNamespace(wall=0, used=0), []

    async def sleep(seconds):
        if clock.wall > 60:
            raise TimeoutError
        clock.wall += seconds + 0.2 * (20 < clock.wall < 40)

    def collect(generation):
        collected.append(clock.wall)
        clock.wall += 1
        clock.used += 1

    monkeypatch.setattr(
        collecting, "time", SimpleNamespace(monotonic=lambda: clock.wall, thread_time=lambda: clock.used)
    )
    monkeypatch.setattr(collecting, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(collecting, "gc", SimpleNamespace(collect=collect))
    with pytest.raises(TimeoutError):
        collecting._keep_collecting_young().send(None)
    idle, full, idle_again = (sum(start < at < start + 10 for at in collected) for start in (5, 30, 45))
    assert (idle, full, idle_again) == (9, 0, 9)


def test_a_page_that_closes_is_forgotten_with_no_collection(server, monkeypatch):
    game_id, clients = server.host(kettou.new("endriver", seed=1))
    feeds, look = weakref.WeakValueDictionary(), Feed.look
    monkeypatch.setattr(Feed, "look", lambda feed: feeds.update({feed.live.history.id: feed}) or look(feed))
    monkeypatch.setattr(gc, "collect", lambda generation: 0)
    with clients["A"].socket(game_id, page=True) as page:
        next_message(page)
        assert game_id in feeds
    eventually(lambda: game_id not in feeds, seconds=5)
