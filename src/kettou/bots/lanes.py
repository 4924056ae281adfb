# Compiled by mypyc.
"""Rows of small whole numbers that add quickly, compiled or not, with no library."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

BITS: Final = 21
MASK: Final = (1 << BITS) - 1
HALF: Final = 1 << (BITS - 1)
HALVES: Final = HALF + (HALF << BITS) + (HALF << (2 * BITS))
WIDTH: Final = 24


class Receiver:
    """Is told of each number above zero in a row."""

    def take(self, place: i64, number: i64) -> None:
        raise NotImplementedError


class Lanes:
    """Three numbers share a machine word, so one multiplication does for all three. Each must stay within `HALF` of 0.

    The words are fields because, compiled, those are bare, where each item of a list is an object.
    """

    def __init__(self, numbers: list[int]) -> None:
        own = numbers[:WIDTH] + [0] * (WIDTH - len(numbers))
        self.a = _word(own, 0)
        self.b = _word(own, 3)
        self.c = _word(own, 6)
        self.d = _word(own, 9)
        self.e = _word(own, 12)
        self.f = _word(own, 15)
        self.g = _word(own, 18)
        self.h = _word(own, 21)
        self.rest = Lanes(numbers[WIDTH:]) if len(numbers) > WIDTH else None

    def add(self, other: Lanes, times: i64) -> None:
        self.a += other.a * times
        self.b += other.b * times
        self.c += other.c * times
        self.d += other.d * times
        self.e += other.e * times
        self.f += other.f * times
        self.g += other.g * times
        self.h += other.h * times
        rest, others = self.rest, other.rest
        if rest is not None and others is not None:
            rest.add(others, times)

    def drain(self, receiver: Receiver, first: i64 = 0) -> None:
        """Hands over the numbers above zero, and clears them all."""
        _unpack(self.a, receiver, first)
        _unpack(self.b, receiver, first + 3)
        _unpack(self.c, receiver, first + 6)
        _unpack(self.d, receiver, first + 9)
        _unpack(self.e, receiver, first + 12)
        _unpack(self.f, receiver, first + 15)
        _unpack(self.g, receiver, first + 18)
        _unpack(self.h, receiver, first + 21)
        self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = 0
        if self.rest is not None:
            self.rest.drain(receiver, first + WIDTH)


def _word(numbers: list[int], first: int) -> i64:
    word = 0
    for lane in range(3):
        word += max(1 - HALF, min(numbers[first + lane], HALF - 1)) << (lane * BITS)
    return i64(word)


def _unpack(word: i64, receiver: Receiver, first: i64) -> None:
    # With half of its range added, no number is negative, and so none has borrowed from its neighbour.
    word += HALVES
    for place in range(first, first + 3):
        number = (word & MASK) - HALF
        if number > 0:
            receiver.take(place, number)
        word >>= BITS
