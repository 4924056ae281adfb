"""Can one visitor hold up another? `python -m benchmarks.bystander [BURDEN…] --seconds 15`

Two friends move ten times a second, and a third person plays the easy bot: first on a calm server, and then while a
visitor does each heavy thing of `benchmarks.burdens`. The server has its usual limits. A move's delay runs from its
being sent to its being acknowledged, with the drawn table; a bot's includes its pause of about 1.2 s. Linux only, since
everyone has a loopback address of their own.
"""

import argparse
import asyncio
import gc
import json
import multiprocessing
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, contextmanager, suppress
from itertools import count

from benchmarks.burdens import BURDENS, Visitor

MOVE_SECONDS = 0.1
REPEAT_SECONDS = 0.04  # for all the visitor's requests together, which keeps them just inside the limit


@contextmanager
def running_server(python):
    with tempfile.TemporaryDirectory() as folder:
        command = [python, "-u", "-m", "kettou", "serve", "--no-browser", "--port=0", f"--db={folder}/kettou.db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield re.search(r"http://[\d.:]+", server.stdout.readline())[0]
            finally:
                server.kill()


class Seat:
    """A player at a page, whose socket brings the drawn table."""

    def __init__(self, socket):
        self.socket = socket
        self.view = {}

    @classmethod
    async def at(cls, game_id, player, sockets):
        seat = cls(await sockets.enter_async_context(player.socket(f"/games/{game_id}/socket")))
        await seat.hear()
        return seat

    async def hear(self):
        message = json.loads(await self.socket.recv())
        if message["type"] == "game":
            self.view |= message
        return message

    async def ask(self, **action):
        """Gives the seconds that the answer took."""
        began = time.perf_counter()
        await self.socket.send(json.dumps(action))
        while (message := await self.hear())["type"] == "game":
            pass
        assert message["type"] == "done", message
        return time.perf_counter() - began

    async def move(self):
        return await self.ask(type="move", number=self.view["number"], move=random.choice(self.view["moves"]))


async def play_as_friends(url, address, delays):
    async with Visitor(url, address) as host, Visitor(url, address) as guest:
        while True:
            game_id = (await host.api("POST", "/games", game="endriver", mode="friend"))["id"]
            await guest.api("POST", f"/games/{game_id}/join")
            async with AsyncExitStack() as sockets:
                seats = [await Seat.at(game_id, player, sockets) for player in (host, guest)]
                for seat in seats:
                    await seat.ask(type="always_ask")
                while seat := next((seat for seat in seats if seat.view["moves"]), None):
                    delays.append(await seat.move())
                    await asyncio.sleep(MOVE_SECONDS)
                    await seats[1 - seats.index(seat)].ask(type="ping")


async def play_the_easy_bot(url, address, delays):
    async with Visitor(url, address) as player:
        while True:
            game_id = (await player.api("POST", "/games", game="endriver", bot="easy"))["id"]
            async with AsyncExitStack() as sockets:
                seat = await Seat.at(game_id, player, sockets)
                await seat.ask(type="always_ask")
                while seat.view["status"] == "running":
                    began = time.perf_counter()
                    if seat.view["moves"]:
                        await seat.move()
                    elif (await seat.hear()).get("log"):
                        delays.append(time.perf_counter() - began)


def burden_server(url, address, name, pipe):
    """In a process of its own, so that making large requests does not delay the bystanders' clocks."""

    async def repeat(request, pause):
        while True:
            await asyncio.gather(request(), asyncio.sleep(pause))

    async def run():
        async with Visitor(url, address) as visitor:
            requests = await BURDENS[name](visitor)
            visitor.statuses.clear()
            pipe.send("ready")
            tasks = [asyncio.create_task(repeat(each, REPEAT_SECONDS * len(requests))) for each in requests]
            await asyncio.to_thread(pipe.recv)
            for task in tasks:
                if not task.cancel():
                    task.result()
            pipe.send(dict(sorted(visitor.statuses.items())))

    os.nice(10)
    asyncio.run(run())


@contextmanager
def burdened(url, address, name):
    """Gives the statuses that the visitor was answered with, once it is over."""
    context, statuses = multiprocessing.get_context("spawn"), {}
    pipe, theirs = context.Pipe()
    process = context.Process(target=burden_server, args=(url, address, name, theirs), daemon=True)
    with theirs:
        process.start()
    try:
        pipe.recv()
        yield statuses
        pipe.send("stop")
        statuses |= pipe.recv()
    finally:
        process.kill()
        process.join()


async def watch(url, addresses, seconds):
    """The delays of the friends' moves and of the bot's. It waits for one more of each, which may be the slowest."""
    moves, replies = [], []
    tasks = [
        asyncio.create_task(play_as_friends(url, next(addresses), moves)),
        asyncio.create_task(play_the_easy_bot(url, next(addresses), replies)),
    ]
    await asyncio.sleep(seconds)
    so_far = len(moves), len(replies)
    while (len(moves) == so_far[0] or len(replies) == so_far[1]) and not any(task.done() for task in tasks):
        await asyncio.sleep(0.05)
    for task in tasks:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    return {
        "moves": len(moves),
        "median_ms": round(1000 * statistics.median(moves), 1),
        "slowest_ms": round(1000 * max(moves), 1),
        "slowest_bot_ms": round(1000 * max(replies)),
    }


def measure(name, seconds, python):
    """Each burden gets a new server, so that none inherits another's queue."""
    addresses = (f"127.0.0.{number}" for number in count(2))
    with running_server(python) as url:
        asyncio.run(watch(url, addresses, seconds=1))  # the first table and the first bot are slow on any server
        calm = asyncio.run(watch(url, addresses, seconds))
        with burdened(url, next(addresses), name) as statuses:
            held = asyncio.run(watch(url, addresses, seconds))
    if not statuses:
        sys.exit(f"{name}: the visitor had no answer in {seconds:g} s, so the run shows nothing. Give more --seconds.")
    ratio = round(held["slowest_ms"] / calm["slowest_ms"], 1)
    return {"burden": name, "times_calm": ratio, "calm": calm, "burdened": held, "visitor_statuses": statuses}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("burdens", nargs="*", metavar="BURDEN", help=f"of {', '.join(BURDENS)}; by default, all")
    parser.add_argument("--seconds", type=float, default=15, help="for each burden, and for the calm before it")
    parser.add_argument("--python", default=sys.executable, help="the one whose Kettou serves, to compare releases")
    options = parser.parse_args()
    if strangers := set(options.burdens) - set(BURDENS):
        parser.error(f"there is no burden {strangers.pop()}")
    gc.freeze()
    for name in options.burdens or BURDENS:
        print(json.dumps(measure(name, options.seconds, options.python)), flush=True)
