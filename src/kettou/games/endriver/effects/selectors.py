# Compiled by mypyc.
"""Whom an effect means, what it counts and what it asks. Only an aura may look at what a hidden unit is."""

from __future__ import annotations

from typing import Final

from kettou.games.endriver.model.state import EndRiverState, Source, Unit, wins

# Whose units a group reaches.
SELF: Final = 0
ALLIES: Final = 1
ENEMIES: Final = 2
EVERYONE: Final = 3
OWN_LEADER: Final = 4
THEIR_LEADER: Final = 5
OWN: Final = 6

# What a group may ask of a unit, besides its card's traits.
ANY_WAY: Final = 0
HIDDEN: Final = 1
FACE_UP: Final = 2
EQUIPPED: Final = 3

# What a side has a number of.
HAND: Final = 0
FIREPOWER: Final = 1
STANDBY: Final = 2


class Group:
    def __init__(self, reach: int, chosen: bool, traits: int = 0, way: int = ANY_WAY) -> None:
        self.reach = reach
        self.chosen = chosen  # the player picks one, instead of all being meant
        self.traits = traits
        self.way = way

    def covers(self, unit: Unit, source: Source) -> bool:
        """Whether it truly holds this unit. For a hidden one, the answer is its owner's secret."""
        return self._reaches(unit, source) and self._lies_right(unit) and unit.traits() & self.traits == self.traits

    def plainly_covers(self, unit: Unit, source: Source) -> bool:
        """Whether both players can see that it does."""
        return not (unit.hidden and self.traits) and self.covers(unit, source)

    def members(self, state: EndRiverState, source: Source) -> list[Unit]:
        found = [unit for unit in state.side(source.seat).units if self.plainly_covers(unit, source)]
        for unit in state.side(1 - source.seat).units:
            if self.plainly_covers(unit, source):
                found.append(unit)
        return found

    def _reaches(self, unit: Unit, source: Source) -> bool:
        reach = self.reach
        if reach == SELF:
            return unit.serial == source.serial
        if unit.seat != source.seat:
            return reach in (ENEMIES, EVERYONE) or (reach == THEIR_LEADER and unit.leading)
        if reach == ALLIES:
            return unit.serial != source.serial
        return reach in (OWN, EVERYONE) or (reach == OWN_LEADER and unit.leading)

    def _lies_right(self, unit: Unit) -> bool:
        if self.way == EQUIPPED:
            return bool(unit.equipment)
        return self.way == ANY_WAY or unit.hidden == (self.way == HIDDEN)


class Number:
    """A number that both players can work out."""

    def of(self, state: EndRiverState, source: Source) -> int:
        raise NotImplementedError


class Fixed(Number):
    def __init__(self, value: int) -> None:
        self.value = value

    def of(self, state: EndRiverState, source: Source) -> int:
        return self.value


class Per(Number):
    """`value` for every full `step` of something counted."""

    def __init__(self, value: int, step: int, counted: Number) -> None:
        self.value = value
        self.step = step
        self.counted = counted

    def of(self, state: EndRiverState, source: Source) -> int:
        return self.value * (self.counted.of(state, source) // self.step)


class UnitCount(Number):
    def __init__(self, group: Group) -> None:
        self.group = group

    def of(self, state: EndRiverState, source: Source) -> int:
        return len(self.group.members(state, source))


class CardCount(Number):
    def __init__(self, pile: int, theirs: bool) -> None:
        self.pile = pile
        self.theirs = theirs

    def of(self, state: EndRiverState, source: Source) -> int:
        side = state.side(1 - source.seat if self.theirs else source.seat)
        return len(side.hand if self.pile == HAND else side.firepower if self.pile == FIREPOWER else side.standby)


class Condition:
    def holds(self, state: EndRiverState, source: Source) -> bool:
        raise NotImplementedError


class Between(Condition):
    def __init__(self, number: Number, least: int, most: int) -> None:
        self.number = number
        self.least = least
        self.most = most

    def holds(self, state: EndRiverState, source: Source) -> bool:
        return self.least <= self.number.of(state, source) <= self.most


class InRound(Condition):
    def __init__(self, round: int) -> None:
        self.round = round

    def holds(self, state: EndRiverState, source: Source) -> bool:
        return state.round == self.round


class LostARound(Condition):
    def holds(self, state: EndRiverState, source: Source) -> bool:
        return wins(state.scores, 1 - source.seat) > 0


class OpponentPassed(Condition):
    def holds(self, state: EndRiverState, source: Source) -> bool:
        return state.side(1 - source.seat).passed


class HasEnvironment(Condition):
    def holds(self, state: EndRiverState, source: Source) -> bool:
        return state.side(source.seat).environment is not None


class IsEquipped(Condition):
    def holds(self, state: EndRiverState, source: Source) -> bool:
        unit = state.unit_of(source)
        return unit is not None and bool(unit.equipment)


def all_hold(conditions: list[Condition], state: EndRiverState, source: Source) -> bool:
    return all(condition.holds(state, source) for condition in conditions)
