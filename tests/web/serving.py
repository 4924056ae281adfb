"""A real server in a thread of the test's own process, and clients for it."""

import asyncio
import json
import threading
import time
from contextlib import contextmanager
from dataclasses import replace

import httpx
from websockets.sync.client import connect

from kettou.web.http.identity import Caller, hashed, new_secret
from kettou.web.live import seating
from kettou.web.server import Server
from kettou.web.settings import Limits, Rate, Settings

PATIENCE = 30
PLENTY = Rate(10_000, 10_000)
UNLIMITED = Limits(PLENTY, PLENTY, PLENTY, PLENTY, 10_000, 10_000, 10_000)


def eventually(check, seconds=PATIENCE):
    """Waits until `check()` gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return found


class Running:
    def __init__(self, database, **settings):
        ready = threading.Event()

        def on_ready(_):
            self.loop = asyncio.get_running_loop()
            ready.set()

        usual = Settings(port=0, database=str(database), limits=UNLIMITED, pace=0)
        self.server = Server(replace(usual, **settings), on_ready)
        self.thread = threading.Thread(target=self.server.serve_until_stopped, daemon=True)
        self.thread.start()
        assert ready.wait(PATIENCE)
        self.port = self.server.settings.port
        self.url = f"http://127.0.0.1:{self.port}"
        self.rooms = self.server.app.state.rooms

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.should_exit = True
        self.thread.join(PATIENCE)

    def call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(PATIENCE)

    def live_game(self, game_id):
        return self.call(self.rooms.open(game_id)).live

    def client(self, token=None):
        return Client(self.url, token or new_secret())

    def host(self, match, bot=None, seat="A", **terms):
        """Stores `match` as a live game. Gives its id, and a client for each seat that a person holds."""
        clients = {seat: self.client()}
        terms = seating.GameTerms("bot" if bot else "friend", bot or "easy", "AB".index(seat), **terms)
        game_id = self.call(seating.start(self.rooms, Caller(hashed(clients[seat].token), "test"), match, terms))
        if not bot:
            guest = clients["B" if seat == "A" else "A"] = self.client()
            guest.ok("POST", f"/api/v1/games/{game_id}/join")
        return game_id, clients


class Client(httpx.Client):
    """One player, through the JSON API."""

    def __init__(self, url, token):
        super().__init__(
            base_url=url, headers={"authorization": f"Bearer {token}"}, timeout=PATIENCE, verify=False, trust_env=False
        )
        self.token = token

    def ok(self, method, path, **fields):
        response = self.request(method, path, json=fields or None)
        assert response.is_success, response.text
        return response.json()

    def create(self, game="sakura", **order):
        return self.ok("POST", "/api/v1/games", game=game, **order)["id"]

    def game(self, game_id):
        return self.ok("GET", f"/api/v1/games/{game_id}")

    def next_turn(self, game_id):
        """The game, once this player has a move or it is over."""
        return eventually(lambda: game if (game := self.game(game_id))["moves"] or game["result"] else None)

    def act(self, game_id, type, **fields):
        return self.ok("POST", f"/api/v1/games/{game_id}/actions", type=type, **fields)["game"]

    def refusal(self, game_id, type, **fields):
        return self.post(f"/api/v1/games/{game_id}/actions", json={"type": type, **fields}).json()["error"]

    def move(self, game_id, *moves):
        return self.act(game_id, "move", number=self.game(game_id)["number"], moves=moves)

    @contextmanager
    def socket(self, game_id, page=False, **headers):
        """The API's, or the one that a page opens."""
        url = f"ws://{self.base_url.netloc.decode()}{'' if page else '/api/v1'}/games/{game_id}/socket"
        with connect(
            url, additional_headers={"authorization": f"Bearer {self.token}", **headers}, proxy=None, max_size=None
        ) as socket:
            yield socket


def next_message(socket, wanted=lambda message: True):
    while not wanted(message := json.loads(socket.recv(PATIENCE))):
        pass
    return message
