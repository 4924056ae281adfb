# Compiled by mypyc.
"""A compiled pack: its factions, its starter decks and the numbers of its moves."""

from __future__ import annotations

from kettou.core.engine.state import Pack, move_sets
from kettou.core.text import Text
from kettou.games.endriver.model.cards import UNIT, EndRiverCard
from kettou.games.endriver.model.moves import LEAD_HIDDEN, Numbering
from kettou.games.endriver.model.settings import EndRiverRules


class Faction:
    def __init__(self, id: str, name: Text, description: Text | None, cards: list[EndRiverCard]) -> None:
        self.id = id
        self.name = name
        self.description = description
        self.cards = cards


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
