"""Every phrase that all goddesses share, with what it does and how a card says so."""

from collections.abc import Callable

from kettou.core.engine.ops import AnyCondition, AnyOp
from kettou.core.errors import invalid
from kettou.core.language.vocabulary import Meaning
from kettou.core.text import Joined, Names, Text, msg, plural
from kettou.games.sakura.effects import choices, conditions, ops, play_other
from kettou.games.sakura.effects.conditions import EQUAL, GREATER, LESS, Compare, Constant
from kettou.games.sakura.language.blanks import Amount, Comparison, How, Piles, Sort, card_count, whose
from kettou.games.sakura.language.glossary import ARTISTIC_VIGOR, INFERNO_CARD, RESOLVE_LIFE, TERMS, term_as
from kettou.games.sakura.language.notation import damage_text, range_text
from kettou.games.sakura.language.registry import Language
from kettou.games.sakura.model.memory import COVERED, DECK, HAND
from kettou.games.sakura.model.state import DISCARD, USED
from kettou.games.sakura.model.strikes import (
    BOTH_DAMAGES,
    BOTH_RANGES,
    NO_REACTIONS,
    OVERWHELM,
    SWAPPED,
    Modifier,
    Strike,
)
from kettou.games.sakura.rules import ongoing
from kettou.games.sakura.rules.attack import EffectAttack
from kettou.games.sakura.rules.crystals import LIFE
from kettou.games.sakura.rules.enhancement import GAP
from kettou.games.sakura.rules.modifiers import distances
from kettou.games.sakura.rules.playing import PLAYABLE_FROM_COVERED, TERMINAL

MAX_REPEATS = 10
MAX_RESHAPING = 5

LANGUAGE = Language()
step, condition, modifier = LANGUAGE.steps.phrase, LANGUAGE.conditions.phrase, LANGUAGE.modifiers.phrase
Step = Meaning[AnyOp]
Zone = Meaning[int]
_COVERED = whose(False, TERMS["covered"])


def _at_most(count: int, most: int) -> int:
    if count > most:
        raise invalid(msg("must be at most {n}, not {value}", n=most, value=count))
    return count


# Crystals and vigor


def _arrow_text(source: Zone, sign: str, target: Zone, count: int) -> Text:
    if source.value == target.value:
        raise invalid(msg("an arrow needs two different zones"))
    return Joined([source.text, term_as("arrow", Names({"en": sign})), target.text, f"×{count}"], " ")


def _either_way(source: Zone, target: Zone, count: int) -> ops.Options:
    ways = ((source, target), (target, source))
    return ops.Options(
        [[ops.Arrow(start.value, end.value, count)] for start, end in ways],
        [_arrow_text(start, "→", end, count) for start, end in ways],
    )


@step("{zone} -> {zone} {number}")
def _arrow(source: Zone, target: Zone, count: int) -> Step:
    op = ops.Arrow(source.value, target.value, count, _either_way(source, target, count))
    return Meaning(op, _arrow_text(source, "→", target, count))


@step("{zone} <-> {zone} {number}")
def _two_way_arrow(source: Zone, target: Zone, count: int) -> Step:
    return Meaning(_either_way(source, target, count), _arrow_text(source, "↔", target, count))


@step("gain {number} vigor")
def _gain_vigor(count: int) -> Step:
    return Meaning(ops.GainVigor(False, count), msg("gain {n} {vigor}", n=count, vigor=TERMS["vigor"]))


def _set_vigor(theirs: bool) -> Callable[[int], Step]:
    vigor = whose(theirs, TERMS["vigor"])
    return lambda count: Meaning(ops.SetVigor(theirs, count), msg("{vigor} becomes {n}", vigor=vigor, n=count))


step("set vigor {number}")(_set_vigor(False))
step("set their vigor {number}")(_set_vigor(True))
LANGUAGE.add_step("flinch them", ops.Flinch(True), msg("they {flinch}", flinch=TERMS["flinch"]))


@step("up to {number} free basic actions")
def _free_actions(count: int) -> Step:
    text = plural("you may take {n} basic action for free", "take up to {n} basic actions for free", count)
    return Meaning(ops.FreeBasicActions(False, _at_most(count, MAX_REPEATS)), text)


# Attacks and damage


@step("attack {range} {damage}")
def _attack(reach: int, damage: tuple[int, int], traits: int = 0) -> Step:
    text = msg("attack for {damage} at range {range}", damage=damage_text(*damage), range=range_text(distances(reach)))
    return Meaning(EffectAttack(Strike(reach, *damage), traits), text)


@step("attack {range} {damage} with no reactions")
def _sure_attack(reach: int, damage: tuple[int, int]) -> Step:
    attack = _attack(reach, damage, NO_REACTIONS)
    return Meaning(attack.value, msg("{attack}, with {trait}", attack=attack.text, trait=TERMS["no reactions"]))


@step("they take {number} life damage")
def _life_damage(count: int) -> Step:
    return Meaning(ops.LifeDamage(True, count), msg("they take {n} {life} damage", n=count, life=TERMS["life"]))


for _phrase, _damage_only, _text in (
    ("cancel reacted", False, msg("cancel the attack that this reacts to")),
    ("cancel reacted damage", True, msg("cancel the damage of the attack that this reacts to")),
):
    LANGUAGE.add_step(_phrase, ops.CancelReacted(_damage_only, True), _text)
    LANGUAGE.add_step(
        f"{_phrase} unless special",
        ops.CancelReacted(_damage_only, False),
        msg("{cancel}, unless it is {special}", cancel=_text, special=TERMS["special"]),
    )
LANGUAGE.add_step("you lose", ops.Lose(False), msg("you lose the game"))
LANGUAGE.add_step("end the phase", ops.EndThePhase(), msg("end this phase"))


# Moving cards


@step("draw {number}")
def _draw(count: int) -> Step:
    return Meaning(ops.Draw(False, _at_most(count, MAX_REPEATS)), msg("draw {cards}", cards=card_count(count)))


@step("they draw {number}")
def _they_draw(count: int) -> Step:
    return Meaning(ops.Draw(True, _at_most(count, MAX_REPEATS)), msg("they draw {cards}", cards=card_count(count)))


@step("they discard a {sort} card")
def _they_discard(sort: Sort) -> Step:
    text = msg("they choose and discard {cards}", cards=sort.text())
    if sort.noun or sort.unwanted:
        text = msg("{discard}, or show that they hold none", discard=text)
    return Meaning(choices.TheyDiscard(sort.wanted), text)


@step("they discard {number} cards")
def _they_discard_several(count: int) -> Step:
    op = ops.Repeat(Constant(_at_most(count, MAX_REPEATS)), [choices.TheyDiscard(choices.CardFilter())])
    return Meaning(op, msg("they choose and discard {cards}", cards=card_count(count)))


@step("cover top {number} of their deck")
def _cover_top(count: int) -> Step:
    text = msg("cover {cards} from the top of {deck}", cards=card_count(count), deck=whose(True, TERMS["deck"]))
    return Meaning(ops.CoverTopOfDeck(True, count), text)


@step("put up to {number} from {piles} under deck")
def _put_under(count: int, source: Piles) -> Step:
    if source.theirs or USED in source.piles:
        raise invalid(msg("only your own normal cards can go under your deck"))
    text = msg(
        "put up to {cards} from {piles} under your deck, in any order", cards=card_count(count), piles=source.text
    )
    return Meaning(choices.PutUnderDeck(_at_most(count, MAX_REPEATS), source.piles), text)


for _phrase, _op, _text in (
    ("reshuffle", ops.Reshuffle(False), msg("{reshuffle}, without damage", reshuffle=TERMS["reshuffle"])),
    ("they discard at random", ops.DiscardAtRandom(True), msg("they discard a card at random")),
    ("cover from hand", choices.CoverFromHand(), msg("cover a card from your hand")),
    ("cover from their hand", choices.CoverFromTheirHand(), msg("look at their hand, and cover a card of it")),
    ("cover any from discard", choices.CoverFromDiscard(), msg("cover any number of cards from your discard")),
    ("this card goes to covered", ops.SendThisCard(COVERED), msg("put this card into {pile}", pile=_COVERED)),
    ("this card goes to hand", ops.SendThisCard(HAND), msg("return this card to the hand")),
    ("this card goes to deck", ops.SendThisCard(DECK), msg("put this card on top of the deck")),
    ("restore a special", choices.RestoreSpecial(), msg("one of your used specials becomes unused")),
    (
        "seal from their discard",
        choices.SealFromTheirDiscard(),
        msg("{seal} a card from their discard", seal=TERMS["seal"]),
    ),
    ("return sealed", ops.ReturnSealed(), msg("return the sealed card to their discard")),
):
    LANGUAGE.add_step(_phrase, _op, _text)


# Playing other cards


def _play_from(optional: bool) -> Callable[[Sort, Piles, How], Step]:
    def build(sort: Sort, source: Piles, how: How) -> Step:
        if source.theirs and source.piles != [DISCARD]:
            raise invalid(msg("of their piles, only the discard can be played from"))
        if optional:
            text = msg("from {piles}, you may play {card}", piles=source.text, card=sort.text())
        else:
            text = msg("from {piles}, play {card}", piles=source.text, card=sort.text())
        op = play_other.PlayFrom(sort.wanted, source.piles, source.theirs, how.manner, optional)
        return Meaning(op, how.wording(text))

    return build


step("play a {sort} card from {piles} {manner}")(_play_from(False))
step("may play a {sort} card from {piles} {manner}")(_play_from(True))


@step("play it again from discard {manner}")
def _play_again(how: How) -> Step:
    return Meaning(play_other.PlayItAgain(how.manner), how.wording(msg("play it again from your discard, if you can")))


@step("take a {sort} card from their hand")
def _take_theirs(sort: Sort) -> Step:
    text = msg("look at their hand, where you may play or cover {card}", card=sort.text())
    return Meaning(play_other.TakeFromTheirHand(sort.wanted), text)


# Enhancements


def _empty(theirs: bool) -> Callable[[Sort], Step]:
    noun = msg("an enhancement of theirs") if theirs else msg("an enhancement on either side")
    return lambda sort: Meaning(
        choices.EmptyEnhancement(sort.wanted, theirs),
        msg("choose {card}: all its crystals go to dust", card=sort.text(noun)),
    )


step("empty a {sort} enhancement")(_empty(False))
step("empty a {sort} enhancement of theirs")(_empty(True))
LANGUAGE.add_step(
    "recharge a enhancement",
    choices.RechargeEnhancement(choices.CardFilter(), False),
    msg("an enhancement of your choice, on either side, takes its {charge} from dust again", charge=TERMS["charge"]),
)


# Conditions

NAMED_CONDITIONS: dict[str, AnyCondition] = {
    "resolve": Compare(conditions.Crystals(LIFE), LESS | EQUAL, Constant(RESOLVE_LIFE)),
    "inferno": Compare(conditions.CardNumber(), GREATER | EQUAL, Constant(INFERNO_CARD)),
    "artistic": Compare(conditions.Vigor(False), EQUAL, Constant(ARTISTIC_VIGOR)),
}
for _phrase, _text in (
    ("resolve", msg("your life is at most {n}", n=RESOLVE_LIFE)),
    ("inferno", msg("this is your third or later card this turn")),
    ("artistic", msg("your vigor is {n}", n=ARTISTIC_VIGOR)),
):
    LANGUAGE.add_condition(
        _phrase, NAMED_CONDITIONS[_phrase], msg("{meaning} ({term})", meaning=_text, term=TERMS[_phrase])
    )
for _phrase, _condition, _text in (
    ("from covered", conditions.FromCovered(), msg("this was played from {pile}", pile=_COVERED)),
    ("their aura was damaged", conditions.TheirAuraWasDamaged(), msg("they have taken aura damage this turn")),
    ("it is full power", conditions.ItIsFullPower(), msg("that card is {full_power}", full_power=TERMS["full power"])),
    ("reacted has aura damage", conditions.ReactedAuraDamage(0), msg("this reacts to an attack with aura damage")),
):
    LANGUAGE.add_condition(_phrase, _condition, _text)


@condition("reacted aura damage >= {number}")
def _reacted_damage(least: int) -> Meaning[AnyCondition]:
    return Meaning(conditions.ReactedAuraDamage(least), msg("this reacts to {n} or more aura damage", n=least))


@condition("{quantity} {comparison} {quantity}")
def _compare(left: Amount, comparison: Comparison, right: Amount) -> Meaning[AnyCondition]:
    amount = left.unit(right.value.number) if isinstance(right.value, Constant) else right.text
    return Meaning(Compare(left.value, comparison.outcomes, right.value), left.claim(comparison.wording(amount)))


# Changes to an attack. Each wording follows "gets".


@modifier("{bonus}")
def _bonus(bonus: tuple[int, int]) -> Meaning[Modifier]:
    return Meaning(Modifier(0, *bonus), Joined([f"{bonus[0]:+}/{bonus[1]:+}"]))


@modifier("becomes {range} {damage}")
def _becomes(reach: int, damage: tuple[int, int]) -> Meaning[Modifier]:
    change = Modifier()
    change.becomes = Strike(reach, *damage)
    text = msg(
        "range {range} and damage {damage} instead", range=range_text(distances(reach)), damage=damage_text(*damage)
    )
    return Meaning(change, text)


def _reshaping(field: str, wording: Callable[[int], Text]) -> None:
    @modifier(f"{field.replace('_', ' ')} {{number}}")
    def build(count: int) -> Meaning[Modifier]:
        change = Modifier()
        setattr(change, field, _at_most(count, MAX_RESHAPING))
        return Meaning(change, wording(count))


_reshaping("extend_near", lambda n: msg("{n} more range at the near end", n=n))
_reshaping("extend_far", lambda n: msg("{n} more range at the far end", n=n))
_reshaping("shrink_near", lambda n: msg("{n} less range at the near end", n=n))
_reshaping("shrink_far", lambda n: msg("{n} less range at the far end", n=n))


def _trait(phrase: str, trait: int, text: Text) -> None:
    modifier(phrase)(lambda: Meaning(Modifier(trait), text))


_trait("no reactions", NO_REACTIONS, TERMS["no reactions"])
_trait("both damages", BOTH_DAMAGES, TERMS["both damages"])
_trait("overwhelm", OVERWHELM, TERMS["overwhelm"])
_trait("swap damages", SWAPPED, msg("aura and life damage swapped"))
_trait("both ranges", BOTH_RANGES, msg("the ranges of both faces, if two-faced"))


# Words that a rule asks after

LANGUAGE.keywords |= {
    GAP: TERMS["gap"],
    TERMINAL: TERMS["terminal"],
    PLAYABLE_FROM_COVERED: msg("in your main phase, you may also play this from {pile}", pile=_COVERED),
}
LANGUAGE.exemptions |= {
    ongoing.ADDS_TO_DISTANCE: msg("for every range and condition, this card's crystals count as distance too"),
    ongoing.ARROWS_REVERSED: msg("every {arrow} on your cards is reversed", arrow=TERMS["arrow"]),
    ongoing.DISTANCE_HELD: msg("no card's {arrow} moves crystals out of distance", arrow=TERMS["arrow"]),
    ongoing.COVERED_ARROWS_TWO_WAY: msg(
        "on a card that you play from {pile}, each {arrow} may go either way", pile=_COVERED, arrow=TERMS["arrow"]
    ),
}
