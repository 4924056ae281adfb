"""What the pages and the API say of a game is true, and calls each player by one name."""

import html
import json
import re
import time

import pytest
from sqlalchemy import text

import kettou
from kettou.games import find_game
from tests.web.live.test_api import DUEL
from tests.web.serving import eventually, next_message

UNNAMED = re.compile(r"\b(You|[Yy]our|[Oo]pponent|their [a-z]+ [→)]|[Pp]layer [AB])\b")


def named_game(server, game):
    """A short game between two people with names, and every question that each was shown while waiting."""
    a, b = server.client(), server.client()
    game_id = a.create(game, mode="friend", name="aki")
    b.ok("POST", f"/api/v1/games/{game_id}/join", name="Bo")
    waits = []
    for _ in range(25):
        for client in (a, b):
            state = client.game(game_id)
            if state["moves"]:
                client.move(game_id, *client.ok("POST", f"/api/v1/games/{game_id}/actions", type="suggest")["moves"])
            elif state["decision"] and state["decision"]["seat"] != state["seat"]:
                waits.append(state["decision"]["question"])
    if not b.game(game_id)["result"]:
        b.act(game_id, "concede")
    return game_id, a, waits


@pytest.mark.parametrize("game", ["sakura", "endriver"])
def test_the_log_and_the_prompts_use_the_players_names_as_they_wrote_them(server, game):
    game_id, a, waits = named_game(server, game)
    assert waits and all(question.startswith(("aki ", "Bo ")) for question in waits)
    for client in (a, server.client()):
        lines = [entry["text"] for entry in client.game(game_id)["log"]]
        assert [line for line in lines if UNNAMED.search(line) or "Aki" in line] == []
        assert re.fullmatch(r"(aki|Bo) wins\. (aki|Bo) .*\.", lines[-1])


@pytest.mark.parametrize(
    ("order", "names"),
    [
        ({"mode": "bot"}, {"A": "You", "B": "Easy bot"}),
        ({"mode": "device"}, {"A": "Player A", "B": "Player B"}),
        ({"mode": "device", "name": "Bo", "other_name": "Bo"}, {"A": "Bo (A)", "B": "Bo (B)"}),
    ],
)
def test_the_board_and_the_log_agree(server, order, names):
    client = server.client()
    with client.socket(client.create("endriver", **order), page=True) as socket:
        scene = next_message(socket)
    assert scene["names"] == names
    assert {entry["seat"]: entry["text"].partition(" drew")[0] for entry in scene["log"][:2]} == names


def test_a_record_keeps_the_names_through_an_upload(server):
    game_id, clients = server.host(kettou.from_position(DUEL), bot="easy", name="Aki")
    clients["A"].act(game_id, "concede")
    record = clients["A"].ok("GET", f"/api/v1/games/{game_id}/record")
    assert kettou.load(record).result == "B"
    stranger = server.client()
    uploaded = stranger.ok("POST", "/api/v1/records", **record)["id"]
    assert stranger.ok("GET", f"/api/v1/games/{uploaded}/record") == record
    for path in ("/games", f"/games/{uploaded}/replay"):
        assert {"Aki", "Easy bot"} <= set(re.findall("<bdi>(.*?)</bdi>", stranger.get(path).text))
    log = stranger.ok("GET", f"/games/{uploaded}/replay/step?entries=9&viewer=A")["log"]
    assert log[-1]["text"] == "Easy bot wins. Aki conceded."
    for name in (["Aki"], "Aki" * 9):
        record["opening"]["players"]["A"] = {"name": name}
        assert "opening.players.A.name" in stranger.post("/api/v1/records", json=record).json()["error"]["message"]


def test_a_game_stays_in_the_lobby_while_its_host_is_told_so(server):
    host = server.client()
    game_id = host.create(mode="friend", listed=True)
    aging = text("UPDATE games SET updated = :then WHERE id = :id"), {"then": time.time() - 7200, "id": game_id}
    server.rooms.services.database.call(lambda connection: connection.execute(*aging))
    assert game_id not in host.get("/lobby").text
    with host.socket(game_id, page=True) as socket:
        assert "It stays in the lobby" in next_message(socket)["parts"]["banner"]
        eventually(lambda: game_id in host.get("/lobby").text)


def test_new_game_remembers_the_uploaded_pack(server):
    client, source = server.client(), find_game("endriver").packs["endriver"].read_bytes()
    digest = re.search("[0-9a-f]{64}", client.post("/packs", files={"file": ("mine.yaml", source)}).text)[0]
    game_id = client.create("endriver", pack=digest, bot="random")
    client.act(game_id, "concede")
    again = client.act(game_id, "rematch")["rematch"]
    client.act(again, "concede")
    with client.socket(again, page=True) as socket:
        link = re.search('href="(/new/[^"]*)"', next_message(socket)["parts"]["banner"])[1]
    form = client.get(html.unescape(link)).text
    assert f'name="pack" value={json.dumps(digest)}' in form
    assert 'value="random" checked' in form


def test_a_winner_who_concedes_a_decided_match_is_the_one_named(server):
    game_id, clients = server.host(kettou.from_position({"game": "endriver", "scores": [[2, 1], [2, 1]]}), name="Aki")
    why = "Aki conceded, with the match already decided."
    log = clients["A"].act(game_id, "concede")["log"]
    assert log[-1]["text"] == f"Aki wins. {why}"
    assert clients["B"].ok("GET", f"/games/{game_id}/replay/step?entries=99")["log"][-1]["text"] == log[-1]["text"]
    with clients["B"].socket(game_id, page=True) as socket:
        assert why in next_message(socket)["parts"]["banner"]


def test_only_a_game_that_was_played_here_has_a_summary(server):
    game_id, clients = server.host(kettou.from_position(DUEL))
    client = clients["A"]
    client.act(game_id, "concede")
    assert "Life left" in client.ok("GET", f"/games/{game_id}/summary")["html"]
    uploaded = client.ok("POST", "/api/v1/records", **client.ok("GET", f"/api/v1/games/{game_id}/record"))["id"]
    assert client.get(f"/games/{uploaded}/summary").status_code == 404
