# Compiled by mypyc.
"""Cards, as the rules read them. None changes once its pack has loaded."""

from __future__ import annotations

from typing import Final

from kettou.core.effects.selectors import Sieve
from kettou.core.effects.triggers import Trigger
from kettou.core.engine.ops import AnyCondition, AnyOp, AnyQuantity, likely_steps
from kettou.core.engine.state import NOBODY
from kettou.core.text import Joined, Text, msg_in
from kettou.games.sakura.model.mechanic import Mechanic
from kettou.games.sakura.model.moves import FIRST_CARD_MOVE, VERB_COUNT
from kettou.games.sakura.model.strikes import Bonus, Strike

ATTACK: Final = 0
ACTION: Final = 1
ENHANCEMENT: Final = 2
KINDS: Final = ("attack", "action", "enhancement")


class Exemption:
    """An ongoing change to a rule, which that rule asks after by name."""

    def __init__(self, conditions: list[AnyCondition], name: str, even_when_used: bool) -> None:
        self.conditions = conditions
        self.name = name
        self.even_when_used = even_when_used


class Tweak:
    """An ongoing change to one of a player's numbers, or a bar on something that they might do."""

    def __init__(
        self, conditions: list[AnyCondition], name: str, whose: int, amount: AnyQuantity, cards: Sieve | None
    ) -> None:
        self.conditions = conditions
        self.name = name
        self.whose = whose
        self.amount = amount
        self.cards = cards  # those that it is for, if it is for cards


class Face:
    """What one face of a card does. Most cards have a single face."""

    def __init__(self, name: Text, strike: Strike) -> None:
        self.name = name
        self.strike = strike
        self.lines: list[Text] = []
        self.keywords: set[str] = set()
        self.requires: list[AnyCondition] = []
        self.requirement: Text | None = None
        self.own_bonuses: list[Bonus] = []
        self.ongoing_bonuses: list[Bonus] = []
        self.exemptions: list[Exemption] = []
        self.on_play: list[AnyOp] = []
        self.triggers: dict[str, list[AnyOp]] = {}
        self.replaces_damage_if: list[AnyCondition] = []
        self.resurges_if: list[AnyCondition] = []
        self.resurges_on: set[str] = set()
        self.payments = 0  # how many of `on_play` pay for it
        self.discounts: list[Tweak] = []  # changes to its own cost
        self.tweaks: list[Tweak] = []
        self.listeners: list[Trigger] = []  # while it is in force
        self.own_listeners: list[Trigger] = []  # for what happens to the card itself, wherever it is
        self.elsewhere: dict[int, Face] = {}  # what is in force while it lies in a pile

    def require(self, conditions: list[AnyCondition], text: Text) -> None:
        self.requires += conditions
        self.requirement = (
            text if self.requirement is None else Joined([self.requirement, text], msg_in("all of", " and "))
        )

    def likely_steps(self) -> list[tuple[AnyOp, float]]:
        listeners = (
            self.listeners + self.own_listeners + [each for at in self.elsewhere.values() for each in at.listeners]
        )
        triggered = [*self.triggers.values(), *[trigger.ops for trigger in listeners]]
        return likely_steps([*self.on_play, *[op for steps in triggered for op in steps]])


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
        self.extra = False  # it starts outside the deck
        self.is_rule = False  # it is never played, and only holds its goddess's standing rules
        self.is_gift = False  # an extra card that a player may be given without having its goddess
        self.reaction = False
        self.full_power = False
        self.cost = 0
        self.cost_letter = ""
        self.variable_cost: AnyQuantity | None = None
        self.charge = 0
        self.faced_by: Mechanic | None = None
        self.owner = NOBODY
        self.number = 0  # its number among its owner's possible cards, normals first

    def copy_for(self, owner: int, number: int) -> SakuraCard:
        card = SakuraCard(self.id, self.index, self.name, self.goddess, self.kind, self.faces)
        card.slot, card.special, card.cost, card.charge = self.slot, self.special, self.cost, self.charge
        card.reaction, card.full_power, card.faced_by = self.reaction, self.full_power, self.faced_by
        card.action_sets, card.has_keywords = self.action_sets, self.has_keywords
        card.extra, card.is_rule = self.extra, self.is_rule
        card.owner, card.number, card.variable_cost = owner, number, self.variable_cost
        return card

    def key(self) -> str:
        return f"{self.owner} {self.id}"

    def move(self, verb: int, seat: int) -> int:
        """The move by which `seat` names this card with this verb."""
        return self.first_move + verb + (0 if seat == self.owner else 1)
