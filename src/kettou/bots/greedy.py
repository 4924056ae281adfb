# Compiled by mypyc.
"""Play that looks one move ahead. It is the simulated opponent, and what training practises with."""

from __future__ import annotations

import math
from typing import Final

from kettou.bots.budget import Budget
from kettou.bots.futility import after, is_futile
from kettou.bots.network import Judge, log_odds
from kettou.core.contract.guide import NO_FAMILY
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import State

FOLLOW_UPS: Final = 2
WORLDS_A_GAMBLE: Final = 3


class Greedy:
    def __init__(self, judge: Judge, rng: Rng) -> None:
        self.judge = judge
        self.guide = judge.guide
        self.rng = rng
        self.budget: Budget | None = None
        self.shunned: list[int] = []

    def shun_futile_moves(self, world: State) -> None:
        """Takes them from the world's moves, unless they are all that it has, and from the rest of the search."""
        futile = [move for move in world.moves if is_futile(world, move, self.judge)]
        if len(futile) < len(world.moves):
            self.shunned = futile
            world.moves = [move for move in world.moves if move not in futile]

    def after(self, world: State, move: int) -> State | None:
        """`None` if the move is shunned or refused."""
        return None if self.shunned and move in self.shunned else after(world, move)

    def is_late(self) -> bool:
        """Whether to look no further. One move may be slow, so a search asks this on its way, too."""
        budget = self.budget
        return budget is not None and budget.is_out_of_time()

    def choose(self, state: State) -> int:
        """The move of the seat to act. It looks ahead in a world of its own, so it uses only what it knows."""
        moves = self.guide.candidates(state)
        if len(moves) == 1:
            return moves[0]
        return moves[best_of(self.weigh_quickly(self.imagine(state), moves))]

    def imagine(self, state: State) -> State:
        world: State = self.guide.imagine(state, state.to_act, self.rng.fork())
        return world

    def weigh(self, world: State, moves: list[int]) -> list[float]:
        """Each move's chance of winning. `world` is a sample for the seat to act."""
        return [self._chance(world, move) for move in moves]

    def weigh_quickly(self, world: State, moves: list[int]) -> list[float]:
        """Each family is judged by its first move. Only the best family's others are tried, and the rest get 0."""
        chances = [0.0] * len(moves)
        best_family, best_chance = NO_FAMILY, -1.0
        families_met = 0  # a bit for each
        put_off: list[int] = []
        for index, move in enumerate(moves):
            family = self.guide.family(move)
            if family != NO_FAMILY and families_met >> family & 1:
                put_off.append(index)
                continue
            chances[index] = self._chance(world, move)
            if family != NO_FAMILY:
                families_met |= 1 << family
                if chances[index] > best_chance:
                    best_family, best_chance = family, chances[index]
        for index in put_off:
            if self.guide.family(moves[index]) == best_family:
                chances[index] = self._chance(world, moves[index])
        return chances

    def _chance(self, world: State, move: int) -> float:
        chance = self.outlook(world, move, FOLLOW_UPS)
        if not self.guide.is_gamble(world, move) or self.is_late():
            return chance
        for _ in range(WORLDS_A_GAMBLE - 1):
            chance += self.outlook(self.imagine(world), move, FOLLOW_UPS)
        return chance / WORLDS_A_GAMBLE

    def outlook(self, world: State, move: int, follow_ups: int) -> float:
        seat = world.to_act
        later = self.after(world, move)
        if later is None:
            return 0.0
        if follow_ups == 0 or later.to_act != seat or not later.is_midway() or self.is_late():
            return self.judge.chance(later, seat)
        best = 0.0
        for follow_up in later.moves:
            best = max(best, self.outlook(later, follow_up, follow_ups - 1))
        return best


def best_of(chances: list[float]) -> int:
    best = 0
    for index in range(1, len(chances)):
        if chances[index] > chances[best]:
            best = index
    return best


def one_of_the_best(chances: list[float], latitude: float, rng: Rng) -> int:
    """Draws an index. One that is worse by `latitude` in log odds is e times less likely."""
    best = best_of(chances)
    if latitude <= 0.0:
        return best
    top = log_odds(chances[best])
    shares = [math.exp((log_odds(chance) - top) / latitude) for chance in chances]
    total = 0.0
    for share in shares:
        total += share
    mark = rng.fraction() * total
    for index, share in enumerate(shares):
        mark -= share
        if mark < 0.0:
            return index
    return best
