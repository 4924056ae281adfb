# Compiled by mypyc.
"""A compiled pack: cards, goddesses and rule settings. None of it changes once the pack has loaded."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from kettou.core.engine.state import NOBODY, Pack, move_sets
from kettou.core.text import Text
from kettou.games.sakura.model.moves import BASIC_ACTIONS, FIRST_CARD_MOVE, TAKE, VERB_COUNT, move_names

if TYPE_CHECKING:
    from kettou.games.sakura.model.mechanic import Mechanic
    from kettou.games.sakura.model.state import Play, SakuraState

ATTACK: Final = 0
ACTION: Final = 1
ENHANCEMENT: Final = 2
KINDS: Final = ("attack", "action", "enhancement")

DASH: Final = -1  # a damage printed as "-"

# An attack's traits, as bits.
NO_REACTIONS: Final = 1
BOTH_DAMAGES: Final = 2
OVERWHELM: Final = 4
SWAPPED: Final = 8
BOTH_RANGES: Final = 16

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


class Op:
    """One step of an effect."""

    def run(self, state: SakuraState, play: Play) -> None:
        raise NotImplementedError


class Condition:
    """A question about public facts alone."""

    def holds(self, state: SakuraState, play: Play) -> bool:
        raise NotImplementedError


def all_hold(conditions: list[Condition], state: SakuraState, play: Play) -> bool:
    return all(condition.holds(state, play) for condition in conditions)


class Strike:
    """An attack's printed numbers. Bit n of `range` stands for distance n."""

    def __init__(self, range: int, aura: int, life: int) -> None:
        self.range = range
        self.aura = aura
        self.life = life


class Modifier:
    def __init__(self, traits: int = 0, aura: int = 0, life: int = 0) -> None:
        self.traits = traits
        self.aura = aura
        self.life = life
        self.extend_near = 0
        self.extend_far = 0
        self.shrink_near = 0
        self.shrink_far = 0
        self.becomes: Strike | None = None


class Scope:
    """Which attacks a bonus is for, seen from the player whose card gives it."""

    def __init__(self, yours: bool = True, theirs: bool = False) -> None:
        self.yours = yours
        self.theirs = theirs
        self.except_goddess = ""
        self.cards_after_first = False
        self.max_aura_damage = UNLIMITED


class Bonus:
    def __init__(self, conditions: list[Condition], scope: Scope, modifiers: list[Modifier]) -> None:
        self.conditions = conditions
        self.scope = scope
        self.modifiers = modifiers


class Exemption:
    """An ongoing change to a rule, which that rule asks after by name."""

    def __init__(self, conditions: list[Condition], name: str, even_when_used: bool) -> None:
        self.conditions = conditions
        self.name = name
        self.even_when_used = even_when_used


class Face:
    """What one face of a card does. Most cards have a single face."""

    def __init__(self, name: Text, strike: Strike) -> None:
        self.name = name
        self.strike = strike
        self.lines: list[Text] = []
        self.keywords: set[str] = set()
        self.requires: list[Condition] = []
        self.requirement: Text | None = None
        self.own_bonuses: list[Bonus] = []
        self.ongoing_bonuses: list[Bonus] = []
        self.exemptions: list[Exemption] = []
        self.on_play: list[Op] = []
        self.triggers: dict[str, list[Op]] = {}
        self.replaces_damage_if: list[Condition] = []
        self.resurges_if: list[Condition] = []
        self.resurges_on: set[str] = set()


class SakuraCard:
    """A printed card, or one seat's copy of it."""

    def __init__(self, id: str, index: int, name: Text, goddess: str, kind: int, faces: list[Face]) -> None:
        self.id = id
        self.index = index
        self.name = name
        self.aliases: list[str] = []
        self.goddess = goddess
        self.kind = kind
        self.faces = faces
        self.first_move = FIRST_CARD_MOVE + index * VERB_COUNT
        self.action_sets: list[list[int]] = []  # of the basic actions that it can pay for
        self.has_keywords = False
        self.automated = True  # or it has printed text that the engine does not act on
        self.slot = ""
        self.special = False
        self.reaction = False
        self.full_power = False
        self.cost = 0
        self.charge = 0
        self.faced_by: Mechanic | None = None
        self.owner = NOBODY
        self.number = 0  # its number among its owner's possible cards, normals first

    def copy_for(self, owner: int, number: int) -> SakuraCard:
        card = SakuraCard(self.id, self.index, self.name, self.goddess, self.kind, self.faces)
        card.slot, card.special, card.cost, card.charge = self.slot, self.special, self.cost, self.charge
        card.reaction, card.full_power, card.faced_by = self.reaction, self.full_power, self.faced_by
        card.action_sets, card.has_keywords = self.action_sets, self.has_keywords
        card.owner, card.number = owner, number
        return card

    def move(self, verb: int, seat: int) -> int:
        """The move by which `seat` names this card with this verb."""
        return self.first_move + verb + (0 if seat == self.owner else 1)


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
