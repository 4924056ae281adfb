"""The effect language's syntax, which both games share. `docs/effects.md` describes it."""

import unicodedata
from dataclasses import dataclass

from kettou.core.errors import InvalidInput, invalid, quoted
from kettou.core.text import Text, msg

_TYPED_FORMS = str.maketrans(
    {
        "→": "->",
        "↔": "<->",
        "≥": ">=",
        "≤": "<=",
        "≠": "!=",
        "’": "'",
        "–": "-",
        "—": "-",
        "−": "-",
        "、": ",",
    }
)


@dataclass(frozen=True)
class Phrase:
    """Words that a game's vocabulary gives a meaning: `draw 1`."""

    words: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(self.words)

    def fault(self, why: Text) -> InvalidInput:
        return invalid(msg("in {phrase}: {why}", phrase=quoted(str(self)), why=why))

    def conditions(self) -> list["Phrase"]:
        """The parts of `if a and b`; none if this phrase is not a condition."""
        if self.words[0] != "if" or len(self.words) == 1:
            return []
        return [Phrase(tuple(part.split())) for part in " ".join(self.words[1:]).split(" and ")]


@dataclass(frozen=True)
class Headed:
    """`head: body`, where the head says when, whether or to what the body applies."""

    head: Phrase
    body: "Node"


@dataclass(frozen=True)
class Sequence:
    """`a, b` or `a; b`. A head reaches over commas, up to the next semicolon."""

    items: tuple["Node", ...]


@dataclass(frozen=True)
class Alternatives:
    """`a or b`."""

    options: tuple["Node", ...]


Node = Phrase | Headed | Sequence | Alternatives


def items(node: Node) -> list[Node]:
    """The steps of a node, with sequences inside sequences laid flat."""
    return [step for item in node.items for step in items(item)] if isinstance(node, Sequence) else [node]


def normalized(text: str) -> str:
    """Full-width, typographic and upper-case forms as their plain equivalents."""
    return unicodedata.normalize("NFKC", text).translate(_TYPED_FORMS).lower()
