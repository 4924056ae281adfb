# Compiled by mypyc.
"""Which units an effect means. `rules.selectors` finds them on the table."""

from __future__ import annotations

from typing import Final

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


class Group:
    def __init__(self, reach: int, chosen: bool, traits: int = 0, way: int = ANY_WAY) -> None:
        self.reach = reach
        self.chosen = chosen  # the player picks one, instead of all being meant
        self.traits = traits
        self.way = way

    def is_hostile(self) -> bool:
        return self.reach in (ENEMIES, THEIR_LEADER)

    def is_single(self) -> bool:
        return self.chosen or self.reach in (SELF, OWN_LEADER, THEIR_LEADER)
