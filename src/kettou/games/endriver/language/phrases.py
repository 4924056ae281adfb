"""End River's phrases, each with what it does and how a card says so. `docs/endriver-effects.md` lists them."""

import sys
from collections.abc import Callable
from typing import TypeVar

from kettou.core.engine.ops import AnyCondition, AnyOp, AnyQuantity
from kettou.core.errors import invalid
from kettou.core.language.vocabulary import Meaning, Vocabulary
from kettou.core.text import Term, Text, msg, plural
from kettou.games.endriver.effects import conditions, ops
from kettou.games.endriver.effects.conditions import Between, Fixed
from kettou.games.endriver.language.blanks import Adjectives, Countable, PowerChange, Whom, blanks
from kettou.games.endriver.language.glossary import TERMS
from kettou.games.endriver.model import abilities, cards, groups
from kettou.games.endriver.model.abilities import Aura
from kettou.games.endriver.model.state import ROUNDS

T = TypeVar("T")

ACTIONS = Vocabulary[Meaning[AnyOp]](msg("action"), {})
AURAS = Vocabulary[Meaning[Aura]](msg("lasting effect"), {})
CONDITIONS = Vocabulary[Meaning[AnyCondition]](msg("condition"), {})
MOMENTS = Vocabulary[Meaning[int]](msg("trigger"), {})


def for_kind(vocabulary: Vocabulary[T], kind: int, already_named: bool = False) -> Vocabulary[T]:
    """The same phrases, as a card of this kind means them. A sentence that has named its unit goes on with "it"."""
    bound = Vocabulary[T](vocabulary.noun, blanks(kind, already_named))
    bound.builders = vocabulary.builders
    return bound


def _explained(term: str, text: Text) -> Text:
    """Text that leans on a keyword without quoting it."""
    return _Glossed(text, TERMS[term])


class _Glossed(Text):
    def __init__(self, text: Text, term: Term) -> None:
        self.text = text
        self.term = term

    def render(self, language: str) -> str:
        return self.text.render(language)

    def parts(self) -> tuple[Text, Term]:
        return self.text, self.term


# Actions


@ACTIONS.phrase("boost {group} {amount}")
def _boost(whom: Whom, amount: PowerChange) -> Meaning[AnyOp]:
    text = msg("give {whom} {change} power", whom=whom.text, change=f"+{amount.value}")
    return Meaning(ops.Boost(whom.group, amount.number(1)), _explained("boost", amount.wording(text)))


@ACTIONS.phrase("weaken {group} {amount}")
def _weaken(whom: Whom, amount: PowerChange) -> Meaning[AnyOp]:
    text = msg("give {whom} {change} power", whom=whom.text, change=f"−{amount.value}")
    return Meaning(ops.Weaken(whom.group, amount.number(-1)), _explained("boost", amount.wording(text)))


@ACTIONS.phrase("promote {group}")
def _promote(whom: Whom) -> Meaning[AnyOp]:
    text = msg("{promote} {whom}", promote=TERMS["promote"], whom=whom.text)
    return Meaning(ops.Promote(whom.group), text)


@ACTIONS.phrase("demote {group}")
def _demote(whom: Whom) -> Meaning[AnyOp]:
    text = _explained("promote", msg("take a promotion from {whom}", whom=whom.text))
    return Meaning(ops.Demote(whom.group), text)


@ACTIONS.phrase("purge {group}")
def _purge(whom: Whom) -> Meaning[AnyOp]:
    text = msg("strip {whom} of promotions, boosts and equipment", whom=whom.text)
    return Meaning(ops.Purge(whom.group), _explained("boost", text))


@ACTIONS.phrase("destroy {group}")
def _destroy(whom: Whom) -> Meaning[AnyOp]:
    text: Text = msg("send {whom} to {standby}", whom=whom.text, standby=TERMS["standby"])
    group = whom.group
    if group.reach not in (groups.ENEMIES, groups.THEIR_LEADER, groups.EVERYONE):
        return Meaning(ops.Sacrifice(group), text)
    if not group.traits & (cards.TRAITS["bronze"] | cards.TRAITS["silver"]) and group.way != groups.HIDDEN:
        text = msg("{effect} (face-up {gold} enemies are safe)", effect=text, gold=TERMS["gold"])
    return Meaning(ops.Destroy(group), text)


@ACTIONS.phrase("snipe")
def _snipe() -> Meaning[AnyOp]:
    return Meaning(ops.Snipe(), msg("{snipe} an enemy unit or environment", snipe=TERMS["snipe"]))


@ACTIONS.phrase("scout")
def _scout() -> Meaning[AnyOp]:
    return Meaning(ops.Scout(True), _explained("scout", msg("turn a hidden enemy unit face up")))


@ACTIONS.phrase("scout all")
def _scout_all() -> Meaning[AnyOp]:
    return Meaning(ops.Scout(False), _explained("scout", msg("turn every hidden enemy unit face up")))


@ACTIONS.phrase("heal")
@ACTIONS.phrase("heal {traits}")
def _heal(description: Adjectives | None = None) -> Meaning[AnyOp]:
    description = description or Adjectives(())
    text = msg("bring back one {unit} from your {standby}", unit=description.unit(), standby=TERMS["standby"])
    return Meaning(ops.Heal(description.traits), _explained("heal", text))


@ACTIONS.phrase("muster")
def _muster() -> Meaning[AnyOp]:
    return Meaning(ops.Muster(), msg("{muster} the top card of your deck", muster=TERMS["muster"]))


@ACTIONS.phrase("dispel")
def _dispel() -> Meaning[AnyOp]:
    text = msg("end the enemy {environment} (unless it is gold)", environment=TERMS["environment"])
    return Meaning(ops.Dispel(), text)


@ACTIONS.phrase("draw {number}")
def _draw(count: int) -> Meaning[AnyOp]:
    return Meaning(ops.DrawCards(count), plural("draw a card", "draw {n} cards", count))


@ACTIONS.phrase("load {number}")
def _load(count: int) -> Meaning[AnyOp]:
    return Meaning(ops.Load(count), msg("gain {n} {firepower}", n=count, firepower=TERMS["firepower"]))


@ACTIONS.phrase("burn {number}")
def _burn(count: int) -> Meaning[AnyOp]:
    return Meaning(ops.Burn(count), msg("burn {n} enemy {firepower}", n=count, firepower=TERMS["firepower"]))


@ACTIONS.phrase("bury {number}")
def _bury(count: int) -> Meaning[AnyOp]:
    text = plural(
        "put the top card of your deck into {standby}",
        "put the top {n} cards of your deck into {standby}",
        count,
        standby=TERMS["standby"],
    )
    return Meaning(ops.Bury(count), text)


# Auras


def _aura(gives: int, whom: Whom, amount: AnyQuantity, text: Text) -> Meaning[Aura]:
    if whom.group.chosen:
        raise invalid(msg('a lasting effect cannot pick a unit; name them all, or begin with "on arrival:"'))
    return Meaning(Aura(gives, whom.group, amount, []), text)


def _has_power(whom: Whom, change: str) -> Text:
    return plural(
        "{whom} has {change} power", "{whom} have {change} power", 1 + whom.several, whom=whom.text, change=change
    )


@AURAS.phrase("boost {group} {amount}")
def _boosted(whom: Whom, amount: PowerChange) -> Meaning[Aura]:
    return _aura(abilities.POWER, whom, amount.number(1), amount.wording(_has_power(whom, f"+{amount.value}")))


@AURAS.phrase("weaken {group} {amount}")
def _weakened(whom: Whom, amount: PowerChange) -> Meaning[Aura]:
    return _aura(abilities.POWER, whom, amount.number(-1), amount.wording(_has_power(whom, f"−{amount.value}")))


@AURAS.phrase("promote {group}")
def _promoted(whom: Whom) -> Meaning[Aura]:
    text = plural("{whom} is one rank higher", "{whom} are one rank higher", 1 + whom.several, whom=whom.text)
    return _aura(abilities.RANK, whom, Fixed(1), _explained("promote", text))


@AURAS.phrase("demote {group}")
def _demoted(whom: Whom) -> Meaning[Aura]:
    text = plural("{whom} is one rank lower", "{whom} are one rank lower", 1 + whom.several, whom=whom.text)
    return _aura(abilities.RANK, whom, Fixed(-1), _explained("promote", text))


@AURAS.phrase("shield {group}")
def _shielded(whom: Whom) -> Meaning[Aura]:
    if whom.group.reach == groups.SELF:
        text = msg("{whom} cannot be chosen by the enemy", whom=whom.text)
    else:
        text = msg("{whom}, if face up, cannot be chosen by the enemy", whom=whom.text)
    return _aura(abilities.SHIELD, whom, Fixed(1), text)


# Conditions


def _between(tally: Countable, least: int, most: int) -> Meaning[AnyCondition]:
    if least > most:
        raise invalid(msg("this can never be true"))
    n = least if most == sys.maxsize else most
    bound = msg("exactly") if least == most else msg("at least") if most == sys.maxsize else msg("at most")
    if most == 0:
        text = msg("{holder} no {things}{place}", **tally.blanks(0))
    else:
        text = msg("{holder} {bound} {n} {things}{place}", bound=bound, n=n, **tally.blanks(n))
    return Meaning(Between(tally.number, least, most), text)


def _comparison(sign: str, bounds: Callable[[int], tuple[int, int]]) -> None:
    CONDITIONS.phrase(f"{{count}} {sign} {{number}}")(lambda tally, n: _between(tally, *bounds(n)))


_comparison(">=", lambda n: (n, sys.maxsize))
_comparison(">", lambda n: (n + 1, sys.maxsize))
_comparison("<=", lambda n: (0, n))
_comparison("<", lambda n: (0, n - 1))
_comparison("==", lambda n: (n, n))


@CONDITIONS.phrase("round == {number}")
def _in_round(number: int) -> Meaning[AnyCondition]:
    if not 1 <= number <= ROUNDS:
        raise invalid(msg("this can never be true"))
    return Meaning(conditions.InRound(number), msg("it is round {n}", n=number))


@CONDITIONS.phrase("lost a round")
def _lost_a_round() -> Meaning[AnyCondition]:
    return Meaning(conditions.LostARound(), msg("you have lost a round"))


@CONDITIONS.phrase("opponent passed")
def _opponent_passed() -> Meaning[AnyCondition]:
    return Meaning(conditions.OpponentPassed(), msg("your opponent has passed"))


@CONDITIONS.phrase("own environment")
def _own_environment() -> Meaning[AnyCondition]:
    return Meaning(conditions.HasEnvironment(), msg("you have an {environment}", environment=TERMS["environment"]))


@CONDITIONS.phrase("{self} equipped")
def _equipped(unit: Text) -> Meaning[AnyCondition]:
    return Meaning(conditions.IsEquipped(), msg("{unit} has {equipment}", unit=unit, equipment=TERMS["equipment"]))


# Moments


@MOMENTS.phrase("on {self} fall")
def _on_fall(unit: Text) -> Meaning[int]:
    return Meaning(abilities.ON_FALL, msg("when {unit} {falls}", unit=unit, falls=TERMS["fall"]))


def _moment(phrase: str, moment: int, text: Text) -> None:
    MOMENTS.phrase(phrase)(lambda: Meaning(moment, text))


_moment("on arrival", abilities.ON_ARRIVAL, msg("on {arrival}", arrival=TERMS["arrival"]))
_moment("on turn", abilities.ON_TURN, msg("at the start of your turn"))
_moment("on pass", abilities.ON_PASS, msg("when you pass"))
_moment("on skill", abilities.ON_SKILL, msg("after you use an {skill}", skill=TERMS["active"]))
_moment("on ally arrival", abilities.ON_ALLY_ARRIVAL, _explained("arrival", msg("whenever an ally arrives")))
_moment("on ally hidden", abilities.ON_ALLY_HIDDEN, msg("whenever you place a {hidden} unit", hidden=TERMS["hidden"]))
_moment("on ally fall", abilities.ON_ALLY_FALL, msg("whenever an ally {falls}", falls=TERMS["fall"]))
_moment("on enemy arrival", abilities.ON_ENEMY_ARRIVAL, _explained("arrival", msg("whenever an enemy unit arrives")))
_moment("on enemy fall", abilities.ON_ENEMY_FALL, msg("whenever an enemy unit {falls}", falls=TERMS["fall"]))
