# Compiled by mypyc.
"""Cards, as the rules read them. None changes once its pack has loaded."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.ops import AnyOp
from kettou.core.text import Text
from kettou.games.endriver.model.abilities import Ability

KINDS: Final = ("unit", "environment", "resource", "equipment")
UNIT: Final = 0
ENVIRONMENT: Final = 1
RESOURCE: Final = 2
EQUIPMENT: Final = 3

TIERS: Final = ("bronze", "silver", "gold")
CLASSES: Final = ("melee", "midrange", "artillery")
PASSIVES: Final = ("formation", "morale", "valor", "ambush", "tenacity", "heal", "snipe", "scout")

# A card's traits are one bit each, so that "bronze melee" is a single test.
TRAITS: Final = {name: 1 << bit for bit, name in enumerate([*PASSIVES, *TIERS, *CLASSES])}
FORMATION: Final = 1 << 0
MORALE: Final = 1 << 1
VALOR: Final = 1 << 2
AMBUSH: Final = 1 << 3
TENACITY: Final = 1 << 4
GOLD: Final = 1 << 10
LOST_WHILE_HIDDEN: Final = 0xFF & ~AMBUSH

TOP_RANK: Final = 2


class EndRiverCard:
    def __init__(self, index: int, id: str, name: Text, kind: int, tier: str, stars: int) -> None:
        self.index = index
        self.id = id
        self.name = name
        self.aliases: list[str] = []
        self.kind = kind
        self.tier = tier
        self.stars = stars
        self.traits = TRAITS[tier]
        self.faction: str | None = None
        self.copies = 1
        self.unit_class: str | None = None
        self.power: list[int] = []
        self.passives: list[str] = []
        self.arrival: AnyOp | None = None  # a unit's arrival passives, or what playing any other card does
        self.effect = Ability([], {})
        self.leader = Ability([], {})
        self.active: AnyOp | None = None
        self.cost = 0
        self.lines: list[tuple[str, Text]] = []  # its text, each line with the field that it was written from
        self.first_move = 0
        self.move_sets: list[list[int]] = []  # of the ways to place a unit


def add_in_order(cards: list[EndRiverCard], card: EndRiverCard) -> None:
    """Keeps a pile in the pack's order, so that it tells nothing of how it was drawn."""
    place = len(cards)
    while place > 0 and cards[place - 1].index > card.index:
        place -= 1
    cards.insert(place, card)


def take_out(cards: list[EndRiverCard], card: EndRiverCard) -> None:
    """`cards.remove(card)`, without its slow test of equality."""
    place = 0
    while cards[place] is not card:
        place += 1
    cards.pop(place)


def ids(cards: list[EndRiverCard]) -> list[str]:
    return [card.id for card in cards]
