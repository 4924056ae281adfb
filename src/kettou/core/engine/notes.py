# Compiled by mypyc.
"""What effects keep from one step to the next. Both players know all of it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

# How long something lasts.
THIS_TURN: Final = "turn"
THIS_ROUND: Final = "round"
THIS_GAME: Final = "game"
TILL_OWN_TURN: Final = "own turn"

Counts = dict[str, int]


@mypyc_attr(acyclic=True)
class Piece:
    """A card in some place, as effects see it. Each game says what its bits and zones mean."""

    seat: int

    def traits(self) -> int:
        """A bit for each thing that is printed on it. They are a secret unless it is open."""
        raise NotImplementedError

    def ways(self) -> int:
        """A bit for each thing that both players can see of how it lies."""
        return 0

    def is_open(self) -> bool:
        """Whether both players know which card it is."""
        raise NotImplementedError

    def holder(self) -> str:
        """What its counters are kept under; empty if it can have none."""
        return ""

    def is_same(self, other: Piece) -> bool:
        raise NotImplementedError


class Lingering:
    """Something that an effect has left behind for a while."""

    def __init__(self, seat: int, span: str) -> None:
        self.seat = seat
        self.span = span


class Notes:
    """Clones share it, so it is replaced and never edited."""

    def __init__(
        self, pieces: list[Piece], amount: int, counters: dict[str, Counts], lingering: list[Lingering]
    ) -> None:
        self.pieces = pieces  # what "it" means
        self.amount = amount  # what "that many" means; 0 if the last step did nothing
        self.counters = counters  # by holder: a seat's name, a piece, or a span for what is counted during it
        self.lingering = lingering

    def about(self, pieces: list[Piece], amount: int) -> Notes:
        return Notes(pieces, amount, self.counters, self.lingering)

    def count(self, holder: str, name: str) -> int:
        counts = self.counters.get(holder)
        return 0 if counts is None else counts.get(name, 0)

    def with_count(self, holder: str, name: str, count: int) -> Notes:
        counts = {**self.counters.get(holder, {}), name: count}
        return self.with_counts(holder, {each: left for each, left in counts.items() if left})

    def with_counts(self, holder: str, counts: Counts) -> Notes:
        if not counts and holder not in self.counters:
            return self
        counters = {each: kept for each, kept in {**self.counters, holder: counts}.items() if kept}
        return Notes(self.pieces, self.amount, counters, self.lingering)

    def with_lingering(self, lingering: list[Lingering]) -> Notes:
        return Notes(self.pieces, self.amount, self.counters, lingering)

    def after(self, span: str) -> Notes:
        """Without what lasted only this long."""
        return self.with_counts(span, {}).with_lingering([each for each in self.lingering if each.span != span])

    def at_turn_of(self, seat: int) -> Notes:
        """Without what lasted until a turn ended, or until this seat's next began."""
        notes = self.after(THIS_TURN)
        return notes.with_lingering(
            [each for each in notes.lingering if each.span != TILL_OWN_TURN or each.seat != seat]
        )


NO_PIECES: Final[list[Piece]] = []
NO_NOTES: Final = Notes(NO_PIECES, 0, {}, [])
