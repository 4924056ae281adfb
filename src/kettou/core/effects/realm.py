# Compiled by mypyc.
"""What a game tells the shared effects: whose card is acting, and how its zones are reached."""

from __future__ import annotations

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from kettou.core.engine.notes import Piece
from kettou.core.engine.ops import AnyOp
from kettou.core.engine.state import Frame, Json, State
from kettou.core.text import Text

S = TypeVar("S")
C = TypeVar("C")

MAX_AMOUNT: Final = 999


@mypyc_attr(acyclic=True)
class Cause:
    """The card whose effect is resolving, and the seat that the effect calls "you". It never changes."""

    seat: int

    def step(self, op: AnyOp) -> Frame[Any]:
        raise NotImplementedError

    def for_seat(self, seat: int) -> Cause:
        raise NotImplementedError

    def is_piece(self, piece: Piece) -> bool:
        """Whether the effect calls this piece "self"."""
        raise NotImplementedError

    def key(self) -> str:
        """Tells this card from any other, for what it may do only once."""
        raise NotImplementedError


class Offer:
    """Some ways to go on, of which one seat takes one. A game makes its own kind of decision of it."""

    def __init__(self, source: Cause, seat: int, ways: list[list[AnyOp]], labels: list[Text]) -> None:
        self.source = source
        self.seat = seat
        self.ways = ways
        self.labels = labels  # one for each way; or only for the first of two, which is then answered yes or no

    def is_yes_or_no(self) -> bool:
        return len(self.labels) == 1

    def take(self, state: State, way: int) -> None:
        if not self.ways[way]:
            note_amount(state, 0)
        resolve(state, self.ways[way], self.source)


class PiecePick(Frame[State]):
    """One seat's pick of a piece. A game makes its own kind of decision of it."""

    op: AnyOp
    source: Cause
    seat: int
    is_optional: bool
    is_secret: bool  # which pieces are on offer, and even whether any is
    is_tie: bool  # it only settles a tie, so nothing is safe from it

    def options(self, state: State) -> list[Piece]:
        raise NotImplementedError

    def take(self, state: State, piece: Piece) -> None:
        raise NotImplementedError

    def decline(self, state: State) -> None:
        raise NotImplementedError


class Realm(Generic[S, C]):
    """A game's zones are numbered from 0."""

    def pieces(self, state: S, source: C, seat: int, zone: int, /) -> list[Piece]:
        """With the top first, where there is one. The caller leaves the list as it is."""
        raise NotImplementedError

    def itself(self, state: S, source: C, /) -> list[Piece]:
        """The acting card, if it can still be found."""
        raise NotImplementedError

    def is_secret(self, zone: int, /) -> bool:
        """Whether its cards are hidden from a seat."""
        raise NotImplementedError

    def keepsake(self, state: S, piece: Piece, /) -> Piece | None:
        """Something that stands for the piece in any clone or sample. It holds no secret, or else there is none."""
        raise NotImplementedError

    def again(self, state: S, keepsake: Piece, /) -> Piece | None:
        raise NotImplementedError

    def measure(self, state: S, source: C, piece: Piece, attribute: int, /) -> int:
        raise NotImplementedError

    def open_to(self, state: S, source: C, seat: int, pieces: list[Piece], /) -> None:
        """Lets a seat look at those that it cannot see already, to pick among them."""
        raise NotImplementedError

    def show(self, state: S, source: C, pieces: list[Piece], /) -> list[Piece]:
        """Lets both seats see these pieces of a secret zone, and gives them back as open ones."""
        raise NotImplementedError

    def search(self, state: S, source: C, seat: int, zone: int, /) -> None:
        """Hears that an effect will go through all of a secret zone. Shuffling it now keeps its order a secret."""

    def offer(self, state: S, offer: Offer, /) -> None:
        raise NotImplementedError

    def ask_for(self, state: S, pick: PiecePick, /) -> None:
        """Asks, unless both seats can see that nothing may be picked: then it declines."""
        raise NotImplementedError

    def most_counters(self, state: S, name: str, /) -> int:
        return MAX_AMOUNT

    def counted(self, state: S, source: C, seat: int, piece: Piece | None, name: str, change: int, /) -> None:
        """Hears that a piece, or else a seat, has gained or lost counters."""
        raise NotImplementedError

    def tell(self, state: S, source: C, facts: Json, /) -> None:
        """Puts something that the acting card did in the log."""
        raise NotImplementedError


AnyRealm = Realm[Any, Any]


def resolve(state: State, ops: list[AnyOp], source: Cause) -> None:
    """Makes these steps the next to happen, from the first to the last."""
    for index in range(len(ops) - 1, -1, -1):
        state.push(source.step(ops[index]))


def note_amount(state: State, amount: int) -> None:
    """Says how much a step did, for "that many" and "if you do"."""
    if state.pack.takes_notes:
        state.notes = state.notes.about(state.notes.pieces, amount)


class Recall(Frame[State]):
    """Gives "it" and "that many" a meaning."""

    def __init__(self, pieces: list[Piece], amount: int) -> None:
        self.pieces = pieces
        self.amount = amount

    def run(self, state: State) -> None:
        state.notes = state.notes.about(self.pieces, self.amount)


class Aside(Frame[State]):
    """Runs an effect in the middle of another, which then goes on with the notes that it had."""

    def __init__(self, ops: list[AnyOp], source: Cause, notes: Recall) -> None:
        self.ops = ops
        self.source = source
        self.notes = notes

    def run(self, state: State) -> None:
        state.push(Recall(state.notes.pieces, state.notes.amount))
        self.notes.run(state)
        resolve(state, self.ops, self.source)


def begin(state: State, ops: list[AnyOp], source: Cause, pieces: list[Piece], amount: int) -> None:
    """Starts an effect of its own, in which "it" is at first these keepsakes."""
    if state.pack.takes_notes:
        state.push(Aside(ops, source, Recall(pieces, amount)))
    else:
        resolve(state, ops, source)
