import json
import os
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
        ("os:sep", "must take a seed"),
    ],
)
def test_a_bad_bot_is_named(kettou_command, name, why):
    Path("wild.py").write_text(OWN_BOT.format(move="'fly'"), "utf-8")
    done = kettou_command("arena", "endriver", name, "random", "--workers", 1)
    assert (done.status, why in done.err) == (2, True)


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


def test_progress_is_shown_in_a_pipe_too(kettou_command, monkeypatch):
    monkeypatch.setattr("kettou.cli.progress.SECONDS_A_LINE", 0)
    done = kettou_command("arena", "endriver", "random", "random", "--games", 4, "--workers", 1)
    assert done.err.split()[-1] == "100%"
