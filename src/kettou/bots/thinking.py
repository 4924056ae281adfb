# Compiled by mypyc.
"""One decision of a bot that searches: a forced win if there is one, or else the move that wins the race."""

from __future__ import annotations

from kettou.bots.budget import Budget
from kettou.bots.finish import forced_win
from kettou.bots.instinct import Instinct, one_of_the_best
from kettou.bots.race import Runner, race
from kettou.bots.tree import Branch, Tree
from kettou.core.state import State


def decide(world: State, instinct: Instinct, budget: Budget) -> int:
    """`world` is a sample for the seat to act."""
    line = forced_win(world, instinct, budget)
    if line:
        return line[0]
    finalists = [runner for runner in weigh_moves(world, instinct, budget) if runner.racing]
    chances = [runner.chance for runner in finalists]
    return finalists[one_of_the_best(chances, instinct.guide.variety(world), instinct.rng)].move


def weigh_moves(world: State, instinct: Instinct, budget: Budget) -> list[Runner]:
    impressions = instinct.weigh(world, world.moves)
    tree = Tree(world, instinct, instinct.guide.turns_ahead(world))
    runners: list[Runner] = [Branch(tree, move, impressions[index]) for index, move in enumerate(world.moves)]
    race(runners, world, instinct, budget)
    return runners
