"""A study as one HTML page that needs no other file."""

import json
from collections import Counter
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from kettou.core.text import Text, msg, plural
from kettou.lab.intervals import Tally
from kettou.lab.study import findings
from kettou.lab.study.figures import Figures
from kettou.lab.study.findings import Finding
from kettou.lab.study.trials import Study, line_ups

BARS = 24


def report(study: Study, figures: Figures, found: list[Finding], language: str, has_files: bool) -> str:
    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value.render(language) if isinstance(value, Text) else value,
    )
    decks, cards = study.format, study.setup.game.describe(study.setup.pack, language)["cards"]

    def taken(id: str) -> Tally:
        count = figures.cards[id].taken
        return Tally(figures.decks_of_group[cards[id]["group"]], count, count)

    return jinja.get_template("report.html").render(
        msg=msg,
        plural=plural,
        language=language,
        study=study,
        figures=figures,
        findings=findings.headlines(found),
        flags={finding.subject: finding.kind for finding in found if finding.kind.endswith(" card")},
        line_ups=[line_up for line_up in line_ups(decks) if any(line_up in pair for pair in figures.own.matchups)],
        name_of=partial(findings.name_of, decks),
        percent=findings.percent,
        points=findings.points,
        as_share=findings.as_share,
        cards=cards,
        taken=taken,
        changed_cards=_changed_cards(study),
        histogram=_histogram(figures.own.lengths),
        has_files=has_files,
    )


def _changed_cards(study: Study) -> list[str]:
    if study.against is None:
        return []
    new, old = (_cards_as_played(setup.source) for setup in (study.setup, study.against))
    return [id for id in dict.fromkeys([*new, *old]) if new.get(id) != old.get(id)]


def _cards_as_played(source: str) -> dict[str, object]:
    """Aliases only help a deck list to find a card."""
    return {id: {**card, "aliases": None} for id, card in json.loads(source)["cards"].items()}


def _histogram(lengths: Counter[int]) -> list[tuple[int, int]]:
    """Each bar's least length, and its count."""
    if not lengths:
        return []
    least, step = min(lengths), (max(lengths) - min(lengths)) // BARS + 1
    return [
        (start, sum(lengths[n] for n in range(start, start + step))) for start in range(least, max(lengths) + 1, step)
    ]
