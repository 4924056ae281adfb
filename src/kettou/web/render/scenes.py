"""Draws what a page shows of a game: the board, and the parts around it."""

from collections.abc import Iterator, Sequence

from kettou.bots.naming import viewpoint_of
from kettou.core.engine.state import Json
from kettou.web.http.addresses import ShareAddress
from kettou.web.live.feed import Feed
from kettou.web.live.names import rendered_names
from kettou.web.render.frame import TableFrame
from kettou.web.render.regions import Board
from kettou.web.render.templating import Kit, kit_for


def display_names(names: Sequence[str], bots: Sequence[str | None], viewer: int, language: str) -> dict[str, str]:
    return rendered_names(viewpoint_of(names, bots, viewer, language), language)


def draw_board(kit: Kit, viewer: int, table: Json, **scene: object) -> str:
    """A whole board. `docs/tables.md` lists what the scene holds."""
    board = Board(kit.regions)
    board.redraw(viewer, table, scene)
    return board.whole()


def last_played(log: Sequence[Json]) -> Json | None:
    for entry in reversed(log):
        if entry["type"] == "played":
            return {key: value for key, value in entry.items() if key not in ("move", "text", "changes")}
    return None


def replay_stops(events: Sequence[Json]) -> dict[int, int]:
    """The start, and each move at which something happened: the events that have passed by then, and the moves."""
    ends = {0: 0}
    for passed, event in enumerate(events, 1):
        if event["facts"]["type"] != "moved" or passed == len(events):
            ends[event["move"]] = passed
    return {passed: move for move, passed in ends.items()}


class LiveScene:
    """Turns one viewer's feed into the page's messages, leaving out what the page has or can work out from its log."""

    def __init__(self, feed: Feed, invitation: ShareAddress) -> None:
        self._feed = feed
        self._frame = TableFrame(feed, invitation)
        self._board = Board(kit_for(feed.live.game, feed.live.pack, feed.language).regions)
        self._last_played: Json | None = None

    def update(self) -> Iterator[Json]:
        """The next message, a few fields at a time."""
        feed = self._feed
        feed.look()
        history, scene = feed.live.history, feed.play(aids_while_waiting=False)
        table = scene.pop("table")
        yield {"moves": scene["moves"]} if feed.log_leads_to_table else {"moves": scene["moves"], "table": table}
        news = feed.news()
        yield news
        yield {**feed.moment(), "names": feed.names, "parts": self._frame.redraw()}
        if table is None:
            yield {"board": {}, "pieces": {}}
            return
        log = news["log"]
        self._last_played = last_played(log) or (self._last_played if news["log_from"] else None)
        scene |= {
            "options": history.setup["options"],
            "result": history.ending and history.ending["result"],
            "names": feed.names,
            "last_played": self._last_played,
            "replay": False,
        }
        changes = [entry["changes"] for entry in log] if feed.log_leads_to_table else None
        yield self._board.redraw(feed.viewpoint.viewer, table, scene, changes)
