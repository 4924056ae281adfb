"""A lone answer may be made at once only if the other seat already knows that there is no second."""

from collections import Counter

import pytest

import kettou
from kettou.core.inside import game_of, state_of
from tests.every_game.variants import RULE_SETS


def may_have_a_choice(match):
    return game_of(match).may_have_a_choice(state_of(match))


@pytest.mark.parametrize("variant", RULE_SETS, ids=str)
def test_it_follows_from_what_the_other_seat_knows_and_misses_no_choice(variant):
    lone_answers = Counter()
    for seed in range(40):
        for match in variant.decisions(seed):
            if len(match.legal_moves()) != 1 or not match.position()["A"].get("hand"):
                continue
            verdict = may_have_a_choice(match)
            worlds = [match.seat("AB"[match.to_act == "A"]).sample(each) for each in range(12)]
            assert {may_have_a_choice(world) for world in worlds} == {verdict}
            assert verdict or all(world.legal_moves() == match.legal_moves() for world in worlds)
            lone_answers[state_of(match).decision.kind, verdict] += 1
    assert {verdict for _, verdict in lone_answers} == {True, False}
    if variant.game == "sakura":
        assert {kind for kind, verdict in lone_answers if verdict} >= {"reaction", "trap", "reveal"}


def test_a_forced_discard_would_tell_that_the_rest_of_the_hand_is_attacks():
    sides = {"A": {"specials": ["perpetual-wind"], "flare": 1}, "B": {"hand": ["slash", "backstep"], "aura": 0}}
    match = kettou.from_position({"game": "sakura", "rules": "shinmaku", "distance": 4, **sides})
    match.play("play perpetual-wind")
    assert match.legal_moves() == ["choose backstep"]
    assert may_have_a_choice(match)
