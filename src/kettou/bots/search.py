"""The bots that search: `normal` and `hard`."""

import json
import time
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from kettou.bots.budget import Budget
from kettou.bots.decide import decide
from kettou.bots.greedy import Greedy
from kettou.bots.network import Judge, Network, Weights
from kettou.bots.simple import moves_of
from kettou.core.contract.game import AnyGame
from kettou.core.contract.guide import Guide
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import Pack, State
from kettou.core.inside import game_of, world_for
from kettou.core.match import Seat


@cache
def _weights(path: str) -> Weights:
    return Weights(json.loads(Path(path).read_bytes()))


@lru_cache(maxsize=8)
def guide_for(game: AnyGame, pack: Pack) -> Guide[Any]:
    return game.guide(pack)


@lru_cache(maxsize=8)
def network_for(game: AnyGame, pack: Pack) -> Network:
    guide = guide_for(game, pack)
    return Network(guide, _weights(guide.weights))


class SearchBot:
    """With a number of simulations and no time, it never reads the clock, and so its choices can be repeated."""

    def __init__(self, seed: int, seconds: float | None, simulations: int | None) -> None:
        self._rng = seeded(seed)
        self._seconds = seconds
        self._simulations = simulations

    def choose(self, seat: Seat) -> str:
        moves = moves_of(seat)
        if len(moves) == 1:
            return moves[0]
        budget = Budget(self._seconds, self._simulations, time.perf_counter)
        # However long one search runs, the next starts from the same dice.
        rng = self._rng.fork()
        world = self._imagine(seat, rng.word())
        greedy = Greedy(Judge(network_for(game_of(seat), world.pack)), rng)
        return world.pack.move_names[decide(world, greedy, budget)]

    def _imagine(self, seat: Seat, seed: int) -> State:
        return world_for(seat, seed)
