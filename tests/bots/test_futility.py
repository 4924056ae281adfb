"""A bot always moves, whatever a designer's cards do, and never goes round in circles."""

import pytest

import kettou
from kettou.coach.hints import appraise

ENDLESS = "for each covered: " * 7 + "aura -> dust 1, dust -> aura 1"
COVERED = ["shoot", "magnum", "backstep", "smoke"]
thinking = pytest.mark.parametrize("level", ["easy", "normal"])


def table(effect, covered=(), is_under_fire=False, **more_cards):
    cards = {"footwork": {"effect": effect}, **more_cards}
    own = {"goddesses": ["yurina", "himika"], "hand": list(cards), "covered": list(covered), "aura": 1, "vigor": 0}
    theirs = (
        {"goddesses": ["yurina", "himika"], "hand": ["shoot", "magnum"], "deck": [None] * 5} if is_under_fire else {}
    )
    position = {"game": "sakura", "distance": 7, "dust": 5, "A": own, "B": theirs}
    return kettou.from_position(position, pack={"base": "classic", "cards": cards})


def turn_of(match, level):
    """Each move is a new bot's, as on the server."""
    moves = []
    while match.to_act and match.position()["turn"] == "A" and len(moves) < 30:
        moves.append(kettou.bot(level, seed=len(moves), simulations=3).choose(match.seat(match.to_act)))
        match.play(moves[-1])
    return moves


@thinking
def test_a_card_that_returns_to_hand_is_played_while_it_helps_and_no_longer(level):
    match = table("dust -> aura 1, this card goes to hand", is_under_fire=True)
    assert 1 <= turn_of(match, level).count("play footwork") <= 4  # the fourth fills the aura


@thinking
def test_a_circle_that_wins_is_gone_round_to_the_end(level):
    match = table("they take 1 life damage, this card goes to hand")
    turn_of(match, level)
    assert match.result == "A"


@thinking
@pytest.mark.parametrize(
    "effect",
    [
        "this card goes to hand",
        "(distance -> dust 1 or dust -> distance 1), this card goes to hand",
        "next attack: +1/+0; this card goes to hand",
    ],
)
def test_no_circle_keeps_a_bot_from_ending_its_turn(level, effect):
    assert len(turn_of(table(effect), level)) < 30


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_a_move_that_the_engine_refuses_is_never_chosen(level):
    match = table(ENDLESS, COVERED)
    with pytest.raises(kettou.InvalidInput):
        match.play("play footwork")
    seeds = range(12 if level == "random" else 1)
    assert "play footwork" not in {
        kettou.bot(level, seed=seed, simulations=3).choose(match.seat("A")) for seed in seeds
    }


def test_a_refusal_further_on_stops_neither_a_search_nor_a_hint():
    """The effect ends while three cards are covered, and a basic action covers more."""
    match = table("for each covered: " * 6 + "for each hand: " * 2 + "gain 1 vigor", COVERED[:3], slash={}, brandish={})
    assert kettou.bot("hard", seed=1, simulations=6).choose(match.seat("A")) in match.legal_moves()
    assert appraise(match.seat("A"), 6)[0].move in match.legal_moves()


def test_a_review_can_rate_a_move_that_led_nowhere():
    options = appraise(table(ENDLESS, COVERED).seat("A"), 4, also="play footwork")
    assert [option.move for option in options].index("play footwork") == len(options) - 1
