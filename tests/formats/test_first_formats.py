"""What was stored in the first version of each format still opens. The files in `1/` must never change."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import kettou
from tests.web.serving import Running

STORED = Path(__file__).parent / "1"
HOST, GUEST = "a" * 43, "b" * 43  # the tokens of the stored database's players


def test_a_running_games_record_loads_at_its_decision():
    match = kettou.load(STORED / "sakura-record.json")
    assert match.legal_moves() == ["choose hilt-strike", "choose art-of-drawing", "choose polite-return"]
    assert len(match.view("A")["log"]) == 55


def test_a_finished_games_record_loads_and_replays(kettou_command):
    assert kettou.load(STORED / "endriver-record.json").result == "B"
    assert "Player B wins" in kettou_command("replay", str(STORED / "endriver-record.json")).out


@pytest.mark.parametrize("form", ["yaml", "csv", "xlsx"])
def test_a_pack_keeps_its_cards_rules_and_decks(form):
    match = kettou.new("endriver", pack=STORED / f"pack.{form}", decks={"B": STORED / "endriver-deck.txt"}, seed=1)
    assert match.cards() == kettou.load(STORED / "endriver-record.json").cards()
    assert match.cards("zh-Hant")["wader"]["name"] == "涉水者"
    for side in map(match.position().get, "AB"):
        assert len(side["hand"]) == 4
        assert sorted(side["hand"] + side["deck"] + side["firepower"]) == ["elder", *["minnows"] * 3, *["wader"] * 4]


def test_a_deck_list_is_the_deck_of_its_code():
    listed, coded = (
        kettou.new("sakura", rules="shinmaku", seed=1, decks={"A": deck}).position()
        for deck in (STORED / "sakura-deck.txt", "010F87040E10")
    )
    assert listed == coded


def test_a_database_keeps_its_games_and_decks(tmp_path):
    with closing(sqlite3.connect(tmp_path / "kettou.db")) as database:
        database.executescript((STORED / "database.sql").read_text("utf-8"))
    with Running(tmp_path / "kettou.db") as server:
        host = server.client(HOST)
        games = {each["game"]: host.game(each["id"]) for each in host.ok("GET", "/api/v1/games")["games"]}
        finished, running = games["endriver"], games["sakura"]
        assert (finished["result"], finished["players"]["A"]["name"]) == ("A", "甲")
        assert finished["chat"] == running["chat"] == [{"seat": "A", "text": "請多指教"}]
        assert host.get(f"/games/{finished['id']}/replay").is_success
        assert host.ok("GET", f"/api/v1/games/{finished['id']}/record")["concession"]["seat"] == "B"

        mover = host if running["moves"] else server.client(GUEST)
        before = mover.game(running["id"])
        mover.move(running["id"], before["moves"][0])
        assert mover.game(running["id"])["number"] == before["number"] + 1

        (deck,) = host.ok("GET", "/api/v1/decks")["decks"]
        assert (deck["name"], deck["cards"]) == ("Opening", ["slash", "polite-return"])
