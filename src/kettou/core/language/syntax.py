"""The effect language's syntax, which both games share. `docs/effects.md` describes it."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput

from kettou.core.errors import InvalidInput, invalid, quoted
from kettou.core.text import Text, msg

MAX_EFFECT_LENGTH = 600
MAX_EFFECT_NESTING = 8
MAX_PHRASE_WORDS = 20

GRAMMAR = r"""
    effect: _BREAK* (clause (_BREAK+ clause)* _BREAK*)?
    ?clause: phrase ":" clause -> headed
           | steps
    ?steps: choice ("," choice)*
    ?choice: term ("or" term)*
    ?term: phrase | "(" effect ")"
    phrase: WORD+

    WORD: /<->|->|[<>=!]=|[<>=]|(?:[\w+\/']|-(?!>))+/
    _BREAK: /[;\n]/
    %ignore /[ \t\r]+/
"""

_FULL_STOP = re.compile(r"。|(?<!\.)\.(?=[\s)]|$)")  # ends a clause, as a semicolon does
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


class _Nodes(Transformer[Token, Node]):
    def phrase(self, words: list[Token]) -> Phrase:
        phrase = Phrase(tuple(str(word) for word in words))
        if len(words) > MAX_PHRASE_WORDS:
            raise phrase.fault(msg("is too long: the limit is {n}", n=MAX_PHRASE_WORDS))
        return phrase

    def headed(self, parts: list[Any]) -> Headed:
        return Headed(*parts)

    def choice(self, options: list[Node]) -> Alternatives:
        return Alternatives(tuple(options))

    def steps(self, steps: list[Node]) -> Sequence:
        return Sequence(tuple(steps))

    effect = steps


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="effect", parser="lalr", transformer=_Nodes())


def parse_effect(text: str) -> list[Node]:
    """The clauses of an effect, in order."""
    if len(text) > MAX_EFFECT_LENGTH:
        raise invalid(msg("is too long: the limit is {n}", n=MAX_EFFECT_LENGTH))
    line = _FULL_STOP.sub(";", normalized(text))
    try:
        effect: Any = _parser().parse(line)
    except UnexpectedInput as error:
        if getattr(getattr(error, "token", None), "type", "") == "$END":
            raise invalid(msg("the effect stops short; something must follow, or a bracket is open")) from None
        rest = line[error.pos_in_stream or 0 :]
        raise invalid(msg("cannot read the effect from {rest}", rest=quoted(rest))) from None
    if _depth(effect) > MAX_EFFECT_NESTING + 2:
        raise invalid(msg("is nested more than {n} deep", n=MAX_EFFECT_NESTING))
    return list(effect.items)


def _depth(node: Node) -> int:
    if isinstance(node, Phrase):
        return 1
    if isinstance(node, Headed):
        return 1 + _depth(node.body)
    children = node.items if isinstance(node, Sequence) else node.options
    return 1 + max([_depth(child) for child in children], default=0)
