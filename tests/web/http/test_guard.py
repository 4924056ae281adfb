"""Nobody where they don't belong: hosts, origins, secrets and limits."""

import logging
import re
import socket
from dataclasses import replace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import kettou
from kettou.web.http import addresses
from kettou.web.settings import MAX_FORM_BYTES, MAX_HEADER_BYTES, MAX_MESSAGE_BYTES, Rate, Settings
from tests.web.serving import PATIENCE, UNLIMITED, Running, eventually, next_message


def limited(tmp_path, **limits):
    return Running(tmp_path / "kettou.db", limits=replace(UNLIMITED, **limits))


def test_a_page_has_a_strict_policy_and_a_guarded_cookie(server):
    response = httpx.get(server.url, trust_env=False)
    policy, cookie = response.headers["content-security-policy"], response.headers["set-cookie"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert re.fullmatch(r"kettou=[\w-]{43};.*; HttpOnly; SameSite=Lax", cookie)


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("GET", "/api/v1/players", "POST"),
        ("PUT", "/api/v1/games", "GET, POST"),
        ("POST", "/api/v1/games/abc", "DELETE, GET"),
        ("POST", "/static/site.css", "GET, HEAD"),
    ],
)
def test_a_wrong_method_is_told_the_right_ones(server, method, path, allowed):
    answer = httpx.request(method, server.url + path, headers={"accept": "application/json"}, trust_env=False)
    error = answer.json()["error"]
    assert (answer.status_code, answer.headers["allow"], error["code"]) == (405, allowed, "wrong_method")
    assert allowed in error["message"]


def test_headers_past_the_limit_are_refused(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.settimeout(PATIENCE)
        connection.sendall(b"GET /healthz HTTP/1.1\r\nx-padding: " + b"x" * MAX_HEADER_BYTES)
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_another_sites_name_or_origin_is_refused(server):
    client = server.client()
    game_id = client.create()
    assert client.get("/", headers={"host": "other.example"}).status_code == 403
    assert (
        client.post("/api/v1/games", json={"game": "sakura"}, headers={"origin": "http://other.example"}).status_code
        == 403
    )
    assert client.post("/api/v1/games", json={"game": "sakura"}, headers={"origin": server.url}).status_code == 201
    with pytest.raises(InvalidStatus), client.socket(game_id, origin="http://other.example"):
        pass


@pytest.mark.parametrize(
    "back", ["//other.example", "https://other.example", "/\\other.example", "/x\r\nset-cookie: a=b"]
)
def test_a_preference_returns_only_to_our_own_pages(server, back):
    assert server.client().post("/preferences", data={"back": back, "theme": "dark"}).headers["location"] == "/"


def test_no_secret_is_stored_logged_or_sent_to_others(tmp_path, caplog):
    with caplog.at_level(logging.INFO), Running(tmp_path / "kettou.db") as server:
        game_id, clients = server.host(kettou.new("endriver", seed=1))
        key = re.search(r"seat#([\w-]+)", clients["A"].post(f"/games/{game_id}/key").json()["html"])[1]
        seen = [
            clients["B"].get(path).text for path in (f"/api/v1/games/{game_id}", f"/games/{game_id}", "/api/v1/games")
        ]
        stored_hash = server.live_game(game_id).history.seats[0].player
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir()).decode("latin-1")
    assert stored_hash in stored
    for secret in (clients["A"].token, key):
        assert secret not in stored + caplog.text + "".join(seen)
    assert stored_hash not in "".join(seen)


def test_too_large_a_body_or_message_is_refused(server):
    client = server.client()
    assert client.post("/api/v1/games", content=b" " * (MAX_FORM_BYTES + 1)).json()["error"]["code"] == "too_large"
    assert client.post("/api/v1/games", content=iter([b" " * MAX_FORM_BYTES, b"{}"])).status_code == 413
    with client.socket(client.create()) as socket, pytest.raises(ConnectionClosed) as closed:
        socket.send(" " * (MAX_MESSAGE_BYTES + 1))
        next_message(socket, lambda message: False)
    assert closed.value.rcvd.code == 1009


@pytest.mark.parametrize(
    ("limits", "why"),
    [
        ({"new_games": Rate(0.001, 2)}, "Try again in"),
        ({"requests": Rate(0.001, 2)}, "Try again in"),
        ({"unfinished_games": 2}, "You have 2 unfinished games"),
    ],
)
def test_a_third_game_is_past_the_limit(tmp_path, limits, why):
    with limited(tmp_path, **limits) as server:
        client = server.client()
        responses = [client.post("/api/v1/games", json={"game": "sakura", "mode": "friend"}) for _ in range(3)]
    assert [response.status_code for response in responses] == [201, 201, 429]
    assert why in responses[-1].json()["error"]["message"]


def test_sockets_and_thinking_bots_are_limited(tmp_path):
    with Running(tmp_path / "kettou.db", limits=replace(UNLIMITED, sockets=1, thinking_bots=1), pace=100) as server:
        client = server.client()
        game_id = client.create(seat="B")
        eventually(lambda: server.rooms.services.meters.thinking_bots._counts)
        assert "Bots are already thinking" in client.post("/api/v1/games", json={"game": "sakura"}).text
        with client.socket(game_id) as first:
            next_message(first)
            with client.socket(game_id) as second:
                assert next_message(second)["code"] == "too_many"


def test_an_idle_game_leaves_memory_and_comes_back(tmp_path):
    with Running(tmp_path / "kettou.db", idle_seconds=0.05, beat_seconds=0.05) as server:
        game_id, clients = server.host(kettou.new("endriver", seed=1))
        before = clients["A"].game(game_id)["table"]
        eventually(lambda: not server.rooms.in_memory)
        assert clients["A"].game(game_id)["table"] == before


def test_a_busy_port_gets_a_clear_message(server, tmp_path):
    with pytest.raises(kettou.KettouError, match=f"Port {server.port} is in use"):
        Running(tmp_path / "kettou.db", port=server.port)


def test_the_invitation_is_an_address_that_others_can_reach(monkeypatch):
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.168.1.20")
    assert addresses.outside_url(Settings()) is None
    assert addresses.outside_url(Settings(host="0.0.0.0")) == "http://192.168.1.20:8630"
    assert addresses.outside_url(Settings(public_url="https://duel.example")) == "https://duel.example"
