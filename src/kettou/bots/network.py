# Compiled by mypyc.
"""The learnt evaluation: a small network with two hidden layers, which needs no library."""

from __future__ import annotations

import math
from typing import Any, Final

from kettou.core.contract.guide import Guide, Sink
from kettou.core.engine.state import DRAW, NOBODY, Json, State

LANES: Final = 8
UNIT: Final = 1000.0  # a file of weights holds whole thousandths
SUREST: Final = 25.0  # log odds; only a finished game has a chance of exactly 0 or 1


class Lanes:
    """Eight numbers. Compiled, fields are bare machine floats, where each item of a list is an object."""

    def __init__(self) -> None:
        self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = 0.0

    def add(self, other: Lanes, times: float) -> None:
        self.a += other.a * times
        self.b += other.b * times
        self.c += other.c * times
        self.d += other.d * times
        self.e += other.e * times
        self.f += other.f * times
        self.g += other.g * times
        self.h += other.h * times

    def drain_into(self, sums: list[Lanes], rows: list[list[Lanes]], first: int) -> None:
        """Passes on the numbers above zero, each through its row of the next layer, and clears them all."""
        _activate(sums, rows[first], self.a)
        _activate(sums, rows[first + 1], self.b)
        _activate(sums, rows[first + 2], self.c)
        _activate(sums, rows[first + 3], self.d)
        _activate(sums, rows[first + 4], self.e)
        _activate(sums, rows[first + 5], self.f)
        _activate(sums, rows[first + 6], self.g)
        _activate(sums, rows[first + 7], self.h)
        self.clear()

    def clear(self) -> None:
        self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = 0.0


def _add(sums: list[Lanes], row: list[Lanes], times: float) -> None:
    for index in range(len(sums)):
        sums[index].add(row[index], times)


def _activate(sums: list[Lanes], row: list[Lanes], value: float) -> None:
    if value > 0.0:
        _add(sums, row, value)


def _zeros(like: list[Lanes]) -> list[Lanes]:
    return [Lanes() for _ in like]


def _row(thousandths: list[int]) -> list[Lanes]:
    values = [number / UNIT for number in thousandths] + [0.0] * (-len(thousandths) % LANES)
    row: list[Lanes] = []
    for first in range(0, len(values), LANES):
        lanes = Lanes()
        lanes.a, lanes.b, lanes.c, lanes.d, lanes.e, lanes.f, lanes.g, lanes.h = values[first : first + LANES]
        row.append(lanes)
    return row


class Layer:
    def __init__(self, fields: Json) -> None:
        self.bias = _row(fields["bias"])
        self.rows = [_row(row) for row in fields["rows"]]

    def feed(self, values: list[Lanes], sums: list[Lanes]) -> None:
        _add(sums, self.bias, 1.0)
        for index in range(len(values)):
            values[index].drain_into(sums, self.rows, index * LANES)


class Weights:
    def __init__(self, fields: Json) -> None:
        self.inputs: dict[str, list[Lanes]] = {name: _row(row) for name, row in fields["inputs"].items()}
        self.bias = _row(fields["bias"])
        self.hidden = Layer(fields["hidden"])
        self.output = Layer(fields["output"])


class Network:
    """Weights put to one pack's features."""

    def __init__(self, guide: Guide[Any], weights: Weights) -> None:
        self.guide = guide
        self.weights = weights
        self.rows: list[list[Lanes] | None] = [None] * len(guide.features.inputs)

    def row(self, feature: int) -> list[Lanes]:
        """The sum over a feature's inputs, worked out once. An input that training never met counts for nothing."""
        row = self.rows[feature]
        if row is None:
            row = _zeros(self.weights.bias)
            for name, value in self.guide.features.inputs[feature].items():
                if name in self.weights.inputs:
                    _add(row, self.weights.inputs[name], value)
            self.rows[feature] = row
        return row


class Judge(Sink):
    """Says how likely a seat is to win, from what that seat knows. Each search has its own."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.guide = network.guide
        self.first = _zeros(network.weights.bias)
        self.second = _zeros(network.weights.hidden.bias)
        self.last = [Lanes()]

    def add(self, feature: int, amount: float) -> None:
        _add(self.first, self.network.row(feature), amount)

    def chance(self, state: State, seat: int) -> float:
        """A draw counts half. Positions that differ to the seat all but surely differ here, so this can be a key."""
        winner = self.guide.winner(state)
        if winner != NOBODY:
            return 0.5 if winner == DRAW else 1.0 if winner == seat else 0.0
        weights = self.network.weights
        _add(self.first, weights.bias, 1.0)
        self.guide.describe(state, seat, self)
        weights.hidden.feed(self.first, self.second)
        self.last[0].clear()
        weights.output.feed(self.second, self.last)
        return 1.0 / (1.0 + math.exp(-max(-SUREST, min(self.last[0].a, SUREST))))


def log_odds(chance: float) -> float:
    """Near the end of a game, small differences in chance are what matter; this scale keeps them."""
    return math.log((chance + 0.002) / (1.002 - chance))
