"""What can stand in a phrase's blank: zones, piles, quantities and sorts of card, each with its wording."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kettou.core.engine.ops import AnyQuantity
from kettou.core.language.vocabulary import Meaning, number
from kettou.core.text import Joined, Text, msg, msg_in, plural
from kettou.games.sakura.effects import conditions
from kettou.games.sakura.effects.choices import ANY_KIND, CardFilter
from kettou.games.sakura.effects.conditions import EQUAL, GREATER, LESS
from kettou.games.sakura.effects.play_other import Manner
from kettou.games.sakura.language.glossary import TERMS, term_as
from kettou.games.sakura.model.cards import KINDS
from kettou.games.sakura.model.state import PILES
from kettou.games.sakura.rules import crystals


def _owned(words: str) -> tuple[bool, str]:
    """Whether it is the opponent's, and what it is."""
    return words.startswith("their "), words.removeprefix("their ").removeprefix("your ")


def whose(theirs: bool, thing: Text) -> Text:
    return msg("their {zone}", zone=thing) if theirs else msg("your {zone}", zone=thing)


def card_count(count: int) -> Text:
    return plural("{n} card", "{n} cards", count)


def zone(words: str) -> Meaning[int] | None:
    theirs, name = _owned(words)
    if name not in crystals.ZONES:
        return None
    index = crystals.ZONES.index(name)
    if index < crystals.LIFE:
        return Meaning(index, TERMS[name]) if name == words else None
    return Meaning(index + crystals.THEIRS * theirs, whose(theirs, TERMS[name]))


@dataclass(frozen=True)
class Piles:
    piles: list[int]
    theirs: bool
    text: Text


def piles(words: str) -> Piles | None:
    """`covered`, `discard and used`, `their discard`."""
    theirs, listed = _owned(words)
    names = listed.split(" and ")
    if len(set(names)) < len(names) or not set(names) <= {"hand", "covered", "discard", "used"}:
        return None
    texts = [msg("used specials") if name == "used" else TERMS[name] for name in names]
    return Piles([PILES.index(name) for name in names], theirs, whose(theirs, Joined(texts, msg_in("piles", " or "))))


@dataclass(frozen=True)
class Amount:
    """A number that a condition can compare. `claim` words that it is some amount, which `unit` has worded."""

    value: AnyQuantity
    text: Text
    claim: Callable[[Text], Text]
    unit: Callable[[int], object] = str


def quantity(words: str) -> Amount | None:
    theirs, name = _owned(words)
    if (constant := number(words)) is not None:
        return _counted(conditions.Constant(constant), Joined([constant]))
    if (crystal_zone := zone(words)) is not None:
        subject = crystal_zone.text if crystal_zone.value >= crystals.LIFE else msg("the {zone}", zone=TERMS[name])
        return _counted(conditions.Crystals(crystal_zone.value), subject)
    if name == "vigor":
        return _counted(conditions.Vigor(theirs), whose(theirs, TERMS[name]))
    if name in ("hand", "covered", "deck", "discard"):
        pile = whose(theirs, TERMS[name])
        size = conditions.PileSize(PILES.index(name), theirs)
        return Amount(size, pile, lambda amount: msg("{pile} holds {amount}", pile=pile, amount=amount), card_count)
    if name == "enhancements":
        return _enhancements(theirs)
    return None


def _counted(value: AnyQuantity, subject: Text) -> Amount:
    return Amount(value, subject, lambda amount: msg("{subject} is {amount}", subject=subject, amount=amount))


def _enhancements(theirs: bool) -> Amount:
    def claim(amount: Text) -> Text:
        return msg("they control {amount}", amount=amount) if theirs else msg("you control {amount}", amount=amount)

    subject = whose(theirs, msg("enhancements"))
    return Amount(
        conditions.Enhancements(theirs), subject, claim, lambda n: plural("{n} enhancement", "{n} enhancements", n)
    )


@dataclass(frozen=True)
class Comparison:
    outcomes: int
    wording: Callable[[object], Text]


_EXACTLY = Comparison(EQUAL, lambda n: Joined([n]))
COMPARISONS = {
    "==": _EXACTLY,
    "=": _EXACTLY,
    "!=": Comparison(LESS | GREATER, lambda n: msg_in("amount", "other than {n}", n=n)),
    "<": Comparison(LESS, lambda n: msg_in("amount", "less than {n}", n=n)),
    ">": Comparison(GREATER, lambda n: msg_in("amount", "more than {n}", n=n)),
    "<=": Comparison(LESS | EQUAL, lambda n: msg_in("amount", "at most {n}", n=n)),
    ">=": Comparison(GREATER | EQUAL, lambda n: msg_in("amount", "at least {n}", n=n)),
}


@dataclass(frozen=True)
class Sort:
    """Which cards an effect may touch."""

    wanted: CardFilter
    noun: Text | None
    unwanted: list[Text]

    def text(self, plain_noun: Text | None = None) -> Text:
        noun = self.noun or plain_noun or msg("a card")
        match self.unwanted:
            case []:
                return noun
            case [only]:
                return msg("{card} that is not {sort}", card=noun, sort=only)
        *others, last = self.unwanted
        return msg("{card} that is neither {sort} nor {other}", card=noun, sort=Joined(others), other=last)


_A_KIND = {
    "attack": term_as("attack", msg("an attack")),
    "action": term_as("action", msg("an action")),
    "enhancement": term_as("enhancement", msg("an enhancement")),
}


def sort(words: str, keywords: Mapping[str, Text]) -> Sort | None:
    """Nothing, or words such as `attack`, `trap` and `non-full-power`. At most one says what the card is."""
    wanted, nouns, unwanted = CardFilter(), list[Text](), list[Text]()
    for word in dict.fromkeys(words.split()):
        negated = word.removeprefix("non-")
        if word in KINDS:
            wanted.kinds &= 1 << KINDS.index(word)
            nouns.append(_A_KIND[word])
        elif word in keywords:
            wanted.keyword = word
            nouns.append(msg("a {keyword} card", keyword=keywords[word]))
        elif negated in KINDS:
            wanted.kinds &= ANY_KIND - (1 << KINDS.index(negated))
            unwanted.append(_A_KIND[negated])
        elif word == "non-full-power":
            wanted.full_power = False
            unwanted.append(TERMS["full power"])
        elif word == "non-special":
            wanted.special = False
            unwanted.append(TERMS["special"])
        else:
            return None
    return Sort(wanted, nouns[0] if nouns else None, unwanted) if len(nouns) <= 1 else None


@dataclass(frozen=True)
class How:
    manner: Manner
    wording: Callable[[Text], Text]


manner = {
    "": How(Manner(), lambda play: play),
    "with no reactions": How(
        Manner(no_reactions=True),
        lambda play: msg("{play}; its attack has {trait}", play=play, trait=TERMS["no reactions"]),
    ),
    "as this reaction": How(
        Manner(as_reaction=True),
        lambda play: msg("{play}; if this is a {reaction}, so is that card", play=play, reaction=TERMS["reaction"]),
    ),
    "for free": How(Manner(free=True), lambda play: msg("{play}, without its {cost}", play=play, cost=TERMS["cost"])),
}.get
