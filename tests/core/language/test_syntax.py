from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kettou import InvalidInput
from kettou.core.language.parser import parse_effect
from kettou.core.language.syntax import Alternatives, Headed, Phrase, Sequence, items


def phrase(words):
    return Phrase(tuple(words.split()))


DRAW, FLIP, READY = phrase("draw 1"), phrase("flip"), phrase("if vigor == 2")


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("", []),
        ("draw 1; flip", [DRAW, FLIP]),
        ("\ndraw 1\r\n\nflip;", [DRAW, FLIP]),
        ("if vigor==2: draw 1, flip; flip", [Headed(READY, Sequence((DRAW, FLIP))), FLIP]),
        ("draw 1 or flip, flip", [Sequence((Alternatives((DRAW, FLIP)), FLIP))]),
        ("(draw 1; flip) or flip", [Alternatives((Sequence((DRAW, FLIP)), FLIP))]),
        ("dust->aura 1", [phrase("dust -> aura 1")]),
        ("attack 3-4 2/- order", [phrase("attack 3-4 2/- order")]),
    ],
)
def test_the_shape_of_an_effect(text, clauses):
    assert parse_effect(text) == clauses


def test_an_effect_typed_with_an_input_method_reads_the_same():
    typed = "ＩＦ　Ｖｉｇｏｒ ≥ ２：dust → aura １、dust ↔ distance 1；attack 3–4"
    assert parse_effect(typed) == parse_effect("if vigor >= 2: dust -> aura 1, dust <-> distance 1; attack 3-4")


def test_conditions_are_joined_by_and():
    assert phrase("if open and vigor == 2").conditions() == [phrase("open"), phrase("vigor == 2")]
    assert DRAW.conditions() == phrase("if").conditions() == []


def test_sequences_lie_flat():
    assert items(parse_effect("(draw 1, (flip)), flip")[0]) == [DRAW, FLIP, FLIP]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("if open:", "stops short"),
        ("(draw 1", "stops short"),
        ("draw 1) flip", r'from "\) flip"'),
        ("draw $5", r'from "\$5"'),
        ("draw " * 21, "the limit is 20"),
        ("x" * 601, "the limit is 600"),
        ("(" * 9 + "flip" + ")" * 9, "nested more than 8"),
        ("(" * 290 + "flip" + ")" * 290, "nested more than 8"),
    ],
    ids=range(8),
)
def test_a_bad_effect_says_where_it_goes_wrong(text, why):
    with pytest.raises(InvalidInput, match=why):
        parse_effect(text)


@given(st.text("ab1 ():;,-<>=/+\n櫻") | st.text())
def test_any_text_is_read_or_refused(text):
    with suppress(InvalidInput):
        assert all(isinstance(clause, Phrase | Headed | Sequence | Alternatives) for clause in parse_effect(text))
