# Compiled by mypyc.
"""An attack's printed numbers, and the changes that effects make to them."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.ops import AnyCondition, Trait
from kettou.games.sakura.model.settings import UNLIMITED

DASH: Final = -1  # a damage printed as "-"


# An attack's traits, as bits.
NO_REACTIONS: Final = 1
BOTH_DAMAGES: Final = 2
OVERWHELM: Final = 4
SWAPPED: Final = 8
BOTH_RANGES: Final = 16


class Strike:
    """An attack's printed numbers. Bit n of `range` stands for distance n."""

    def __init__(self, range: int, aura: int, life: int) -> None:
        self.range = range
        self.aura = aura
        self.life = life


class Modifier:
    def __init__(self, traits: int = 0, aura: int = 0, life: int = 0) -> None:
        self.traits = traits
        self.aura = aura
        self.life = life
        self.extend_near = 0
        self.extend_far = 0
        self.shrink_near = 0
        self.shrink_far = 0
        self.becomes: Strike | None = None

    def amounts(self) -> dict[str, int]:
        return {
            "aura bonus": self.aura,
            "life bonus": self.life,
            "range": self.extend_near + self.extend_far - self.shrink_near - self.shrink_far,
            "unanswerable": int(self.traits & NO_REACTIONS != 0),
            "both": int(self.traits & BOTH_DAMAGES != 0),
            "swapped": int(self.traits & SWAPPED != 0),
        }


class Scope:
    """Which attacks a bonus is for, seen from the player whose card gives it."""

    def __init__(self, yours: bool = True, theirs: bool = False) -> None:
        self.yours = yours
        self.theirs = theirs
        self.except_goddess = ""
        self.cards_after_first = False
        self.max_aura_damage = UNLIMITED


class Bonus:
    def __init__(self, conditions: list[AnyCondition], scope: Scope, modifiers: list[Modifier]) -> None:
        self.conditions = conditions
        self.scope = scope
        self.modifiers = modifiers


_WORTHS: Final = {"reacted aura bonus": -0.4, "ongoing aura bonus": 0.6, "ongoing life bonus": 0.9, "own both": 1.0}


def modifier_traits(whose: str, modifiers: list[Modifier]) -> list[Trait]:
    """What these changes are for, to the bots. `whose` says which attacks get them."""
    return [
        Trait(f"{whose} {name}", float(amount), _WORTHS.get(f"{whose} {name}", 0.0))
        for change in modifiers
        for name, amount in change.amounts().items()
    ]
