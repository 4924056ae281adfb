"""Games through the JSON and WebSocket API: seats, moves, secret choices and what players ask of each other."""

import json
import re

import pytest

import kettou
from tests.support import ROOT, python_blocks
from tests.web.serving import Running, eventually, next_message

CODE = "010F87040E10"
DUEL = {
    "game": "sakura",
    "distance": 4,
    "A": {"vigor": 2, "hand": ["shoot", "backstep"], "deck": ["magnum"]},
    "B": {"hand": ["slash"]},
}


@pytest.fixture
def duel(server):
    game_id, clients = server.host(kettou.from_position(DUEL))
    return game_id, clients["A"], clients["B"]


def play_against_the_bot(client, game_id, most=None):
    """Makes the last legal move each time, which ends turns and so the game."""
    made = 0
    with client.socket(game_id) as socket:
        while made != most:
            game = next_message(socket, lambda message: message.get("moves") or message.get("result"))
            if game["result"]:
                return game
            socket.send(json.dumps({"type": "move", "number": game["number"], "move": game["moves"][-1]}))
            made += 1
    return None


@pytest.mark.parametrize("game", ["sakura", "endriver"])
def test_a_whole_game_against_a_bot_leaves_a_record_that_loads(server, game):
    client = server.client()
    game_id = client.create(game)
    assert client.get(f"/api/v1/games/{game_id}/record").status_code == 403
    assert client.get(f"/games/{game_id}/replay/step?entries=3").status_code == 403
    ended = play_against_the_bot(client, game_id)
    record = client.ok("GET", f"/api/v1/games/{game_id}/record")
    assert kettou.load(record).result == ended["result"]
    assert [(row["id"], row["status"]) for row in client.ok("GET", "/api/v1/games")["games"]] == [(game_id, "finished")]
    uploaded = server.client().ok("POST", "/api/v1/records", **record)["id"]
    assert client.ok("GET", f"/api/v1/games/{uploaded}/record") == record


def test_the_example_bot_plays_a_game(server, capsys):
    (program,) = python_blocks(ROOT / "docs" / "api.md")
    exec(program.replace("127.0.0.1:8630", f"127.0.0.1:{server.port}"), {})
    assert re.fullmatch(r"Result: (A|B|draw)\n", capsys.readouterr().out)


def test_looking_at_an_invitation_takes_no_seat(server):
    host, guest, late = server.client(), server.client(), server.client()
    game_id = host.create("endriver", mode="friend", listed=True, name="Aki")
    assert "Aki invites you" in guest.get(f"/games/{game_id}").text
    assert host.game(game_id)["table"] is None
    assert game_id in [row["id"] for row in guest.ok("GET", "/api/v1/lobby")["games"]]
    assert guest.ok("POST", f"/api/v1/games/{game_id}/join", deck="monsters")["table"]["B"]["faction"] == "monsters"
    assert late.post(f"/api/v1/games/{game_id}/join").status_code == 403
    assert late.game(game_id)["seat"] is None


def test_an_unlisted_game_is_not_in_the_lobby(server):
    game_id = server.client().create(mode="friend")
    assert game_id not in server.client().get("/lobby").text


def test_both_pick_and_build_at_once_and_in_secret(server):
    game_id, clients = server.host(kettou.new("sakura", seed=1))
    a, b = clients["A"], clients["B"]
    before = a.game(game_id)
    assert b.move(game_id, "pick oboro", "pick shinra")["moves"] == []
    assert {key: a.game(game_id)[key] for key in ("table", "moves", "log")} == {
        key: before[key] for key in ("table", "moves", "log")
    }
    assert a.move(game_id, "pick yurina", "pick himika")["table"]["B"]["goddesses"] == ["oboro", "shinra"]
    for client in (b, a):
        client.move(game_id, *client.ok("POST", f"/api/v1/games/{game_id}/actions", type="suggest")["moves"])
    match = server.live_game(game_id).match
    assert match.record()["moves"][:4] == ["pick yurina", "pick himika", "pick oboro", "pick shinra"]
    assert a.game(game_id)["table"]["phase"] == "mulligan"


def test_a_repeated_stale_or_out_of_turn_move_changes_nothing(server, duel):
    game_id, a, b = duel
    number = a.game(game_id)["number"]
    a.act(game_id, "move", number=number, move="advance")
    assert a.refusal(game_id, "move", number=number, move="advance")["code"] == "stale"
    assert b.refusal(game_id, "move", number=b.game(game_id)["number"], move="end")["code"] == "illegal"
    assert (
        a.refusal(game_id, "move", number=number + 1, move="play shoot")["message"]
        == "Shoot needs distance 4-10; it is 3"
    )
    assert server.client().refusal(game_id, "move", number=number + 1, move="end")["code"] == "forbidden"
    assert server.live_game(game_id).history.moves == ("advance",)


def test_a_forced_pass_is_made_for_a_player_unless_they_want_to_be_asked(server, duel):
    game_id, a, b = duel
    a.move(game_id, "play shoot")
    assert eventually(lambda: b.game(game_id)["moves"]) == ["aura", "life"]
    game_id, clients = server.host(kettou.from_position(DUEL))
    clients["B"].act(game_id, "always_ask", value=True)
    clients["A"].move(game_id, "play shoot")
    assert clients["B"].game(game_id)["moves"] == ["pass"]


def test_a_take_back_needs_consent(duel):
    game_id, a, b = duel
    a.move(game_id, "advance")
    assert a.act(game_id, "take_back")["table"]["distance"] == 3
    assert b.act(game_id, "decline")["take_back_asked_by"] is None
    a.act(game_id, "take_back")
    assert b.act(game_id, "take_back")["table"]["distance"] == 4


def test_a_bot_allows_a_take_back_but_none_crosses_a_draw(server):
    game_id, clients = server.host(kettou.from_position(DUEL), bot="easy")
    a = clients["A"]
    a.move(game_id, "advance")
    assert a.act(game_id, "take_back")["table"]["distance"] == 4
    assert not a.move(game_id, "play backstep")["can_take_back"]
    assert a.refusal(game_id, "take_back")["code"] == "illegal"


def test_no_take_back_crosses_a_card_that_the_opponent_showed(server):
    position = {**DUEL, "B": {"hand": ["song-and-dance"]}}
    game_id, clients = server.host(kettou.from_position(position))
    clients["A"].move(game_id, "play shoot")
    clients["B"].move(game_id, "play song-and-dance")
    assert clients["A"].refusal(game_id, "take_back")["code"] == "illegal"


def test_conceding_and_a_rematch(duel):
    game_id, a, b = duel
    assert (b.act(game_id, "concede")["result"], a.game(game_id)["reason"]) == ("A", "conceded")
    assert a.act(game_id, "rematch")["rematch"] is None
    again = b.act(game_id, "rematch")["rematch"]
    assert [client.game(again)["seat"] for client in (a, b)] == ["A", "B"]


def test_chat_is_the_players_own(server, duel):
    game_id, a, b = duel
    a.act(game_id, "chat", text=" good\u202e luck\n")
    assert b.game(game_id)["chat"] == [{"seat": "A", "text": "good luck"}]
    assert server.client().game(game_id)["chat"] == []
    assert a.refusal(game_id, "chat", text="x" * 201)["message"] == "text: is too long: the limit is 200"


def test_a_private_link_moves_the_seat_once(server, duel):
    game_id, a, b = duel
    key = re.search(r"seat#([\w-]+)", a.post(f"/games/{game_id}/key").json()["html"])[1]
    phone = server.client()
    assert b.post(f"/games/{game_id}/seat", data={"key": key}).status_code == 403
    assert phone.post(f"/games/{game_id}/seat", data={"key": key}).status_code == 303
    assert (phone.game(game_id)["seat"], a.game(game_id)["seat"]) == ("A", None)
    assert a.post(f"/games/{game_id}/seat", data={"key": key}).status_code == 403


def test_the_win_can_be_claimed_only_once_the_other_has_been_gone(tmp_path):
    with Running(tmp_path / "kettou.db", claim_seconds=0.2) as server:
        game_id, clients = server.host(kettou.from_position(DUEL))
        a, b = clients["A"], clients["B"]
        with b.socket(game_id):
            eventually(lambda: a.game(game_id)["players"]["B"]["connected"])
            assert a.refusal(game_id, "claim")["code"] == "illegal"
        eventually(lambda: a.game(game_id)["claim_in"] == 0)
        assert (a.act(game_id, "claim")["result"], a.game(game_id)["reason"]) == ("A", "left")


def test_a_clock_that_runs_out_loses_the_game(server):
    game_id, clients = server.host(kettou.from_position(DUEL), clock={"seconds": 0.2, "increment": 0})
    assert eventually(lambda: clients["B"].game(game_id)["result"]) == "B"
    assert clients["B"].game(game_id)["reason"] == "clock"


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ({"game": "chess"}, "game: there is no game"),
        ({"game": "sakura", "bot": "grandmaster"}, "bot: there is no bot"),
        ({"game": "sakura", "options": {"rules": "new"}}, "rules: there is no choice"),
        ({"game": "sakura", "deck": CODE[:-1]}, "12 characters"),
        ({"game": "sakura", "name": "x" * 25}, "name: is too long"),
        ({"game": "sakura", "seed": 1}, 'there is no field "seed"'),
    ],
)
def test_a_bad_order_says_what_is_wrong(server, order, fault):
    response = server.client().post("/api/v1/games", json=order)
    assert (response.status_code, fault in response.json()["error"]["message"]) == (400, True)


@pytest.mark.parametrize("text", ["", "{", "[]", '{"type": "dance"}', '{"type": "move"}', "[" * 3000])
def test_a_bad_message_is_refused_and_the_socket_goes_on(duel, text):
    game_id, a, _ = duel
    with a.socket(game_id) as socket:
        socket.send(text)
        assert next_message(socket, lambda message: message["type"] != "game")["code"] == "invalid"
        socket.send('{"type": "ping", "id": 7}')
        assert next_message(socket, lambda message: message["type"] != "game") == {"type": "done", "id": 7}


def test_a_line_skipped_in_a_deck_is_told_to_host_and_guest(server):
    deck = f"Author: Mei\n{CODE}"
    game = server.client().ok("POST", "/api/v1/games", game="sakura", mode="friend", deck=deck)
    joined = server.client().ok("POST", f"/api/v1/games/{game['id']}/join", deck=deck)
    for answer in (game, joined):
        assert any(note.startswith("line 1:") for note in answer["deck_notes"])
