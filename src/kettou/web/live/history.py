# Compiled by mypyc.
"""What a game's stored entries add up to. It needs no rules, so it reads the same in every later release."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from itertools import islice
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from mypy_extensions import mypyc_attr

from kettou.core.engine.events import VIEWERS, changes_for, patched
from kettou.core.engine.state import SEATS, SPECTATOR, Json
from kettou.games import find_game
from kettou.store.listings import ListedGame
from kettou.web.live import entries
from kettou.web.live.entries import Entry, TimeControl, read_entry
from kettou.web.live.occupant import Occupant
from kettou.web.live.packed_events import PackedEvents

# If a bot has not moved this long after its turn came, any server takes the game up.
BOT_DUE_SECONDS = 4
SECONDS_KEPT_IN_A_TAKE_BACK = 10


class Announcement(NamedTuple):
    """What became of a request, and whose it was. It stands until the next move."""

    kind: Literal["taken back", "take-back declined", "take-back lapsed", "rematch declined", "rematch begun"]
    seat: int | None = None


@mypyc_attr(serializable=True)
@dataclass
class History:
    """Never changed once it is given out: `after` changes a copy. Times are in uptime."""

    id: str
    length: int = 0
    mode: str = ""  # "bot", "friend", "device", or "upload" for a record that is only shown
    listed: bool = False
    clock: TimeControl | None = None
    uploaded_pack: str = ""
    setup: Json = field(default_factory=dict)  # a record's fixed fields, with the pack's digest for the pack
    origin: Json | None = None  # the fields of `setup` that a rematch has otherwise
    era: int = 0  # goes up whenever moves are undone
    seats: tuple[Occupant, Occupant] = (Occupant(), Occupant())
    moves: tuple[str, ...] = ()
    events: PackedEvents = field(default_factory=PackedEvents)
    concession: Json | None = None
    choices: tuple[tuple[int, int], ...] = ()  # the count of moves before each that a person chose, and their seat
    waiting: tuple[int, ...] = ()  # the seats that have something to decide
    since: float = 0.0  # when the clocks were last charged
    asked_at: float = 0.0  # when the seats in `waiting` were asked; choosing again in secret does not renew it
    countdown_ends: float | None = None
    counts_increments: bool = False
    shares_numbers: bool = False
    increments: tuple[tuple[int, int], ...] = ()  # the count of moves before each that earned one, and the seat
    ending: Json | None = None  # {"result", "reason"}
    cancellation: entries.Cancelled | None = None
    take_back_asked_by: int | None = None
    rematch_asked_by: int | None = None
    rematch_id: str | None = None
    rematch_began: bool = False
    announcement: Announcement | None = None
    chat: tuple[Json, ...] = ()

    @property
    def status(self) -> str:
        if self.cancellation:
            return "cancelled"
        if self.ending or self.mode == "upload":
            return "finished"
        return "running" if self.is_dealt else "open"

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def is_dealt(self) -> bool:
        """No card is shown until both have sat down, or a host could keep opening games until the hand was good."""
        first, second = self.seats  # `is_taken` is not compiled, and a move asks for the status many times
        return bool((first.player or first.bot) and (second.player or second.bot))

    @property
    def may_loop(self) -> bool:
        """A visitor's own cards, in a pack or a position, may make any move slow."""
        return bool(self.uploaded_pack or self.setup["position"])

    @property
    def conceder(self) -> str | None:
        return self.concession["seat"] if self.concession else None

    def seats_of(self, player: str) -> list[int]:
        return [seat for seat, occupant in enumerate(self.seats) if occupant.player == player]

    def acting_seat(self, player: str) -> int | None:
        """Two people at one device act as whichever is to decide."""
        first, second = self.seats
        if first.player == player:
            return 1 if second.player == player and self.waiting == (1,) else 0
        return 1 if second.player == player else None

    def number(self, seat: int) -> int:
        """What a seat sends with its next move.

        At a shared device one caller answers for both seats, so the two count together. A game that the first release
        began there keeps each seat's own count, and a seat skips the number that the other has just used.
        """
        return self.seats[0].number + self.seats[1].number if self.shares_numbers else self.seats[seat].number

    @property
    def would_repeat_a_number(self) -> bool:
        return not self.shares_numbers and self.seats[0].number == self.seats[1].number

    def time_left(self, seat: int, now: float) -> float | None:
        if self.countdown_ends is not None and seat in self.waiting:
            return max(self.countdown_ends - now, 0)
        if self.clock is None:
            return None
        running = max(now - self.since, 0) if seat in self.waiting and self.status == "running" else 0
        return max(self.clock["seconds"] - self.seats[seat].spent - running, 0)

    def flag_falls(self) -> tuple[float, int] | None:
        """When the first running clock, or the countdown, reaches zero, and whose it is."""
        if self.countdown_ends is not None and self.status == "running":
            return self.countdown_ends, self.waiting[0]
        if self.clock is None or self.status != "running":
            return None
        return min((self.since + self.clock["seconds"] - self.seats[seat].spent, seat) for seat in self.waiting)

    def stalled_since(self) -> float | None:
        """Since when one friend has kept the other waiting, with nothing to limit the wait."""
        is_unlimited = self.mode == "friend" and self.clock is None and self.countdown_ends is None
        return self.asked_at if is_unlimited and self.status == "running" and len(self.waiting) == 1 else None

    def table(self, viewer: int, step: int | None = None) -> Json:
        """The stored table, with every field that today's have."""
        return find_game(self.setup["game"]).stored.whole_table(self.stored_table(viewer, step), self.setup["options"])

    def stored_table(self, viewer: int, step: int | None = None) -> Json:
        """The table as `viewer` saw it after this many events, or after all."""
        return deque(self._tables_of(viewer, step), maxlen=1)[0]

    def _tables_of(self, viewer: int, last_step: int | None = None) -> Iterator[Json]:
        table: Json = self.setup["opening"][VIEWERS[viewer]]
        yield table
        for event in islice(self.events, last_step):
            table = patched(table, changes_for(event, viewer))
            yield table

    def record(self, pack: Json) -> Json:
        played = {"moves": list(self.moves), "concession": self.concession, "events": self.events}
        record = {**self.setup, "pack": pack, **played}
        if self.mode != "upload" and any(occupant.name for occupant in self.seats):
            # They go inside `opening` because the first release refuses a record with a field that it does not know.
            players = {seat: {"name": one.name, "bot": one.bot} for seat, one in zip(SEATS, self.seats, strict=True)}
            record["opening"] = {**record["opening"], "players": players}
        return record

    def listing(self) -> ListedGame:
        summary = {
            "game": self.setup["game"],
            "options": self.setup["options"],
            "mode": self.mode,
            "clock": self.clock,
            "names": [occupant.name for occupant in self.seats],
            "bots": [occupant.bot for occupant in self.seats],
            "waiting": list(self.waiting),
            "ending": self.ending,
            "rematch_asked_by": self.rematch_asked_by,
            **({"sides": self._sides()} if self.ending else {}),
        }
        players = (self.seats[0].player, self.seats[1].player)
        return ListedGame(self.id, self.status, self.listed, players, summary, self._due())

    def _sides(self) -> Json | None:
        """Who brought what, and who began. A game that started from a position, or ended in its draft, has none."""
        if self.mode == "upload" or self.setup["position"] is not None:
            return None
        for table in self._tables_of(SPECTATOR):
            line_ups = [find_game(self.setup["game"]).line_up(table, seat) for seat in SEATS]
            if table["first"] and all(line_ups):
                return {"line_ups": line_ups, "first": table["first"], "is_custom": bool(self.uploaded_pack)}
        return None

    def _due(self) -> float | None:
        if self.mode == "bot" and self.status == "running" and any(self.seats[seat].bot for seat in self.waiting):
            return self.since + BOT_DUE_SECONDS
        flag = self.flag_falls()
        return flag[0] if flag else None

    def after_stored(self, stored: list[Json]) -> "History":
        later = self._copy()
        for each in stored:
            later._add(read_entry(each))
        return later

    def after(self, entry: Entry) -> "History":
        later = self._copy()
        later._add(entry)
        return later

    def is_changed_by(self, entry: Entry) -> bool:
        later = self._copy()
        later._apply(entry)
        return later != self

    def _copy(self) -> "History":
        return History(*_all_fields(self))  # `copy.copy` takes three times as long

    def _add(self, entry: Entry) -> None:
        self._apply(entry)
        self.length += 1

    def _apply(self, entry: Entry) -> None:
        match entry:
            case entries.Moved():
                self._move(entry)
            case entries.Opened():
                self._open(entry)
            case entries.Dealt():
                self._deal(entry)
            case entries.Seated():
                self._seat(entry)
            case entries.SeatLinkMade():
                self._change([entry.seat], key=entry.key)
            case entries.SeatLinkUsed():
                self._change(entry.seats, player=entry.player, key=None)
            case entries.AskingPreferred():
                self._change(entry.seats, always_ask=entry.always_ask, never_ask=entry.never_ask)
            case entries.CameOrWent():
                others = self.seats[entry.seat].servers - {entry.server}
                self._change([entry.seat], servers=others | {entry.server} if entry.here else others, seen=entry.at)
            case entries.Held():
                self._wait_for(entry.waiting, entry.at)
                self._count_answer(entry.seat, entry.at)
                self._change([entry.seat], held=tuple(entry.held))
            case entries.Released():
                self._release(entry)
            case entries.Conceded():
                self._play(entry)
                self.concession = {"seat": SEATS[entry.seat], "reason": entry.reason}
            case entries.TakenBack():
                self._take_back(entry)
            case entries.Cancelled():
                self.cancellation = entry
            case entries.TakeBackAsked():
                self.take_back_asked_by, self.announcement = entry.seat, None
            case entries.RematchAsked():
                self.rematch_asked_by, self.rematch_id, self.announcement = entry.seat, entry.id, None
            case entries.RematchBegun():
                self.rematch_asked_by, self.rematch_began = None, True
            case entries.Declined():
                self._decline(entry.seat)
            case entries.CountdownStarted():
                self.countdown_ends = entry.at + entry.seconds
            case entries.Said():
                self.chat += ({"seat": SEATS[entry.seat], "text": entry.text},)
            case _:
                raise ValueError(f"unknown entry {entry.kind!r}")

    def _change(self, seats: list[int], **changes: Any) -> None:
        for seat in seats:
            changed = self.seats[seat]._replace(**changes)
            self.seats = (self.seats[0], changed) if seat else (changed, self.seats[1])

    def _count_answer(self, seat: int, seen: float) -> None:
        self._change([seat], number=self.seats[seat].number + 1, seen=seen)

    def _charge(self, seat: int, seconds: float) -> None:
        self._change([seat], spent=self.seats[seat].spent + seconds)

    def _wait_for(self, waiting: list[int], now: float) -> None:
        """Charges the clocks that ran, and starts those of the seats that are now waited for."""
        if self.clock and self.status == "running":
            for seat in self.waiting:
                self._charge(seat, max(now - self.since, 0.0))
                # A game stored by the first release keeps its clocks, which gained whenever they stopped.
                if waiting and seat not in waiting and not self.counts_increments:
                    self._charge(seat, -self.clock["increment"])
        self.since = now
        if tuple(waiting) != self.waiting:
            self.waiting, self.asked_at, self.countdown_ends = tuple(waiting), now, None

    def _give_increment(self, seat: int, moves_before: int) -> None:
        if self.clock and self.counts_increments and not self.is_over:
            self._charge(seat, -self.clock["increment"])
            self.increments += ((moves_before, seat),)

    def _open(self, entry: entries.Opened) -> None:
        self.mode, self.listed, self.clock = entry.mode, entry.listed, entry.clock
        self.uploaded_pack, self.origin = entry.uploaded_pack, entry.origin
        self.counts_increments, self.shares_numbers = entry.counts_increments, entry.shares_numbers
        self.announcement = Announcement("rematch begun") if entry.is_rematch else None

    def _deal(self, deal: entries.Dealt) -> None:
        announcement = self.announcement
        self.setup, self.era, self.moves, self.events = deal.setup, self.era + 1, (), PackedEvents()
        self._play(deal)
        self.concession, self.announcement = deal.concession, announcement

    def _seat(self, entry: entries.Seated) -> None:
        if entry.deal:
            self._deal(entry.deal)
        self._change([entry.seat], **entry.sitter)
        self._change([0, 1], seen=entry.at)
        self.since = self.asked_at = entry.at

    def _move(self, entry: entries.Moved) -> None:
        """A seat gets its increment as it hands over."""
        seat, count = entry.seat, len(self.moves)
        occupant = self.seats[seat]
        self._play(entry)
        # If only a real choice showed that a player is there, the wait to claim the win would tell which it was.
        self._count_answer(seat, entry.at if entry.chosen or occupant.never_ask else occupant.seen)
        if entry.chosen:
            self.choices += ((count, seat),)
        if entry.skips_number:
            self._change([1 - seat], number=self.seats[1 - seat].number + 1)
        if seat not in entry.waiting:
            self._give_increment(seat, count)

    def _release(self, entry: entries.Released) -> None:
        count = len(self.moves)
        self._play(entry)
        self._count_answer(entry.seat, entry.at)
        self.choices = ()
        for seat in (0, 1):
            self._give_increment(seat, count)

    def _play(self, entry: entries.Played | entries.Dealt) -> None:
        self._wait_for(entry.waiting, entry.at)
        if self.seats[0].held or self.seats[1].held:
            self._change([0, 1], held=())
        self.moves += tuple(entry.moves)
        self.events = self.events.followed_by(entry.events)
        self.ending = _ending_among(entry.events)
        asker = self.take_back_asked_by
        self._ask_afresh(entry.at, None if asker is None or self.ending else Announcement("take-back lapsed", asker))

    def _ask_afresh(self, now: float, announcement: Announcement | None) -> None:
        self.asked_at, self.countdown_ends = now, None
        self.take_back_asked_by, self.announcement = None, announcement

    def _take_back(self, entry: entries.TakenBack) -> None:
        """The increments that the undone moves earned go with them, as far as a clock can spare them."""
        count = entry.to
        self._wait_for(entry.waiting, entry.at)
        self._ask_afresh(entry.at, Announcement("taken back", dict(self.choices).get(count)))
        for before, seat in self.increments:
            if self.clock and before >= count:
                spare = self.clock["seconds"] - self.seats[seat].spent - SECONDS_KEPT_IN_A_TAKE_BACK
                self._charge(seat, min(self.clock["increment"], max(spare, 0.0)))
        for seat in (0, 1):
            self._change([seat], held=(), number=self.seats[seat].number + 1)
        self.era += 1
        self.moves = self.moves[:count]
        self.events = PackedEvents().followed_by([event for event in self.events if event["move"] <= count])
        self.choices = tuple(choice for choice in self.choices if choice[0] < count)
        self.increments = tuple(earned for earned in self.increments if earned[0] < count)

    def _decline(self, seat: int | None) -> None:
        self.announcement = None
        if self.take_back_asked_by not in (None, seat):
            self.announcement = Announcement("take-back declined", self.take_back_asked_by)
        elif self.rematch_asked_by not in (None, seat):
            self.announcement = Announcement("rematch declined", self.rematch_asked_by)
        self.take_back_asked_by = self.rematch_asked_by = None


_all_fields = attrgetter(*[each.name for each in fields(History)])


def _ending_among(events: list[Json]) -> Json | None:
    for event in events:
        facts = event["facts"]
        if facts["type"] == "ended":
            return {"result": facts.get("result"), "reason": facts.get("reason")}
    return None
