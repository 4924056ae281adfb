"""The comparison that all these tests rest on."""

import pytest

from tests.promises.kept import ANYTHING, RELEASES, SOMETHING, breaks

THEN = {"seat": {"life": 1, "hand": ["slash", None]}, "text": SOMETHING, "aids": ANYTHING, "clocks": {"A": 900}}
NOW = {**THEN, "text": "Reworded", "aids": None, "clocks": {"A": 880.5}}


def test_there_is_a_release_to_keep_to():
    assert RELEASES


def test_new_fields_and_new_wording_break_nothing():
    assert list(breaks(THEN, {**NOW, "new": 1, "seat": {**NOW["seat"], "new": 2}})) == []


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"seat": {"hand": ["slash", None]}}, ".seat.life is gone"),
        ({"seat": {"life": True, "hand": ["slash", None]}}, ".seat.life was 1, and is True"),
        ({"seat": {"life": 1, "hand": ["slash", "shoot"]}}, ".seat.hand[1] was None, and is 'shoot'"),
        ({"seat": {"life": 1, "hand": ["slash"]}}, ".seat.hand had 2 entries, and has 1"),
        ({"text": ""}, ".text was '<something>', and is ''"),
        ({"clocks": {"A": 0}}, ".clocks.A was 900, and is 0"),
    ],
)
def test_a_loss_or_a_change_is_told_with_its_place(change, told):
    assert list(breaks(THEN, NOW | change)) == [told]
