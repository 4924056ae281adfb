"""A deck, as games start from it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Deck:
    groups: tuple[str, ...]  # its goddesses, or its faction
    cards: tuple[str, ...]  # one id for each copy, in the pack's order
