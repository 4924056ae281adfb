# Compiled by mypyc.
"""The conditions that effects can ask, and the numbers that they count."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.ops import AnyQuantity, Condition, Quantity
from kettou.games.endriver.model.groups import Group
from kettou.games.endriver.model.state import EndRiverState, Source, wins
from kettou.games.endriver.rules.selectors import members

# What a side has a number of.
HAND: Final = 0
FIREPOWER: Final = 1
STANDBY: Final = 2


class Fixed(Quantity[EndRiverState, Source]):
    def __init__(self, number: int) -> None:
        self.number = number

    def value(self, state: EndRiverState, source: Source) -> int:
        return self.number

    def usual(self) -> float:
        return float(self.number)


class Per(Quantity[EndRiverState, Source]):
    """`number` for every full `step` of something counted."""

    def __init__(self, number: int, step: int, counted: AnyQuantity) -> None:
        self.number = number
        self.step = step
        self.counted = counted

    def value(self, state: EndRiverState, source: Source) -> int:
        return self.number * (self.counted.value(state, source) // self.step)

    def usual(self) -> float:
        return self.number * self.counted.usual() / self.step


class UnitCount(Quantity[EndRiverState, Source]):
    def __init__(self, group: Group) -> None:
        self.group = group

    def value(self, state: EndRiverState, source: Source) -> int:
        return len(members(self.group, state, source))


class CardCount(Quantity[EndRiverState, Source]):
    def __init__(self, pile: int, theirs: bool) -> None:
        self.pile = pile
        self.theirs = theirs

    def value(self, state: EndRiverState, source: Source) -> int:
        side = state.side(1 - source.seat if self.theirs else source.seat)
        return len(side.hand if self.pile == HAND else side.firepower if self.pile == FIREPOWER else side.standby)


class Between(Condition[EndRiverState, Source]):
    def __init__(self, number: AnyQuantity, least: int, most: int) -> None:
        self.number = number
        self.least = least
        self.most = most

    def holds(self, state: EndRiverState, source: Source) -> bool:
        return self.least <= self.number.value(state, source) <= self.most


class InRound(Condition[EndRiverState, Source]):
    def __init__(self, round: int) -> None:
        self.round = round

    def holds(self, state: EndRiverState, source: Source) -> bool:
        return state.round == self.round


class LostARound(Condition[EndRiverState, Source]):
    def holds(self, state: EndRiverState, source: Source) -> bool:
        return wins(state.scores, 1 - source.seat) > 0


class OpponentPassed(Condition[EndRiverState, Source]):
    def holds(self, state: EndRiverState, source: Source) -> bool:
        return state.side(1 - source.seat).passed


class HasEnvironment(Condition[EndRiverState, Source]):
    def holds(self, state: EndRiverState, source: Source) -> bool:
        return state.side(source.seat).environment is not None


class IsEquipped(Condition[EndRiverState, Source]):
    def holds(self, state: EndRiverState, source: Source) -> bool:
        unit = state.unit_of(source)
        return unit is not None and bool(unit.equipment)
