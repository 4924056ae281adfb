# Compiled by mypyc.
"""One decision of a bot that searches: a forced win if there is one, or else the move that wins the race."""

from __future__ import annotations

from typing import Final

from kettou.bots.budget import Budget
from kettou.bots.forced_win import forced_win
from kettou.bots.greedy import Greedy, one_of_the_best
from kettou.bots.looking_on import look_on
from kettou.bots.root_selection import race
from kettou.bots.tree import Branch, Tree
from kettou.core.engine.state import State

SHARE_OF_THE_RACE: Final = 0.25  # of the budget, where the rest can go to looking on


class Verdict:
    """The move to make, and the chance of winning after each move that was weighed."""

    def __init__(self, move: int, chances: dict[int, float]) -> None:
        self.move = move
        self.chances = chances


def verdict_on(chosen: Branch, branches: list[Branch]) -> Verdict:
    return Verdict(chosen.move, {branch.move: branch.chance for branch in branches})


def decide(world: State, greedy: Greedy, budget: Budget) -> Verdict:
    """`world` is a sample for the seat to act."""
    win = forced_win(world, greedy, budget)
    return winner_of_race(world, greedy, budget) if win is None else Verdict(win, {win: 1.0})


def winner_of_race(world: State, greedy: Greedy, budget: Budget) -> Verdict:
    looks_on = greedy.guide.turns_beyond(world) > 0
    branches = weigh_moves(world, greedy, budget, SHARE_OF_THE_RACE if looks_on else 1.0)
    if looks_on:
        look_on(branches, world, greedy, budget)
    # Before the duel no search can tell the moves far apart, so every one stays in the draw.
    is_open = greedy.guide.turns_ahead(world) == 0
    finalists = [branch for branch in branches if branch.racing or is_open]
    chances = [branch.chance for branch in finalists]
    return verdict_on(finalists[one_of_the_best(chances, greedy.guide.variety(world), greedy.rng)], branches)


def weigh_moves(world: State, greedy: Greedy, budget: Budget, share: float = 1.0) -> list[Branch]:
    greedy.budget = budget
    impressions = greedy.weigh(world, world.moves)
    tree = Tree(world, greedy, greedy.guide.turns_ahead(world))
    branches = [Branch(tree, move, impressions[index]) for index, move in enumerate(world.moves)]
    race(branches, world, greedy, budget, share)
    return branches
