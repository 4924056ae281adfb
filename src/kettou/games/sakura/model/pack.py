# Compiled by mypyc.
"""A compiled pack: its goddesses, and the cards that a player of some of them may hold."""

from __future__ import annotations

from kettou.core.effects.triggers import Times
from kettou.core.engine.ops import AnyQuantity
from kettou.core.engine.state import NOBODY, Pack, PackPart, move_sets
from kettou.core.text import Joined, Term, Text
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.mechanic import Mechanic
from kettou.games.sakura.model.moves import BASIC_ACTIONS, FIRST_CARD_MOVE, MOST_CHOSEN, TAKE, VERB_COUNT, move_names
from kettou.games.sakura.model.settings import SakuraRules


class Gauge:
    """A goddess's own resource. It is kept as its player's counters, under its id."""

    def __init__(self, id: str, term: Term, start: int, most: int) -> None:
        self.id = id
        self.term = term
        self.start = start
        self.most = most


class Goddess:
    def __init__(self, id: str, number: int, name: Text, mechanics: list[Mechanic]) -> None:
        self.id = id
        self.number = number
        self.name = name
        self.mechanics = mechanics
        self.about: Text | None = None
        self.gauge: Gauge | None = None
        self.pick_move = NOBODY
        self.ban_move = NOBODY


class Pool(PackPart):
    """Every card that one seat could hold, given its goddesses."""

    def __init__(self, key: int, owner: int, goddesses: list[Goddess], printed: list[SakuraCard]) -> None:
        super().__init__(key)
        ids = [goddess.id for goddess in goddesses]
        theirs = [card for card in printed if card.goddess in ids or card.is_gift]
        ordered = sorted(theirs, key=lambda card: 2 * int(card.extra) + int(card.special))
        self.cards = [card.copy_for(owner, number) for number, card in enumerate(ordered)]
        self.normals = [card for card in self.cards if not (card.special or card.is_rule)]
        self.specials = [card for card in self.cards if card.special]
        self.extras = [card for card in self.cards if card.extra and not card.is_rule]
        self.rules = [card for card in self.cards if card.is_rule]
        self.gauges = [goddess.gauge for goddess in goddesses if goddess.gauge is not None]
        # Those that a deck is built from come first.
        self.takes = [card.first_move + TAKE for card in self.cards if not card.extra]
        self.normals_to_take = len([card for card in self.normals if not card.extra])
        self.by_id = {card.id: card for card in self.cards}
        self.by_index = [self.by_id.get(card.id) for card in printed]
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
        asks_for_numbers: bool = False,
    ) -> None:
        others = [f"{verb} {goddess.id}" for verb in ("pick", "ban") for goddess in goddesses]
        others += [move for mechanic in mechanics for move in mechanic.moves]
        others += [f"number {n}" for n in range(MOST_CHOSEN + 1) if asks_for_numbers]
        super().__init__(name, source, move_names([card.id for card in cards], others))
        self.rules = rules
        self.goddesses = goddesses
        self.goddesses_by_id = {goddess.id: goddess for goddess in goddesses}
        self.cards = cards
        self.cards_by_id = {card.id: card for card in cards}
        self.mechanics = mechanics
        self.first_number = self.move_codes.get("number 0", NOBODY)
        self.deck_cards = [card for card in cards if not card.extra]
        self.gauges = {goddess.gauge.id: goddess.gauge for goddess in goddesses if goddess.gauge is not None}
        self.keywords: dict[str, Term] = {}
        # What its effects need of the rules. A built-in pack needs none of it, and is not slowed by it.
        self.has_own_things = False  # counters, cards set aside or lasting effects, which its tables then have
        self.has_standing = False  # an ongoing effect that is not an enhancement's bonus or exemption
        self.has_changing_costs = False
        self.moments = 0
        self.remembered: dict[str, AnyQuantity] = {}  # the numbers that are noted as each turn starts
        self.tallies: list[Times] = []
        self.counter_names: set[str] = set(self.gauges)
        self.counter_worths: dict[str, float] = {}  # to the bots: 1 if a player wants them, and -1 if not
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
            key |= 2 << self.place_of(goddess)
        return self.part(key)

    def part(self, key: int) -> Pool:
        """The lowest bit of a pool's key is its owner, and the others are its goddesses."""
        pool = self.pools.get(key)
        if pool is None:
            goddesses = [goddess for place, goddess in enumerate(self.goddesses) if key & (2 << place)]
            pool = self.pools[key] = Pool(key, key & 1, goddesses, self.cards)
        return pool

    def place_of(self, goddess: Goddess) -> int:
        return goddess.pick_move - self.goddesses[0].pick_move

    def counter_name(self, id: str) -> Text:
        if id in self.gauges:
            return self.gauges[id].term
        return self.keywords[id] if id in self.keywords else Joined([id])

    def names_card(self, move: int) -> bool:
        return FIRST_CARD_MOVE <= move < FIRST_CARD_MOVE + len(self.cards) * VERB_COUNT
