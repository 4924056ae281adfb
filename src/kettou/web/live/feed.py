# Compiled by mypyc.
"""A game as one viewer may know it. Everything that the API or a page is sent of a live game comes from here."""

import math
from collections.abc import Sequence

from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.engine.state import SEATS, SPECTATOR, Json
from kettou.core.inside import state_of
from kettou.core.view import decision_view, log_view
from kettou.web.http.errors import described
from kettou.web.http.identity import Caller
from kettou.web.live.game import SeatGame
from kettou.web.live.long_log import LongLog
from kettou.web.live.names import rendered_names, table_viewpoint
from kettou.web.live.rights import away_for, claim_wait, may_start_countdown, take_back_point
from kettou.web.live.room import Room
from kettou.web.live.rooms import Rooms

LONG_LOG = 300  # in events; an update with more is made away from the event loop

_NO_RIGHTS = {"always_ask": False, "can_take_back": False, "can_start_countdown": False}


class Feed:
    """Remembers how much of the log and the chat its viewer has, and gives only the rest."""

    def __init__(self, rooms: Rooms, room: Room, caller: Caller, language: str) -> None:
        self.rooms = rooms
        self.room = room
        self.caller = caller
        self.language = language
        # These five are as of the latest `look`.
        self.live = room.live
        self.seat: int | None = None
        self.viewpoint = Viewpoint(SPECTATOR)
        self.names: dict[str, str] = {}
        self.log_leads_to_table = False  # from the table of the look before
        self._is_dealt = False
        self._is_true_table = False  # and not one that runs ahead, in a secret choice
        self._era: int | None = None
        self._entries = 0
        self._chat_lines = 0

    def untold_events(self) -> int:
        """How many the next update's log will have."""
        history = self.room.live.history
        goes_on = self._era == history.era and self.seat == history.acting_seat(self.caller.player)
        return len(history.events) - (self._entries if goes_on else 0)

    def update(self) -> Json:
        """The game, as the API gives it."""
        self.look()
        return {**self.standing(), **self.rights(), **self.play(aids_while_waiting=True), **self.news()}

    def look(self) -> None:
        """Takes up the game as it now stands."""
        live = self.live = self.room.live
        history, was_true_table = live.history, self._is_true_table
        seat = history.acting_seat(self.caller.player)
        is_dealt = self._is_dealt or history.is_dealt
        goes_on = (seat, history.era, is_dealt) == (self.seat, self._era, self._is_dealt)
        if not (goes_on and is_dealt):
            self.seat, self._era, self._is_dealt, self._entries = seat, history.era, is_dealt, 0
            self.viewpoint = table_viewpoint(history, SPECTATOR if seat is None else seat, self.language)
            self.names = rendered_names(self.viewpoint, self.language)
        is_played = is_dealt and live.playable is not None and not history.cancellation
        self._is_true_table = is_played and (seat is None or live.seat_games[seat].match is live.playable)
        self.log_leads_to_table = goes_on and was_true_table and self._is_true_table

    def moment(self) -> Json:
        """The part of `standing` that a page's scripts need."""
        history, seat = self.live.history, self.seat
        wait = None if seat is None else claim_wait(self.rooms.services.settings, self.room, seat)
        return {
            "status": history.status,
            "seat": None if seat is None else SEATS[seat],
            "number": None if seat is None else history.number(seat),
            "clocks": history.clock and {letter: self._time_left(index) for index, letter in enumerate(SEATS)},
            "countdown": None if history.countdown_ends is None else self._time_left(history.waiting[0]),
            "claim_in": wait and math.ceil(10 * wait) / 10,
            "rematch": history.rematch_id if history.rematch_began else None,
        }

    def standing(self) -> Json:
        history, trouble = self.live.history, self.room.trouble
        return {
            "id": history.id,
            "game": history.setup["game"],
            "options": history.setup["options"],
            "mode": history.mode,
            **self.moment(),
            "players": {letter: self._player(index) for index, letter in enumerate(SEATS)},
            **(history.ending or {"result": None, "reason": None}),
            "take_back_asked_by": _letter(history.take_back_asked_by),
            "rematch_asked_by": _letter(history.rematch_asked_by),
            "trouble": trouble and described(trouble, self.language),
        }

    def rights(self) -> Json:
        live, seat = self.live, self.seat
        if seat is None:
            return {**_NO_RIGHTS, "held": []}
        occupant = live.history.seats[seat]
        has_move_to_undo = bool(occupant.held) or take_back_point(live, seat) is not None
        return {
            "held": list(occupant.held),
            "always_ask": occupant.always_ask,
            "can_take_back": has_move_to_undo and live.history.status == "running",
            "can_start_countdown": may_start_countdown(self.rooms.services.settings, self.room, seat),
        }

    def play(self, aids_while_waiting: bool) -> Json:
        live, seat = self.live, self.seat
        game, viewer = live.game, self.viewpoint.viewer
        if not self._is_dealt:
            return {"table": None, "aids": {}, "decision": None, "moves": []}
        if live.playable is None or live.history.cancellation:
            return {"table": live.history.table(viewer), "aids": {}, "decision": None, "moves": []}
        seat_game = SeatGame(live.playable, False) if seat is None else live.seat_games[seat]
        state, is_deciding = state_of(seat_game.match), seat_game.deciding
        decision = decision_view(game, state, viewer, self.language, self.viewpoint.names)
        if decision and not is_deciding:
            decision.update({"moves": [], "labels": {}})
        has_aids = is_deciding or (aids_while_waiting and seat is not None)
        return {
            "table": live.tables.of(viewer) if self._is_true_table else game.table(state, viewer),
            "aids": game.aids(state, viewer, self.language) if has_aids else {},
            "decision": decision,
            "moves": decision["moves"] if decision and is_deciding and not live.forced_move(viewer) else [],
        }

    def news(self) -> Json:
        live, viewpoint, log_from = self.live, self.viewpoint, self._entries
        history = live.history
        places = range(log_from, len(history.events) if self._is_dealt else log_from)

        def worded(events: Sequence[Json]) -> list[Json]:
            viewer, names = viewpoint.viewer, viewpoint.names
            return log_view(live.game, live.pack, events, viewer, self.language, names, history.conceder)

        log: Sequence[Json] = []
        if len(places) > LONG_LOG:
            log = LongLog(history.events, places, worded)
        elif places:
            log = worded(history.events.since(log_from))
        # The chat is the players' own.
        chat_from, chat = (0, ()) if self.seat is None else (self._chat_lines, history.chat)
        self._entries, self._chat_lines = places.stop, len(chat)
        return {"log_from": log_from, "log": log, "chat_from": chat_from, "chat": list(chat[chat_from:])}

    def _player(self, seat: int) -> Json:
        history = self.live.history
        occupant = history.seats[seat]
        return {
            "seated": occupant.is_taken,
            "name": occupant.name,
            "bot": occupant.bot,
            "connected": away_for(self.room, seat) is None if history.mode == "friend" else None,
            "deciding": history.status == "running" and seat in history.waiting,
        }

    def _time_left(self, seat: int) -> float:
        return round(self.live.history.time_left(seat, self.room.uptime.now()) or 0, 1)


def _letter(seat: int | None) -> str | None:
    return None if seat is None else SEATS[seat]
