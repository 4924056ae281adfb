import pytest

from kettou import InvalidInput
from kettou.core.language.parser import parse_effect
from kettou.core.language.vocabulary import Vocabulary
from kettou.core.text import Names

ZONES = {"dust": "D", "aura": "A", "their aura": "T"}

verbs = Vocabulary(Names({"en": "verb"}), {"zone": ZONES.get, "quietly": {"": False, "quietly": True}.get})
verbs.phrase("draw {number} {quietly}")(lambda count, quietly: ("draw", count, quietly))
verbs.phrase("boost {signed}")(lambda amount: ("boost", amount))
verbs.phrase("{zone} -> {zone} {number}")(lambda source, target, count: (source, target, count))


def read(text):
    return verbs.read(parse_effect(text)[0])


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("draw 0", ("draw", 0, False)),
        ("draw 99 quietly", ("draw", 99, True)),
        ("boost +2", ("boost", 2)),
        ("boost -2", ("boost", -2)),
        ("boost 0", ("boost", 0)),
        ("their aura -> dust 1", ("T", "D", 1)),
    ],
)
def test_blanks_take_any_number_of_words(text, meaning):
    assert read(text) == meaning


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("drwa 1", 'there is no verb "drwa 1"; did you mean'),
        ("draw", 'did you mean "draw 1"'),
        ("draw -1", "there is no verb"),
        ("boost 1 more", "there is no verb"),
        ("draw 100", 'in "draw 100": must be at most 99'),
    ],
)
def test_a_phrase_that_does_not_fit_is_refused(text, why):
    with pytest.raises(InvalidInput) as caught:
        read(text)
    assert why in str(caught.value)


def test_finding_leaves_an_unknown_phrase_to_another_vocabulary():
    assert verbs.find(parse_effect("flip")[0]) is None
