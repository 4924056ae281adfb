# Compiled by mypyc.
"""Self-play, and the examples that a game leaves: positions, each with the chance to learn for it."""

from __future__ import annotations

import time
from typing import Final

from kettou.bots.budget import Budget
from kettou.bots.decide import weigh_moves
from kettou.bots.greedy import Greedy, best_of, one_of_the_best
from kettou.bots.network import Judge, Network, log_odds
from kettou.core.contract.guide import Sink
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import NOBODY, State

# Positions of one game are much alike, so only some are kept.
SHARE_KEPT: Final = 0.6
LATITUDE: Final = 0.02
SHARE_OF_EXPERIMENTS: Final = 0.07
EXPERIMENT_LATITUDE: Final = 0.6
# A move worse than the best by more than this, in log odds, says nothing of the positions before it.
SLIP: Final = 0.08
MAX_MOVES: Final = 1500


class Examples(Sink):
    """Sparse rows: position n has the features and amounts up to `ends[n]`."""

    def __init__(self) -> None:
        self.features: list[int] = []
        self.amounts: list[float] = []
        self.ends: list[int] = []
        self.chances: list[float] = []

    def add(self, feature: int, amount: float) -> None:
        self.features.append(feature)
        self.amounts.append(amount)


class PlayedPosition:
    def __init__(self, state: State, judge: Judge) -> None:
        self.state = state.clone()
        self.chances = [judge.chance(state, 0), judge.chance(state, 1)]
        self.slipped = False  # a clearly worse move was tried here


class SelfPlay:
    """With no simulations, each move is chosen by looking one move ahead.

    `hindsight` is TD's lambda: how much of a position's target comes from the rest of the game, and not from the next
    position.
    """

    def __init__(self, network: Network, rng: Rng, simulations: int, hindsight: float) -> None:
        self.greedy = Greedy(Judge(network), rng)
        self.simulations = simulations
        self.hindsight = hindsight
        self.examples = Examples()

    def play(self, state: State) -> None:
        judge = self.greedy.judge
        steps: list[PlayedPosition] = []
        while judge.guide.winner(state) == NOBODY and len(steps) < MAX_MOVES:
            step = PlayedPosition(state, judge)
            steps.append(step)
            state.apply(self._move(step))
        for seat in range(2):
            self._look_back(steps, seat, judge.chance(state, seat))

    def _move(self, step: PlayedPosition) -> int:
        state, greedy = step.state, self.greedy
        experiment = greedy.rng.fraction() < SHARE_OF_EXPERIMENTS
        moves = state.moves if experiment else greedy.guide.candidates(state)
        if len(moves) == 1:
            return moves[0]
        world = greedy.imagine(state)
        chances = greedy.weigh(world, moves) if experiment else self._chances(world, moves)
        latitude = EXPERIMENT_LATITUDE if experiment else LATITUDE + 2 * greedy.guide.variety(state)
        chosen = one_of_the_best(chances, latitude, greedy.rng)
        step.slipped = experiment and log_odds(chances[best_of(chances)]) - log_odds(chances[chosen]) > SLIP
        return moves[chosen]

    def _chances(self, world: State, moves: list[int]) -> list[float]:
        if self.simulations == 0 or self.greedy.guide.turns_ahead(world) == 0:
            return self.greedy.weigh_quickly(world, moves)
        world.moves = moves
        budget = Budget(None, self.simulations, time.perf_counter)
        return [branch.chance for branch in weigh_moves(world, self.greedy, budget)]

    def _look_back(self, steps: list[PlayedPosition], seat: int, result: float) -> None:
        target = next_chance = result
        for step in reversed(steps):
            target = self.hindsight * target + (1.0 - self.hindsight) * next_chance
            next_chance = step.chances[seat]
            if step.slipped:
                # Not the best move's chance: the best of several guesses is too hopeful, and that would add up.
                target = next_chance
            elif self.greedy.rng.fraction() < SHARE_KEPT:
                self.greedy.guide.describe(step.state, seat, self.examples)
                self.examples.ends.append(len(self.examples.features))
                self.examples.chances.append(target)
