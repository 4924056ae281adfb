# Compiled by mypyc.
"""Greedy self-play, and the examples that a game leaves: positions, each with the chance to learn for it."""

from __future__ import annotations

from typing import Final

from kettou.bots.greedy import Greedy, best_of, one_of_the_best
from kettou.bots.network import Judge, Network, log_odds
from kettou.core.contract.guide import Sink
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import NOBODY, State

# TD(lambda): how much of a position's target comes from the rest of the game, and not from the next position.
HINDSIGHT: Final = 0.8
# Positions of one game are much alike, so only some are kept.
SHARE_KEPT: Final = 0.3
LATITUDE: Final = 0.02
SHARE_OF_EXPERIMENTS: Final = 0.06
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
        self.missed = -1.0  # the best move's chance, if a clearly worse one was tried


def play_itself(state: State, network: Network, rng: Rng, examples: Examples) -> None:
    judge, guide = Judge(network), network.guide
    greedy = Greedy(judge, rng)
    steps: list[PlayedPosition] = []
    while guide.winner(state) == NOBODY and len(steps) < MAX_MOVES:
        step = PlayedPosition(state, judge)
        steps.append(step)
        state.apply(_move(step, greedy))
    for seat in range(2):
        _look_back(steps, seat, judge.chance(state, seat), greedy, examples)


def _move(step: PlayedPosition, greedy: Greedy) -> int:
    state, guide, rng = step.state, greedy.guide, greedy.rng
    experiment = rng.fraction() < SHARE_OF_EXPERIMENTS
    moves = state.moves if experiment else guide.candidates(state)
    if len(moves) == 1:
        return moves[0]
    chances = greedy.weigh(greedy.imagine(state), moves)
    chosen = one_of_the_best(chances, EXPERIMENT_LATITUDE if experiment else LATITUDE + 2 * guide.variety(state), rng)
    best = chances[best_of(chances)]
    if experiment and log_odds(best) - log_odds(chances[chosen]) > SLIP:
        step.missed = best
    return moves[chosen]


def _look_back(steps: list[PlayedPosition], seat: int, result: float, greedy: Greedy, examples: Examples) -> None:
    target = next_chance = result
    for step in reversed(steps):
        target = HINDSIGHT * target + (1.0 - HINDSIGHT) * next_chance
        next_chance = step.chances[seat]
        if step.missed >= 0.0:
            target = step.missed if step.state.to_act == seat else next_chance
        elif greedy.rng.fraction() < SHARE_KEPT:
            greedy.guide.describe(step.state, seat, examples)
            examples.ends.append(len(examples.features))
            examples.chances.append(target)
