import json
from pathlib import Path

import distributed
import numpy as np
import pytest
from pyarrow import parquet

import kettou
from kettou.envs import observe
from kettou.lab import decisions
from kettou.lab.entrants import Entrant
from kettou.lab.selfplay import SelfPlayRun
from kettou.lab.setup import BatchSetup
from kettou.lab.workers import Workers


def rows_of(path):
    """With `None` for each value that is missing, so that rows can be compared."""
    rows = parquet.read_table(path).to_pylist()
    return [row | {"values": [None if np.isnan(value) else value for value in row["values"]]} for row in rows]


@pytest.mark.parametrize("game", ["sakura", "endriver"])
def test_a_row_holds_what_the_seat_saw_weighed_did_and_got(kettou_command, monkeypatch, game):
    monkeypatch.setattr(decisions, "ROWS_A_GROUP", 25)
    done = kettou_command("selfplay", game, "--games", 2, "--out", "data/games.parquet", "--workers", 1)
    assert (done.status, [path.name for path in Path("data").iterdir()]) == (0, ["games.parquet"]), done.err
    file, rows = parquet.ParquetFile("data/games.parquet"), rows_of("data/games.parquet")
    assert file.num_row_groups == -(-len(rows) // 25)
    moves = json.loads(file.schema_arrow.metadata[b"kettou"])["moves"]
    plan = SelfPlayRun(BatchSetup.of(game, None, {}), Entrant("planner"), 2, 1)
    for number in range(2):
        match, own = plan._match(number), [row for row in rows if row["game"] == number]
        for count, row in enumerate(own):
            seen = observe(match.seat(match.to_act))
            assert (row["number"], "AB"[row["seat"]], moves[row["action"]]) == (count, match.to_act, row["move"])
            assert (row["observation"], row["mask"]) == (seen["observation"].tolist(), seen["action_mask"].tolist())
            weighed = {moves[action]: value for action, value in enumerate(row["values"]) if value is not None}
            assert set(weighed) == (set(match.legal_moves()) if len(match.legal_moves()) > 1 else set())
            assert all(0 <= value <= 1 for value in weighed.values())
            match.play(row["move"])
        assert [row["result"] for row in own] == [1 if "AB"[row["seat"]] == match.result else -1 for row in own]


def test_a_stopped_run_goes_on_and_gives_what_two_workers_do(kettou_command, monkeypatch):
    arguments, tasks, play = ("selfplay", "endriver", "--games", 25, "--bot", "easy"), [], SelfPlayRun.play
    assert kettou_command(*arguments, "--out", "whole.parquet", "--workers", 2).status == 0

    def stopped_once(plan, task):
        tasks.append(task)
        if tasks == [0, 1]:
            raise KeyboardInterrupt
        return play(plan, task)

    monkeypatch.setattr(SelfPlayRun, "play", stopped_once)
    stopped = kettou_command(*arguments, "--out", "resumed.parquet", "--workers", 1)
    assert (stopped.status, "goes on from here" in stopped.err, Path("resumed.parquet").exists()) == (130, True, False)
    assert kettou_command(*arguments, "--out", "resumed.parquet", "--workers", 1).status == 0
    assert tasks == [0, 1, 1, 2]
    assert Path("resumed.parquet").read_bytes() == Path("whole.parquet").read_bytes()


def test_a_cluster_gives_the_same_file(tmp_path):
    plan = SelfPlayRun(BatchSetup.of("endriver", None, {}), Entrant.for_study("planner"), 11, 1)
    with distributed.LocalCluster(
        n_workers=1, processes=False, protocol="tcp://", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        plan.run(Workers(scheduler=cluster.scheduler_address), tmp_path / "far.parquet", lambda *_: None)
    plan.run(Workers(), tmp_path / "near.parquet", lambda *_: None)
    assert (tmp_path / "far.parquet").read_bytes() == (tmp_path / "near.parquet").read_bytes()


@pytest.mark.parametrize(
    ("out", "why"),
    [("games.csv", "must end in .parquet"), ("old.parquet", "exists already"), ("old.parquet/a.parquet", "be written")],
)
def test_a_bad_place_is_refused_before_any_game(kettou_command, monkeypatch, out, why):
    Path("old.parquet").write_text("mine")
    monkeypatch.setattr(SelfPlayRun, "play", lambda *_: pytest.fail("a game was played"))
    done = kettou_command("selfplay", "endriver", "--out", out, "--workers", 1)
    assert (done.status, why in done.err, Path("old.parquet").read_text()) == (2, True, "mine"), done.err


def test_the_arena_keeps_its_games_as_records_or_as_decisions(kettou_command):
    arguments = ("arena", "endriver", "easy", "random", "--games", 3, "--workers", 1, "--json", "--keep")
    report = json.loads(kettou_command(*arguments, "kept").out)
    assert kettou_command(*arguments, "kept.parquet").status == 0
    rows, wins = rows_of("kept.parquet"), 0
    for number in range(3):
        record = json.loads(Path(f"kept/game-{number}.json").read_text("utf-8"))
        own = [row for row in rows if row["game"] == number]
        bots = {seat: player["bot"] for seat, player in record["opening"]["players"].items()}
        assert [row["move"] for row in own] == record["moves"]
        assert {"AB"[row["seat"]]: row["bot"] for row in own} == bots
        wins += bots[kettou.load(record).result] == "easy"
    assert wins == report["wins"]
