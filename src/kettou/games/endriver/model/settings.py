# Compiled by mypyc.
"""The numbers of the rules."""

from __future__ import annotations


class EndRiverRules:
    """The numbers that a pack may change."""

    def __init__(self, star_limit: int, hand_size: int, smallest_deck: int, largest_deck: int) -> None:
        self.star_limit = star_limit
        self.hand_size = hand_size
        self.smallest_deck = smallest_deck
        self.largest_deck = largest_deck
        self.most_units = 2 * star_limit
