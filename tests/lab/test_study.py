import csv
import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import polars
import pytest

import kettou
from kettou.lab.entrants import Entrant
from kettou.lab.setup import BatchSetup
from kettou.lab.study.findings import findings
from kettou.lab.study.games import StudyGame, decks_for
from kettou.lab.study.survey import survey
from kettou.lab.study.trials import Study
from tests.web.postgresql import free_port
from tests.web.serving import eventually

PLANTED = {
    "endriver": {
        "base": "endriver",
        "cards": {
            "grey-runner": {"power": [25, 26, 27]},
            "hare-courier": {"stars": 7, "power": [0, 0, 0], "effect": "on arrival: load 0"},
        },
    },
    "sakura": {
        "base": "classic",
        "cards": {"backstep": {"effect": "they take 3 life damage"}, "footwork": {"effect": "draw 0"}},
    },
}


def study_of(game, games, pack=None, **more):
    return Study(BatchSetup.of(game, pack, {}), Entrant("easy"), games, seed=1, **more)


def play_here(batch, share):
    return [row for task in range(batch.tasks) for row in batch.play(task)]


def found_in(study):
    return {(finding.kind, finding.subject) for finding in findings(study, survey(study, play_here, 1))}


def rows_in(folder):
    with Path(folder, "games.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("game", "strong", "useless"), [("endriver", "grey-runner", "hare-courier"), ("sakura", "backstep", "footwork")]
)
def test_a_planted_overpowered_card_and_a_planted_useless_one_are_flagged(game, strong, useless):
    assert {("strong card", strong), ("dead card", useless)} <= found_in(study_of(game, 1000, PLANTED[game]))


def test_a_real_change_is_seen_against_the_old_pack():
    found = found_in(study_of("endriver", 200, PLANTED["endriver"], against=BatchSetup.of("endriver", None, {})))
    assert ("change", "imek") in found


def test_a_pack_against_itself_raises_no_more_alarms_than_chance_allows():
    """At one study in twenty, more than three of twenty would happen less than twice in a hundred."""
    same = study_of("endriver", 50, against=BatchSetup.of("endriver", None, {}))
    assert found_in(same) == set()
    assert sum(bool(found_in(replace(same, seed=seed, against_seed=seed + 100))) for seed in range(20)) <= 3


@pytest.mark.parametrize("game", ["sakura", "endriver"])
def test_a_study_writes_its_report_its_rows_and_games_to_replay(kettou_command, game):
    study = ("lab", game, "--bot", "easy", "--games", 60, "--out", "結果")
    assert kettou_command(*study, "--workers", 1).out.startswith("The bot easy played this study")
    rows, page = rows_in("結果"), Path("結果/report.html").read_text("utf-8")
    assert [int(row["number"]) for row in rows] == list(range(60))
    assert polars.read_parquet("結果/games.parquet")["result"].to_list() == [row["result"] for row in rows]
    assert re.search(r'</h1>\s*<div class="report">\s*<p class="caveat">The bot easy played', page)
    assert not re.search(r"<script|<link|src=|https?:", page)
    kettou_command(*study, "--replay", 41)
    for number in [41, *map(int, re.findall(r'href="game-(\d+)', page))]:
        match = kettou.load(f"結果/game-{number}.json")
        assert (match.result, str(match._count)) == (rows[number]["result"], rows[number]["decisions"])


def test_a_used_folder_keeps_no_record_of_the_study_before(kettou_command):
    def records_after(*more):
        kettou_command("lab", "endriver", "--bot", "easy", "--games", 12, "--workers", 1, *more)
        return {path.name for path in Path("study").glob("game-*")}

    Path("study").mkdir()
    Path("study/game-500.json").write_text("{}")
    assert "game-500.json" in records_after()  # no study wrote it
    Path("study/game-notes.json").write_text("{}")
    kept = records_after("--seed", 2)
    assert kept == {"game-notes.json", *re.findall(r'href="(game-.*?)"', Path("study/report.html").read_text("utf-8"))}


def test_a_study_compares_a_pack_with_its_base(kettou_command):
    Path("pack.yaml").write_text(json.dumps({"base": "endriver", "cards": {"night-owl": {"stars": 2}}}), "utf-8")
    study = ["lab", "endriver", "--pack", "pack.yaml", "--games", 1, "--workers", 1]
    done = kettou_command(*study, "--bot", "planner", "--json")
    assert [each["kind"] for each in json.loads(done.out)["findings"]] == ["untried cards"]
    assert rows_in("study")[0]["against_result"] in ("A", "B", "draw")
    page = Path("study/report.html").read_text("utf-8")
    assert 'class="caveat"' not in page and "<table" not in page  # one game fills no row
    kettou_command(*study, "--whole")
    assert "against_result" not in rows_in("study")[0]


def test_a_deck_is_shown_against_each_goddess_and_adds_to_no_goddess_s_wins(kettou_command):
    study = study_of("sakura", 1)
    typed = study.format.one_line(decks_for(StudyGame(study.setup, study.bot, 1, 0), study.pairing(0))[0])
    kettou_command("lab", "sakura", "--deck", typed, "--bot", "random", "--games", 30, "--workers", 1)
    page = Path("study/report.html").read_text("utf-8")
    assert "Who wins" not in page
    counts = dict(re.findall(r'<th scope="row">(\w+)</th><td>(\d+)</td>', page))
    assert len(counts) == 6 and set(counts.values()) == {"10"}
    assert {row["a"] for row in rows_in("study")} == {"+".join(study.pairing(0)[0])}


def test_other_aliases_are_no_change_to_a_card(kettou_command):
    cards = {"grey-runner": {"aliases": ["Wolfie"]}, "night-owl": {"stars": 2}}
    Path("pack.yaml").write_text(json.dumps({"base": "endriver", "cards": cards}), "utf-8")
    kettou_command("lab", "endriver", "--pack", "pack.yaml", "--bot", "easy", "--games", 2, "--workers", 1)
    assert "Cards that differ: Night Owl</p>" in Path("study/report.html").read_text("utf-8")


def test_a_deck_is_tried_against_the_field_and_its_dead_weight_swapped_out(kettou_command):
    Path("pack.yaml").write_text(
        json.dumps({"base": "endriver", "cards": {"river-mist": {"effect": "boost own units 9; on arrival: draw 3"}}}),
        "utf-8",
    )
    done = kettou_command(
        "lab",
        "endriver",
        "--deck",
        "imek",
        "--pack",
        "pack.yaml",
        "--bot",
        "easy",
        "--games",
        1000,
        "--workers",
        1,
        "--json",
    )
    found = json.loads(done.out)["findings"]
    assert found[0]["text"].startswith("Your deck wins")
    assert any(each["kind"] == "swap" and each["subject"].endswith("river-mist") for each in found)
    assert {row["a"] for row in rows_in("study")} == {"imek"}


def test_an_endless_effect_is_a_finding_and_not_the_end_of_the_study():
    pack = {
        "base": "classic",
        "cards": {"shoot": {"effect": "after: (this card goes to covered, play a card from covered)", "damage": "0/0"}},
    }
    pack["cards"]["magnum"] = {"effect": "after: " + "for each deck: " * 7 + "gain 1 vigor"}
    assert any(kind == "broken" and "never ends" in why for kind, why in found_in(study_of("sakura", 30, pack)))


def test_a_dask_cluster_gives_the_same_study_though_a_worker_dies(kettou_command, tmp_path):
    address = f"tcp://127.0.0.1:{free_port()}"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    dask, study = [sys.executable, "-m", "dask"], ["lab", "endriver", "--bot", "easy", "--games", "600"]
    alone = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    processes = [subprocess.Popen([*dask, "scheduler", *alone, "--port", address.rpartition(":")[2]], **quiet)]
    try:
        worker = [*dask, "worker", address, *alone, "--no-nanny", "--nthreads", "1", "--local-directory", str(tmp_path)]
        processes.append(doomed := subprocess.Popen(worker, **quiet))
        processes.append(
            client := subprocess.Popen(
                [sys.executable, "-m", "kettou", *study, "--scheduler", address, "--out", "remote"], **quiet
            )
        )
        eventually(lambda: any(path.stat().st_size for path in tmp_path.glob("remote/unfinished-*")), 90)
        doomed.kill()
        assert client.poll() is None
        processes.append(subprocess.Popen(worker, **quiet))
        kettou_command(*study, "--workers", 1, "--out", "local")
        assert client.wait(120) == 0
    finally:
        for process in processes:
            process.kill()
            process.wait()
    for name in ("games.csv", "report.html"):
        assert Path("remote", name).read_bytes() == Path("local", name).read_bytes()


@pytest.mark.parametrize(
    ("own", "said"), [([], "The field wins"), (["--deck", "yurina himika"], "Your deck wins")], ids=["field", "pair"]
)
def test_one_opponent_is_in_every_game(kettou_command, own, said):
    options = ("--opponent", "Oboro + Shinra", "--bot", "random", "--games", 12, "--workers", 1)
    done = kettou_command("lab", "sakura", *own, *options)
    assert said in done.out
    with Path("study/games.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert {row["b"] for row in rows} == {"oboro+shinra"}
    assert len({row["a"] for row in rows}) == (1 if own else 6)
    assert {len(row["b_deck"].split(",")) for row in rows} == {12}
