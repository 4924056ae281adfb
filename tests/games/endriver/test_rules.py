from pathlib import Path

import pytest

import kettou
from kettou.games.endriver.game import GAME
from tests.games.cases import play, read_cases
from tests.games.endriver.tables import check_table, table


@pytest.mark.parametrize(
    ("subject", "fields", "steps", "expected"), read_cases(Path(__file__).parent / "cases" / "rules.yaml")
)
def test_a_rule(subject, fields, steps, expected):
    check_table(play(table(fields), steps), expected)


def test_both_draw_ten_and_the_first_player_has_a_firepower():
    position = kettou.new("endriver", seed=1, first="B").position()
    assert [(len(position[seat]["hand"]), len(position[seat]["firepower"])) for seat in "AB"] == [(10, 0), (10, 1)]


@pytest.mark.parametrize(("scores", "reason"), [([[2, 1], [1, 2]], "tiebreak"), ([[2, 1], [1, 1]], "rounds")])
def test_the_ending_says_whether_it_took_the_tie_break(scores, reason):
    match = table({"scores": [*scores, [0, 0]]})
    assert (match.result, match.reason) == ("A", reason)


@pytest.mark.parametrize(
    ("fields", "move", "shown_to"),
    [
        ({"A": {"hand": ["elite"]}}, "place elite hidden", ""),
        ({"A": {"hand": ["elite"]}}, "place elite", "B"),
        ({"A": {"leader": "drill", "firepower": ["hero"]}}, "use leader", "AB"),
        ({"A": {"hand": ["scout"]}, "B": {"field": ["hero hidden"]}}, "place scout", "AB"),
    ],
)
def test_a_move_that_shows_a_seat_a_card_is_known_to(fields, move, shown_to):
    """That seat may not take a move back past it."""
    match = table(fields)
    facts = [event["facts"] for event in play(match, move).record()["events"] if event["move"]]
    assert "".join(seat for seat in "AB" if any(GAME.shows_hidden(each, seat) for each in facts)) == shown_to


def test_nobody_can_tell_a_firepower_card_even_its_owner():
    one, other = (
        table({"A": {"firepower": [top], "deck": [rest]}}) for top, rest in (("hero", "elite"), ("elite", "hero"))
    )
    for viewer in ("A", "B", None):
        assert one.view(viewer) == other.view(viewer)
    assert {one.seat("A").sample(seed).position()["A"]["firepower"][0] for seed in range(20)} == {"hero", "elite"}


def test_only_its_owner_can_tell_a_hidden_unit():
    one, other = (
        table({"turn": "B", "A": {"field": [f"{id} hidden"]}, "B": {"hand": ["snipe"]}}) for id in ("hero", "morale")
    )
    for match in (one, other):
        match.play("place snipe")
    assert one.view("B") == other.view("B")
    assert one.view("A")["table"]["A"]["field"][0]["card"] == "hero"


@pytest.mark.parametrize(
    ("fields", "warned"),
    [
        ({"scores": [[1, 2]], "B": {"field": ["pawn"]}}, True),
        ({"scores": [[1, 2]], "A": {"field": ["pawn"]}}, False),
        ({"B": {"field": ["pawn"]}}, False),
    ],
)
def test_a_pass_that_loses_the_match_is_warned_of(fields, warned):
    assert bool(table(fields).view("A")["aids"]["pass_warning"]) == warned


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"A": {"hand": ["wolff"]}}, "A.hand[0]"),
        ({"A": {"field": ["weather"]}}, "A.field[0]"),
        ({"A": {"environment": "pawn"}}, "A.environment"),
        ({"scores": [[1, 2]] * 4}, "scores"),
    ],
)
def test_a_bad_position_names_its_field(fields, place):
    with pytest.raises(kettou.InvalidInput) as error:
        table(fields)
    assert str(error.value).startswith(place)
