"""Hints, the memory aid and the review."""

import pytest

import kettou
from kettou.coach.hints import appraise
from kettou.coach.review import moments as review_moments
from kettou.coach.review import review

GAMES = [("sakura", {"rules": "classic"}), ("sakura", {"rules": "shinmaku"}), ("endriver", {})]
every_game = pytest.mark.parametrize(("game", "options"), GAMES)


def moments(game, options, seed):
    match, bot = kettou.new(game, seed=seed, **options), kettou.bot("easy", seed=seed)
    while match.to_act:
        yield match
        match.play(bot.choose(match.seat(match.to_act)))


def recollection(match, seat="A"):
    return match._game.coaching.recollection(match._state, "AB".index(seat))


def by_card(match):
    return {each["card"]: each for each in recollection(match)["cards"]}


def said(options):
    return [(each.move, each.chance, [str(step) for step in each.line]) for each in options]


@every_game
def test_advice_is_the_same_in_any_world_that_fits_what_the_seat_knows(game, options):
    for number, match in enumerate(moments(game, options, seed=1)):
        for seat in "AB":
            assert recollection(match.seat(seat).sample(number), seat) == recollection(match, seat)
        if number % 9 == 0:
            seat = match.seat(match.to_act)
            assert said(appraise(seat.sample(number).seat(match.to_act), 12)) == said(appraise(seat, 12))


def test_a_hint_gives_the_win_with_its_line():
    position = {"game": "sakura", "distance": 3, "A": {"vigor": 1, "hand": ["brandish"]}}
    best, *others = appraise(kettou.from_position(position | {"B": {"life": 2, "aura": 0}}).seat("A"), 200)
    assert said([best]) == [("advance", 1.0, ["Play Brandish"])]
    assert len(others) >= 2
    assert all(0 < other.chance < 1 for other in others)


def test_a_line_names_no_card_that_they_only_might_hold():
    sides = {"A": {"hand": ["grey-runner"] * 2}, "B": {"faction": "imek", "hand": ["moon-bear"] * 3}}
    match = kettou.from_position({"game": "endriver", "scores": [[1, 0], [0, 1]], **sides})
    unseen = {card["name"] for card in match.cards().values()} - {"Grey Runner"}
    steps = [step for _, _, line in said(appraise(match.seat("A"), 60)) for step in line]
    assert [step for step in steps if any(name in step for name in unseen)] == []
    assert "(they reply)" in steps
    assert any("Grey Runner" in step for step in steps)


def test_the_memory_aid_follows_a_card_through_a_reshuffle():
    theirs = {"goddesses": ["yurina", "himika"], "hand": ["shoot"], "deck": ["slash", "magnum", "smoke"]}
    mine = {"deck": ["slash", "brandish"], "aura": 0}
    match = kettou.from_position({"game": "sakura", "turn": "B", "distance": 5, "A": mine, "B": theirs})
    assert (by_card(match)["shoot"]["seen"], by_card(match)["shoot"]["held"]) == (False, pytest.approx(1 / 14))

    match.play("play shoot")
    assert by_card(match)["shoot"]["range"] == [4, 5, 6, 7, 8, 9, 10]
    for move in ("end", "pass", "end"):
        match.play(move)
    assert (by_card(match)["shoot"]["seen"], by_card(match)["shoot"]["places"]) == (True, ["discard"])
    match.play("reshuffle")
    assert by_card(match)["shoot"]["held"] == pytest.approx(2 / 4)


@pytest.mark.parametrize("rules", ["classic", "shinmaku"])
def test_the_memory_aid_never_rules_out_the_truth(rules):
    for match in moments("sakura", {"rules": rules}, seed=2):
        theirs, cards = match.position()["B"], by_card(match)
        if cards:
            for place in ("hand", "deck", "covered", "specials"):
                assert all(place in cards[id]["places"] for id in theirs[place])
            held = sum(card["held"] for card in cards.values())
            assert held == pytest.approx(len(theirs["hand"]) + len(theirs["specials"]))


def test_end_rivers_memory_aid_counts_copies():
    theirs = {"faction": "imek", "standby": ["grey-runner"], "leader": "grey-runner", "field": ["white-mane hidden"]}
    known = recollection(kettou.from_position({"game": "endriver", "B": theirs}))
    assert known["seen"] == {"grey-runner": 2}
    assert (known["unseen"]["grey-runner"], known["unseen"]["white-mane"], known["hidden"]) == (1, 1, 1)


def test_a_review_finds_the_win_that_was_thrown_away():
    sides = {"A": {"life": 1, "aura": 0, "hand": ["slash"]}, "B": {"life": 1, "aura": 0, "deck": ["slash", "brandish"]}}
    match = kettou.from_position({"game": "sakura", "distance": 2, **sides})
    for move in ("end", "pass", "play slash", "pass"):
        match.play(move)
    assert match.result == "B"

    shares = []
    found = review(match, 0, shares.append)
    assert shares == sorted(shares) and 0 == shares[0] < shares[-1] < 1
    assert [(each.moves_before, each.played.move, each.better.move) for each in found.mistakes] == [
        (0, "end", "play slash")
    ]
    assert (len(found.chances), found.chances[-1]) == (5, 0)
    assert review(match, 1).mistakes == []


def test_a_review_opens_after_the_draft(monkeypatch):
    monkeypatch.setattr("kettou.coach.review.SUSPECTS", 0)
    monkeypatch.setattr("kettou.coach.review.GLANCE", 2)
    match = next(each for each in moments("sakura", {}, seed=1) if each.view("A")["table"]["turn_number"] == 3)
    found = review(match, 0)
    assert list(review_moments(match))[found.opens_at][0].view("A")["table"]["turn_number"] > 0


def test_a_review_judges_by_what_was_known_then():
    def played(hidden):
        theirs = {"faction": "imek", "leader": f"{hidden} hidden", "passed": True}
        mine = {"faction": "imek", "leader": "fox-slinger", "hand": ["night-owl"]}
        match = kettou.from_position({"game": "endriver", "scores": [[1, 0], [0, 1]], "A": mine, "B": theirs})
        match.play("pass")
        return match

    won, lost = played("grey-runner"), played("moon-bear")
    assert (won.result, lost.result) == ("A", "B")
    assert review(won, 0).chances[0] == review(lost, 0).chances[0]
    costs = [[each.cost for each in review(match, 0).mistakes] for match in (won, lost)]
    assert costs[0] == costs[1] != []


def test_the_memory_aid_marks_the_distance_that_ranges_see():
    match = kettou.from_position({"game": "sakura", "distance": 2, "B": {"enhancements": {"smoke": 4}}})
    assert recollection(match)["distance"] == 6
