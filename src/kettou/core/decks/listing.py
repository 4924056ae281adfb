"""What a list says, before any rule is applied to it; and what its writer should be told."""

from collections import Counter
from dataclasses import dataclass, field

from kettou.core.decks.links import Link
from kettou.core.text import Text, msg


@dataclass(frozen=True)
class AtLine(Text):
    number: int
    why: Text
    skipped: str = ""  # the text that was not used, if that is what this tells

    def render(self, language: str) -> str:
        return msg("line {n}: {why}", n=self.number, why=self.why).render(language)


@dataclass(frozen=True)
class Stated:
    value: str
    line: int


@dataclass
class DeckList:
    counts: Counter[str] = field(default_factory=Counter)
    groups: dict[str, int] = field(default_factory=dict)  # those that it names, each with its first line
    name: str = ""
    code: Stated | None = None
    total: Stated | None = None
    link: Link | None = None
    edition: Stated | None = None  # from an Edition line or a link
    mentioned_edition: Stated | None = None  # in a heading or the title
    notes: list[AtLine] = field(default_factory=list)  # what was skipped or assumed
    problems: list[AtLine] = field(default_factory=list)
    doubts: list[AtLine] = field(default_factory=list)  # problems, if the deck is short of cards
    recognised: int = 0  # names, near misses and codes, even on lines with problems: how well it suits this pack

    @property
    def binding_edition(self) -> Stated | None:
        """A name means the same card in any edition, but a code does not."""
        return self.edition or (self.mentioned_edition if self.code else None)
