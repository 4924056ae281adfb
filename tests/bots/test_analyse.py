"""`kettou.analyse`."""

import pytest

import kettou
from kettou.bots.analysis import Analysis
from kettou.coach.hints import appraise
from tests.coach.test_advice import every_game, moments


@every_game
def test_every_legal_move_is_ranked_and_no_hidden_card_has_a_say(game, options):
    for number, match in enumerate(moments(game, options, seed=2)):
        if number % 17 == 0:
            seat = match.seat(match.to_act)
            ranked = kettou.analyse(seat, seed=1, simulations=40)
            chances = [each.chance for each in ranked]
            assert sorted(each.move for each in ranked) == sorted(seat.legal_moves())
            assert chances == sorted(chances, reverse=True)
            assert 0 <= chances[-1] <= chances[0] <= 1
            assert kettou.analyse(seat.sample(number).seat(match.to_act), seed=1, simulations=40) == ranked


def test_a_win_comes_first_with_a_line_that_can_be_played():
    sides = {"A": {"vigor": 1, "hand": ["brandish"]}, "B": {"life": 2, "aura": 0}}
    match = kettou.from_position({"game": "sakura", "distance": 3, **sides})
    best = kettou.analyse(match.seat("A"), seed=1, simulations=50)[0]
    assert (best.move, best.chance) == ("advance", 1)
    for move in (best.move, *best.line):
        match.play(move)
    assert match.result == "A"


def test_a_winning_line_has_the_opponents_replies_and_can_be_put_into_words():
    sides = {
        "A": {"life": 2, "hand": ["polite-return"], "enhancements": {"windy-stage": 1}},
        "B": {"flare": 7, "hand": ["slash", "brandish"], "specials": ["tsukikage-crush"]},
    }
    match = kettou.from_position({"game": "sakura", "rules": "shinmaku", "turn": "B", "distance": 3, **sides})
    analysis = Analysis(match.seat("B"), 0, None, 60)
    best, world, movers = analysis.ranked()[0], analysis.world.clone(), set()
    for move in (best.move, *best.line):
        movers.add(world.to_act)
        world.apply_named(move)
    assert (best.chance, movers, world.winner) == (1, {0, 1}, 1)
    assert appraise(match.seat("B"), 60)[0].move == best.move


def test_a_seat_with_nothing_to_decide_has_no_moves():
    assert kettou.analyse(kettou.new("sakura").seat("B")) == []


@pytest.mark.parametrize(("field", "value"), [("seconds", 0), ("simulations", 1.5), ("seed", "1"), ("seat", "A")])
def test_a_bad_argument_is_named(field, value):
    with pytest.raises(kettou.InvalidInput, match=f"^{field}: must be"):
        kettou.analyse(**{"seat": kettou.new("sakura").seat("A"), field: value})
