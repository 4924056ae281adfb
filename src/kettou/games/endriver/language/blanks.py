"""The blanks of the effect language: groups of units, things to count, and amounts, each with its wording."""

from dataclasses import dataclass
from functools import partial

from kettou.core.engine.ops import AnyQuantity
from kettou.core.errors import invalid
from kettou.core.language.vocabulary import Blank, number
from kettou.core.text import Joined, Text, msg, msg_in, plural
from kettou.games.endriver.effects import conditions
from kettou.games.endriver.effects.conditions import CardCount, Fixed, Per, UnitCount
from kettou.games.endriver.language.glossary import TERMS
from kettou.games.endriver.model import groups
from kettou.games.endriver.model.cards import EQUIPMENT, TIERS, TRAITS, UNIT
from kettou.games.endriver.model.groups import Group

_WAYS = {"hidden": groups.HIDDEN, "face-up": groups.FACE_UP, "equipped": groups.EQUIPPED}
_ADJECTIVES: dict[str, Text] = {
    **{trait: TERMS[trait] for trait in TRAITS},
    **{tier: msg_in("adjective", "{tier}", tier=TERMS[tier]) for tier in TIERS},
    "hidden": TERMS["hidden"],
    "face-up": msg_in("endriver", "face-up"),
    "equipped": msg_in("endriver", "equipped"),
}
# By the words before and after the adjectives: whose units are meant, and whether one of them is picked.
_NOUNS = {
    ("", "ally"): (groups.ALLIES, True),
    ("", "allies"): (groups.ALLIES, False),
    ("", "enemy"): (groups.ENEMIES, True),
    ("", "enemies"): (groups.ENEMIES, False),
    ("own", "unit"): (groups.OWN, True),
    ("own", "units"): (groups.OWN, False),
    ("all", "units"): (groups.EVERYONE, False),
}


@dataclass(frozen=True)
class Adjectives:
    """Adjectives, such as `hidden` or `bronze melee`."""

    words: tuple[str, ...]

    @property
    def traits(self) -> int:
        return sum(TRAITS.get(word, 0) for word in self.words)

    @property
    def way(self) -> int:
        return next((_WAYS[word] for word in self.words if word in _WAYS), groups.ANY_WAY)

    def unit(self, several: bool = False, enemy: bool = False) -> Text:
        """Such as "hidden melee enemy units"."""
        noun = msg_in("endriver", "units") if several else TERMS["unit"].name
        if not self.words:
            return msg("enemy {units}", units=noun) if enemy else noun
        adjectives = Joined([_ADJECTIVES[word] for word in self.words], msg_in("between adjectives", " "))
        if enemy:
            return msg("{adjectives} enemy {units}", adjectives=adjectives, units=noun)
        return msg("{adjectives} {units}", adjectives=adjectives, units=noun)


@dataclass(frozen=True)
class Whom:
    group: Group
    text: Text
    several: bool = False


@dataclass(frozen=True)
class Countable:
    """Something to count, worded as "{holder} 3 {things}{place}": "you have 3 cards in standby"."""

    number: AnyQuantity
    holder: Text
    thing: Text
    things: Text
    place: Text | str = ""

    def blanks(self, n: int) -> dict[str, object]:
        return {"holder": self.holder, "things": self.thing if n == 1 else self.things, "place": self.place}


@dataclass(frozen=True)
class PowerChange:
    value: int
    step: int = 1
    per: Countable | None = None

    def number(self, sign: int) -> AnyQuantity:
        return Fixed(sign * self.value) if self.per is None else Per(sign * self.value, self.step, self.per.number)

    def wording(self, effect: Text) -> Text:
        if self.per is None:
            return effect
        return plural(
            "{effect} for each {things} {holder}{place}",
            "{effect} for every {n} {things} {holder}{place}",
            self.step,
            effect=effect,
            **self.per.blanks(self.step),
        )


def blanks(kind: int, already_named: bool) -> dict[str, Blank]:
    """The readers for a card of this kind, which settles what `self` and `allies` mean."""
    return {
        "self": partial(_self, kind, already_named),
        "group": partial(_whom, kind, already_named),
        "count": partial(_tally, kind),
        "amount": partial(_amount, kind),
        "traits": _traits,
    }


def _self(kind: int, already_named: bool, words: str) -> Text | None:
    if words != "self":
        return None
    if kind not in (UNIT, EQUIPMENT):
        raise invalid(msg("only a unit or equipment can speak of itself"))
    if already_named:
        return msg_in("the same unit", "it")
    return msg("this unit") if kind == UNIT else msg("the equipped unit")


def _description(words: list[str]) -> Adjectives | None:
    fits = all(word in _ADJECTIVES for word in words) and len(set(words)) == len(words)
    return Adjectives(tuple(words)) if fits and sum(word in _WAYS for word in words) <= 1 else None


def _traits(words: str) -> Adjectives | None:
    return _description(words.split()) if words and all(word in TRAITS for word in words.split()) else None


def _described(kind: int, words: str) -> tuple[Group, Adjectives] | None:
    if not words:
        return None
    *before, noun = words.split()
    owner = before.pop(0) if before[:1] in (["own"], ["all"]) else ""
    description = _description(before)
    if description is None or (owner, noun) not in _NOUNS:
        return None
    reach, chosen = _NOUNS[owner, noun]
    if reach == groups.ALLIES and kind not in (UNIT, EQUIPMENT):
        reach = groups.OWN
    return Group(reach, chosen, description.traits, description.way), description


def _whom(kind: int, already_named: bool, words: str) -> Whom | None:
    if itself := _self(kind, already_named, words):
        return Whom(Group(groups.SELF, False), itself)
    if words == "leader":
        return Whom(Group(groups.OWN_LEADER, False), msg("your leader"))
    if words == "their leader":
        return Whom(Group(groups.THEIR_LEADER, False), msg("the enemy leader"))
    if (found := _described(kind, words)) is None:
        return None
    group, description = found
    units, enemy = description.unit(several=True), description.unit(not group.chosen, enemy=True)
    wordings = {
        (groups.ALLIES, True): msg("another of your {units}", units=units),
        (groups.ALLIES, False): msg("your other {units}", units=units),
        (groups.OWN, True): msg("one of your {units}", units=units),
        (groups.OWN, False): msg("your {units}", units=units),
        (groups.ENEMIES, True): msg("one {unit}", unit=enemy) if description.words else msg("an enemy unit"),
        (groups.ENEMIES, False): msg("all {units}", units=enemy),
        (groups.EVERYONE, False): msg("{units} on both sides", units=units),
    }
    return Whom(group, wordings[group.reach, group.chosen], several=not group.chosen)


def _tally(kind: int, words: str) -> Countable | None:
    you, opponent = msg("you have"), msg("your opponent has")
    card, cards = msg_in("counted", "card"), msg_in("counted", "cards")
    firepower = msg_in("counted", "{firepower}", firepower=TERMS["firepower"])
    piles: dict[str, tuple[int, Text, Text, Text | str]] = {
        "hand": (conditions.HAND, card, cards, msg(" in hand")),
        "firepower": (conditions.FIREPOWER, firepower, firepower, ""),
        "standby": (conditions.STANDBY, card, cards, msg(" in {standby}", standby=TERMS["standby"])),
    }
    if (name := words.removeprefix("their ")) in piles:
        pile, one, many, place = piles[name]
        theirs = name != words
        return Countable(CardCount(pile, theirs), opponent if theirs else you, one, many, place)
    if (found := _described(kind, words)) is None:
        return None
    group, description = found
    nouns = [description.unit(), description.unit(several=True)]
    if group.reach == groups.ALLIES:
        nouns = [msg("other {units}", units=noun) for noun in nouns]
    one, many = (msg_in("counted", "{units}", units=noun) for noun in nouns)
    holder = {groups.ENEMIES: opponent, groups.EVERYONE: msg("the two sides have")}.get(group.reach, you)
    return Countable(UnitCount(group), holder, one, many)


def _amount(kind: int, words: str) -> PowerChange | None:
    size, per, counted = words.partition(" per ")
    if (value := number(size)) is None:
        return None
    if not per:
        return PowerChange(value)
    first, _, rest = counted.partition(" ")
    step = number(first)
    tally = _tally(kind, counted if step is None else rest)
    return None if tally is None or step == 0 else PowerChange(value, step or 1, tally)
