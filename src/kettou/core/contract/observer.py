# Compiled by mypyc.
"""What a viewer knows, as numbers for learning agents. `docs/environments.md` describes the parts."""

from __future__ import annotations

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import i64

from kettou.core.engine.state import State

S = TypeVar("S", bound=State)

UNKNOWN: Final = -1.0  # or absent
LARGEST: Final = 10_000.0
_ONE: Final[Any] = 1.0  # as `Any`, it stays boxed


class VectorLayout:
    """The named parts of an observation, and the numbers that it has before anything is written."""

    def __init__(self) -> None:
        self.parts: dict[str, slice] = {}
        self.blank: list[float] = []

    def part(self, name: str, size: int) -> i64:
        """Adds a part that is blank with zeros, and returns its first place."""
        return self.part_like(name, [0.0] * size)

    def part_like(self, name: str, blank: list[float]) -> i64:
        first = len(self.blank)
        self.blank += blank
        self.parts[name] = slice(first, len(self.blank))
        return first


class Vector:
    """One observation, among others in a buffer of floats. Most of it stays blank, and that costs nothing."""

    def __init__(self, layout: VectorLayout, buffer: Any, row: i64) -> None:
        self.blank = layout.blank
        self.buffer = buffer
        self.first = row * len(layout.blank)

    def put(self, place: i64, number: float) -> None:
        if number != self.blank[place]:
            self.buffer[self.first + place] = max(UNKNOWN, min(number, LARGEST))

    def flag(self, place: i64, is_true: bool = True) -> None:
        if is_true:
            self.buffer[self.first + place] = _ONE

    def count(self, place: i64) -> None:
        before: float = self.buffer[self.first + place]
        self.buffer[self.first + place] = min(before + 1.0, LARGEST)


class Observer(Generic[S]):
    """One game's, for one pack, which fixes the layout. It never changes, so games share it."""

    def __init__(self) -> None:
        self.layout = VectorLayout()
        self.to_act = self.layout.part("to act", 1)

    def write(self, state: S, seat: int, viewer: int, buffer: Any, row: int) -> None:
        """Fills in a blank row with what `viewer` knows, from `seat`'s side of the table."""
        vector = Vector(self.layout, buffer, row)
        vector.flag(self.to_act, state.to_act == seat)
        self.describe(state, seat, viewer, vector)

    def write_row(self, state: S, blank: Any, vectors: Any, masks: Any, row: int) -> int:
        """For the seat to act, which it returns. The row is blanked only now, so that it is still in the cache."""
        size = len(self.layout.blank)
        vectors[row * size : (row + 1) * size] = blank
        self.write(state, state.to_act, state.to_act, vectors, row)
        write_mask(state, masks, row)
        return state.to_act

    def describe(self, state: S, seat: int, viewer: int, vector: Vector) -> None:
        raise NotImplementedError


def write_mask(state: State, buffer: Any, row: int) -> None:
    """Marks the legal moves in a row of zeros."""
    first = row * len(state.pack.move_names)
    for move in state.moves:
        buffer[first + move] = 1
