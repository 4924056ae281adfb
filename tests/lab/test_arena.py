import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from kettou.lab.checkpoint import Checkpoint
from kettou.lab.intervals import Tally
from kettou.lab.workers import Workers
from tests.support import require_open_spiel

OWN_BOT = """
class First:
    def __init__(self, seed): ...
    def choose(self, seat):
        return {move}
"""
TIRING_BOT = """
made = []
class bot:
    def __init__(self, seed): made.append(seed)
    def choose(self, seat): return seat.legal_moves()[-1] if len(made) < 6 else 1 / 0
"""


def arena(kettou_command, *arguments):
    done = kettou_command("arena", *arguments, "--json")
    assert done.status == 0, done.err
    report = json.loads(done.out)
    return {key: report[key] for key in ("games", "wins", "draws", "losses", "score", "interval")}


def die_once(task):
    marker = Path(os.environ["KETTOU_TEST_MARKER"])
    if task == 3 and not marker.exists():
        marker.touch()
        os._exit(1)
    return task * task


def test_the_result_is_the_same_for_any_number_of_workers(kettou_command):
    one, two = (arena(kettou_command, "endriver", "easy", "random", "--games", 21, "--workers", n) for n in (1, 2))
    assert one == two
    assert one["wins"] + one["draws"] + one["losses"] == 21
    assert one["interval"][0] < one["score"] <= one["interval"][1]


def test_seeds_are_paired_so_a_bot_that_never_varies_ties_with_itself(kettou_command):
    Path("steady.py").write_text(OWN_BOT.format(move="seat.legal_moves()[0]"), "utf-8")
    assert (
        arena(kettou_command, "sakura", "steady:First", "steady:First", "--games", 10, "--workers", 1)["score"] == 0.5
    )


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("hrad", 'did you mean "hard"'),
        ("absent:Bot", "cannot be loaded"),
        ("wild:First", 'wild:First chose "fly"'),
        ("os:sep", "must be a class or a function"),
        ("os:getcwd", "must take a seed"),
        ("builtins:abs", 'gave "0" in place of a bot'),
        ("bots/mute.py:First", "returned None, which is not one of the strings"),
        ("code:First", "so rename code.py"),
    ],
)
def test_a_bad_bot_is_named(kettou_command, name, why):
    Path("wild.py").write_text(OWN_BOT.format(move="'fly'"), "utf-8")
    Path("bots").mkdir()
    for file in ("bots/mute.py", "code.py"):
        Path(file).write_text(OWN_BOT.format(move="None"), "utf-8")
    done = kettou_command("arena", "endriver", name, "random", "--workers", 1)
    assert (done.status, why in done.err, list(Path().glob("arena-*"))) == (2, True, []), done.err


def test_a_stopped_arena_says_that_it_resumes_unless_its_bot_was_changed(tmp_path):
    def run():
        command = [sys.executable, "-B", "-m", "kettou", "arena", "endriver", "mine:bot", "random", "--games", "12"]
        settings = os.environ | {"XDG_CACHE_HOME": str(tmp_path), "KETTOU_LANGUAGE": "en"}
        return subprocess.run([*command, "--workers", "1"], cwd=tmp_path, env=settings, capture_output=True, text=True)

    (tmp_path / "mine.py").write_text("from helper import bot")
    (tmp_path / "helper.py").write_text(TIRING_BOT)
    assert "Going on" not in run().stderr
    assert "Going on from an earlier run" in run().stderr
    (tmp_path / "helper.py").write_text("import kettou\ndef bot(seed): return kettou.bot('easy', seed=seed)")
    mended = run()
    assert "Going on" not in mended.stderr
    assert mended.stdout.splitlines()[:2] == run().stdout.splitlines()[:2] != []


def test_an_interrupted_run_goes_on_even_from_a_half_written_line(tmp_path):
    path, done = tmp_path / "checkpoint", []

    def work(task):
        if len(done) == 3 and not path.with_suffix(".stopped").exists():
            path.with_suffix(".stopped").touch()
            raise KeyboardInterrupt
        done.append(task)
        return [task]

    with pytest.raises(KeyboardInterrupt):
        Checkpoint(path).complete(work, 5, Workers(), lambda *_: None)
    path.write_bytes(path.read_bytes()[:-3])
    checkpoint = Checkpoint(path)
    checkpoint.complete(work, 5, Workers(), lambda *_: None)
    assert done == [0, 1, 2, 2, 3, 4]
    assert list(checkpoint.results()) == [[task] for task in range(5)]


def test_a_dead_workers_tasks_are_done_by_another(tmp_path, monkeypatch):
    monkeypatch.setenv("KETTOU_TEST_MARKER", str(tmp_path / "died"))
    assert sorted(Workers(2).run(die_once, range(12))) == [(task, task * task) for task in range(12)]
    assert (tmp_path / "died").exists()


def test_wilsons_interval_has_its_textbook_value():
    share = Tally(100, 80, 80).share()
    assert (round(share.low, 3), round(share.high, 3)) == (0.711, 0.867)


def test_the_benchmark_reports_every_rule_set_beside_hearts(kettou_command):
    require_open_spiel()
    report = json.loads(kettou_command("bench", "--rounds", 1, "--seconds", 0.001, "--json").out)
    assert list(report["rule_sets"]) == ["classic", "shinmaku", "endriver"]
    assert all(figure > 0 for figure in report["rule_sets"]["endriver"].values())


def test_one_game_is_singular(kettou_command):
    assert "1 game of " in kettou_command("arena", "endriver", "random", "random", "--games", 1, "--workers", 1).out


def test_progress_is_shown_in_a_pipe_too(kettou_command, monkeypatch):
    monkeypatch.setattr("kettou.cli.progress.SECONDS_A_LINE", 0)
    done = kettou_command("arena", "endriver", "random", "random", "--games", 4, "--workers", 1)
    assert done.err.split()[-1] == "100%"
