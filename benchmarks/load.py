"""Many games on one server, each moving once a second: `python -m benchmarks.load --games 200 --seconds 60`.

A move's delay runs from its being sent to the opponent's having the drawn table. Linux only, for the memory.
"""

import argparse
import asyncio
import json
import random
import re
import resource
import statistics
import tempfile
import time
from itertools import count
from pathlib import Path

from benchmarks.players import ServerProcess, stored_moves, until

JOINING_AT_ONCE = 10


class Load:
    def __init__(self, server, games, head_start):
        self.server = server
        self.games = games
        self.head_start = head_start
        self.seated = 0
        self.all_seated = asyncio.Event()
        self.door = asyncio.Semaphore(JOINING_AT_ONCE)
        self.numbers = count()
        self.delays = []
        self.acknowledged = {}

    async def keep_playing(self):
        """One game after another."""
        for games_played in count():
            async with self.door:
                game_id, tokens = await self.server.new_game(next(self.numbers))
                sockets = [await self.server.page_socket(game_id, token) for token in tokens.values()]
                views = [await until(socket, lambda message: message["type"] == "game") for socket in sockets]
                made = self.acknowledged[game_id] = []
                # On a real server games are at every stage, and do not all end together.
                for _ in range(0 if games_played else random.randrange(self.head_start + 1)):
                    if views[0]["status"] == "running":
                        await self.move(sockets, views, made)
            if not games_played:
                self.seated += 1
                if self.seated == self.games:
                    self.all_seated.set()
                await self.all_seated.wait()
                await asyncio.sleep(random.random())
            while views[0]["status"] == "running":
                began = time.perf_counter()
                self.delays.append(await self.move(sockets, views, made))
                await asyncio.sleep(began + 1 - time.perf_counter())
            for socket in sockets:
                await socket.close()

    async def move(self, sockets, views, made):
        """Makes one at random, and gives its delay."""
        seat = 0 if views[0]["moves"] else 1
        move, began = random.choice(views[seat]["moves"]), time.perf_counter()
        await sockets[seat].send(json.dumps({"type": "move", "number": views[seat]["number"], "move": move}))
        views[1 - seat] = await until(sockets[1 - seat], lambda message: message.get("log"))
        delay = time.perf_counter() - began
        views[seat] = await until(sockets[seat], lambda message: message.get("log"))
        assert (await until(sockets[seat], lambda message: message["type"] != "game"))["type"] == "done"
        made.append(move)
        return delay


async def measure(database, games, seconds, head_start):
    server = ServerProcess(database)
    await server.start()
    load = Load(server, games, head_start)
    tasks = [asyncio.create_task(load.keep_playing()) for _ in range(games)]
    try:
        await asyncio.wait([*tasks, asyncio.create_task(load.all_seated.wait())], return_when="FIRST_COMPLETED")
        for task in (await asyncio.wait(tasks, timeout=seconds, return_when="FIRST_COMPLETED"))[0]:
            task.result()
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
    finally:
        for task in tasks:
            task.cancel()
        server.kill()
    stored = stored_moves(database, load.acknowledged)
    percentiles = statistics.quantiles(load.delays, n=100)
    return {
        "games": games,
        "moves_a_second": round(len(load.delays) / seconds),
        "median_ms": round(1000 * percentiles[49], 1),
        "99th_percentile_ms": round(1000 * percentiles[98], 1),
        "peak_mb": round(int(peak[1]) / 1024),
        "games_with_a_lost_move": sum(stored[game][: len(made)] != made for game, made in load.acknowledged.items()),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--head-start", type=int, default=30, help="the most moves made before the measuring")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(measure(f"{folder}/kettou.db", **vars(options)))))
