"""A database with games of every sort, what the server says of it, and how each game then goes on."""

import json
import random
import re
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.promises.making.commands import FIRST_FORMATS
from tests.promises.making.games import CODE
from tests.promises.making.server import GUEST, HOST, STRANGER, Conversation, serving

AS_HOST = {"authorization": f"Bearer {HOST}"}
TO_THE_END = 10_000
CLOCK = {"seconds": 20_000, "increment": 1_000}
SHINMAKU = {"game": "sakura", "options": {"rules": "shinmaku"}, "deck": CODE, "other_deck": CODE}
ENDRIVER = {"game": "endriver", "deck": "monsters"}


def make(folder):
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "kettou.db"
        with serving(file) as client:
            stock = Stock(Conversation(client), folder)
        with closing(sqlite3.connect(file)) as database:
            dump = {"sql": list(database.iterdump()), "games": stock.games, "token": HOST}
        with serving(file) as client:
            return dump, opened(client, stock), played_on(client, stock)


class Stock:
    """Fills a server's database."""

    def __init__(self, talk, folder):
        self.talk, self.dice, self.games = talk, random.Random(0), {}
        self.packs = {
            "endriver": self._upload_pack(FIRST_FORMATS / "pack.xlsx"),
            "sakura": self._upload_pack(folder / "example-sakura.yaml"),
        }
        self.decks = [
            self._save_deck("sakura", "shinmaku", "斬と舞", ["yurina", "tokoyo"], ["slash", "polite-return"]),
            self._save_deck("endriver", "endriver", "Runners", ["imek"], ["grey-runner"] * 3),
            self._save_deck("endriver", self.packs["endriver"], "Marsh", ["herons"], ["wader"] * 4 + ["elder"] * 1),
        ]
        self._add_open_games()
        self._add_running_games()
        self._add_finished_games()
        self._add_long_record()
        self.own_pages = [*self._own_packs(), self._reviewed(self.games["finished, bot"]), self._studied()]

    def _add_open_games(self):
        self._order("open, listed", mode="friend", listed=True, clock=CLOCK, **SHINMAKU)
        self._order("open, with a pack", mode="friend", game="endriver", pack=self.packs["endriver"], seat="B")
        self.talk.act(HOST, self._order("cancelled", mode="friend", game="sakura"), "concede")

    def _add_running_games(self):
        self._begin("running, bot, sakura", 6, mode="bot", **SHINMAKU)
        self._begin("running, bot, endriver", 3, mode="bot", bot="random", seat="B", **ENDRIVER)
        self._begin("running, device", 25, mode="device", other_name="乙", game="sakura", options={"draft": "snake"})
        self._begin("running, with a pack", 30, mode="friend", game="sakura", pack=self.packs["sakura"])
        self._begin("running, a held pick", 1, mode="friend", game="sakura", options={"draft": "ban"})
        self._begin("running, a held deck", 19, mode="friend", game="sakura")

        timed = self._begin("running, clocks, chat and take-backs", 5, mode="friend", clock=CLOCK, **ENDRIVER)
        self.talk.act(HOST, timed, "chat", text="請多指教")
        self.talk.act(GUEST, timed, "chat", text="<b>Good luck</b>")
        self.talk.act(self._ask_to_take_back(timed), timed, "take_back")
        self.talk.act(self._ask_to_take_back(timed), timed, "decline")
        self._ask_to_take_back(timed)

    def _add_finished_games(self):
        self._begin("finished, device", TO_THE_END, mode="device", **SHINMAKU)
        played_out = self._begin("finished, rematch asked", TO_THE_END, mode="friend", **ENDRIVER)
        self.talk.act(GUEST, played_out, "rematch")
        self.talk.act(HOST, self._begin("finished, bot", 4, mode="bot", **SHINMAKU), "concede")
        for game in ("sakura", "endriver"):
            record = json.loads((FIRST_FORMATS / f"{game}-record.json").read_bytes())
            self.games[f"finished, upload, {game}"] = self.talk.ask(HOST, "POST", "/api/v1/records", json=record)["id"]

    def _add_long_record(self):
        """It is too long to be stored in one row."""
        record = json.loads((FIRST_FORMATS / "sakura-record.json").read_bytes())
        facts = {"type": "flinched", "seat": "A"}
        record["events"][-1:-1] = [{"move": record["events"][-2]["move"], "facts": facts, "changes": {}}] * 3_000
        self.games["finished, upload, long"] = self.talk.ask(HOST, "POST", "/api/v1/records", json=record)["id"]

    def _own_packs(self):
        return sorted(
            set(re.findall(r"/packs/mine/[0-9a-f]{16}", self.talk.client.get("/packs", headers=AS_HOST).text))
        )

    def _reviewed(self, game_id):
        address = f"/games/{game_id}/replay/review?seat=A"
        self.talk.client.get(address, headers=AS_HOST).raise_for_status()
        return address

    def _studied(self):
        started = self.talk.client.post(
            f"/packs/study/endriver?pack={self.packs['endriver']}", data={"size": 4}, headers=AS_HOST
        )
        address = started.headers["location"]
        while self.talk.client.get(f"{address}/progress").json()["progress"] is not None:
            time.sleep(0.5)
        return address

    def _order(self, title, **order):
        self.games[title] = self.talk.ask(HOST, "POST", "/api/v1/games", json={"name": "甲", **order})["id"]
        # Otherwise the server makes forced moves, at times of its own.
        self.talk.act(HOST, self.games[title], "always_ask")
        return self.games[title]

    def _begin(self, title, moves, **order):
        game_id = self._order(title, **order)
        if order["mode"] == "friend":
            seat_guest(self.talk, game_id)
        self.talk.play(game_id, self.dice, moves)
        while order["mode"] == "bot" and not self.talk.game(HOST, game_id)["moves"]:
            pass
        return game_id

    def _ask_to_take_back(self, game_id):
        """Plays on until the host may ask. Gives who must answer."""
        self.talk.play(game_id, self.dice, 1)
        while not self.talk.game(HOST, game_id)["can_take_back"]:
            self.talk.play(game_id, self.dice, 1)
        assert self.talk.act(HOST, game_id, "take_back")["game"]["take_back_asked_by"] == "A"
        return GUEST

    def _upload_pack(self, file):
        page = self.talk.client.post("/packs", files={"file": (file.name, file.read_bytes())}, headers=AS_HOST)
        return re.search(r"pack=([0-9a-f]{64})", page.text)[1]

    def _save_deck(self, game, pack, name, groups, cards):
        deck = {"game": game, "pack": pack, "name": name, "groups": groups, "cards": cards}
        return self.talk.client.post("/decks/save", json=deck, headers=AS_HOST).json()["id"]


def seat_guest(talk, game_id, **fields):
    talk.ask(GUEST, "POST", f"/api/v1/games/{game_id}/join", json={"name": "Guest", **fields})
    talk.act(GUEST, game_id, "always_ask")


def opened(client, stock):
    """Requests that change nothing."""
    talks = {title: Conversation(client) for title in [*stock.games, "lists", "pages"]}
    for title, game_id in stock.games.items():
        talk = talks[title]
        for token in (HOST, GUEST, ""):
            talk.game(token, game_id)
        talk.ask("", "GET", f"/api/v1/games/{game_id}/cards")
        talk.ask(HOST, "GET", f"/api/v1/games/{game_id}/record")
        for page in ("", "/replay", "/replay/step?entries=30&viewer=A"):
            talk.ask(HOST, "GET", f"/games/{game_id}{page}")
    for token in (HOST, GUEST, STRANGER, ""):
        for path in ("games", "games?page=2", "decks", "decks?game=sakura", "games/unknown"):
            talks["lists"].ask(token, "GET", f"/api/v1/{path}")
    for path in _pages(stock):
        talks["pages"].ask(HOST, "GET", path)
    return {title: talk.exchanges for title, talk in talks.items()}


def _pages(stock):
    yield from ("/", "/about", "/favicon.ico", "/healthz", "/lobby", "/games", "/cards", "/decks", "/packs", "/learn")
    yield from (f"/decks/{deck}" for deck in stock.decks)
    yield from stock.own_pages
    yield f"/games/{stock.games['running, bot, sakura']}/memory"
    for game, pack in stock.packs.items():
        yield from (f"/learn/{game}/{page}" for page in ("rules", "lessons/1", "puzzles/1", "lessons/1/scene"))
        for page in (
            "new",
            "cards",
            "decks/new",
            "decks/share",
            "decks/file",
            "packs/view",
            "packs/file",
            "packs/print",
        ):
            yield f"/{page}/{game}?pack={pack}"


def played_on(client, stock):
    """Requests that change a game, each group its own. Bots may play better one day, so their games are left out."""
    talks = {}
    for title, game_id in stock.games.items():
        if title.startswith("running") and ", bot" not in title:
            talk = talks[title] = Conversation(client)
            if talk.game(GUEST, game_id)["take_back_asked_by"]:
                talk.act(GUEST, game_id, "take_back")
            _finish(talk, game_id, stock.dice)
    talk = talks["joining, and new games"] = Conversation(client)
    for title, deck in (("open, listed", CODE), ("open, with a pack", "")):
        seat_guest(talk, stock.games[title], deck=deck)
        _finish(talk, stock.games[title], stock.dice)
    _start_games(talk, stock)
    _meet_refusals(talks.setdefault("refusals", Conversation(client)), stock)
    _send_forms(talks.setdefault("forms", Conversation(client)), stock)
    return {title: talk.exchanges for title, talk in talks.items()}


def _finish(talk, game_id, dice):
    talk.play(game_id, dice, 16)
    talk.act(HOST, game_id, "chat", text="gg")
    talk.act(HOST, game_id, "concede")
    talk.ask(HOST, "GET", f"/api/v1/games/{game_id}/record")


def _start_games(talk, stock):
    talk.ask("", "POST", "/api/v1/players", "token")
    order = {"game": "endriver", "pack": stock.packs["endriver"], "mode": "friend", "listed": True, "clock": CLOCK}
    talk.ask(STRANGER, "POST", "/api/v1/games", "id", json={**order, "seat": "B", "name": "丙", "deck": "herons"})
    talk.ask("", "GET", "/api/v1/lobby", "id")
    talk.ask(STRANGER, "POST", "/api/v1/games", "id", json={"game": "sakura", "mode": "device", "other_name": "丁"})
    talk.act(HOST, stock.games["finished, rematch asked"], "rematch")
    talk.act(HOST, stock.games["running, bot, sakura"], "suggest", "moves", "game")
    talk.act(HOST, stock.games["finished, device"], "ping", "log")


def _meet_refusals(talk, stock):
    running = stock.games["running, bot, endriver"]
    talk.ask("", "POST", "/api/v1/games", json={"game": "sakura"})
    talk.ask(HOST, "POST", "/api/v1/games", json={"game": "chess"})
    talk.ask(HOST, "POST", "/api/v1/records", json={"game": "sakura"})
    talk.ask(STRANGER, "POST", f"/api/v1/games/{running}/join")
    talk.act(STRANGER, running, "concede")
    talk.act(HOST, running, "claim")
    talk.act(HOST, running, "move", number=-1, moves=["pass"])
    talk.act(HOST, running, "move", number=talk.game(HOST, running)["number"], move="castle")


def _send_forms(talk, stock):
    deck, finished = stock.decks[0], stock.games["finished, bot"]
    draft = {"game": "sakura", "pack": "classic", "groups": ["yurina"], "cards": ["slash"]}
    talk.ask(HOST, "POST", "/preferences", data={"language": "ja"})
    talk.client.cookies.clear()
    talk.ask(HOST, "POST", "/decks/draft", json=draft)
    talk.ask(HOST, "POST", "/decks/save", json=draft)
    talk.ask(HOST, "POST", "/decks/import", data={"into": "sakura/shinmaku", "text": CODE})
    for verb in ("rename", "copy", "delete"):
        talk.ask(HOST, "POST", f"/decks/{deck}/{verb}", data={"name": "Renamed"})
    talk.ask(HOST, "POST", "/new/endriver", data={"mode": "device"})
    talk.ask(HOST, "POST", f"/games/{finished}/key")
    talk.ask(HOST, "POST", f"/games/{finished}/join")
    for needs_more in ("/games", "/packs", "/packs/study/endriver"):
        talk.ask(HOST, "POST", needs_more)
