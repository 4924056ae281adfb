"""Figures with their 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    count: int


@dataclass
class Tally:
    """A running mean and spread, in constant memory."""

    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def average(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def error(self) -> float:
        """Of the mean. One extra unit of spread keeps a few equal values from seeming certain."""
        spread = self.squares - self.total * self.average
        return math.sqrt((max(spread, 0) + 1) / max(self.count - 1, 1) / max(self.count, 1))

    def mean(self, z: float = Z) -> Estimate:
        return Estimate(self.average, self.average - z * self.error, self.average + z * self.error, self.count)

    def change(self, z: float = Z) -> Estimate:
        """For differences between two scores, which lie from -1 to 1."""
        mean = self.mean(z)
        return Estimate(mean.value, max(mean.low, -1), min(mean.high, 1), self.count)

    def share(self, z: float = Z) -> Estimate:
        """For values from 0 to 1: Wilson's interval. It counts a draw as half a win, which errs on the wide side."""
        if not self.count:
            return Estimate(0.5, 0, 1, 0)
        share, pull = self.average, z * z / self.count
        middle = (share + pull / 2) / (1 + pull)
        reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
        return Estimate(share, max(middle - reach, 0), min(middle + reach, 1), self.count)


@dataclass(frozen=True)
class MeanOfMeans:
    """Several tallies of values from 0 to 1, each counted equally however many values it has."""

    average: float
    error: float
    count: int

    @classmethod
    def of(cls, tallies: Sequence[Tally]) -> "MeanOfMeans":
        error = math.hypot(*(tally.error for tally in tallies)) / len(tallies)
        return cls(fmean(tally.average for tally in tallies), error, sum(tally.count for tally in tallies))

    def share(self) -> Estimate:
        reach = Z * self.error
        return Estimate(self.average, max(self.average - reach, 0), min(self.average + reach, 1), self.count)

    def may_match(self, better: "MeanOfMeans") -> bool:
        """Whether chance alone could put it this far behind."""
        return better.average - self.average <= Z * math.hypot(self.error, better.error)


def z_for(comparisons: int) -> float:
    """Among this many figures, chance alone puts any outside an interval this wide in one study of twenty."""
    return NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1))
