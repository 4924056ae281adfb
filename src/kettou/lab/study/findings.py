"""The few things in a study that matter, in words.

A figure raises an alarm only if it would hold with its interval widened for all the figures of its kind, so that
chance alone raises one of each kind in at most one study of twenty.
"""

import statistics
from dataclasses import dataclass

from kettou.core.decks.format import DeckFormat
from kettou.core.text import Joined, Text, msg
from kettou.lab.intervals import Estimate, z_for
from kettou.lab.study.figures import Figures
from kettou.lab.study.trials import LineUp

FAIR = (0.45, 0.55)
FAIR_MATCHUP = (0.4, 0.6)
NOTABLE_EFFECT = 0.03
SELDOM = 0.3  # of how often the usual card is played
MOST_OF_A_KIND = 4


@dataclass(frozen=True)
class Finding:
    kind: str
    subject: str
    text: Text
    size: float = 0


def percent(share: float) -> str:
    return f"{share:.0%}"


def points(change: float) -> str:
    return f"{100 * change:+.0f}".replace("-0", "0") if abs(change) < 0.005 else f"{100 * change:+.0f}"


def as_share(estimate: Estimate) -> Text:
    return msg(
        "{value} ({low} to {high})",
        value=percent(estimate.value),
        low=percent(estimate.low),
        high=percent(estimate.high),
    )


def as_points(estimate: Estimate) -> Text:
    return msg(
        "{value} points ({low} to {high})",
        value=points(estimate.value),
        low=points(estimate.low),
        high=points(estimate.high),
    )


def name_of(decks: DeckFormat, key: str | LineUp) -> Text:
    return Joined([decks.group_names[group] for group in ([key] if isinstance(key, str) else key)], " + ")


def _outside(estimate: Estimate, band: tuple[float, float]) -> bool:
    return estimate.low > band[1] or estimate.high < band[0]


def findings(figures: Figures, decks: DeckFormat) -> list[Finding]:
    found = [
        Finding("broken", why, msg("{n} games could not be finished: {why}", n=count, why=why), count)
        for why, count in figures.faults.items()
    ]
    return found + (
        _changes(figures, decks) if figures.other.first.count else _balance(figures, decks) + _cards(figures, decks)
    )


def headlines(found: list[Finding]) -> list[Finding]:
    kinds = dict.fromkeys(finding.kind for finding in found)
    ranked = sorted(found, key=lambda finding: -finding.size)
    return [finding for kind in kinds for finding in [each for each in ranked if each.kind == kind][:MOST_OF_A_KIND]]


def _balance(figures: Figures, decks: DeckFormat) -> list[Finding]:
    own, found = figures.own, []
    for line_up, tally in own.line_ups.items():
        if _outside(tally.share(z_for(len(own.line_ups))), FAIR):
            text = msg("{name} wins {share} of its games.", name=name_of(decks, line_up), share=as_share(tally.share()))
            found.append(Finding("line-up", "+".join(line_up), text, abs(tally.average - 0.5)))
    lopsided = [
        (tally.average, a, b)
        for (a, b), tally in own.matchups.items()
        if a != b and tally.share(z_for(len(own.matchups) // 2)).low > FAIR_MATCHUP[1]
    ]
    for size, a, b in sorted(lopsided)[-1:]:
        share = as_share(own.matchups[a, b].share())
        text = msg(
            "The most lopsided pairing: {name} beats {other} in {share}.",
            name=name_of(decks, a),
            other=name_of(decks, b),
            share=share,
        )
        found.append(Finding("matchup", f"{'+'.join(a)} {'+'.join(b)}", text, size))
    if _outside(own.first.share(), FAIR):
        found.append(
            Finding("first player", "", msg("The first player wins {share}.", share=as_share(own.first.share())))
        )
    return found


def _cards(figures: Figures, decks: DeckFormat) -> list[Finding]:
    z, found = z_for(len(figures.cards)), []
    usual = statistics.median([card.effect.average for card in figures.cards.values() if card.effect.count] or [0])
    seldom = SELDOM * statistics.median([card.played.average for card in figures.cards.values()] or [0])
    for id, card in figures.cards.items():
        name, effect = decks.card_names[id], card.effect.mean(z)
        if card.effect.count and effect.low > max(usual, 0) + NOTABLE_EFFECT:
            text = msg(
                "{card} is strong: having it changes the chance of winning by {change}.",
                card=name,
                change=as_points(card.effect.mean()),
            )
            found.append(Finding("strong card", id, text, effect.low))
        if card.played.share().high < seldom:
            text = msg(
                "{card} is not worth playing: the bot played it in {share} of the games that it had it in.",
                card=name,
                share=as_share(card.played.share()),
            )
            found.append(Finding("dead card", id, text, card.played.count * (seldom - card.played.average)))
        elif card.effect.count and effect.high < min(usual, 0) - NOTABLE_EFFECT:
            text = msg(
                "{card} is weak: having it changes the chance of winning by {change}.",
                card=name,
                change=as_points(card.effect.mean()),
            )
            found.append(Finding("weak card", id, text, -effect.high))
    return found


def _changes(figures: Figures, decks: DeckFormat) -> list[Finding]:
    z, found = z_for(len(figures.changes) + 2), []
    for key, tally in figures.changes.items():
        if _outside(tally.mean(z), (0, 0)):
            text = msg(
                "The wins of {name} change by {change}.", name=name_of(decks, key), change=as_points(tally.mean())
            )
            found.append(
                Finding(
                    "change", key if isinstance(key, str) else "+".join(key), text, abs(tally.average) / tally.error
                )
            )
    if _outside(figures.first_change.mean(z), (0, 0)):
        text = msg("The first player's wins change by {change}.", change=as_points(figures.first_change.mean()))
        found.append(Finding("first player", "", text))
    if _outside(figures.length_change.mean(z), (0, 0)):
        length = figures.length_change.mean()
        bounds = {"value": f"{length.value:+.1f}", "low": f"{length.low:+.1f}", "high": f"{length.high:+.1f}"}
        found.append(
            Finding("length", "", msg("A game's length changes by {value} decisions ({low} to {high}).", **bounds))
        )
    return found
