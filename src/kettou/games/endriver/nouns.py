"""The blanks of the effect language: groups of units, things to count, and amounts, each with its wording."""

from dataclasses import dataclass
from functools import partial

from kettou.core.errors import invalid
from kettou.core.text import Text, msg, msg_in, plural
from kettou.core.vocabulary import Blank, number
from kettou.games.endriver import groups
from kettou.games.endriver.cards import EQUIPMENT, TRAITS, UNIT
from kettou.games.endriver.glossary import TERMS
from kettou.games.endriver.groups import Fixed, Group, Number, Per, PileSize, UnitCount

_WAYS = {"hidden": groups.HIDDEN, "face-up": groups.FACE_UP, "equipped": groups.EQUIPPED}
_ADJECTIVES: dict[str, Text] = {
    **{trait: TERMS[trait] for trait in TRAITS},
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
class Description:
    """Adjectives, such as `hidden` or `bronze melee`."""

    words: tuple[str, ...]

    @property
    def traits(self) -> int:
        return sum(TRAITS.get(word, 0) for word in self.words)

    @property
    def way(self) -> int:
        return next((_WAYS[word] for word in self.words if word in _WAYS), groups.ANY_WAY)

    def of(self, noun: Text) -> Text:
        for word in reversed(self.words):
            noun = msg_in("endriver", "{adjective} {noun}", adjective=_ADJECTIVES[word], noun=noun)
        return noun

    def unit(self) -> Text:
        return self.of(TERMS["unit"].name)

    def units(self) -> Text:
        return self.of(msg_in("endriver", "units"))


@dataclass(frozen=True)
class Whom:
    group: Group
    text: Text
    several: bool = False


@dataclass(frozen=True)
class Tally:
    """Something to count, worded as "3 {things} {place}"."""

    number: Number
    thing: Text
    things: Text
    place: Text


@dataclass(frozen=True)
class Amount:
    value: int
    step: int = 1
    per: Tally | None = None

    def number(self, sign: int) -> Number:
        return Fixed(sign * self.value) if self.per is None else Per(sign * self.value, self.step, self.per.number)

    def wording(self, effect: Text) -> Text:
        if self.per is None:
            return effect
        one, many = self.per.thing, self.per.things
        return plural(
            "{effect} for each {things} {place}",
            "{effect} for every {n} {things} {place}",
            self.step,
            effect=effect,
            things=one if self.step == 1 else many,
            place=self.per.place,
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


def _description(words: list[str]) -> Description | None:
    fits = all(word in _ADJECTIVES for word in words) and len(set(words)) == len(words)
    return Description(tuple(words)) if fits and sum(word in _WAYS for word in words) <= 1 else None


def _traits(words: str) -> Description | None:
    return _description(words.split()) if words and all(word in TRAITS for word in words.split()) else None


def _described(kind: int, words: str) -> tuple[Group, Description] | None:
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
    unit, units = description.unit(), description.units()
    wordings = {
        (groups.ALLIES, True): msg("another of your {units}", units=units),
        (groups.ALLIES, False): msg("your other {units}", units=units),
        (groups.OWN, True): msg("one of your {units}", units=units),
        (groups.OWN, False): msg("your {units}", units=units),
        (groups.ENEMIES, True): msg("an enemy {unit}", unit=unit),
        (groups.ENEMIES, False): msg("all enemy {units}", units=units),
        (groups.EVERYONE, False): msg("{units} on both sides", units=units),
    }
    return Whom(group, wordings[group.reach, group.chosen], several=not group.chosen)


def _tally(kind: int, words: str) -> Tally | None:
    standby, firepower = TERMS["standby"], TERMS["firepower"]
    piles = {
        "hand": (groups.HAND, msg("in your hand")),
        "their hand": (groups.HAND, msg("in your opponent's hand")),
        "firepower": (groups.FIREPOWER, msg("in your {pile}", pile=firepower)),
        "their firepower": (groups.FIREPOWER, msg("in your opponent's {pile}", pile=firepower)),
        "standby": (groups.STANDBY, msg("in your {pile}", pile=standby)),
        "their standby": (groups.STANDBY, msg("in your opponent's {pile}", pile=standby)),
    }
    if words in piles:
        pile, place = piles[words]
        size = PileSize(pile, words.startswith("their"))
        return Tally(size, msg_in("counted", "card"), msg_in("counted", "cards"), place)
    if (found := _described(kind, words)) is None:
        return None
    group, description = found
    nouns = [description.unit(), description.units()]
    if group.reach == groups.ALLIES:
        nouns = [msg("other {units}", units=noun) for noun in nouns]
    one, many = (msg_in("counted", "{units}", units=noun) for noun in nouns)
    places = {groups.ENEMIES: msg("on the enemy side"), groups.EVERYONE: msg("on the table")}
    return Tally(UnitCount(group), one, many, places.get(group.reach, msg("on your side")))


def _amount(kind: int, words: str) -> Amount | None:
    size, per, counted = words.partition(" per ")
    if (value := number(size)) is None:
        return None
    if not per:
        return Amount(value)
    first, _, rest = counted.partition(" ")
    step = number(first)
    tally = _tally(kind, counted if step is None else rest)
    return None if tally is None or step == 0 else Amount(value, step or 1, tally)
