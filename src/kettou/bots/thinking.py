# Compiled by mypyc.
"""One decision of a bot that searches: a forced win if there is one, or else the move that wins the race."""

from __future__ import annotations

from kettou.bots.beam import Beam
from kettou.bots.budget import Budget
from kettou.bots.finish import forced_win
from kettou.bots.instinct import Instinct, one_of_the_best
from kettou.bots.race import Runner, race
from kettou.bots.tree import Branch, Tree, Tuning
from kettou.core.state import State


class Style:
    def __init__(self, beam: int, turns: int, tuning: Tuning) -> None:
        self.beam = beam
        self.turns = turns
        self.tuning = tuning


def decide(world: State, instinct: Instinct, budget: Budget, style: Style) -> int:
    """`world` is a sample for the seat to act."""
    line = forced_win(world, instinct, budget)
    if line:
        return line[0]
    finalists = [runner for runner in weigh_moves(world, instinct, budget, style) if runner.racing]
    chances = [runner.chance for runner in finalists]
    return finalists[one_of_the_best(chances, instinct.guide.variety(world), instinct.rng)].move


def weigh_moves(world: State, instinct: Instinct, budget: Budget, style: Style) -> list[Runner]:
    turns = instinct.guide.turns_ahead(world)
    if turns and style.turns >= 0:
        turns = style.turns
    impressions = instinct.weigh(world, world.moves)
    tree = Tree(world, instinct, turns, style.tuning)
    runners: list[Runner] = []
    for index, move in enumerate(world.moves):
        if style.beam and turns:
            runners.append(Beam(instinct, move, impressions[index], style.beam, style.tuning.trust))
        else:
            runners.append(Branch(tree, move, impressions[index]))
    race(runners, world, instinct, budget)
    return runners
