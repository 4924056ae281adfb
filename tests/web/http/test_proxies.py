"""The configurations of `docs/proxies.md` work, and the server says when another does not."""

import json
import random
import socket
import ssl
import sys
from contextlib import ExitStack, closing
from dataclasses import replace

import httpx
import pytest
from starlette.requests import HTTPConnection
from websockets.sync.client import connect

import kettou
from kettou.remote import play
from kettou.remote._client import ApiClient
from kettou.web.http.identity import address_of, new_secret
from kettou.web.http.proxy import ProxyCheck
from kettou.web.settings import MAX_PACK_UPLOAD_BYTES, Rate, Settings
from tests.support import require
from tests.web.http.proxies import NAME, caddy, make_certificate, nginx, running_proxy
from tests.web.postgresql import free_port
from tests.web.serving import PATIENCE, UNLIMITED, Running, next_message

GAMES_AN_ADDRESS = 2
CONNECTIONS_TRIED = 200  # a client with two threads on its socket stalls on about one in eighty


class Browser:
    """One with an address of its own, which holds its seat by the cookie."""

    def __init__(self, port, certificate, address):
        self.port, self.address, self.origin = port, address, f"https://{NAME}:{port}"
        self.certificate = certificate
        self.tls = ssl.create_default_context(cafile=certificate)
        # The WebSocket client reads and writes from two threads, which can hang on the tickets that TLS 1.3 sends late.
        self.tls.maximum_version = ssl.TLSVersion.TLSv1_2
        self.http = httpx.Client(
            base_url=f"https://127.0.0.1:{port}",
            headers={"host": f"{NAME}:{port}", "origin": self.origin},
            transport=httpx.HTTPTransport(verify=self.tls, local_address=address),
            timeout=PATIENCE,
            trust_env=False,
        )
        self.cookie = self.request("GET", "/").headers["set-cookie"]
        self.http.headers["cookie"] = self.cookie.partition(";")[0]

    def request(self, method, path, **details):
        return self.http.request(method, path, extensions={"sni_hostname": NAME}, **details)

    def create(self, **details):
        return self.request("POST", "/api/v1/games", json={"game": "endriver", "mode": "friend"}, **details)

    def socket(self, path):
        return connect(
            f"wss://{NAME}:{self.port}{path}",
            sock=socket.create_connection(("127.0.0.1", self.port), source_address=(self.address, 0)),
            ssl=self.tls,
            origin=self.origin,
            additional_headers={"cookie": self.http.headers["cookie"]},
            max_size=None,
        )


@pytest.fixture(scope="module", params=[nginx, caddy])
def browser_at(request, tmp_path_factory):
    require(sys.platform == "linux", "Linux, whose loopback has many addresses")
    folder, port = tmp_path_factory.mktemp("proxy"), free_port()
    make_certificate(folder)
    limits = replace(UNLIMITED, new_games=Rate(0.001, GAMES_AN_ADDRESS))
    with (
        Running(folder / "kettou.db", public_url=f"https://{NAME}:{port}", limits=limits) as server,
        running_proxy(request.param(folder, port, server.port), folder, port),
    ):
        yield lambda address: Browser(port, folder / "fullchain.pem", address)


def test_two_friends_play_a_whole_game_through_it(browser_at, caplog):
    host, guest, dice = browser_at("127.0.0.2"), browser_at("127.0.0.3"), random.Random(1)
    game_id = host.create().json()["id"]
    api = f"/api/v1/games/{game_id}"
    assert "; Secure" in host.cookie
    with host.socket(f"/games/{game_id}/socket") as page:
        assert f"{host.origin}/games/{game_id}" in json.dumps(next_message(page))
    assert guest.request("POST", f"{api}/join").json()["seat"] == "B"
    with ExitStack() as opened:
        sockets = [opened.enter_context(each.socket(f"{api}/socket")) for each in (host, guest)]
        views = [next_message(each) for each in sockets]
        while not all(view["result"] for view in views):
            for seat, each in enumerate(sockets):
                view, action = views[seat], {"type": "ping"}
                if view["moves"]:
                    action = {"type": "move", "number": view["number"], "move": dice.choice(view["moves"])}
                each.send(json.dumps(action))
                while (message := next_message(each))["type"] == "game":
                    views[seat] = message
                assert message["type"] == "done"
    record = host.request("GET", f"{api}/record").json()
    assert record["events"][-1]["facts"]["result"] == views[0]["result"] == views[1]["result"]
    assert not caplog.records


def test_each_visitor_has_limits_of_their_own_and_cannot_claim_anothers(browser_at):
    greedy, other = browser_at("127.0.0.4"), browser_at("127.0.0.5")
    assert [greedy.create().status_code for _ in range(GAMES_AN_ADDRESS + 1)] == [201, 201, 429]
    assert greedy.create(headers={"x-forwarded-for": "127.0.0.6"}).status_code == 429
    assert other.create().status_code == 201


def test_an_upload_as_large_as_the_limit_reaches_the_server(browser_at):
    answer = browser_at("127.0.0.7").request("POST", "/packs", files={"other": bytes(MAX_PACK_UPLOAD_BYTES - 1_000)})
    assert (answer.status_code, "file: is missing" in answer.text) == (400, True)


def test_a_remote_bot_plays_through_it_and_no_connection_stalls(browser_at, monkeypatch):
    host, look_up, token = browser_at("127.0.0.8"), socket.getaddrinfo, new_secret()
    monkeypatch.setattr(socket, "getaddrinfo", lambda name, *rest, **named: look_up("127.0.0.1", *rest, **named))
    monkeypatch.setenv("SSL_CERT_FILE", str(host.certificate))
    monkeypatch.setenv("no_proxy", "*")
    bot = kettou.bot("random", seed=1)
    end = play(host.origin, bot, game="endriver", opponent="random", token=token, pause=0, on_seated=len, patience=0)
    for _ in range(CONNECTIONS_TRIED):
        with closing(ApiClient(host.origin, token).states(end.url.rpartition("/")[2])) as states:
            assert next(states)["result"] == end.result


def connection_from(sender, forwarded=None):
    headers = [(b"x-forwarded-for", forwarded.encode())] if forwarded else []
    return HTTPConnection({"type": "http", "client": (sender, 1), "headers": headers})


def test_the_host_is_told_once_of_a_proxy_that_names_no_visitor(tmp_path, caplog):
    with Running(tmp_path / "kettou.db", public_url=f"https://{NAME}") as server:
        server.client().get("/about")
        assert not caplog.records
        for _ in range(2):
            server.client().get("/about", headers={"host": NAME})
    assert caplog.text.count("The proxy sends no X-Forwarded-For header, so all visitors share one address") == 1


def test_the_host_is_told_of_a_proxy_that_is_not_believed(caplog):
    ProxyCheck(Settings(public_url=f"https://{NAME}")).check(connection_from("10.0.0.2", "203.0.113.9"), NAME)
    assert "The proxy at 10.0.0.2 is not named in FORWARDED_ALLOW_IPS" in caplog.text


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("2a00:1:2:3::1", "2a00:1:2:3:4::5", True),
        ("2a00:1:2:3::1", "2a00:1:2:4::1", False),
        ("fd00::1", "fd00::2", False),
        ("::ffff:8.0.0.1", "::ffff:8.0.0.2", False),
        ("::ffff:8.0.0.1", "8.0.0.1", True),
    ],
)
def test_a_home_on_the_ipv6_internet_is_one_address(one, other, is_same):
    assert (address_of(connection_from(one)) == address_of(connection_from(other))) == is_same
