# Compiled by mypyc.
"""Cards and packs, as the rules read them. Nothing here changes once its pack has loaded."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kettou.core.engine.state import Pack, move_sets
from kettou.core.text import Text
from kettou.games.endriver.model.moves import LEAD_HIDDEN, Numbering

if TYPE_CHECKING:
    from kettou.games.endriver.rules.power import Aura
    from kettou.games.endriver.rules.triggers import Op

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

    def __init__(self, auras: list[Aura], triggers: dict[int, Op]) -> None:
        self.auras = auras
        self.triggers = triggers
        self.moments = sum(triggers)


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
        self.arrival: Op | None = None  # its arrival passives; or all that a resource does
        self.effect = Ability([], {})
        self.leader = Ability([], {})
        self.active: Op | None = None
        self.cost = 0
        self.lines: list[tuple[str, Text]] = []  # its text, each line with the field that it was written from
        self.first_move = 0
        self.move_sets: list[list[int]] = []  # of the ways to place a unit


class Faction:
    def __init__(self, id: str, name: Text, description: Text | None, cards: list[EndRiverCard]) -> None:
        self.id = id
        self.name = name
        self.description = description
        self.cards = cards


class EndRiverRules:
    """The numbers that a pack may change."""

    def __init__(self, star_limit: int, hand_size: int, smallest_deck: int, largest_deck: int) -> None:
        self.star_limit = star_limit
        self.hand_size = hand_size
        self.smallest_deck = smallest_deck
        self.largest_deck = largest_deck
        self.most_units = 2 * star_limit


class EndRiverPack(Pack):
    def __init__(
        self, name: str, source: str, rules: EndRiverRules, cards: list[EndRiverCard], factions: dict[str, Faction]
    ) -> None:
        numbering = Numbering(rules.most_units)
        for card in cards:
            card.first_move = numbering.add_card(card.index, card.id, card.kind == UNIT)
            card.move_sets = move_sets(card.first_move, LEAD_HIDDEN + 1 if card.kind == UNIT else 0)
        super().__init__(name, source, numbering.names)
        self.numbering = numbering
        self.rules = rules
        self.cards = cards
        self.by_id = {card.id: card for card in cards}
        self.factions = factions
        self.starters: dict[str, list[EndRiverCard]] = {}  # the first is the default deck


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
