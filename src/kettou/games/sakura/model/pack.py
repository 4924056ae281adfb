# Compiled by mypyc.
"""A compiled pack: its goddesses, and the cards that a player of some of them may hold."""

from __future__ import annotations

from typing import Any

from kettou.core.engine.state import NOBODY, Pack, move_sets
from kettou.core.text import Text
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.mechanic import Mechanic
from kettou.games.sakura.model.moves import BASIC_ACTIONS, FIRST_CARD_MOVE, TAKE, VERB_COUNT, move_names
from kettou.games.sakura.model.settings import SakuraRules


class Goddess:
    def __init__(self, id: str, number: int, name: Text, mechanics: list[Mechanic]) -> None:
        self.id = id
        self.number = number
        self.name = name
        self.mechanics = mechanics
        self.about: Text | None = None
        self.pick_move = NOBODY
        self.ban_move = NOBODY


class Pool:
    """Every card that one seat could hold, given its goddesses."""

    def __init__(self, owner: int, goddesses: list[Goddess], printed: list[SakuraCard]) -> None:
        ids = [goddess.id for goddess in goddesses]
        theirs = [card for card in printed if card.goddess in ids]
        ordered = [card for card in theirs if not card.special] + [card for card in theirs if card.special]
        self.cards = [card.copy_for(owner, number) for number, card in enumerate(ordered)]
        self.normals = [card for card in self.cards if not card.special]
        self.specials = [card for card in self.cards if card.special]
        self.takes: list[Any] = [card.first_move + TAKE for card in self.cards]  # as `Any`, they stay boxed
        self.by_index = {card.index: card for card in self.cards}
        self.by_id = {card.id: card for card in self.cards}
        self.mechanics = list({m.id: m for goddess in goddesses for m in goddess.mechanics}.values())


class SakuraPack(Pack):
    def __init__(
        self,
        name: str,
        source: str,
        rules: SakuraRules,
        goddesses: list[Goddess],
        cards: list[SakuraCard],
        mechanics: list[Mechanic],
    ) -> None:
        others = [f"{verb} {goddess.id}" for verb in ("pick", "ban") for goddess in goddesses]
        others += [move for mechanic in mechanics for move in mechanic.moves]
        super().__init__(name, source, move_names([card.id for card in cards], others))
        self.rules = rules
        self.goddesses = goddesses
        self.goddesses_by_id = {goddess.id: goddess for goddess in goddesses}
        self.cards = cards
        self.cards_by_id = {card.id: card for card in cards}
        self.mechanics = mechanics
        self.pools: dict[int, Pool] = {}
        for card in cards:
            card.action_sets = move_sets(card.first_move, len(BASIC_ACTIONS))
            card.has_keywords = any(face.keywords for face in card.faces)
        for goddess in goddesses:
            goddess.pick_move = self.move_codes[f"pick {goddess.id}"]
            goddess.ban_move = self.move_codes[f"ban {goddess.id}"]

    def pool(self, owner: int, goddesses: list[Goddess]) -> Pool:
        key = owner
        for goddess in goddesses:
            key |= 2 << (goddess.pick_move - self.goddesses[0].pick_move)
        pool = self.pools.get(key)
        if pool is None:
            in_order = [goddess for goddess in self.goddesses if goddess in goddesses]
            pool = self.pools[key] = Pool(owner, in_order, self.cards)
        return pool

    def names_card(self, move: int) -> bool:
        return FIRST_CARD_MOVE <= move < FIRST_CARD_MOVE + len(self.cards) * VERB_COUNT
