"""The few things in a study that matter, in words.

A figure raises an alarm only if it would hold with its interval widened for all the figures of its kind, so that
chance alone raises one of each kind in at most one study of twenty.
"""

from dataclasses import dataclass

from kettou.core.decks.format import DeckFormat
from kettou.core.engine.state import Json
from kettou.core.text import Joined, Text, msg, plural
from kettou.lab.intervals import Estimate, Tally, z_for
from kettou.lab.study.figures import Figures
from kettou.lab.study.pairings import LineUp
from kettou.lab.study.trials import Study

FAIR = (0.45, 0.55)
FAIR_MATCHUP = (0.4, 0.6)
NOTABLE_EFFECT = 0.05
SELDOM = 0.3  # of how often the usual card is played
MOST_OF_A_KIND = 4
FEWEST_GAMES = 10  # a figure that rests on fewer says nothing
CARD_FAULTS = ("strong card", "weak card", "dead card")


@dataclass(frozen=True)
class Finding:
    kind: str
    subject: str
    text: Text
    size: float = 0
    fields: Json | None = None  # for a proposal, those of the card that it sets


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


def is_watched(study: Study, key: str | LineUp) -> bool:
    """The others meet only the watched, so their figures would mislead."""
    if isinstance(key, str):
        return key in study.changes.groups or study.watched == study.field
    return key in study.watched


def caveat(study: Study) -> Text | None:
    """How far to trust a study by a bot that does not plan."""
    if study.bot.name == "random":
        return msg("The bot random played this study. It can show that cards work, and says nothing of their balance.")
    if study.bot.name == "easy":
        return msg(
            "The bot easy played this study, and it does not plan. Trust it for cards that are broken or far too "
            "strong. It makes a card or a deck that needs planning look weak, by as much as 25 points, so run the "
            "study again with --bot planner before you change one."
        )
    return None


def _unfinished(why: str, count: int) -> Finding:
    words = plural("{n} game could not be finished: {why}", "{n} games could not be finished: {why}", count, why=why)
    return Finding("broken", why, words, count)


def findings(study: Study, figures: Figures) -> list[Finding]:
    found = [_unfinished(why, count) for why, count in figures.faults.items()]
    found += [
        Finding("broken", why, msg("The bots had to avoid a move that the engine refuses: {why}", why=why))
        for why in sorted(figures.refusals - figures.faults.keys())
    ]
    if figures.other.first.count:
        found += _changes(study, figures)
    # Against a pack that plays the same, only a difference is news.
    if study.changes.groups or not study.against:
        found += _balance(study, figures) + _cards(study, figures)
    return found + _untried(study, figures)


def headlines(found: list[Finding]) -> list[Finding]:
    kinds = dict.fromkeys(finding.kind for finding in found)
    ranked = sorted(found, key=lambda finding: -finding.size)
    return [finding for kind in kinds for finding in [each for each in ranked if each.kind == kind][:MOST_OF_A_KIND]]


def _balance(study: Study, figures: Figures) -> list[Finding]:
    own, decks, found = figures.own, study.format, []
    for line_up, tally in own.line_ups.items():
        if is_watched(study, line_up) and _outside(tally.share(z_for(len(study.watched))), FAIR):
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


def _cards(study: Study, figures: Figures) -> list[Finding]:
    z, seldom, found = z_for(len(study.subjects)), SELDOM * figures.usually_played, []
    for id in study.subjects:
        name, card = study.format.card_names[id], figures.cards[id]
        effect, is_tried = card.effect.change(z), card.effect.count >= FEWEST_GAMES
        if is_tried and effect.low > 0 and effect.value >= NOTABLE_EFFECT:
            text = msg(
                "{card} is strong: having it changes the chance of winning by {change}.",
                card=name,
                change=as_points(card.effect.change()),
            )
            found.append(Finding("strong card", id, text, effect.low))
        if card.played.share().high < seldom:
            text = msg(
                "{card} is not worth playing: the bot played it in {share} of the games that it had it in.",
                card=name,
                share=as_share(card.played.share()),
            )
            found.append(Finding("dead card", id, text, card.played.count * (seldom - card.played.average)))
        elif is_tried and effect.high < 0 and effect.value <= -NOTABLE_EFFECT:
            text = msg(
                "{card} is weak: having it changes the chance of winning by {change}.",
                card=name,
                change=as_points(card.effect.change()),
            )
            found.append(Finding("weak card", id, text, -effect.high))
    return found


def _untried(study: Study, figures: Figures) -> list[Finding]:
    """A designer must not take silence about a changed card for approval."""
    names = [study.format.card_names[id] for id in study.changes.cards if figures.cards[id].effect.count < FEWEST_GAMES]
    text = msg(
        "These new or changed cards were tried too seldom to be judged, for want of games or of a deck that may hold "
        "them: {cards}",
        cards=Joined(names),
    )
    return [Finding("untried cards", "", text)] if names else []


def _differs(change: Tally, z: float) -> bool:
    # A few games that happen to agree have no spread, and so would look certain.
    return change.count >= FEWEST_GAMES and _outside(change.mean(z), (0, 0))


def _changes(study: Study, figures: Figures) -> list[Finding]:
    changes = {key: tally for key, tally in figures.changes.items() if is_watched(study, key)}
    z, decks, found = z_for(len(changes) + 2), study.format, []
    for key, tally in changes.items():
        if _differs(tally, z):
            text = msg(
                "The wins of {name} change by {change}.", name=name_of(decks, key), change=as_points(tally.change())
            )
            found.append(
                Finding(
                    "change", key if isinstance(key, str) else "+".join(key), text, abs(tally.average) / tally.error
                )
            )
    if _differs(figures.first_change, z):
        text = msg("The first player's wins change by {change}.", change=as_points(figures.first_change.change()))
        found.append(Finding("first player", "", text))
    if _differs(figures.length_change, z):
        length = figures.length_change.mean()
        bounds = {"value": f"{length.value:+.1f}", "low": f"{length.low:+.1f}", "high": f"{length.high:+.1f}"}
        found.append(
            Finding("length", "", msg("A game's length changes by {value} decisions ({low} to {high}).", **bounds))
        )
    return found
