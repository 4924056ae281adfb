"""The server collects garbage by the clock, and its pages leave little for it."""

import gc
import weakref

import kettou
from kettou.web.live.feed import Feed
from tests.web.serving import Running, eventually, next_message


class Loop:
    def __init__(self):
        self.itself = self


def test_cycles_are_collected_though_nothing_more_is_made(tmp_path):
    loops = weakref.WeakSet()
    with Running(tmp_path / "kettou.db"):  # a new one, since the next collection after a slow one is far off
        loops.update(Loop() for _ in range(5))
        eventually(lambda: len(loops) < 5)


def test_a_page_that_closes_is_forgotten_with_no_collection(server, monkeypatch):
    game_id, clients = server.host(kettou.new("endriver", seed=1))
    feeds, look = weakref.WeakValueDictionary(), Feed.look
    monkeypatch.setattr(Feed, "look", lambda feed: feeds.update({feed.live.history.id: feed}) or look(feed))
    monkeypatch.setattr(gc, "collect", lambda generation: 0)
    with clients["A"].socket(game_id, page=True) as page:
        next_message(page)
        assert game_id in feeds
    eventually(lambda: game_id not in feeds, seconds=5)
