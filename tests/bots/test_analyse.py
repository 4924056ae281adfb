"""`kettou.analyse`."""

import pytest

import kettou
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


def test_a_seat_with_nothing_to_decide_has_no_moves():
    assert kettou.analyse(kettou.new("sakura").seat("B")) == []


@pytest.mark.parametrize(("field", "value"), [("seconds", 0), ("simulations", 1.5), ("seed", "1"), ("seat", "A")])
def test_a_bad_argument_is_named(field, value):
    with pytest.raises(kettou.InvalidInput, match=f"^{field}: must be"):
        kettou.analyse(**{"seat": kettou.new("sakura").seat("A"), field: value})
