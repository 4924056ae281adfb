"""The heavy things that one visitor may ask of a server, for `benchmarks.bystander`.

Each prepares what it needs, and gives the requests that the visitor then repeats, each as often as the server answers.
"""

import asyncio
import base64
import io
import json
import random
import re
from collections import Counter
from functools import partial
from itertools import count, cycle, islice

import httpx
import openpyxl
from PIL import Image
from websockets.asyncio.client import connect

import kettou
from kettou.core.packs.art import MAX_ART_BYTES
from kettou.core.packs.images import PREFIX, Original
from kettou.core.replay import MAX_EVENTS
from kettou.locale import LANGUAGES
from kettou.web.http.identity import new_secret
from kettou.web.settings import MAX_UPLOAD_BYTES, Limits

CRYSTAL_SHUFFLE = "aura -> dust 1, dust -> aura 1"
BURDENS = {}


def burden(prepare):
    BURDENS[prepare.__name__.replace("_", "-")] = prepare
    return prepare


class Visitor(httpx.AsyncClient):
    """One player, at an address of their own. It counts the statuses that it is given."""

    def __init__(self, url, address):
        super().__init__(
            base_url=url,
            headers={"authorization": f"Bearer {new_secret()}"},
            transport=httpx.AsyncHTTPTransport(local_address=address),
            event_hooks={"response": [self._count]},
            follow_redirects=True,
            timeout=300,
            trust_env=False,
        )
        self.address = address
        self.statuses = Counter()

    async def _count(self, response):
        self.statuses[response.status_code] += 1

    async def api(self, method, path, **fields):
        response = await self.request(method, f"/api/v1{path}", json=fields or None)
        assert response.is_success, response.text
        return response.json()

    def socket(self, path, **options):
        return connect(
            f"ws://{self.base_url.netloc.decode()}{path}",
            additional_headers={"authorization": self.headers["authorization"]},
            local_addr=(self.address, 0),
            proxy=None,
            max_size=None,
            open_timeout=None,
            **options,
        )

    async def act(self, view, **action):
        """Gives the game after it, or as it was if the action is refused."""
        response = await self.post(f"/api/v1/games/{view['id']}/actions", json={"number": view["number"], **action})
        return response.json().get("game", view)

    async def upload_pack(self, fields):
        """Gives its digest."""
        page = await self.post("/packs", files={"file": ("pack.yaml", json.dumps(fields))})
        assert page.is_success, page.text
        return re.search(r"pack=([0-9a-f]{64})", page.text)[1]

    async def upload_record(self, record):
        return (await self.api("POST", "/records", **record))["id"]

    async def delete_if_made(self, response):
        if response.is_success:
            (await self.delete(f"/api/v1/games/{response.json()['id']}")).raise_for_status()


def played_record(game="sakura"):
    match, bot = kettou.new(game, seed=1), kettou.bot("easy", seed=1)
    while not match.result:
        match.play(bot.choose(match.seat(match.to_act)))
    return match.record()


def compact(data):
    return json.dumps(data, separators=(",", ":"))


def long_record(most_events=MAX_EVENTS):
    """One of its events is told again and again, for as long as an upload has room."""
    record = played_record()
    event = min(record["events"], key=lambda event: len(compact(event)) + 1000 * (event["facts"]["type"] == "moved"))
    room = (MAX_UPLOAD_BYTES - len(compact(record)) - 10_000) // (len(compact(event)) + 1)
    record["events"][-1:-1] = [event] * min(room, most_events - len(record["events"]))
    return record


def largest_pack(number=0):
    def unit(index):
        boost, harm, cards = index % 9 + 1, index // 9 % 9 + 1, index // 81 + 1
        effect = f"boost all melee units {boost}; on arrival: weaken enemy {harm}, draw {cards}"
        name = f"Unit {number}-{index}"
        return {"name": name, "faction": "imek", "stars": 1, "power": [1, 2, 3], "effect": effect}

    return {"game": "endriver", "base": "endriver", "cards": {f"unit-{index}": unit(index) for index in range(900)}}


def illustrated_pack():
    """Its pictures are of noise, and take nearly all the room that a pack's may."""
    fields, dice, room = largest_pack(), random.Random(1), MAX_ART_BYTES
    cards = dict(islice(fields["cards"].items(), 100))
    for card in cards.values():
        file = io.BytesIO()
        Image.frombytes("RGB", (230, 230), dice.randbytes(3 * 230 * 230)).save(file, "PNG")
        picture = Original(file.getvalue()).picture()
        if (room := room - len(picture)) > 1_000:
            card["art"] = PREFIX + base64.b64encode(picture).decode()
    return {**fields, "cards": cards}


async def _looping(visitor, depth, steps, at_once):
    """Plays a card that returns to the hand, and makes 2 * steps * 4 ** depth events each time."""
    spin = "for each covered: " * depth + ", ".join([CRYSTAL_SHUFFLE] * steps) + "; this card goes to hand"
    action = {"goddess": "yurina", "type": "action"}
    cards = {
        "bury": {**action, "slot": "S5", "cost": 0, "effect": "cover top 4 of their deck"},
        "spin": {**action, "slot": "N8", "effect": spin},
    }
    fields = {"game": "sakura", "base": "shinmaku", "cards": cards}
    described = kettou.new("sakura", pack=fields).cards()
    own = [id for id, card in reversed(described.items()) if card["group"] == "yurina"]
    normals, specials = ([id for id in own if described[id]["special"] == special] for special in (False, True))
    deck = "\n".join(["yurina", "himika", *normals[:7], *specials[:3]])
    order = {"game": "sakura", "mode": "device", "pack": await visitor.upload_pack(fields), "deck": deck}

    async def deal():
        """The first player covers four of the second's cards, who must hold the card that loops over them."""
        while True:
            view = await visitor.api("POST", "/games", **order, other_deck=deck)
            for move in ("play bury", "end"):
                while move not in view["moves"]:
                    view = await visitor.act(view, type="move", move=view["moves"][-1])
                view = await visitor.act(view, type="move", move=move)
            while "end" not in view["moves"]:
                view = await visitor.act(view, type="move", move=view["moves"][-1])
            if "play spin" in view["moves"]:
                return view

    async def play(view):
        view |= await visitor.act(view, type="move", moves=["play spin"] * at_once)

    views = [await deal() for _ in range(4)]
    return [*(partial(play, view) for view in views), partial(visitor.get, f"/api/v1/games/{views[0]['id']}")]


@burden
async def long_loops(visitor):
    return await _looping(visitor, depth=5, steps=3, at_once=20)


@burden
async def short_loops(visitor):
    """Each move is just inside the limit of events."""
    return await _looping(visitor, depth=3, steps=3, at_once=1)


@burden
async def many_sockets(visitor):
    """Each move is drawn for as many pages as an address may have open, in every language."""
    view = await visitor.api("POST", "/games", game="endriver", mode="device")
    for language in islice(cycle(LANGUAGES), Limits.sockets):
        await visitor.socket(f"/games/{view['id']}/socket?language={language}", max_queue=None)

    async def play():
        if view["moves"]:
            view.update(await visitor.act(view, type="move", move=random.choice(view["moves"])))

    return [play]


@burden
async def far_notes(visitor):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["name", "stars", "power"])
    book.active.append(["Cat", 1, "1/2/3"])
    book.active["CV5000"] = "note"
    book.save(file)
    return [partial(visitor.post, "/packs", files={"file": ("cards.xlsx", file.getvalue())})] * 6


@burden
async def large_packs(visitor):
    numbers = count()
    return [lambda: visitor.post("/packs", files={"file": ("pack.yaml", json.dumps(largest_pack(next(numbers))))})] * 6


@burden
async def large_pack_pages(visitor):
    digest = await visitor.upload_pack(largest_pack())
    game_id = (await visitor.api("POST", "/games", game="endriver", mode="device", pack=digest))["id"]
    pages = [f"{page}/endriver?pack={digest}" for page in ("/cards", "/decks/new", "/packs/print", "/packs/file")]
    pages += [f"/games/{game_id}?language=ja", f"/api/v1/games/{game_id}/cards?language=zh-Hant"]
    return [partial(visitor.get, page) for page in pages]


@burden
async def illustrated_packs(visitor):
    """It stores new versions of one, and starts and deletes games with the first."""
    fields, numbers = illustrated_pack(), count()
    digest = await visitor.upload_pack(fields)

    async def revise():
        fields["cards"]["unit-0"]["name"] = f"Revised {next(numbers)}"
        await visitor.post("/packs", files={"file": ("pack.yaml", json.dumps(fields))})

    async def start():
        started = await visitor.post("/api/v1/games", json={"game": "endriver", "mode": "device", "pack": digest})
        await visitor.delete_if_made(started)
        await asyncio.sleep(1)  # or it would soon have used up the new games and uploads that an address is allowed

    return [revise, start, partial(visitor.get, f"/art/endriver/{digest}.css")]


@burden
async def hard_bots(visitor):
    async def play(view):
        view.update(await visitor.api("GET", f"/games/{view['id']}"))
        if view["moves"]:
            await visitor.act(view, type="move", move=random.choice(view["moves"]))

    views = [await visitor.api("POST", "/games", game="endriver", bot="hard") for _ in range(7)]
    return [partial(play, view) for view in views]


@burden
async def padded_records(visitor):
    record = played_record()
    record["events"][0]["padding"] = [[0]] * ((MAX_UPLOAD_BYTES - len(compact(record)) - 100) // 4)
    return [partial(visitor.post, "/api/v1/records", content=compact(record))] * 6


@burden
async def long_records(visitor):
    """It deletes each once it is stored."""
    body = compact(long_record())

    async def upload():
        await visitor.delete_if_made(await visitor.post("/api/v1/records", content=body))

    return [upload] * 6


@burden
async def long_replays(visitor):
    """Of as long a record as the server will read in its time."""
    for events in (MAX_EVENTS, MAX_EVENTS // 2, MAX_EVENTS // 4):
        uploaded = await visitor.post("/api/v1/records", content=compact(long_record(events)))
        if uploaded.is_success:
            break
    game = f"/games/{uploaded.raise_for_status().json()['id']}"
    pages = [f"/api/v1{game}", f"/api/v1{game}/record", f"{game}/replay", f"{game}/replay/step?entries={MAX_EVENTS}"]
    return [partial(visitor.get, page) for page in pages]


@burden
async def deck_lists(visitor):
    dice = random.Random(1)
    text = "\n".join(" ".join("".join(dice.choices("aeioustlrn", k=6)) for _ in range(3)) for _ in range(4_500))
    files = [partial(visitor.post, "/decks/import", files={"file": ("deck.txt", text)})] * 3
    return [*files, *[partial(visitor.post, "/api/v1/games", json={"game": "sakura", "deck": text})] * 3]


@burden
async def reviews_and_hints(visitor):
    finished = await visitor.upload_record(played_record())
    running = (await visitor.api("POST", "/games", game="endriver"))["id"]
    reviews = [partial(visitor.get, f"/games/{finished}/replay/review?seat={seat}") for seat in "AB"]
    suggestion = partial(visitor.post, f"/api/v1/games/{running}/actions", json={"type": "suggest"})
    return [*reviews, *[partial(visitor.post, f"/games/{running}/hint")] * 3, suggestion]


@burden
async def studies(visitor):
    return [partial(visitor.post, "/packs/study/endriver", data={"size": size}) for size in (4000, 5000)]


@burden
async def lessons_and_puzzles(visitor):
    pages = ["rules", "lessons/1", "lessons/1/scene", "puzzles/3/scene?hint=true"]
    return [partial(visitor.get, f"/learn/{game}/{page}") for game in ("sakura", "endriver") for page in pages]


@burden
async def many_pages(visitor):
    return [partial(visitor.get, page) for page in ("/", "/cards/sakura", "/new/sakura", "/decks/new/endriver")] * 16
