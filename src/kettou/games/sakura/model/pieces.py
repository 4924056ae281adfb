# Compiled by mypyc.
"""A card in some place, as the shared effects see it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from kettou.core.engine.notes import Piece
from kettou.games.sakura.model.cards import SakuraCard

# What is printed on a card, as bits. The lowest three are its kind.
SPECIAL: Final = 8
NORMAL: Final = 16
REACTION: Final = 32
FULL_POWER: Final = 64
EXTRA: Final = 128


@mypyc_attr(acyclic=True)
class CardPiece(Piece):
    def __init__(self, card: SakuraCard, zone: int, seat: int, is_seen: bool, holds_counters: bool = False) -> None:
        self.card = card
        self.zone = zone
        self.seat = seat
        self.is_seen = is_seen
        self.holds_counters = holds_counters

    def traits(self) -> int:
        card = self.card
        sort = (SPECIAL if card.special else NORMAL) | (EXTRA if card.extra else 0)
        return 1 << card.kind | sort | (REACTION if card.reaction else 0) | (FULL_POWER if card.full_power else 0)

    def is_open(self) -> bool:
        return self.is_seen

    def holder(self) -> str:
        return self.card.key() if self.holds_counters else ""

    def is_same(self, other: Piece) -> bool:
        return isinstance(other, CardPiece) and other.card is self.card


def as_card(piece: Piece) -> CardPiece:
    assert isinstance(piece, CardPiece)
    return piece
