"""Parses an effect. It stands apart from `syntax` because Lark is slow to import."""

import re
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput

from kettou.core.errors import invalid, quoted
from kettou.core.language.syntax import Alternatives, Headed, Node, Phrase, Sequence, normalized
from kettou.core.text import msg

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
