import json
import re
from pathlib import Path

import pytest

import kettou

TABLE = """
game: sakura
distance: 3
A: {vigor: 1, hand: [brandish]}
B: {goddesses: [yurina, himika], life: 2, aura: 0, hand: [~]}
"""


@pytest.fixture
def run(kettou_command):
    Path("table.yaml").write_text(TABLE, "utf-8")
    match = kettou.from_position("table.yaml")
    for move in ("advance", "play brandish", "pass"):
        match.play(move)
    Path("game.json").write_text(json.dumps(match.record()), "utf-8")
    return lambda *arguments: kettou_command("analyse", *arguments, "--simulations", 30)


def test_a_position_is_ranked_in_words_and_as_python_ranks_it(run):
    assert ">99% Advance" in " ".join(run("table.yaml").out.split())
    told = json.loads(run("table.yaml", "--json").out)
    ranked = kettou.analyse(kettou.from_position("table.yaml").seat("A"), seed=0, simulations=30)
    assert told["moves"] == [vars(each) for each in ranked]


def test_a_record_is_ranked_at_a_move_and_says_what_was_played(run):
    told = json.loads(run("game.json", "--move", 1, "--json").out)
    assert (told["number"], told["seat"], told["played"], told["moves"][0]["move"]) == (1, "A", *["play brandish"] * 2)
    assert "In the game: Advance" in run("game.json", "--move", 0).out


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["game.json"], "--move: the game is over by then; choose a move from 0 to 2"),
        (["game.json", "--move", 9], "--move: must be at most 3, not 9"),
        (["game.json", "--pack", "classic"], "a record carries its own pack"),
        (["table.yaml", "--seconds", 0], "seconds: must be a number above 0"),
    ],
)
def test_a_refusal_names_its_cause(run, arguments, why):
    done = run(*arguments)
    assert (done.status, why in " ".join(done.err.split())) == (2, True)


def test_a_hint_in_the_terminal_game_makes_no_move(run, kettou_command, monkeypatch):
    monkeypatch.setattr("kettou.coach.hints.HINT_SIMULATIONS", 30)
    typed = ["hnit", "hint", "quit"]
    done = kettou_command("play", "sakura", "--position", "table.yaml", "--save", "g.json", typed=typed)
    said = " ".join(done.out.split())
    assert re.search(r">99% (\d+) Advance", said)[1] == re.search(r"(\d+) Advance", said)[1]
    assert 'did you mean "hint"?' in done.err
    assert json.loads(Path("g.json").read_bytes())["moves"] == []
