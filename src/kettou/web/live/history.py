"""What a game's stored entries add up to. It needs no rules, so it reads the same in every later release."""

from dataclasses import dataclass, field
from functools import reduce
from typing import TypeVar

from kettou.core.engine.events import VIEWERS, changes_for, patched
from kettou.core.engine.state import SEATS, Json
from kettou.games import find_game
from kettou.store.games import ListedGame
from kettou.web.live import entries
from kettou.web.live.entries import Entry, TimeControl, read_entry
from kettou.web.live.packed_events import PackedEvents

# If a bot has not moved this long after its turn came, any server takes the game up.
BOT_DUE_SECONDS = 4

T = TypeVar("T")


def replace(frozen: T, **changes: object) -> T:
    """`dataclasses.replace`, without its slow pass over the fields, since a move takes six."""
    changed = object.__new__(type(frozen))
    vars(changed).update(vars(frozen), **changes)
    return changed


@dataclass(frozen=True)
class Occupant:
    player: str | None = None
    name: str = ""
    bot: str | None = None
    key: str | None = None  # the hash of the secret that moves this seat to another device
    always_ask: bool = False
    number: int = 0  # of this seat's next decision; it never repeats, even after a take-back
    held: tuple[str, ...] = ()  # secret choices that wait for the other seat's
    spent: float = 0  # on the clock, less increments
    servers: frozenset[str] = frozenset()  # where this seat is connected
    seen: float = 0

    @property
    def is_taken(self) -> bool:
        return bool(self.player or self.bot)


@dataclass(frozen=True)
class History:
    """Never changed: `after` gives the next one. Times are in uptime."""

    id: str
    length: int = 0
    mode: str = ""  # "bot", "friend", "device", or "upload" for a record that is only shown
    listed: bool = False
    clock: TimeControl | None = None
    setup: Json = field(default_factory=dict)  # a record's fixed fields, with the pack's digest for the pack
    era: int = 0  # goes up whenever moves are undone
    seats: tuple[Occupant, Occupant] = (Occupant(), Occupant())
    moves: tuple[str, ...] = ()
    events: PackedEvents = field(default_factory=PackedEvents)
    concession: Json | None = None
    choices: tuple[tuple[int, int], ...] = ()  # the count of moves before each that a person chose, and their seat
    waiting: tuple[int, ...] = ()  # the seats that have something to decide
    since: float = 0
    ending: Json | None = None  # {"result", "reason"}
    cancelled: bool = False
    take_back_asked_by: int | None = None
    rematch_asked_by: int | None = None
    rematch_id: str | None = None
    rematch_began: bool = False
    chat: tuple[Json, ...] = ()

    @property
    def status(self) -> str:
        if self.cancelled:
            return "cancelled"
        if self.ending or self.mode == "upload":
            return "finished"
        return "running" if self.seats[0].is_taken and self.seats[1].is_taken else "open"

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")

    def seats_of(self, player: str) -> list[int]:
        return [seat for seat, occupant in enumerate(self.seats) if occupant.player == player]

    def time_left(self, seat: int, now: float) -> float | None:
        if self.clock is None:
            return None
        running = max(now - self.since, 0) if seat in self.waiting and self.status == "running" else 0
        return max(self.clock["seconds"] - self.seats[seat].spent - running, 0)

    def flag_falls(self) -> tuple[float, int] | None:
        """When the first running clock reaches zero, and whose it is."""
        if self.clock is None or self.status != "running":
            return None
        return min((self.since + self.clock["seconds"] - self.seats[seat].spent, seat) for seat in self.waiting)

    def table(self, viewer: int) -> Json:
        """The latest, with every field that today's tables have."""
        return find_game(self.setup["game"]).stored.whole_table(self.stored_table(viewer), self.setup["options"])

    def stored_table(self, viewer: int, step: int | None = None) -> Json:
        """The table as `viewer` saw it after this many events, or after all."""
        changes = (changes_for(event, viewer) for event in self.events[:step])
        return reduce(patched, changes, self.setup["opening"][VIEWERS[viewer]])

    def record(self, pack: Json) -> Json:
        played = {"moves": list(self.moves), "concession": self.concession, "events": list(self.events)}
        return {**self.setup, "pack": pack, **played}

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
        }
        players = (self.seats[0].player, self.seats[1].player)
        return ListedGame(self.id, self.status, self.listed, players, summary, self._due())

    def _due(self) -> float | None:
        if self.status == "running" and any(self.seats[seat].bot for seat in self.waiting):
            return self.since + BOT_DUE_SECONDS
        flag = self.flag_falls()
        return flag[0] if flag else None

    def after_stored(self, stored: list[Json]) -> "History":
        return reduce(History.after, map(read_entry, stored), self)

    def after(self, entry: Entry) -> "History":
        return replace(self._applied(entry), length=self.length + 1)

    def _applied(self, entry: Entry) -> "History":
        match entry:
            case entries.Opened(mode, listed, clock):
                return replace(self, mode=mode, listed=listed, clock=clock)
            case entries.Dealt():
                return self._dealt(entry)
            case entries.Seated(seat, sitter, deal, at=at):
                seated = (self._dealt(deal) if deal else self)._with(seat, **sitter)
                return replace(seated._with_each([0, 1], seen=at), since=at)
            case entries.KeyCut(seat, key):
                return self._with(seat, key=key)
            case entries.HandedOver(seats, player):
                return self._with_each(seats, player=player, key=None)
            case entries.Preferred(seats, always_ask):
                return self._with_each(seats, always_ask=always_ask)
            case entries.CameOrWent(seat, server, here, at=at):
                others = self.seats[seat].servers - {server}
                return self._with(seat, servers=others | {server} if here else others, seen=at)
            case entries.Held(seat, held, waiting, at=at):
                return self._timed(at, waiting)._answered(seat, at)._with(seat, held=tuple(held))
            case entries.Moved():
                return self._moved(entry)
            case entries.Released(seat, at=at):
                return replace(self._played(entry)._answered(seat, at), choices=())
            case entries.Conceded(seat, reason=reason):
                return replace(self._played(entry), concession={"seat": SEATS[seat], "reason": reason})
            case entries.TakenBack(count, waiting, at=at):
                return self._timed(at, waiting)._taken_back(count)
            case entries.Cancelled():
                return replace(self, cancelled=True)
            case entries.TakeBackAsked(seat):
                return replace(self, take_back_asked_by=seat)
            case entries.RematchAsked(seat, game_id):
                return replace(self, rematch_asked_by=seat, rematch_id=game_id)
            case entries.RematchBegun():
                return replace(self, rematch_asked_by=None, rematch_began=True)
            case entries.Declined():
                return replace(self, take_back_asked_by=None, rematch_asked_by=None)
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
        """Charges the clocks that ran. A seat gets its increment as it hands over."""
        history = self
        if self.clock and self.status == "running":
            for seat in self.waiting:
                bonus = self.clock["increment"] if waiting and seat not in waiting else 0
                history = history._with(seat, spent=self.seats[seat].spent + max(now - self.since, 0) - bonus)
        return replace(history, waiting=tuple(waiting), since=now)

    def _dealt(self, deal: entries.Dealt) -> "History":
        fresh = replace(self, setup=deal.setup, era=self.era + 1, moves=(), events=PackedEvents())
        return replace(fresh, concession=deal.concession)._played(deal)

    def _moved(self, entry: entries.Moved) -> "History":
        if not entry.chosen:
            return self._played(entry)._answered(entry.seat, self.seats[entry.seat].seen)
        choices = (*self.choices, (len(self.moves), entry.seat))
        return replace(self._played(entry)._answered(entry.seat, entry.at), choices=choices)

    def _played(self, entry: entries.Played | entries.Dealt) -> "History":
        timed = self._timed(entry.at, entry.waiting)
        facts = (event["facts"] for event in entry.events)
        ended = next((fact for fact in facts if fact["type"] == "ended"), None)
        first, second = (replace(occupant, held=()) if occupant.held else occupant for occupant in timed.seats)
        return replace(
            timed,
            seats=(first, second),
            moves=(*self.moves, *entry.moves),
            events=self.events.followed_by(entry.events),
            ending=ended and {"result": ended.get("result"), "reason": ended.get("reason")},
            take_back_asked_by=None,
        )

    def _taken_back(self, count: int) -> "History":
        first, second = (replace(occupant, held=(), number=occupant.number + 1) for occupant in self.seats)
        return replace(
            self,
            era=self.era + 1,
            seats=(first, second),
            moves=self.moves[:count],
            events=PackedEvents().followed_by(event for event in self.events if event["move"] <= count),
            choices=tuple(choice for choice in self.choices if choice[0] < count),
            take_back_asked_by=None,
        )
