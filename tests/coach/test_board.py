"""The analysis board: moves for a side whose cards are unknown, and games that start from it."""

import json

import pytest

import kettou
from kettou.coach.board import AnalysisBoard
from kettou.core.engine.state import OMNISCIENT

DUEL = {
    "game": "sakura",
    "turn": "B",
    "distance": 2,
    "A": {"goddesses": ["yurina", "himika"], "hand": ["shoot"], "deck": ["slash", "magnum", "smoke"]},
    "B": {"goddesses": ["yurina", "oboro"], "hand": [None, None], "deck": [None] * 4, "discard": ["brandish"]},
}
RIVER = {
    "game": "endriver",
    "turn": "B",
    "A": {"faction": "imek", "hand": ["grey-runner", "moon-bear"], "deck": [None] * 5},
    "B": {"faction": "imek", "leader": "fox-slinger", "hand": [None], "deck": [None] * 5},
}


def board_of(position, viewer=0, seed=0):
    return AnalysisBoard(kettou.from_position(position, seed=seed), viewer, 0, "en")


def offered(board, node=None):
    return {str(each.label): each.move for each in board.ranking(node or board.root, 0.01)}


def after(board, *moves):
    node = board.root
    for move in moves:
        node = board.after(node, move)
    return node


def test_an_unknown_side_is_offered_whatever_it_might_hold_whatever_it_was_dealt():
    offers = [offered(board_of(DUEL, seed=seed)) for seed in range(3)]
    assert offers[0].keys() == offers[1].keys() == offers[2].keys()
    assert {"Play Slash", "Play Art of Drawing", "Play Ninpo-Walk"} <= offers[0].keys()
    assert "Play Brandish" not in offers[0]


def test_moves_that_look_alike_are_one_and_name_no_card():
    advances = [label for label, move in offered(board_of(DUEL)).items() if move.startswith("advance ")]
    assert advances == ["Advance, covering a card"]
    hidden = {label for label, move in offered(board_of(RIVER)).items() if move.endswith(" hidden")}
    assert hidden == {"Place a card hidden", "Replace the leader with a card, hidden"}


@pytest.mark.parametrize("language", ["en", "zh-Hant", "ja"])
def test_a_card_with_two_faces_goes_unnamed_too(language):
    theirs = {"goddesses": ["yukihi", "shinra"], "umbrella": "open", "hand": [None] * 3}
    board = AnalysisBoard(kettou.from_position(DUEL | {"B": theirs}), 0, 0, language)
    assert sum(move.startswith("focus ") for move in offered(board).values()) == 1


def test_their_moves_are_rated_for_the_viewer_with_the_worst_first():
    board = board_of(DUEL | {"A": DUEL["A"] | {"life": 1, "aura": 0}, "B": DUEL["B"] | {"aura": 4}})
    worst, *_, best = board.ranking(board.root, 0.01)
    assert worst.move.startswith("play ")
    assert worst.chance < min(0.01, best.chance)


def test_a_choice_that_the_viewer_cannot_see_is_made_for_them():
    board = board_of(DUEL | {"B": DUEL["B"] | {"hand": [None] * 4, "deck": []}})
    table = board.game.table(after(board, "end").state, 0)
    assert (table["turn"], table["B"]["covered"]) == ("A", [None, None])


def test_a_card_that_they_play_is_then_theirs_and_cannot_be_played_twice():
    board = board_of(DUEL)
    node = after(board, "play slash", "life")
    assert board.game.table(node.state, 0)["B"]["discard"] == ["brandish", "slash"]
    assert board.game.table(node.state, 0)["A"]["hand"] == ["shoot"]
    with pytest.raises(kettou.IllegalMove, match="cannot be played on this table"):
        board.after(node, "play slash")


def test_a_known_side_has_only_its_own_moves():
    board = board_of(DUEL | {"B": DUEL["B"] | {"hand": ["footwork"]}}, OMNISCIENT)
    assert sorted(offered(board).values()) == sorted(board.start.legal_moves())
    with pytest.raises(kettou.IllegalMove):
        board.after(board.root, "play slash")


@pytest.mark.parametrize(
    ("position", "moves"),
    [(DUEL, ["play slash"]), (DUEL, ["play slash", "life", "advance caltrops"]), (RIVER, ["place white-mane"])],
)
def test_a_game_starts_where_the_board_stands_and_has_a_record(position, moves):
    board = board_of(position)
    node = after(board, *moves)
    match = board.new_game(node, seed=1)
    assert match.legal_moves() == node.state.named_moves() or match.to_act == "B"
    shown, started = board.game.table(node.state, 0), match.view("A")["table"]
    assert (started["A"], started["B"]) == (shown["A"], shown["B"])
    assert kettou.load(json.loads(json.dumps(match.record()))).position() == match.position()


def test_a_game_keeps_both_hands_if_the_board_knew_them_and_shuffles_the_decks():
    board = board_of(DUEL | {"B": DUEL["B"] | {"hand": ["footwork", "caltrops"]}}, OMNISCIENT)
    started = [board.new_game(after(board, "end"), seed).position() for seed in range(6)]
    assert {(*each["A"]["hand"], *each["B"]["hand"]) for each in started} == {("shoot", "footwork", "caltrops")}
    assert len({tuple(each["A"]["deck"]) for each in started}) > 1


def test_a_game_goes_on_knowing_where_a_seen_card_is():
    board = board_of(DUEL | {"B": DUEL["B"] | {"hand": ["caltrops", None], "seen": ["caltrops", "slash"]}})
    table = board.new_game(board.root, seed=1).view("A")["table"]
    assert (table["B"]["hand"], table["B"]["in_deck"]) == (["caltrops", None], [])
