# Compiled by mypyc.
"""What lies around a live game's board: the players, the controls and the banner."""

from collections.abc import Hashable
from functools import lru_cache
from urllib.parse import urlencode

from kettou.core.engine.state import SEATS, Json
from kettou.core.view import ending, outcome
from kettou.web.http.addresses import ShareAddress
from kettou.web.live.feed import Feed
from kettou.web.live.history import History
from kettou.web.live.rights import away_for, may_start_countdown, take_back_obstacle
from kettou.web.render.templating import draw

MOST_KEPT_LOOKS = 16


class TableFrame:
    """As one page has it. Most of it goes back and forth between two looks, as the turn does, so these are kept."""

    def __init__(self, feed: Feed, invitation: ShareAddress) -> None:
        self._feed = feed
        self._invitation = invitation
        self._shown: dict[str, Hashable] = {}
        self._button = ""
        self._kept: dict[tuple[str, Hashable], str] = {}

    def redraw(self) -> dict[str, str]:
        """The templates of `table` that now look different, drawn."""
        parts: dict[str, str] = {}
        for name, look in self._looks().items():
            if look != self._shown.get(name):
                parts[name], self._shown[name] = self._drawn(name, look), look
        # This button of the controls changes with most moves. Drawn with the rest, it would close their open menu.
        feed = self._feed
        if feed.seat is not None and not feed.live.history.is_over:
            obstacle = take_back_obstacle(feed.live, feed.seat)
            button = _take_back_button(feed.language, obstacle and obstacle.render(feed.language))
            if "controls" in parts or button != self._button:
                parts["take_back"] = self._button = button
        return parts

    def _looks(self) -> dict[str, Hashable]:
        """For each template, all that it shows which can change while the game's status does not."""
        feed = self._feed
        live, room, seat, history = feed.live, feed.room, feed.seat, feed.live.history
        away = history.mode == "friend" and (away_for(room, 0) is None, away_for(room, 1) is None)
        countdown = history.countdown_ends is not None and history.waiting
        shared = (seat, history.status, live.playable is None, countdown)
        requests = (history.take_back_asked_by, history.rematch_asked_by, history.rematch_began, history.announcement)
        preferences: Hashable = None
        waits: Hashable = None
        if seat is not None:
            occupant = history.seats[seat]
            preferences = (occupant.always_ask, occupant.never_ask)
            has_chosen = bool(occupant.held) and seat not in history.waiting
            waits = (has_chosen, may_start_countdown(feed.rooms.services.settings, room, seat) and away)
        return {
            "players": (shared, away, history.waiting),
            "controls": (seat, history.status, preferences),
            "banner": (shared, requests, waits, room.trouble),
        }

    def _drawn(self, name: str, look: Hashable) -> str:
        if (name, look) not in self._kept:
            if len(self._kept) >= MOST_KEPT_LOOKS:
                self._kept.clear()
            self._kept[name, look] = str(draw(self._feed.language, f"table/{name}.html", self._context()))
        return self._kept[name, look]

    def _context(self) -> Json:
        feed = self._feed
        live, history, seat, state = feed.live, feed.live.history, feed.seat, feed.standing() | feed.rights()
        result = state["result"]
        return state | {
            "names": feed.names,
            "other": None if seat is None else SEATS[1 - seat],
            "is_waiting": bool(state["held"]) and seat not in history.waiting,
            "is_alone": state["claim_in"] is not None,
            "is_outdated": live.playable is None,
            "is_counting_down": history.countdown_ends is not None,
            "announcement": history.announcement,
            "never_ask": seat is not None and history.seats[seat].never_ask,
            "outcome": result and outcome(result, feed.viewpoint),
            "why": result and ending(live.game, result, state["reason"], feed.viewpoint, history.conceder),
            "cancellation": history.cancellation,
            "invitation": self._invitation,
            "listed": history.listed,
            "uploaded_pack": history.uploaded_pack,
            "new_game": _new_game_address(history),
            "settings": feed.rooms.services.settings,
        }


@lru_cache
def _take_back_button(language: str, obstacle: str | None) -> str:
    return str(draw(language, "table/take_back.html", {"obstacle": obstacle}))


def _new_game_address(history: History) -> str:
    """The form, filled in as it was for this game."""
    bot = history.seats[0].bot or history.seats[1].bot
    given = {"pack": history.uploaded_pack, "mode": history.mode, "bot": bot, **history.setup["options"]}
    return f"/new/{history.setup['game']}?{urlencode({key: value for key, value in given.items() if value})}"
