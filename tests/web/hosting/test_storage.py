"""Quotas; what is stored of an uploaded record; and deleting, by a player or by the host."""

import json
from dataclasses import replace
from itertools import product

import pytest

import kettou
from kettou.games import GAME_IDS
from kettou.web.live import game_writer
from kettou.web.settings import MEGABYTE
from tests.web.hosting.meddling import QUICK, refusal, sql, statuses
from tests.web.live.test_api import CODE, DUEL
from tests.web.serving import UNLIMITED, Running, next_message

PADDING = "x" * 500_000
TABLES = ("games", "entries", "holdings", "packs")


def a_record(game="sakura"):
    match = kettou.new(game, seed=1)
    while len(match.record()["moves"]) < 30 and not match.result:
        match.play(match.legal_moves()[0])
    return json.loads(json.dumps(match.record()))


def rows(database):
    return {table: sql(database, f"SELECT count(*) FROM {table}")[0] for table in TABLES}


def new_game(client):
    return client.post("/api/v1/games", json={"game": "endriver", "mode": "device"})


def fill(client):
    """Starts games until one is refused, and returns that answer."""
    return next(answer for answer in (new_game(client) for _ in range(10)) if not answer.is_success)


def test_a_full_quota_refuses_what_is_new_and_takes_nothing_away(database):
    with Running(database, limits=replace(UNLIMITED, player_bytes=MEGABYTE)) as server:
        player, friend = server.client(), server.client()
        refused, kept = fill(player), statuses(player)
        assert refusal(refused) == (429, "too_many")
        assert "You may store 1 MB" in refused.text
        assert len(kept) == rows(database)["games"] == 3
        first, second, _ = kept
        assert player.move(first, player.game(first)["moves"][0])["status"] == "running"
        assert new_game(friend).is_success
        assert player.delete(f"/api/v1/games/{second}").status_code == 204
        assert new_game(player).is_success


def test_a_new_token_does_not_escape_the_quota_of_an_address(tmp_path):
    with Running(tmp_path / "kettou.db", limits=replace(UNLIMITED, address_bytes=MEGABYTE)) as server:
        fill(server.client())
        refused = new_game(server.client())
        assert refusal(refused) == (429, "too_many")
        assert "at your address" in refused.text


def test_uploads_count_against_the_quota(tmp_path):
    with Running(tmp_path / "kettou.db", limits=replace(UNLIMITED, player_bytes=1000)) as server:
        player = server.client()
        assert refusal(player.post("/api/v1/records", json=a_record())) == (429, "too_many")
        assert player.post("/games", files={"file": ("game.json", json.dumps(a_record()))}).status_code == 429
    assert not any(rows(tmp_path / "kettou.db").values())


def test_a_game_at_its_limit_can_still_be_conceded(server, monkeypatch):
    game_id, clients = server.host(kettou.from_position(DUEL))
    monkeypatch.setattr(game_writer, "MAX_GAME_BYTES", 1)
    assert clients["A"].refusal(game_id, "move", number=0, move="advance")["code"] == "too_many"
    assert clients["A"].act(game_id, "concede")["result"] == "B"


@pytest.mark.parametrize("game", GAME_IDS)
def test_an_uploaded_record_comes_back_whole(server, game):
    player, record = server.client(), a_record(game)
    game_id = player.ok("POST", "/api/v1/records", **record)["id"]
    assert player.ok("GET", f"/api/v1/games/{game_id}/record") == record


@pytest.mark.parametrize("part", ["moves", "events"])
def test_a_record_that_was_cut_short_is_refused(server, part):
    record = a_record()
    del record[part][10:]
    answer = server.client().post("/api/v1/records", json=record)
    assert refusal(answer) == (400, "invalid")
    assert "cut short" in answer.text


def test_an_uploaded_record_says_why_it_cannot_be_played(server):
    player = server.client()
    game_id = player.ok("POST", "/api/v1/records", **a_record())["id"]
    assert "only shown" in player.refusal(game_id, "rematch")["message"]
    assert "only shown" in player.get(f"/api/v1/games/{game_id}/sample").text


@pytest.mark.parametrize(
    "place",
    [
        (),
        ("opening",),
        ("opening", "A"),
        ("opening", "all", "A"),
        ("events", 3),
        ("events", 3, "facts"),
        ("events", 3, "changes"),
        ("pack_order",),
        ("pack",),
        ("options",),
    ],
    ids=lambda place: ".".join(map(str, place)),
)
def test_padding_in_a_record_is_never_stored(server, place):
    player, record = server.client(), a_record()
    part = record
    for key in place:
        part = part[key]
    part["padding"] = {("opening",): {"x": PADDING}, ("pack_order",): [PADDING]}.get(place, PADDING)
    answer = player.post("/api/v1/records", json=record)
    if answer.is_success:
        assert player.ok("GET", f"/api/v1/games/{answer.json()['id']}/record") == a_record()
    else:
        assert refusal(answer) == (400, "invalid")
        assert "padding" in answer.text
        assert statuses(player) == {}


@pytest.mark.parametrize(("game", "part"), [("sakura", "opening"), *product(GAME_IDS, ["events", "decks", "moves"])])
def test_a_record_with_an_unknown_card_is_refused(server, game, part):
    deck, options = (CODE, {"rules": "shinmaku"}) if game == "sakura" else ("monsters", {})
    match = kettou.new(game, seed=1, decks={"A": deck, "B": deck}, **options)
    while not any(move.startswith("play ") for move in match.record()["moves"]):
        match.play(next((move for move in match.legal_moves() if move.startswith("play ")), match.legal_moves()[-1]))
    record = match.record()
    text = json.dumps(record[part])
    card = next(card for card in match.cards() if f'"{card}"' in text or f'"play {card}"' in text)
    record[part] = json.loads(text.replace(f'"{card}"', '"nonesuch"').replace(f'"play {card}"', '"play nonesuch"'))
    answer = server.client().post("/api/v1/records", json=record)
    assert refusal(answer) == (400, "invalid")
    assert "nonesuch" in answer.text


def outdated_record(game, **fields):
    """Today's rules play it differently, so the fields that its tables have beyond today's are kept."""
    record = a_record(game)
    record["seed"] = "12345"
    for table in record["opening"].values():
        table.update(fields)
    return record


def test_a_record_with_half_a_character_is_refused(server):
    answer = server.client().post("/api/v1/records", content=json.dumps(outdated_record("endriver", note="\ud800")))
    assert refusal(answer) == (400, "invalid")
    assert "opening.A.note" in answer.text


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_tables_unknown_fields_do_not_reach_its_board(server, game):
    player = server.client()
    game_id = player.ok("POST", "/api/v1/records", **outdated_record(game, owner="nobody", side="aslant"))["id"]
    board = player.ok("GET", f"/games/{game_id}/replay/step?entries=10000")["board"]
    assert "near" in board
    assert "aslant" not in board


def test_a_shared_game_goes_only_when_both_have_asked(database):
    with Running(database) as server:
        game_id, clients = server.host(kettou.from_position(DUEL))
        (a, b), path = clients.values(), f"/api/v1/games/{game_id}"
        assert refusal(server.client().delete(path)) == (403, "forbidden")
        assert refusal(a.delete(path)) == (409, "illegal")
        assert statuses(a) == {game_id: "running"}
        a.act(game_id, "concede")
        assert [a.delete(path).status_code for _ in range(2)] == [204, 204]
        assert (statuses(a), statuses(b)) == ({}, {game_id: "finished"})
        assert b.get(f"/games/{game_id}/replay").is_success
        assert b.delete(path).status_code == 204
        assert refusal(b.get(path)) == refusal(b.delete(path)) == (404, "not_found")
    assert not any(rows(database).values())


def test_the_page_deletes_finished_games_and_leaves_the_rest(server):
    player = server.client()
    running, finished = (player.create(mode="device") for _ in range(2))
    player.act(finished, "concede")
    assert player.post("/games/delete-finished").status_code == 303
    assert statuses(player) == {running: "running"}
    assert [player.post(f"/games/{running}/delete").status_code for _ in range(2)] == [303, 303]  # a double click
    assert statuses(player) == {}


def test_the_host_prunes_old_games_only_on_saying_yes(database, kettou_command):
    with Running(database, **QUICK) as server:
        player = server.client()
        old, recent = (player.create(mode="device") for _ in range(2))
        player.ok("POST", "/decks/save", game="sakura", pack="", groups=[], cards=[])
        sql(database, "UPDATE games SET updated = updated - 31 * 86400 WHERE id = :id", id=old)
        sql(database, "UPDATE decks SET updated = 0")
        counted = kettou_command("prune", 30, "--what", "all", "--db", database).out
        assert all(line in counted for line in ("Stored games: 1", "Decks: 1", "Nothing has been deleted"))
        assert len(statuses(player)) == 2
        with player.socket(old) as socket:
            move = {"type": "move", "number": 0, "move": next_message(socket)["moves"][0]}
            assert "have been deleted" in kettou_command("prune", 30, "--yes", "--db", database).out
            assert next_message(socket, lambda game: game["trouble"])["trouble"]["code"] == "not_found"
            socket.send(json.dumps(move))
            assert next_message(socket, lambda message: message["type"] == "refused")["code"] == "not_found"
        assert statuses(player) == {recent: "running"}
        assert player.move(recent, player.game(recent)["moves"][0])["status"] == "running"
        assert len(player.ok("GET", "/api/v1/decks")["decks"]) == 1


def test_pruning_tells_a_program_what_it_did(kettou_command, tmp_path):
    with Running(tmp_path / "kettou.db") as server:
        new_game(server.client())
    answers = [json.loads(kettou_command("prune", 0, "--json", *yes).out) for yes in ([], ["--yes"], [])]
    assert [(answer["counts"]["games"], answer["deleted"]) for answer in answers] == [(1, False), (1, True), (0, False)]


def test_pruning_refuses_a_typo(kettou_command, tmp_path):
    assert "games" in kettou_command("prune", 30, "--what", "gmaes").err
    assert "There is no database" in kettou_command("prune", 30, "--db", "typo.db").err
    assert not list(tmp_path.iterdir())
