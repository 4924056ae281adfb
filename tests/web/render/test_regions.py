"""A board that is kept up to date region by region is the board that would be drawn afresh."""

import random

import pytest

import kettou
from kettou.core.inside import game_of, setup_of, state_of
from kettou.web.render.recent import HALF_OF_THOSE_KEPT, Recent
from kettou.web.render.regions import Board
from kettou.web.render.scenes import draw_board, last_played
from kettou.web.render.templating import kit_for


def scene_of(match, seat):
    view = match.view(seat)
    return {
        **{key: view[key] for key in ("aids", "result", "decision")},
        "moves": match.seat(seat).legal_moves(),
        "last_played": last_played(view["log"]),
        "options": setup_of(match).options,
        "names": {"A": "Ann", "B": "Bo"},
        "replay": False,
    }


def board_for(match):
    kit = kit_for(game_of(match), state_of(match).pack, "en")
    return kit, Board(kit.regions)


@pytest.mark.parametrize("game", ["sakura", "endriver"])
def test_a_board_that_follows_a_game_is_the_one_drawn_afresh(game):
    match, dice = kettou.new(game, seed=3), random.Random(3)
    kit, board = board_for(match)
    known = None
    while not match.result:
        scene, view = scene_of(match, "A"), match.view("A", since=known or 0)
        board.redraw(0, view["table"], scene, None if known is None else [entry["changes"] for entry in view["log"]])
        assert board.whole() == draw_board(kit, 0, view["table"], **scene)
        known = (known or 0) + len(view["log"])
        match.play(dice.choice(match.legal_moves()))


def test_a_move_sends_only_the_regions_that_it_touched():
    match = kettou.from_position({"game": "sakura", "A": {"vigor": 2, "aura": 3}})
    _, board = board_for(match)
    board.redraw(1, match.view("B")["table"], scene_of(match, "B"))
    match.play("focus")
    assert list(board.redraw(1, match.view("B")["table"], scene_of(match, "B"))["board"]) == ["zones/A"]


def test_a_region_that_comes_back_as_it_was_is_not_sent_again():
    match = kettou.new("endriver", seed=3)
    _, board = board_for(match)
    table, deciding = match.view(match.to_act)["table"], scene_of(match, match.to_act)
    scenes = [deciding, {**deciding, "moves": []}, deciding]
    first, _, again = (board.redraw("AB".index(match.to_act), table, scene)["board"] for scene in scenes)
    assert "own_turn" in first
    assert "own_turn" not in again
    assert "asking" in again


def test_a_drawing_that_is_asked_for_outlasts_those_that_are_not():
    recent = Recent()
    for number in range(3 * HALF_OF_THOSE_KEPT):
        recent.keep(number, f"drawing {number}")
        assert recent.get(0) == "drawing 0"
    assert recent.get(1) is None
