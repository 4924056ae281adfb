# Compiled by mypyc.
"""What a card goes on doing while it is face up."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.ops import AnyCondition, AnyOp, AnyQuantity
from kettou.games.endriver.model.groups import Group

# The moments at which an ability can act, one bit each.
ON_ARRIVAL: Final = 1 << 0
ON_FALL: Final = 1 << 1
ON_TURN: Final = 1 << 2
ON_PASS: Final = 1 << 3
ON_SKILL: Final = 1 << 4
ON_ALLY_ARRIVAL: Final = 1 << 5
ON_ALLY_HIDDEN: Final = 1 << 6
ON_ALLY_FALL: Final = 1 << 7
ON_ENEMY_ARRIVAL: Final = 1 << 8
ON_ENEMY_FALL: Final = 1 << 9


class Ability:
    """What a card does while it is face up: auras that always hold, and an op for each moment that it waits for."""

    def __init__(self, auras: list[Aura], triggers: dict[int, AnyOp]) -> None:
        self.auras = auras
        self.triggers = triggers
        self.moments = sum(triggers)


# What an aura gives.
POWER: Final = 0
RANK: Final = 1
SHIELD: Final = 2


class Aura:
    """An effect that holds for as long as its card is face up and its conditions are met."""

    def __init__(self, gives: int, group: Group, amount: AnyQuantity, conditions: list[AnyCondition]) -> None:
        self.gives = gives
        self.group = group
        self.amount = amount
        self.conditions = conditions
