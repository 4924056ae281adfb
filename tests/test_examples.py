"""Runs each of `examples/` briefly, as its docstring says to."""

import json
import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

from tests.support import require
from tests.web.serving import Running


def run_example(monkeypatch, name, *arguments):
    monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
    monkeypatch.delitem(sys.modules, f"examples.{name}", raising=False)
    runpy.run_module(f"examples.{name}", run_name="__main__")


def arena_score(kettou_command, bot, games):
    done = kettou_command("arena", "endriver", bot, "random", "--games", games, "--workers", 1, "--json")
    assert done.status == 0, done.err
    return json.loads(done.out)["score"]


def test_the_gambler_beats_random(kettou_command):
    assert arena_score(kettou_command, "examples.gambler:Gambler", 40) > 0.7


def test_the_remote_gambler_plays_a_game(tmp_path, monkeypatch, capsys):
    with Running(tmp_path / "kettou.db") as server:
        run_example(monkeypatch, "remote_gambler", server.url, "--opponent", "random")
        link, last = capsys.readouterr().out.splitlines()
        assert f"Result: {server.live_game(link.rpartition('/')[2]).match.result} " in last


def test_a_policy_is_trained_saved_and_entered_in_the_arena(kettou_command, monkeypatch, capsys):
    require(find_spec("sb3_contrib"), "the examples extra")
    run_example(monkeypatch, "ppo", "--minutes", 0, "--reports", 1, "--test-games", 2)
    assert [line.split()[1] for line in capsys.readouterr().out.splitlines()] == ["decisions", "0", "4,096"]
    assert Path("ppo.zip").exists()
    assert arena_score(kettou_command, "examples.ppo:trained", 4) == arena_score(
        kettou_command, "examples.ppo:trained", 4
    )
