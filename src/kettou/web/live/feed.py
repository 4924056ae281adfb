"""A game as one viewer may know it. Everything that the API or a page is sent of a live game comes from here."""

import math

from kettou.core.engine.state import SEATS, SPECTATOR, Json
from kettou.core.view import decision_view, log_view
from kettou.web.http.errors import described
from kettou.web.http.identity import Caller
from kettou.web.live.actions import acting_seat, claim_wait, take_back_point
from kettou.web.live.room import Room
from kettou.web.live.rooms import Hall


class Feed:
    """Remembers how much of the log and the chat its viewer has, and gives only the rest."""

    def __init__(self, hall: Hall, room: Room, caller: Caller, language: str) -> None:
        self.hall = hall
        self.room = room
        self.caller = caller
        self.language = language
        self._story: tuple[int, int] | None = None  # the era and the viewer of the log so far
        self._entries = 0
        self._chat_lines = 0

    def update(self) -> Json:
        duel = self.room.duel
        seat = acting_seat(duel, self.caller) if duel.ledger.seats_of(self.caller.player) else None
        return {**self._standing(seat), **self._rights(seat), **self._play(seat), **self._news(seat)}

    def _standing(self, seat: int | None) -> Json:
        ledger, trouble = self.room.duel.ledger, self.room.trouble
        return {
            "id": ledger.id,
            "game": ledger.setup["game"],
            "options": ledger.setup["options"],
            "mode": ledger.mode,
            "status": ledger.status,
            "seat": _letter(seat),
            "players": {letter: self._player(index) for index, letter in enumerate(SEATS)},
            "clocks": ledger.clock and {letter: self._time_left(index) for index, letter in enumerate(SEATS)},
            **(ledger.ending or {"result": None, "reason": None}),
            "take_back_asked_by": _letter(ledger.take_back_asked_by),
            "rematch_asked_by": _letter(ledger.rematch_asked_by),
            "rematch": ledger.rematch_id if ledger.rematch_began else None,
            "trouble": trouble and described(trouble, self.language),
        }

    def _player(self, seat: int) -> Json:
        ledger = self.room.duel.ledger
        sitter = ledger.seats[seat]
        return {
            "seated": sitter.is_taken,
            "name": sitter.name,
            "bot": sitter.bot,
            "connected": self.room.away_for(seat) is None if ledger.mode == "friend" else None,
            "deciding": ledger.status == "running" and seat in ledger.waiting,
        }

    def _time_left(self, seat: int) -> float:
        return round(self.room.duel.ledger.time_left(seat, self.room.uptime.now()) or 0, 1)

    def _rights(self, seat: int | None) -> Json:
        if seat is None:
            return {"number": None, "held": [], "always_ask": False, "can_take_back": False, "claim_in": None}
        duel = self.room.duel
        sitter, wait = duel.ledger.seats[seat], claim_wait(self.hall, self.room, seat)
        has_move_to_undo = bool(sitter.held) or take_back_point(duel, seat) is not None
        return {
            "number": sitter.number,
            "held": list(sitter.held),
            "always_ask": sitter.always_ask,
            "can_take_back": has_move_to_undo and duel.ledger.status == "running",
            "claim_in": wait and math.ceil(10 * wait) / 10,
        }

    def _play(self, seat: int | None) -> Json:
        duel = self.room.duel
        game, viewer = duel.game, SPECTATOR if seat is None else seat
        if not self._is_dealt():
            return {"table": None, "aids": {}, "decision": None, "moves": []}
        if duel.playable is None or duel.ledger.cancelled:
            return {"table": duel.ledger.table(viewer), "aids": {}, "decision": None, "moves": []}
        state = (duel.match if seat is None else duel.desks[seat].match)._state
        decision = decision_view(game, state, viewer, self.language)
        if decision and seat is not None and not duel.desks[seat].deciding:
            decision.update(moves=[], labels={})
        return {
            "table": game.table(state, viewer),
            "aids": {} if seat is None else game.aids(state, seat, self.language),
            "decision": decision,
            "moves": decision["moves"] if decision and seat is not None and not duel.forced_move(seat) else [],
        }

    def _news(self, seat: int | None) -> Json:
        duel = self.room.duel
        ledger, viewer = duel.ledger, SPECTATOR if seat is None else seat
        log_from = self._entries if self._story == (ledger.era, viewer) else 0
        events = ledger.events[log_from:] if self._is_dealt() else []
        # The chat is the players' own.
        chat_from, chat = (self._chat_lines, ledger.chat) if seat is not None else (0, ())
        log = log_view(duel.game, duel.pack, events, viewer, self.language)
        self._story, self._entries, self._chat_lines = (ledger.era, viewer), log_from + len(events), len(chat)
        return {"log_from": log_from, "log": log, "chat_from": chat_from, "chat": list(chat[chat_from:])}

    def _is_dealt(self) -> bool:
        """No card is shown until both have sat down, or a host could keep opening games until the hand was good."""
        return all(sitter.is_taken for sitter in self.room.duel.ledger.seats)


def _letter(seat: int | None) -> str | None:
    return None if seat is None else SEATS[seat]
