"""A record is shown whole by a release that has lost a phrase, or gained a field."""

import json
import sqlite3
from contextlib import closing
from functools import cache
from random import Random

import pytest
from websockets.sync.client import connect

import kettou
from kettou._api import open_replay
from kettou.core.engine.events import VIEWERS, changes_for, patched
from kettou.games import find_game
from tests.core.test_records import damage
from tests.formats.ageing import (
    IDENTITIES,
    UNKNOWN_PHRASE,
    copy_of,
    fields_of,
    forget,
    played,
    tables_and_changes,
    with_effects,
    without_what_can_be_spared,
)
from tests.web.serving import Running, next_message

ALL = VIEWERS.index("all")
REWRITES = {"a lost phrase": lambda effect: f"{effect}; {UNKNOWN_PHRASE}", "lost grammar": lambda effect: f"(({effect}"}

pytestmark = pytest.mark.parametrize("game", ["sakura", "endriver"])


@cache
def _record(game):
    return played(game).record()


@pytest.fixture
def record(game):
    return copy_of(_record(game))


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("replays") / "kettou.db") as server:
        yield server.client()


def aged(record):
    pack = with_effects(record["pack"], REWRITES["a lost phrase"])
    return {**without_what_can_be_spared(record, find_game(record["game"]).stored.neutral_facts), "pack": pack}


def step(client, game_id, entries, viewer="all"):
    return client.get(f"/games/{game_id}/replay/step", params={"entries": entries, "viewer": viewer})


def assert_replay_opens(client, game_id, events):
    page = client.get(f"/games/{game_id}/replay")
    assert page.is_success and UNKNOWN_PHRASE in page.text
    for entries in [*range(0, len(events), 11), len(events)]:
        scene = step(client, game_id, entries, VIEWERS[entries % 4])
        assert scene.is_success and len(scene.json()["log"]) == entries, scene.text


@pytest.mark.parametrize("rewrite", REWRITES.values(), ids=REWRITES)
def test_a_card_that_cannot_be_compiled_keeps_its_name_and_numbers_and_says_what_was_written(record, rewrite):
    today = open_replay(record)
    old = open_replay({**record, "pack": with_effects(record["pack"], rewrite)})
    assert (old.log(ALL, "ja"), old.table(ALL)) == (today.log(ALL, "ja"), today.table(ALL))
    cards, old_cards = (each.game.describe(each.pack, "en")["cards"] for each in (today, old))
    for id, fields in record["pack"]["cards"].items():
        assert _numbers(old_cards[id]) == _numbers(cards[id])
        if "effect" in fields and "text" not in fields:
            written = " ".join(rewrite(fields["effect"]).split())
            assert f"As written, in words that this release cannot read: {written}" in old_cards[id]["text"]
        elif not {"effect", "leader", "active"} & fields.keys():
            assert old_cards[id] == cards[id]


def _numbers(card):
    faces = {(face["name"], face["range_text"], face["damage_text"]) for face in card.get("faces", ())}
    return {**card, "faces": faces, **dict.fromkeys(("faced_by", "text", "lines", "terms"))}


def test_such_a_record_cannot_be_played_on_nor_its_pack_played_with(game, record):
    record["pack"] = with_effects(record["pack"], REWRITES["a lost phrase"])
    with pytest.raises(kettou.OutdatedRecord, match=r"(?s)its replay still opens.*pack\.cards\..*conjure"):
        kettou.load(record)
    open_replay(record)
    with pytest.raises(kettou.InvalidInput, match="conjure"):
        kettou.new(game, pack=record["pack"])


def test_any_other_fault_in_a_card_is_still_refused(record):
    id, card = next(iter(record["pack"]["cards"].items()))
    card.update(effect=UNKNOWN_PHRASE, **({"goddess": "nobody"} if "goddess" in card else {"power": None}))
    with pytest.raises(kettou.InvalidInput, match=rf"^pack\.cards\.{id}\.(goddess|power)"):
        open_replay(record)


def test_every_field_of_a_table_has_a_neutral_value(game, record):
    """If this fails for a new field, give it one in the game's `formats/record.py`."""
    stored, replay = find_game(game).stored, open_replay(record)
    tables = [replay.table(ALL, entries) for entries in range(len(record["events"]))]
    fields = fields_of(tables_and_changes(record))
    assert max(map(len, fields)) >= 3
    for field in sorted(field for field in fields if field[-1] not in IDENTITIES):
        table = copy_of(next(table for table in tables if field in fields_of([table])))
        forget([table], {field})
        assert field in fields_of([stored.whole_table(table, record["options"])])


def test_a_table_that_lacks_nothing_is_shown_as_it_was_stored(record):
    replay = open_replay(record)
    for viewer, name in enumerate(VIEWERS):
        table = record["opening"][name]
        for entries, event in enumerate(record["events"][:60]):
            assert replay.table(viewer, entries) == table
            table = patched(table, changes_for(event, viewer))


def test_a_field_that_follows_from_others_is_worked_out(game, record):
    today = open_replay(record).table(ALL)
    forget(tables_and_changes(record), {("felt_distance",), ("edition",), ("winners",)})
    assert open_replay(record).table(ALL) == today


def test_a_record_that_lacks_only_fields_and_facts_plays_on(game, record):
    old = without_what_can_be_spared(record, find_game(game).stored.neutral_facts)
    assert old["events"] != record["events"]
    assert kettou.load(old).record() == record


def test_the_command_shows_an_old_record(record, kettou_command, tmp_path):
    for name, each in (("today.json", record), ("old.json", aged(record))):
        (tmp_path / name).write_text(json.dumps(each), "utf-8")
    today, old = (json.loads(kettou_command("replay", name, "--json").out) for name in ("today.json", "old.json"))
    assert [bool(entry["text"]) for entry in old["log"]] == [bool(entry["text"]) for entry in today["log"]]
    assert [entry.keys() for entry in old["log"]] == [entry.keys() for entry in today["log"]]
    assert old["table"].keys() == today["table"].keys() and old["table"]["A"].keys() == today["table"]["A"].keys()
    stepped = kettou_command("replay", "old.json", "--step", typed=[""] * 40)
    assert stepped.status == 0 and "Step 30 of" in stepped.out


def test_an_old_record_is_shown_when_uploaded(record, client):
    assert_replay_opens(client, client.ok("POST", "/api/v1/records", **aged(record))["id"], record["events"])


def stored_long_ago(match, file, change_pack):
    """Stores a live game, and then ages all that the database holds of it."""
    with Running(file) as server:
        game_id, clients = server.host(match)
    with closing(sqlite3.connect(file)) as database, database:
        ((source,),) = database.execute("select source from packs")
        database.execute("update packs set source = ?", [json.dumps(change_pack(json.loads(source)))])
        for number, body in database.execute("select number, body from entries").fetchall():
            if "setup" in (entry := json.loads(body)):
                old = aged({**entry["setup"], "events": entry["events"], "pack": {"cards": {}}})
                entry["setup"]["opening"], entry["events"] = old["opening"], old["events"]
                database.execute("update entries set body = ? where number = ?", [json.dumps(entry), number])
    return game_id, clients["A"].token, clients["B"].token


def test_a_stored_game_with_a_lost_phrase_shows_its_table_and_its_replay(game, tmp_path):
    match, file = played(game, 45 if game == "sakura" else 12), tmp_path / "kettou.db"
    game_id, token, _ = stored_long_ago(match, file, lambda pack: with_effects(pack, REWRITES["a lost phrase"]))
    with Running(file) as server:
        host, view = server.client(token), match.view("A")
        shown = host.game(game_id)
        assert (shown["moves"], len(shown["log"])) == ([], len(view["log"]))
        assert shown["table"].keys() == view["table"].keys() and shown["table"]["A"].keys() == view["table"]["A"].keys()
        assert UNKNOWN_PHRASE in host.get(f"/games/{game_id}").text
        with page_socket(server, game_id, token) as socket:
            assert next_message(socket)["board"]
        assert host.refusal(game_id, "move", number=shown["number"], move="pass")["code"] == "outdated"
        host.act(game_id, "concede")
        assert_replay_opens(host, game_id, view["log"])


def test_a_stored_game_that_lacks_only_fields_and_facts_plays_on(game, tmp_path):
    match, file = played(game, 45 if game == "sakura" else 12), tmp_path / "kettou.db"
    game_id, *tokens = stored_long_ago(match, file, lambda pack: pack)
    with Running(file) as server:
        mover = server.client(token := tokens["AB".index(match.to_act)])
        with page_socket(server, game_id, token) as socket:
            assert next_message(socket)["board"]
        mover.act(game_id, "always_ask")
        shown = mover.game(game_id)
        assert mover.move(game_id, shown["moves"][0])["number"] > shown["number"]


def page_socket(server, game_id, token):
    url = f"ws://127.0.0.1:{server.port}/games/{game_id}/socket"
    return connect(url, additional_headers={"authorization": f"Bearer {token}"}, proxy=None, max_size=None)


def card_places(value, cards):
    """Each list or mapping that names a card, with where it does."""
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(part, dict | list):
            yield from card_places(part, cards)
        elif part in cards and key not in ("type", "why", "cause"):
            yield value, key


def test_an_unknown_card_anywhere_is_refused_at_upload(record, client):
    parts = [record["opening"], record["events"], record["decks"]]
    for holder, key in Random(0).sample(list(card_places(parts, record["pack"]["cards"])), 15):
        card, holder[key] = holder[key], "heron"
        error = client.post("/api/v1/records", json=record).json()["error"]
        assert error["code"] == "invalid" and 'there is no card "heron"' in error["message"]
        holder[key] = card


def test_a_damaged_upload_is_refused_or_else_is_shown(record, client):
    random, shown = Random(0), 0
    for _ in range(16):
        damaged, index = copy_of(record), random.randrange(len(record["events"]))
        damage(damaged["events"][index], random)
        answer = client.post("/api/v1/records", json=damaged)
        assert answer.status_code in (201, 400)
        if answer.is_success:
            shown += 1
            assert client.get(f"/games/{answer.json()['id']}/replay").is_success
            assert all(step(client, answer.json()["id"], index + 1, viewer).is_success for viewer in VIEWERS)
    assert 0 < shown < 16
