"""A long game is read and written in small steps, between which the other tables get their turn."""

import json
import sqlite3
from contextlib import closing

import pytest

from benchmarks.burdens import long_record
from kettou.core import replay
from kettou.core.json_text import json_text
from kettou.core.on_demand import ITEMS_AT_ONCE
from kettou.store import games
from kettou.web.live.long_log import LongLog
from kettou.web.live.opening import LONG_ENTRY
from kettou.web.live.packed_events import PackedEvents
from tests.web.live.test_costs import counted
from tests.web.serving import Running

EVENTS = 10_000
RECORD = long_record(EVENTS)
RECORD["opening"]["players"] = {seat: {"name": "", "bot": "easy"} for seat in "AB"}


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    """A client, and the path of a long replay that is open."""
    with Running(tmp_path_factory.mktemp("long") / "kettou.db") as server:
        client = server.client()
        game_id = client.ok("POST", "/api/v1/records", **RECORD)["id"]
        client.game(game_id)
        yield client, f"/games/{game_id}"


@pytest.mark.parametrize("length", [0, 1, ITEMS_AT_ONCE, 2 * ITEMS_AT_ONCE + 1])
@pytest.mark.parametrize("name", ["桜", "half a pair: \ud83c"])
def test_packed_events_are_written_as_a_list_would_be(length, name):
    events = [{"move": number, "name": name} for number in range(length)]
    written = json_text({"events": PackedEvents().followed_by(events), "name": name})
    assert json.loads(written) == {"events": events, "name": name}


@pytest.mark.parametrize("value", [b"bytes", {"a set"}])
def test_what_json_cannot_hold_is_refused(value):
    with pytest.raises(TypeError):
        json_text({"value": value})


def test_a_long_log_is_worded_a_few_events_at_a_time(shown, monkeypatch):
    client, game = shown
    wordings = counted(monkeypatch, LongLog, "items_at")
    log = client.ok("GET", f"/api/v1{game}")["log"]
    assert [entry["move"] for entry in log] == [event["move"] for event in RECORD["events"]]
    assert max(len(places) for _, places in wordings) == ITEMS_AT_ONCE


def test_a_long_record_is_written_a_few_events_at_a_time(shown, monkeypatch):
    client, game = shown
    slices = counted(monkeypatch, PackedEvents, "__getitem__")
    assert client.ok("GET", f"/api/v1{game}/record")["events"] == RECORD["events"]
    assert max(each.stop - each.start for _, each in slices) == ITEMS_AT_ONCE


def test_a_step_of_a_replay_does_not_word_what_the_page_has(shown, monkeypatch):
    client, game = shown
    whole = client.ok("GET", f"{game}/replay/step?entries=150")
    wordings = counted(monkeypatch, replay, "log_view")
    step = client.ok("GET", f"{game}/replay/step?entries=150&known=148")
    assert step == {**whole, "log_from": 148, "log": whole["log"][148:]}
    assert 2 <= len(wordings) < 50  # it looks back for the card that was last played


def test_a_long_entry_is_parsed_by_a_worker_and_its_damage_is_found(tmp_path, monkeypatch):
    assert len(json_text(RECORD["events"])) > LONG_ENTRY
    with Running(tmp_path / "kettou.db") as server:
        client, parsings = server.client(), counted(monkeypatch, games, "parsed")
        sound, damaged = (client.ok("POST", "/api/v1/records", **RECORD)["id"] for _ in range(2))
        with closing(sqlite3.connect(tmp_path / "kettou.db")) as database, database:
            (text_id,) = database.execute("SELECT id FROM long_texts WHERE game_id = ?", [damaged]).fetchone()
            database.execute("UPDATE slices SET body = replace(body, '{', '[') WHERE text_id = ?", [text_id])
        assert len(client.game(sound)["log"]) == EVENTS
        assert client.get(f"/api/v1/games/{damaged}").json()["error"]["code"] == "damaged"
    assert not any(bodies for bodies, *_ in parsings)
