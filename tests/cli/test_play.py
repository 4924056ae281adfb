import json
import shlex
from pathlib import Path

import pytest

import kettou
from kettou.games import GAME_IDS

DUEL = {
    "game": "sakura",
    "distance": 4,
    "A": {"hand": ["slash", "steel-strings"], "vigor": 1},
    "B": {"life": 1, "aura": 0},
}


@pytest.fixture
def duel(kettou_command):
    Path("duel.yaml").write_text(json.dumps(DUEL), "utf-8")

    def play(*typed, language="en"):
        options = ["--position", "duel.yaml", "--save", "game.json", "--language", language]
        done = kettou_command("play", "sakura", *options, typed=typed)
        done.match = kettou.load("game.json")
        return done

    return play


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_whole_game(kettou_command, tmp_path, game):
    done = kettou_command("play", game, "--seed", 3, "--seat", "b", typed=["1"] * 1000)
    (record,) = tmp_path.glob("records/*.json")
    match = kettou.load(record)
    assert (done.status, done.err) == (0, "")
    assert match.result is not None
    log = [entry["text"] for entry in match.view("B")["log"] if entry["text"]]
    assert [line for line in done.out.splitlines() if line in log] == log
    assert f"kettou replay {record}" in done.out.replace("'", "").replace('"', "")


@pytest.mark.parametrize("typed", ["play steel-strings", "PLAY  Steel Strings", "ｐｌａｙ 鋼絲", "1"])
def test_a_move_by_its_number_or_name(duel, typed):
    done = duel(typed)
    assert done.match.result == "A"
    assert "You win" in done.out


def test_an_illegal_move_says_why_and_asks_again(duel):
    done = duel("play slash", "99", "0", "", "[red]dance[/red]")
    assert "Slash needs distance 1-2; it is 4" in done.err
    assert done.err.count("Choose a number from 1 to") == 2
    assert "[red]dance[/red]" in done.err
    assert done.match.record()["moves"] == []


def test_looking_at_a_card(duel):
    done = duel("look CALTROP", "look caltrips", "look", "help")
    assert "Caltrops" in done.out
    assert 'did you mean "caltrops"' in done.err
    assert "Give up this game." in done.out


def test_the_end_of_a_turn_is_never_answered_for_the_player(kettou_command):
    Path("empty.yaml").write_text("game: sakura", "utf-8")
    kettou_command("play", "sakura", "--position", "empty.yaml", "--save", "game.json")
    assert kettou.load("game.json").legal_moves() == ["end"]
    assert kettou.load("game.json").record()["moves"] == []


def test_any_other_forced_move_is_answered(kettou_command):
    position = {"game": "sakura", "turn": "B", "distance": 2, "A": {"hand": ["slash"], "life": 1, "aura": 0}}
    match = kettou.from_position({**position, "B": {"hand": ["slash"]}})
    match.play("play slash")
    assert (match.to_act, match.legal_moves()) == ("A", ["pass"])
    Path("game.json").write_text(json.dumps(match.record()), "utf-8")
    assert "You lose" in kettou_command("play", "sakura", "--resume", "game.json").out


def test_conceding_asks_first(duel):
    done = duel("concede", "no", "table", "concede", "yes")
    assert done.out.count("Give up this game?") == 2
    assert (done.match.result, done.match.reason) == ("B", "conceded")


@pytest.mark.parametrize("leaving", [["quit"], ["^C"], []], ids=["quit", "ctrl-c", "end of input"])
def test_leaving_loses_nothing(kettou_command, leaving):
    done = kettou_command("play", "endriver", "--seed", 1, "--save", "my game.json", typed=["1", "1", *leaving])
    moves = kettou.load("my game.json").record()["moves"]
    assert (done.status, len(moves) >= 3) == (0, True)

    play_on = shlex.split(done.out.splitlines()[-1].partition("kettou ")[2])
    kettou_command(*play_on, typed=["1"])
    later = kettou.load("my game.json").record()["moves"]
    assert later[: len(moves)] == moves != later


def test_a_saved_game_is_not_overwritten_or_taken_for_another(kettou_command):
    kettou_command("play", "endriver", "--save", "game.json")
    saved = Path("game.json").read_bytes()
    assert "use --resume" in kettou_command("play", "endriver", "--save", "game.json").err
    assert "is a game of endriver" in kettou_command("play", "sakura", "--resume", "game.json").err
    assert "cannot be written" in kettou_command("play", "endriver", "--save", "game.json/inside.json").err
    assert Path("game.json").read_bytes() == saved


def test_options_and_decks_reach_the_game(kettou_command):
    Path("deck").write_text("010F87040E10", "utf-16")
    options = "--rules shinmaku --first b --seat B --deck deck --bot random --seed 5 --save game.json"
    kettou_command("play", "sakura", *options.split())
    record = kettou.load("game.json").record()
    assert (record["options"]["rules"], record["first"], record["seed"]) == ("shinmaku", "B", "5")
    assert list(record["decks"]) == ["B"]


def test_the_command_to_play_on_starts_as_kettou_was_started(kettou_command, monkeypatch):
    monkeypatch.setenv("KETTOU_COMMAND", "python3 run.py")
    assert "To play on: python3 run.py play endriver" in kettou_command("play", "endriver", typed=["quit"]).out
