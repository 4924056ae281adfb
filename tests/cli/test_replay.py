import json
from pathlib import Path

import pytest

import kettou
from kettou.games import GAME_IDS


def save(record):
    Path("game.json").write_text(json.dumps(record), "utf-8")


@pytest.fixture(params=GAME_IDS)
def match(request, kettou_command):
    match, bot = kettou.new(request.param, seed=2), kettou.bot("random", seed=2)
    while match.result is None and len(match.view(None)["log"]) < 60:
        match.play(bot.choose(match.seat(match.to_act)))
    save(match.record())
    return match


def lines(match, viewer):
    return [entry["text"] for entry in match.view(viewer)["log"] if entry["text"]]


@pytest.mark.parametrize("viewer", ["A", "B", None])
def test_it_shows_what_that_viewer_saw(kettou_command, match, viewer):
    eyes = ["--as", (viewer or "spectator").lower()]
    assert "\n".join(lines(match, viewer)) in kettou_command("replay", "game.json", *eyes).out
    told, view = json.loads(kettou_command("replay", "game.json", "--json", *eyes).out), match.view(viewer)
    assert all(told[key] == view[key] for key in ("game", "result", "reason", "log", "table"))


def test_by_default_every_card_is_shown(kettou_command, match):
    table = json.dumps(json.loads(kettou_command("replay", "game.json", "--json").out)["table"])
    assert all(card in table for seat in "AB" for card in match.position()[seat]["hand"])


def test_stepping(kettou_command, match):
    done = kettou_command("replay", "game.json", "--step", typed=["", "", "b", "what", "5", "0", "b", "q", ""])
    steps = [int(line.split()[1]) for line in done.out.splitlines() if line.startswith("Step ")]
    assert steps == [1, 2, 3, 2, 2, 5, 0, 0]


def test_stepping_to_the_end_tells_the_whole_game(kettou_command, match):
    shown = kettou_command("replay", "game.json", "--step", "--as", "A", typed=[""] * 100).out
    assert [line for line in shown.splitlines() if line in lines(match, "A")] == lines(match, "A")


def test_stepping_shows_no_card_that_the_viewer_could_not_see(kettou_command):
    sides = {"A": {"hand": ["grey-runner"] * 2}, "B": {"hand": ["moon-bear"], "leader": "night-owl hidden"}}
    match = kettou.from_position({"game": "endriver", **sides})
    match.play("place grey-runner")
    save(match.record())
    as_a, as_b = (kettou_command("replay", "game.json", "--step", "--as", seat, typed=[""] * 3).out for seat in "AB")
    assert [(name in as_a, name in as_b) for name in ("Moon Bear", "Night Owl")] == [(False, True)] * 2


def test_an_outdated_record_is_shown_but_not_played_on(kettou_command, match):
    before = kettou_command("replay", "game.json")
    save({**match.record(), "seed": "3"})
    assert kettou_command("replay", "game.json") == before
    refusal = kettou_command("play", match.game, "--resume", "game.json")
    assert (refusal.status, "today's rules" in refusal.err) == (2, True)


def test_a_records_text_is_only_text(kettou_command):
    match = kettou.new("endriver")
    match.concede("A", "[bold]:smile:[/]")
    record = match.record()
    record["events"][-1]["facts"]["reason"] += "\x1b[2J"
    save(record)
    assert "[bold]:smile:[/]?[2J" in kettou_command("replay", "game.json").out


def record_with(players):
    match = kettou.new("endriver")
    match.concede("A")
    record = match.record()
    return {**record, "opening": {**record["opening"], "players": players}}


@pytest.mark.parametrize("options", [[], ["--as", "A"], ["--json"]])
def test_it_uses_the_names_in_a_servers_record(kettou_command, options):
    save(record_with({"A": {"name": "[b]aki", "bot": None}, "B": {"name": "", "bot": "hard"}}))
    assert "Hard bot wins. [b]aki conceded." in kettou_command("replay", "game.json", *options).out


@pytest.mark.parametrize("options", [[], ["--step"]])
def test_the_table_uses_the_names_too(kettou_command, match, options):
    record = match.record()
    record["opening"]["players"] = {"A": {"name": "aki"}, "B": {"name": "Bo"}}
    save(record)
    shown = kettou_command("replay", "game.json", *options, typed=[""] * 100).out
    assert ("│ aki" in shown, "Player" in shown) == (True, False)


def test_a_match_and_its_replay_both_name_a_winner_who_conceded(kettou_command):
    match = kettou.from_position({"game": "endriver", "scores": [[2, 1], [2, 1]]})
    match.concede("A")
    save(match.record())
    assert lines(match, None)[-1] == "Player A wins. Player A conceded, with the match already decided."
    assert lines(match, None)[-1] in kettou_command("replay", "game.json").out


def test_a_name_that_is_not_text_is_refused_by_its_place(kettou_command):
    save(record_with({"A": {"name": ["Aki"]}}))
    refusal = kettou_command("replay", "game.json")
    assert (refusal.status, "opening.players.A.name" in refusal.err) == (2, True)
