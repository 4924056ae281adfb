from collections import Counter

import pytest

import kettou
from kettou.coach import mining
from kettou.coach.proof import Prover
from kettou.coach.puzzles import attempt_puzzle, puzzles_of
from kettou.core.input.files import read_yaml
from kettou.games import all_games, find_game

SAKURA, RIVER = find_game("sakura"), find_game("endriver")
PUZZLES = [(game, index) for game in all_games() for index in range(len(puzzles_of(game)))]


def other_worlds(position):
    """With other dice, the solver's deck in another order, and other cards in the opponent's."""
    match = kettou.from_position(position)
    theirs = match.position()["B"]
    spare = [
        id
        for id, card in match.cards().items()
        if card["group"] in theirs.get("goddesses", ()) and not card["special"] and f"'{id}'" not in repr(position)
    ]
    deck = (spare + theirs["deck"])[: len(theirs["deck"])]
    sides = {"A": {**position["A"], "deck": position["A"].get("deck", [])[::-1]}, "B": {**position["B"], "deck": deck}}
    return [kettou.from_position(position | sides, seed=seed) for seed in (1, 2)]


def results(prover, worlds):
    """Follows the proof's moves, and tries every reply, in all the worlds at once."""
    match = worlds[0]
    if match.result:
        return {world.result for world in worlds}
    own = match.to_act == "A"
    moves = [match._state.pack.move_names[prover.winning_move(match._state)]] if own else match.legal_moves()
    found = set()
    for move in moves:
        after = [world.clone() for world in worlds]
        for world in after:
            assert world.legal_moves() == match.legal_moves()
            world.play(move)
        found |= results(prover, after)
    return found


def length(position):
    match = kettou.from_position(position)
    return Prover(match._game, match._state).length(match._state)


def test_there_are_enough_of_each_grade():
    assert Counter(puzzle.grade for puzzle in puzzles_of(SAKURA)) == {1: 12, 2: 12, 3: 12}
    assert Counter(puzzle.grade for puzzle in puzzles_of(RIVER)) == {1: 4, 2: 4, 3: 4}


@pytest.mark.parametrize(("game", "index"), PUZZLES, ids=lambda each: getattr(each, "id", each))
def test_a_puzzle_is_won_against_every_reply(game, index):
    puzzle = puzzles_of(game)[index]
    match = kettou.from_position(puzzle.position)
    prover = Prover(game, match._state, patience=10**6)
    assert prover.length(match._state) == puzzle.decisions
    assert results(prover, [match, *other_worlds(puzzle.position)]) == {"A"}

    inputs = ()
    while (attempt := attempt_puzzle(game, index, inputs, with_hint=True)).status == "going":
        inputs += attempt.wanted
    assert attempt.status == "solved"


def test_a_win_that_one_reply_escapes_is_not_proved():
    position = {"game": "sakura", "distance": 2, "A": {"hand": ["slash"]}, "B": {"life": 1, "aura": 1}}
    assert length(position) == 1
    assert length(position | {"B": {"life": 1, "aura": 1, "hand": ["song-and-dance"]}}) is None


def test_a_win_that_needs_the_luck_of_the_draw_is_not_proved():
    position = {"game": "sakura", "distance": 1, "A": {"hand": ["backstep"], "deck": ["slash", "shoot"]}}
    position["B"] = {"life": 1, "aura": 0}
    match = kettou.from_position(position)
    for move in ("play backstep", "play slash"):
        match.play(move)
    assert match.result == "A"
    assert length(position) is None


def test_giving_up_the_turn_fails_a_puzzle():
    assert attempt_puzzle(RIVER, 4, ("pass",)).status == "failed"
    with pytest.raises(kettou.IllegalMove):
        attempt_puzzle(RIVER, 4, ("pass", "pass"))


def test_mining_gives_the_puzzles_that_are_committed(tmp_path):
    mined = mining.mine(RIVER, each=1, seed=1)
    assert [puzzle.grade for puzzle in mined] == [1, 2, 3]
    mining.write(mined, tmp_path / "puzzles.yaml")
    committed = [puzzle.model_dump() for puzzle in puzzles_of(RIVER)]
    assert read_yaml(tmp_path / "puzzles.yaml")["puzzles"][0] in committed
