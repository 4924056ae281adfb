"""A study in HTML: as one page that needs no other file, or as the part of it that the server puts in its own page."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from jinja2 import Environment, FileSystemLoader

from kettou.core.text import Joined, Text, msg, plural
from kettou.lab.intervals import Tally
from kettou.lab.study import findings
from kettou.lab.study.figures import Figures
from kettou.lab.study.findings import CARD_FAULTS, FEWEST_GAMES, Finding, is_watched
from kettou.lab.study.pairings import LineUp
from kettou.lab.study.trials import Study

Key = TypeVar("Key", bound=str | LineUp)

TEMPLATES = Path(__file__).parent / "templates"
STYLES = TEMPLATES / "report.css"
BARS = 24


def report(study: Study, figures: Figures, found: list[Finding], language: str) -> str:
    return _drawn("report.html", study, figures, found, language, has_files=True)


def report_body(
    study: Study, figures: Figures, found: list[Finding], language: str, apply_at: str, was_cut: bool
) -> str:
    """Each proposal has a button, which posts its card's id to `apply_at`."""
    return _drawn("body.html", study, figures, found, language, apply_at=apply_at, was_cut=was_cut)


def _drawn(template: str, study: Study, figures: Figures, found: list[Finding], language: str, **more: Any) -> str:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value.render(language) if isinstance(value, Text) else value,
    )
    decks, cards, own = study.format, study.setup.game.describe(study.setup.pack, language)["cards"], figures.own

    def taken(id: str) -> Tally:
        count = figures.cards[id].taken
        return Tally(figures.decks_of_group[cards[id]["group"]], count, count)

    def telling(tallies: Mapping[Key, Tally]) -> list[tuple[Key, Tally]]:
        rows = [(key, tally) for key, tally in tallies.items() if tally.count >= FEWEST_GAMES]
        return sorted((row for row in rows if is_watched(study, row[0])), key=lambda row: -row[1].average)

    matchups = {pair: tally for pair, tally in own.matchups.items() if tally.count >= FEWEST_GAMES}
    rows = [line_up for line_up in study.watched if any((line_up, other) in matchups for other in study.field)]
    headlines, opponents = findings.headlines(found), telling(own.opponents)
    removed = [study.against.format.card_names[id] for id in study.changes.removed] if study.against else []
    return jinja.get_template(template).render(
        msg=msg,
        plural=plural,
        language=language,
        study=study,
        figures=figures,
        fewest=FEWEST_GAMES,
        caveat=findings.caveat(study),
        findings=[finding for finding in headlines if not finding.kind.endswith("proposal")],
        proposals=[finding for finding in found if finding.kind.endswith("proposal")],
        flags={finding.subject: finding.kind for finding in found if finding.kind in CARD_FAULTS},
        standings=[table for table in (telling(own.groups), telling(own.line_ups)) if table],
        opponents=[table for kind in (str, tuple) if (table := [row for row in opponents if isinstance(row[0], kind)])],
        challengers=telling(own.challengers),
        before={**figures.other.groups, **figures.other.line_ups},
        matchups=matchups,
        matrix_rows=rows,
        matrix_columns=[other for other in study.field if any((row, other) in matchups for row in rows)],
        card_rows=_card_rows(study, figures),
        name_of=partial(findings.name_of, decks),
        percent=findings.percent,
        points=findings.points,
        as_share=findings.as_share,
        cards=cards,
        taken=taken,
        changed_cards=Joined([*(decks.card_names[id] for id in study.changes.cards), *removed]),
        histogram=_histogram(own.lengths),
        **more,
    )


def _card_rows(study: Study, figures: Figures) -> list[str]:
    """The cards of which something is known: those whose effect is, from the best down, and then the rest."""
    cards = {id: figures.cards[id] for id in study.subjects}
    tried = [id for id, card in cards.items() if card.effect.count >= FEWEST_GAMES]
    seen = [id for id, card in cards.items() if id not in tried and card.played.count >= FEWEST_GAMES]
    tried.sort(key=lambda id: -cards[id].effect.average)
    return tried + sorted(seen, key=lambda id: -cards[id].played.average)


def _histogram(lengths: Counter[int]) -> list[tuple[int, int]]:
    """Each bar's least length, and its count."""
    if not lengths:
        return []
    least, step = min(lengths), (max(lengths) - min(lengths)) // BARS + 1
    return [
        (start, sum(lengths[n] for n in range(start, start + step))) for start in range(least, max(lengths) + 1, step)
    ]
