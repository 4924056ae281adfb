# Compiled by mypyc.
"""Finds the units that a group means. Only an aura may look at what a hidden unit is."""

from kettou.games.endriver.model.groups import (
    ALLIES,
    ANY_WAY,
    ENEMIES,
    EQUIPPED,
    EVERYONE,
    HIDDEN,
    OWN,
    OWN_LEADER,
    SELF,
    THEIR_LEADER,
    Group,
)
from kettou.games.endriver.model.state import EndRiverState, Source, Unit


def covers(group: Group, unit: Unit, source: Source) -> bool:
    """Whether the group truly holds this unit. For a hidden one, the answer is its owner's secret."""
    return _reaches(group, unit, source) and _lies_right(group, unit) and unit.traits() & group.traits == group.traits


def plainly_covers(group: Group, unit: Unit, source: Source) -> bool:
    """Whether both players can see that it does."""
    return not (unit.hidden and group.traits) and covers(group, unit, source)


def members(group: Group, state: EndRiverState, source: Source) -> list[Unit]:
    found = [unit for unit in state.side(source.seat).units if plainly_covers(group, unit, source)]
    for unit in state.side(1 - source.seat).units:
        if plainly_covers(group, unit, source):
            found.append(unit)
    return found


def _reaches(group: Group, unit: Unit, source: Source) -> bool:
    reach = group.reach
    if reach == SELF:
        return unit.serial == source.serial
    if unit.seat != source.seat:
        return reach in (ENEMIES, EVERYONE) or (reach == THEIR_LEADER and unit.leading)
    if reach == ALLIES:
        return unit.serial != source.serial
    return reach in (OWN, EVERYONE) or (reach == OWN_LEADER and unit.leading)


def _lies_right(group: Group, unit: Unit) -> bool:
    if group.way == EQUIPPED:
        return bool(unit.equipment)
    return group.way == ANY_WAY or unit.hidden == (group.way == HIDDEN)
