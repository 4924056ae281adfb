"""A viewer's changes are exactly the fields that differ for that viewer."""

import pytest

from kettou.core.engine.state import OMNISCIENT, SPECTATOR
from kettou.core.engine.tables import Secrets, Tables

NONE = Secrets({}, {}, {})


def tables(hand, own=None, remembered=None, turn=1):
    secrets = Secrets(*({"hand": cards} if cards else {} for cards in (own, remembered, own)))
    return Tables({"turn": turn, "A": {"hand": hand, "life": 8}, "B": {"hand": []}}, secrets, NONE)


def changes(before, after, viewer):
    public = after.public_changes(before)
    return public if viewer == SPECTATOR else after.changes(before, viewer, public)


def test_a_secret_is_shown_only_to_those_who_know_it():
    now = tables([None], own=["slash"])
    hands = [now.of(viewer)["A"]["hand"] for viewer in (0, 1, SPECTATOR, OMNISCIENT)]
    assert hands == [["slash"], [None], [None], ["slash"]]


@pytest.mark.parametrize(
    ("before", "after", "seen_by_each"),
    [
        (tables([None], ["a"]), tables([None], ["b"]), [["b"], None, None]),
        (tables([None], ["a"]), tables(["a"], ["a"]), [None, ["a"], ["a"]]),
        (tables([None], ["a"]), tables([None], ["a"], ["a"]), [None, ["a"], None]),
        (tables([None], ["a"], ["a"]), tables([None], ["a"]), [None, [None], None]),
        (tables([None], ["a"], ["a"]), tables(["a"]), [None, None, ["a"]]),
    ],
    ids=["exchanged", "turned up", "shown", "forgotten", "known before it turned up"],
)
def test_a_viewer_is_told_of_a_field_only_if_it_changed_for_them(before, after, seen_by_each):
    expected = [{"A": {"hand": hand}} if hand else {} for hand in seen_by_each]
    assert [changes(before, after, viewer) for viewer in (0, 1, SPECTATOR)] == expected


def test_what_is_public_reaches_everyone_beside_their_secrets():
    before, after = tables([None], ["a"]), tables([None], ["b"], turn=2)
    assert [changes(before, after, viewer) for viewer in (0, 1)] == [{"turn": 2, "A": {"hand": ["b"]}}, {"turn": 2}]
