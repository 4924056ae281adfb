"""The release's own server, and a client that writes down what it asks and is told."""

import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx

from tests.promises.making.unpromised import loosened
from tests.promises.observing import answer_seen

HOST, GUEST, STRANGER = "a" * 43, "b" * 43, "c" * 43


@contextmanager
def serving(database):
    command = [sys.executable, "-u", "-m", "kettou", "serve", "--port", "0", "--no-browser", "--db", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.send_signal(signal.SIGINT)
            server.communicate()


class Conversation:
    def __init__(self, client):
        self.client = client
        self.exchanges = []

    def ask(self, token, method, path, *unpromised, **body):
        request = {"token": token, "method": method, "path": path, "body": body}
        while (answer := answer_seen(self.client, request))["status"] == 429:
            time.sleep(1)
        self.exchanges.append({"request": request, "answer": loosened(answer, *unpromised)})
        return answer.get("json")

    def game(self, token, game_id):
        return self.ask(token, "GET", f"/api/v1/games/{game_id}")

    def act(self, token, game_id, type, *unpromised, **fields):
        return self.ask(token, "POST", f"/api/v1/games/{game_id}/actions", *unpromised, json={"type": type, **fields})

    def play(self, game_id, dice, count):
        """Makes so many moves, for whichever person may, or fewer if the game ends."""
        aside = Conversation(self.client)
        while count:
            games = {token: aside.game(token, game_id) for token in (HOST, GUEST)}
            if games[HOST]["result"]:
                return
            token = next((token for token, game in games.items() if game["moves"]), None)
            if token is None:
                time.sleep(0.2)
                continue
            moves = games[token]["moves"]
            (move,) = dice.choices(moves, [0.1 if each == "pass" else 8 if "play" in each else 1 for each in moves])
            self.act(token, game_id, "move", "log", number=games[token]["number"], move=move)
            count -= 1
