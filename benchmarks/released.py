"""An earlier commit's `hard`, as a rival for `kettou arena`. It runs in a process and an environment of its own.

`KETTOU_RIVAL_PYTHON` names that environment's Python. This file is also the program that runs there, where it uses
only public names. It follows the game from the same seed, and its bot is given only its own seat.
"""

import json
import os
import subprocess
import sys
from functools import cache

import kettou


class Hard:
    def __init__(self, seed, seconds=1.0):
        self.making = {"seed": seed, "seconds": seconds}
        self.moves_told = None

    def choose(self, seat):
        from kettou.core.inside import game_of, moves_made, setup_of

        if len(seat.legal_moves()) == 1:
            return seat.legal_moves()[0]
        match, request = seat._match, {}
        if self.moves_told is None:
            setup = setup_of(match)
            written = game_of(match).deck_format(setup.pack).write
            decks = {name: deck and written(deck, None) for name, deck in zip("AB", setup.decks, strict=True)}
            new = {"game": match.game, "seed": setup.seed, "decks": decks, **setup.options}
            request = {"new": new, "bot": self.making}
        moves = moves_made(match)
        request["moves"], self.moves_told = moves[self.moves_told :], len(moves)
        print(json.dumps(request), file=rival().stdin, flush=True)
        return json.loads(rival().stdout.readline())


@cache
def rival():
    command = [os.environ["KETTOU_RIVAL_PYTHON"], "-I", __file__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def serve():
    assert kettou.COMPILED, "at equal time, a rival with a plain engine is no yardstick"
    for line in sys.stdin:
        request = json.loads(line)
        if "new" in request:
            match, bot = kettou.new(**request["new"]), kettou.bot("hard", **request["bot"])
        for move in request["moves"]:
            match.play(move)
        print(json.dumps(bot.choose(match.seat(match.to_act))), flush=True)


if __name__ == "__main__":
    serve()
