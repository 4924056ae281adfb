"""What a game's stored entries add up to. It needs no rules, so it reads the same in every later release."""

from dataclasses import dataclass, field
from functools import reduce
from itertools import accumulate, islice
from typing import Literal, NamedTuple, TypeVar

from kettou.core.engine.events import VIEWERS, changes_for, patched
from kettou.core.engine.state import SEATS, SPECTATOR, Json
from kettou.games import find_game
from kettou.store.listings import ListedGame
from kettou.web.live import entries
from kettou.web.live.entries import Entry, TimeControl, read_entry
from kettou.web.live.packed_events import PackedEvents

# If a bot has not moved this long after its turn came, any server takes the game up.
BOT_DUE_SECONDS = 4
SECONDS_KEPT_IN_A_TAKE_BACK = 10

T = TypeVar("T")


def replace(frozen: T, **changes: object) -> T:
    """`dataclasses.replace`, without its slow pass over the fields, since a move takes five."""
    changed = object.__new__(type(frozen))
    object.__setattr__(changed, "__dict__", vars(frozen) | changes)
    return changed


@dataclass(frozen=True)
class Occupant:
    player: str | None = None
    name: str = ""
    bot: str | None = None
    key: str | None = None  # the hash of the secret that moves this seat to another device
    # With one legal move, a person is asked only if a quick answer would tell something, unless they prefer:
    always_ask: bool = False
    never_ask: bool = False
    number: int = 0  # of this seat's next decision; it never repeats, even after a take-back
    held: tuple[str, ...] = ()  # secret choices that wait for the other seat's
    spent: float = 0  # on the clock, less increments
    servers: frozenset[str] = frozenset()  # where this seat is connected
    seen: float = 0

    @property
    def is_taken(self) -> bool:
        return bool(self.player or self.bot)


class Announcement(NamedTuple):
    """What became of a request, and whose it was. It stands until the next move."""

    kind: Literal["taken back", "take-back declined", "take-back lapsed", "rematch declined", "rematch begun"]
    seat: int | None = None


@dataclass(frozen=True)
class History:
    """Never changed: `after` gives the next one. Times are in uptime."""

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
    since: float = 0  # when the clocks were last charged
    asked_at: float = 0  # when the seats in `waiting` were asked; thinking again about a held choice does not renew it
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
        first, second = self.seats
        return "running" if (first.player or first.bot) and (second.player or second.bot) else "open"

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")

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
        changes = (changes_for(event, viewer) for event in islice(self.events, step))
        return reduce(patched, changes, self.setup["opening"][VIEWERS[viewer]])

    def record(self, pack: Json) -> Json:
        """Its events are left packed."""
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
        changes = (changes_for(event, SPECTATOR) for event in self.events)
        for table in accumulate(changes, patched, initial=self.setup["opening"][VIEWERS[SPECTATOR]]):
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
        return reduce(History.after, map(read_entry, stored), self)

    def is_changed_by(self, entry: Entry) -> bool:
        return self._applied(entry) != self

    def after(self, entry: Entry) -> "History":
        return replace(self._applied(entry), length=self.length + 1)

    def _applied(self, entry: Entry) -> "History":
        match entry:
            case entries.Moved():
                return self._moved(entry)
            case entries.Opened(
                mode, listed, clock, is_rematch, uploaded_pack, counts_increments, origin, shares_numbers
            ):
                announcement = Announcement("rematch begun") if is_rematch else None
                opened = replace(self, mode=mode, listed=listed, clock=clock, uploaded_pack=uploaded_pack)
                opened = replace(opened, counts_increments=counts_increments, shares_numbers=shares_numbers)
                return replace(opened, origin=origin, announcement=announcement)
            case entries.Dealt():
                return self._dealt(entry)
            case entries.Seated(seat, sitter, deal, at=at):
                seated = (self._dealt(deal) if deal else self)._with(seat, **sitter)
                return replace(seated._with_each([0, 1], seen=at), since=at, asked_at=at)
            case entries.SeatLinkMade(seat, key):
                return self._with(seat, key=key)
            case entries.SeatLinkUsed(seats, player):
                return self._with_each(seats, player=player, key=None)
            case entries.AskingPreferred(seats, always_ask, never_ask):
                return self._with_each(seats, always_ask=always_ask, never_ask=never_ask)
            case entries.CameOrWent(seat, server, here, at=at):
                others = self.seats[seat].servers - {server}
                return self._with(seat, servers=others | {server} if here else others, seen=at)
            case entries.Held(seat, held, waiting, at=at):
                return self._timed(at, waiting)._answered(seat, at)._with(seat, held=tuple(held))
            case entries.Released(seat, at=at):
                return self._played(entry, choices=())._answered(seat, at)._with_increment([0, 1], len(self.moves))
            case entries.Conceded(seat, reason=reason):
                return self._played(entry, concession={"seat": SEATS[seat], "reason": reason})
            case entries.TakenBack():
                return self._taken_back(entry)
            case entries.Cancelled():
                return replace(self, cancellation=entry)
            case entries.TakeBackAsked(seat):
                return replace(self, take_back_asked_by=seat, announcement=None)
            case entries.RematchAsked(seat, game_id):
                return replace(self, rematch_asked_by=seat, rematch_id=game_id, announcement=None)
            case entries.RematchBegun():
                return replace(self, rematch_asked_by=None, rematch_began=True)
            case entries.Declined(seat):
                return self._declined(seat)
            case entries.CountdownStarted(seconds, at=at):
                return replace(self, countdown_ends=at + seconds)
            case entries.Said(seat, text):
                return replace(self, chat=(*self.chat, {"seat": SEATS[seat], "text": text}))
        raise ValueError(f"unknown entry {entry.kind!r}")

    def _with(self, seat: int, **changes: object) -> "History":
        changed = replace(self.seats[seat], **changes)
        return replace(self, seats=(self.seats[0], changed) if seat else (changed, self.seats[1]))

    def _with_each(self, seats: list[int], **changes: object) -> "History":
        return reduce(lambda history, seat: history._with(seat, **changes), seats, self)

    def _answered(self, seat: int, seen: float) -> "History":
        return self._with(seat, number=self.seats[seat].number + 1, seen=seen)

    def _timed(self, now: float, waiting: list[int]) -> "History":
        """Charges the clocks that ran, and starts those of the seats that are now waited for."""
        history = self
        if self.clock and self.status == "running":
            for seat in self.waiting:
                history = history._with(seat, spent=self.seats[seat].spent + max(now - self.since, 0))
            if waiting and not self.counts_increments:
                # A game stored by the first release keeps its clocks, which gained whenever they stopped.
                history = history._charged(
                    [seat for seat in self.waiting if seat not in waiting], -self.clock["increment"]
                )
        if tuple(waiting) == self.waiting:
            return replace(history, since=now)
        return replace(history, waiting=tuple(waiting), since=now, asked_at=now, countdown_ends=None)

    def _with_increment(self, seats: list[int], moves_before: int) -> "History":
        if self.clock is None or self.is_over or not self.counts_increments:
            return self
        earned = (*self.increments, *((moves_before, seat) for seat in seats))
        return replace(self._charged(seats, -self.clock["increment"]), increments=earned)

    def _charged(self, seats: list[int], seconds: float) -> "History":
        return reduce(lambda history, seat: history._with(seat, spent=history.seats[seat].spent + seconds), seats, self)

    def _dealt(self, deal: entries.Dealt) -> "History":
        fresh = replace(self, setup=deal.setup, era=self.era + 1, moves=(), events=PackedEvents())
        return replace(fresh._played(deal), concession=deal.concession, announcement=self.announcement)

    def _moved(self, entry: entries.Moved) -> "History":
        """A seat gets its increment as it hands over."""
        seat, occupant, count = entry.seat, self.seats[entry.seat], len(self.moves)
        choices = (*self.choices, (count, seat)) if entry.chosen else self.choices
        # If only a real choice showed that a player is there, the wait to claim the win would tell which it was.
        seen = entry.at if entry.chosen or occupant.never_ask else occupant.seen
        history = self._played(entry, choices=choices)._answered(seat, seen)
        if entry.skips_number:
            history = history._with(1 - seat, number=self.seats[1 - seat].number + 1)
        return history if seat in entry.waiting else history._with_increment([seat], count)

    def _played(self, entry: entries.Played | entries.Dealt, **changes: object) -> "History":
        timed, asker = self._timed(entry.at, entry.waiting), self.take_back_asked_by
        ended = _ending_among(entry.events)
        first, second = timed.seats
        if first.held or second.held:
            first, second = replace(first, held=()), replace(second, held=())
        return replace(
            timed,
            seats=(first, second),
            moves=(*self.moves, *entry.moves),
            events=self.events.followed_by(entry.events),
            ending=ended,
            asked_at=entry.at,
            countdown_ends=None,
            take_back_asked_by=None,
            announcement=None if asker is None or ended else Announcement("take-back lapsed", asker),
            **changes,
        )

    def _taken_back(self, entry: entries.TakenBack) -> "History":
        """The increments that the undone moves earned go with them, as far as a clock can spare them."""
        count, history = entry.to, self._timed(entry.at, entry.waiting)
        if self.clock:
            for seat in (earner for before, earner in self.increments if before >= count):
                spare = self.clock["seconds"] - history.seats[seat].spent - SECONDS_KEPT_IN_A_TAKE_BACK
                history = history._charged([seat], min(self.clock["increment"], max(spare, 0)))
        first, second = (replace(occupant, held=(), number=occupant.number + 1) for occupant in history.seats)
        return replace(
            history,
            era=self.era + 1,
            seats=(first, second),
            moves=self.moves[:count],
            events=PackedEvents().followed_by([event for event in self.events if event["move"] <= count]),
            choices=tuple(choice for choice in self.choices if choice[0] < count),
            increments=tuple(earned for earned in self.increments if earned[0] < count),
            asked_at=entry.at,
            countdown_ends=None,
            take_back_asked_by=None,
            announcement=Announcement("taken back", dict(self.choices).get(count)),
        )

    def _declined(self, seat: int | None) -> "History":
        announcement = None
        if self.take_back_asked_by not in (None, seat):
            announcement = Announcement("take-back declined", self.take_back_asked_by)
        elif self.rematch_asked_by not in (None, seat):
            announcement = Announcement("rematch declined", self.rematch_asked_by)
        return replace(self, take_back_asked_by=None, rematch_asked_by=None, announcement=announcement)


def _ending_among(events: list[Json]) -> Json | None:
    for event in events:
        facts = event["facts"]
        if facts["type"] == "ended":
            return {"result": facts.get("result"), "reason": facts.get("reason")}
    return None
