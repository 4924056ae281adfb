"""What a game tells the list reader: the names of its cards, and its own ways of passing a deck around."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from kettou.core.decks.links import Link, Query
from kettou.core.input.spelling import Index
from kettou.core.text import Text, msg


@dataclass(frozen=True)
class Edition:
    name: Text
    pattern: re.Pattern[str]  # whatever people call it


@dataclass(frozen=True)
class Dialect:
    game: str
    cards: Index
    groups: Index  # its goddesses or factions
    headings: str  # its words for the parts of a deck, with spaces between
    singles: bool = False  # a deck holds no card twice, so a number beside a heading is never a card's count
    labels: str = ""  # what may stand beside a card's name and adds nothing to it, such as its slot
    editions: Mapping[str, Edition] = field(default_factory=dict)
    code: re.Pattern[str] | None = None  # the shape of its deck codes
    read_link: Callable[[Query], Link | None] | None = None  # for the links of its players' own tools

    def editions_in(self, text: str) -> list[str]:
        return [id for id, edition in self.editions.items() if edition.pattern.search(text)]

    def edition_name(self, id: str | None) -> Text:
        return self.editions[id or ""].name

    def other_edition(self, stated: str, used: str | None) -> Text:
        return msg(
            "this list is for {stated}, not {edition}",
            stated=self.edition_name(stated),
            edition=self.edition_name(used),
        )
