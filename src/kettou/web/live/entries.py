"""All that can happen at a table. A game is stored as a list of these entries, and `History` adds them up.

An entry's `kind` and its fields' names are its stored JSON, so they never change, and a new field needs a default.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, NotRequired, Self

from pydantic import TypeAdapter
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from kettou.core.engine.state import Json
from kettou.core.json_text import json_text


class TimeControl(TypedDict):
    seconds: float
    increment: float


class StoredOccupant(TypedDict):
    player: str | None
    name: str
    bot: str | None
    always_ask: bool
    never_ask: NotRequired[bool]


@dataclass(frozen=True)
class Entry:
    kind: ClassVar[str]
    at: float = field(default=0, kw_only=True)  # in uptime; it is set as the entry is stored

    def made_at(self, uptime: float) -> Self:
        """`dataclasses.replace` would do, but for its slow pass over the fields."""
        made = object.__new__(type(self))
        vars(made).update(vars(self), at=uptime)
        return made

    def stored(self) -> Json:
        return {"kind": self.kind, **vars(self)}

    @classmethod
    def from_fields(cls, fields: Json) -> Self:
        return cls(**fields)


# Setting a table up


@dataclass(frozen=True)
class Opened(Entry):
    kind = "open"
    mode: str
    listed: bool
    clock: TimeControl | None
    is_rematch: bool = False
    uploaded_pack: str = ""  # its digest
    counts_increments: bool = False  # see `History._wait_for`
    origin: Json | None = None  # if it plays on from another game: how that one began, as a rematch will
    shares_numbers: bool = False  # see `History.number`


@dataclass(frozen=True)
class Dealt(Entry):
    """Sets the table up as a record has it."""

    kind = "deal"
    setup: Json
    moves: list[str]
    concession: Json | None
    events: list[Json]
    waiting: list[int]


@dataclass(frozen=True)
class Seated(Entry):
    kind = "sit"
    seat: int
    sitter: StoredOccupant
    deal: Dealt | None = None  # a deck that the newcomer brings means a new deal

    def stored(self) -> Json:
        return {**super().stored(), "deal": self.deal and self.deal.stored()}

    @classmethod
    def from_fields(cls, fields: Json) -> Self:
        return cls(**{**fields, "deal": fields.get("deal") and read_entry(fields["deal"])})


# Who holds a seat


@dataclass(frozen=True)
class SeatLinkMade(Entry):
    kind = "key"
    seat: int
    key: str


@dataclass(frozen=True)
class SeatLinkUsed(Entry):
    kind = "hand_over"
    seats: list[int]
    player: str


@dataclass(frozen=True)
class AskingPreferred(Entry):
    kind = "prefer"
    seats: list[int]
    always_ask: bool
    never_ask: bool = False


@dataclass(frozen=True)
class CameOrWent(Entry):
    kind = "presence"
    seat: int
    server: str
    here: bool


# Play. `waiting` lists the seats that have something to decide afterwards.


@dataclass(frozen=True)
class Held(Entry):
    """A seat's secret choices so far, which wait for the other's."""

    kind = "hold"
    seat: int
    held: list[str]
    waiting: list[int]


@dataclass(frozen=True)
class Played(Entry):
    """What the entries that take the match forward have in common."""

    seat: int
    moves: list[str]
    events: list[Json]
    waiting: list[int]


@dataclass(frozen=True)
class Moved(Played):
    kind = "move"
    chosen: bool  # by a person, and not by a bot or for want of another move
    skips_number: bool = False  # see `History.number`


@dataclass(frozen=True)
class Released(Played):
    """Both seats' secret choices, played once `seat` has made the last."""

    kind = "release"


@dataclass(frozen=True)
class Conceded(Played):
    kind = "concede"
    reason: str


@dataclass(frozen=True)
class TakenBack(Entry):
    kind = "back"
    to: int  # the count of moves that stay
    waiting: list[int]


@dataclass(frozen=True)
class Cancelled(Entry):
    kind = "cancel"
    reason: str | None = None  # "clock", if both players' time ran out


# What players ask of each other, and say


@dataclass(frozen=True)
class TakeBackAsked(Entry):
    kind = "ask_back"
    seat: int


@dataclass(frozen=True)
class RematchAsked(Entry):
    kind = "ask_rematch"
    seat: int
    id: str  # of the new game


@dataclass(frozen=True)
class RematchBegun(Entry):
    kind = "rematch"


@dataclass(frozen=True)
class Declined(Entry):
    kind = "decline"
    seat: int | None = None  # to decline one's own request is to withdraw it


@dataclass(frozen=True)
class CountdownStarted(Entry):
    """In a game with no clock, the seat that is to decide loses unless it does so in time."""

    kind = "countdown"
    seconds: float


@dataclass(frozen=True)
class Said(Entry):
    kind = "chat"
    seat: int
    text: str


_BY_KIND = {each.kind: each for each in (*Entry.__subclasses__(), *Played.__subclasses__()) if each is not Played}


def read_entry(stored: Json) -> Entry:
    return _BY_KIND[stored["kind"]].from_fields({key: value for key, value in stored.items() if key != "kind"})


def check_entry(stored: Json) -> None:
    """Raises an error unless each field has the type that it was written with."""
    _checker(stored["kind"]).validate_json(json_text(stored), strict=True)


@cache
def _checker(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_BY_KIND[kind])
