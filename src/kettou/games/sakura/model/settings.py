# Compiled by mypyc.
"""The numbers and switches of the rules."""

from __future__ import annotations

from typing import Final

UNLIMITED: Final = 999


class SakuraRules:
    """All that differs between the editions, and the numbers that a pack may change."""

    def __init__(self) -> None:
        self.edition = "classic"
        self.life = 8
        self.aura = 3
        self.distance = 10
        self.max_aura = 5
        self.max_vigor = 2
        self.opening_hand = 3
        self.draw = 2
        self.hand_limit = 2
        self.normals = 7
        self.specials = 3
        self.last_turn = 200
        self.close_distance = -1  # at or below it, breakaway takes the place of advance
        self.max_aura_damage = UNLIMITED
        self.charge_from_aura = False
        self.empty_enhancements_apply = False
        self.gap_breaks_on_life = False

    def crystals(self) -> int:
        return self.distance + 2 * (self.life + self.aura)
