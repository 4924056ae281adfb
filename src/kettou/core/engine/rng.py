# Compiled by mypyc.
"""sfc32 on masked 32-bit words, so that a seed gives one game on every build and machine."""

from typing import Final, TypeVar

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")

WORD: Final = 0xFFFFFFFF


@mypyc_attr(acyclic=True)
class Rng:
    """No value here nears 2**63, where a compiled `i64` would wrap and a plain one would not."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter

    def clone(self) -> "Rng":
        return Rng(self.a, self.b, self.c, self.counter)

    def word(self) -> i64:
        b, c = self.b, self.c
        result = (self.a + b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & WORD
        self.c = ((((c & 0x7FF) << 21) | (c >> 11)) + result) & WORD
        return result

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit - 1`. The bias, at most `limit` in 2**32, is too small to matter."""
        return (self.word() * limit) >> 32

    def fraction(self) -> float:
        return float(self.word()) / 4294967296.0

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def take(self, items: list[T]) -> T:
        """Removes a random item and returns it."""
        return items.pop(self.below(len(items)))

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def fork(self) -> "Rng":
        """A new generator with a stream of its own."""
        return Rng(self.word(), self.word(), self.word(), self.word())


def seeded(seed: int) -> Rng:
    """Any whole number is a seed, and all its bits count."""
    rng = Rng(0x9E3779B9, 0x243F6A88, 0xB7E15162, 2 if seed < 0 else 1)
    rest = -seed if seed < 0 else seed
    while True:
        rng.b ^= i64(rest & WORD)
        for _ in range(12):
            rng.word()
        rest >>= 32
        if rest == 0:
            return rng
