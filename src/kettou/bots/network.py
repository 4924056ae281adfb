# Compiled by mypyc.
"""The learnt evaluation: a small network with two hidden layers, summed in whole numbers."""

from __future__ import annotations

import math
from typing import Any, Final

from mypy_extensions import i64

from kettou.bots.lanes import Lanes, Receiver
from kettou.core.contract.guide import Guide, Sink
from kettou.core.engine.state import DRAW, NOBODY, Json, State

UNIT: Final = 1000.0  # a file of weights holds whole thousandths
# A weight is counted in 256ths, and what it is multiplied by in 64ths. A sum then has room from -64 to 64.
WEIGHT_BITS: Final = 8
WHOLE_WEIGHT: Final = 1 << WEIGHT_BITS
WHOLE_AMOUNT: Final = 64
SUREST: Final = 25.0  # log odds; only a finished game has a chance of exactly 0 or 1


def _row(thousandths: list[Any]) -> Lanes:
    return Lanes([round(number * WHOLE_WEIGHT / UNIT) for number in thousandths])


class Weights:
    def __init__(self, fields: Json) -> None:
        self.inputs: dict[str, list[int]] = fields["inputs"]
        self.width = len(fields["bias"])
        self.bias = _row(fields["bias"])
        self.hidden_width = len(fields["hidden"]["bias"])
        self.hidden_bias = _row(fields["hidden"]["bias"])
        self.hidden = [_row(row) for row in fields["hidden"]["rows"]]
        self.output_bias: float = fields["output"]["bias"][0] / UNIT
        self.output: list[float] = [row[0] / UNIT / WHOLE_WEIGHT / WHOLE_AMOUNT for row in fields["output"]["rows"]]


class Network:
    """Weights put to one pack's features."""

    def __init__(self, guide: Guide[Any], weights: Weights) -> None:
        self.guide = guide
        self.weights = weights
        self.rows: list[Lanes | None] = [None] * len(guide.features.inputs)

    def row(self, feature: int) -> Lanes:
        row = self.rows[feature]
        if row is None:
            row = self.rows[feature] = self._summed(feature)
        return row

    def _summed(self, feature: int) -> Lanes:
        """An input that training never met counts for nothing."""
        sums = [0.0] * self.weights.width
        for name, value in self.guide.features.inputs[feature].items():
            for unit, weight in enumerate(self.weights.inputs.get(name, [])):
                sums[unit] += value * float(weight)
        return _row(sums)


class HiddenLayer(Receiver):
    def __init__(self, weights: Weights) -> None:
        self.rows = weights.hidden
        self.sums = Lanes([0] * weights.hidden_width)

    def take(self, place: i64, number: i64) -> None:
        self.sums.add(self.rows[place], (number + WHOLE_WEIGHT // 2) >> WEIGHT_BITS)


class OutputLayer(Receiver):
    def __init__(self, weights: Weights) -> None:
        self.weights = weights.output
        self.total = 0.0

    def take(self, place: i64, number: i64) -> None:
        self.total += self.weights[place] * float(number)


class Judge(Sink):
    """Says how likely a seat is to win, from what that seat knows. Each search has its own."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.guide = network.guide
        self.sums = Lanes([0] * network.weights.width)
        self.hidden = HiddenLayer(network.weights)
        self.output = OutputLayer(network.weights)

    def add(self, feature: int, amount: float) -> None:
        times = i64(WHOLE_AMOUNT) if amount == 1.0 else i64(math.floor(amount * float(WHOLE_AMOUNT) + 0.5))
        self.sums.add(self.network.row(feature), times)

    def chance(self, state: State, seat: int) -> float:
        """A draw counts half. Positions that differ to the seat all but surely differ here, so this can be a key."""
        winner = self.guide.winner(state)
        if winner != NOBODY:
            return 0.5 if winner == DRAW else 1.0 if winner == seat else 0.0
        weights = self.network.weights
        self.sums.add(weights.bias, WHOLE_AMOUNT)
        self.guide.describe(state, seat, self)
        self.hidden.sums.add(weights.hidden_bias, WHOLE_AMOUNT)
        self.sums.drain(self.hidden)
        self.output.total = weights.output_bias
        self.hidden.sums.drain(self.output)
        return chance_from(max(-SUREST, min(self.output.total, SUREST)))

    def chance_from_both_seats(self, world: State, seat: int) -> float:
        """For an imagined world only. Each seat knows a hand that the other does not, and errs in its own way."""
        return (self.chance(world, seat) + 1.0 - self.chance(world, 1 - seat)) / 2.0


def chance_from(odds: float) -> float:
    return 1.0 / (1.0 + math.exp(-odds))


def log_odds(chance: float) -> float:
    """Near the end of a game, small differences in chance are what matter; this scale keeps them."""
    return math.log((chance + 0.002) / (1.002 - chance))
