"""A server in a process of its own, and players who move at random through its sockets. All on loopback."""

import asyncio
import json
import socket
import subprocess
import sys
import time

import httpx
from websockets.asyncio.client import connect

from kettou.web.http.identity import new_secret

# Every player comes from one address, so the limits for a single client are lifted.
SERVER = """
import sys
from kettou.web.server import Server
from kettou.web.settings import Limits, Rate, Settings
plenty = Rate(1e6, 10**6)
limits = Limits(plenty, plenty, plenty, plenty, 10**6, 10**6, 10**6, address_bytes=10**12)
Server(Settings(port=int(sys.argv[1]), database=sys.argv[2], limits=limits), lambda _: None).serve_until_stopped()
"""
DECK = "010F87040E10"


class ServerProcess:
    def __init__(self, database):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.database = database
        self.http = httpx.AsyncClient(base_url=f"http://127.0.0.1:{self.port}", timeout=120, trust_env=False)
        self.process = None

    async def start(self):
        self.process = subprocess.Popen([sys.executable, "-c", SERVER, str(self.port), self.database])
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return (await self.http.get("/healthz")).raise_for_status()
            except httpx.HTTPError:
                await asyncio.sleep(0.05)
        raise RuntimeError("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def post(self, token, path, **fields):
        response = await self.http.post(f"/api/v1{path}", json=fields, headers={"authorization": f"Bearer {token}"})
        return response.raise_for_status().json()

    async def new_game(self, number):
        """Its id, and each seat's token. Every move is asked for, so that the server makes none of its own."""
        tokens = {seat: new_secret() for seat in "AB"}
        game, deck = ("sakura", DECK) if number % 2 else ("endriver", "")
        game_id = (await self.post(tokens["A"], "/games", game=game, mode="friend", deck=deck))["id"]
        await self.post(tokens["B"], f"/games/{game_id}/join", deck=deck)
        for token in tokens.values():
            await self.post(token, f"/games/{game_id}/actions", type="always_ask")
        return game_id, tokens

    def page_socket(self, game_id, token):
        """The one that a browser opens, over which the table comes drawn."""
        url = f"ws://127.0.0.1:{self.port}/games/{game_id}/socket"
        headers = {"authorization": f"Bearer {token}"}
        return connect(url, additional_headers=headers, proxy=None, max_size=None, ping_interval=None, open_timeout=120)


async def until(connection, wanted):
    while not wanted(message := json.loads(await connection.recv())):
        pass
    return message


def stored_moves(database, game_ids):
    """Read straight from the database."""
    from kettou.store.database import Database, database_url
    from kettou.store.games import read_entries

    opened = Database(database_url(database))
    try:
        return {
            game_id: [move for entry in opened.call(read_entries, game_id) for move in entry.get("moves", [])]
            for game_id in game_ids
        }
    finally:
        opened.close()
