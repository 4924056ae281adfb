"""The rules and the lessons are prose in every language, in which `[id]` names a keyword or a card."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kettou.core.contract.game import AnyGame
from kettou.core.input.files import read_yaml
from kettou.core.input.schema import Fields, Wording, checked
from kettou.core.text import Names


@dataclass(frozen=True)
class Passage:
    """Plain words, or a mention, whose id is written with a capital where it opens a sentence."""

    words: str
    is_mention: bool


def runs(wording: dict[str, str], language: str) -> Iterator[Passage]:
    for index, words in enumerate(re.split(r"\[([\w -]+)\]", Names(wording).render(language))):
        yield Passage(words, index % 2 == 1)


class Chapter(Fields):
    title: Wording
    paragraphs: list[Wording]


class _RulesFile(Fields):
    chapters: list[Chapter]


@cache
def rules_of(game: AnyGame) -> list[Chapter]:
    return checked(_RulesFile, read_yaml(game.coaching.folder / "rules.yaml")).chapters
