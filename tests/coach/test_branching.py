"""Playing on from a moment of an old game."""

import json
from itertools import islice

import kettou
from kettou.coach import branching
from kettou.coach.branching import branch
from tests.coach.test_advice import every_game, moments

IN_SIGHT = ("life", "aura", "flare", "vigor", "discard", "used", "enhancements", "standby", "leader", "field")
DUEL = {
    "game": "sakura",
    "distance": 2,
    "A": {"hand": ["slash"], "deck": ["shoot", "magnum", "smoke", "brandish"]},
    "B": {"goddesses": ["yurina", "himika"], "hand": ["slash", "shoot"], "deck": ["magnum"]},
}


def in_sight(match, seat):
    table = match.view(seat)["table"]
    sides = [{key: table[each].get(key) for key in IN_SIGHT} for each in "AB"]
    return match.to_act, match.seat(seat).legal_moves(), table[seat]["hand"], table.get("distance"), sides


@every_game
def test_a_branch_shows_the_seat_the_same_moment_and_has_a_record(game, options):
    for number, match in islice(enumerate(moments(game, options, seed=4)), 0, None, 7):
        seat = number % 2
        fresh = branch(match, seat, number)
        assert in_sight(fresh, "AB"[seat]) == in_sight(match, "AB"[seat]), number
        assert kettou.load(json.loads(json.dumps(fresh.record()))).position() == fresh.position()


def test_what_the_seat_could_not_know_is_dealt_afresh():
    match = kettou.from_position(DUEL)
    match.play("play slash")
    positions = [branch(match, 0, seed).position() for seed in range(20)]
    assert len({tuple(each["B"]["hand"]) for each in positions}) > 10
    assert len({tuple(each["A"]["deck"]) for each in positions}) > 5
    assert {tuple(sorted(each["A"]["deck"])) for each in positions} == {tuple(sorted(DUEL["A"]["deck"]))}


def test_the_true_hidden_cards_make_no_difference():
    other = DUEL | {"B": DUEL["B"] | {"hand": ["magnum", "smoke"], "deck": ["slash"]}}
    first, second = (branch(kettou.from_position(each), 0, 1).position() for each in (DUEL, other))
    assert first == second


def test_a_moment_that_no_deal_reaches_gives_an_earlier_one(monkeypatch):
    monkeypatch.setattr(branching, "MOST_DEALS", 1)
    match = kettou.from_position(DUEL | {"turn": "B"})
    match.play("play slash")
    assert {len(branch(match, 0, seed).record()["moves"]) for seed in range(40)} == {0, 1}
