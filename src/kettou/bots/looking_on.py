# Compiled by mypyc.
"""Tells the best few moves apart by playing on past the end of the search, in world after world."""

from __future__ import annotations

import math
from typing import Final

from kettou.bots.budget import Budget
from kettou.bots.greedy import Greedy
from kettou.bots.network import chance_from, log_odds
from kettou.bots.tree import Branch
from kettou.core.engine.state import State

SIMULATIONS_A_TRIAL: Final = 4  # what one costs, roughly
TRUST: Final = 5.0  # the search's own figure counts as this many worlds
# A move is out once it trails by CLEAR_GAP in log odds, and by more while few worlds have been tried.
CLEAR_GAP: Final = 0.02
DOUBT: Final = 0.7


def look_on(branches: list[Branch], world: State, greedy: Greedy, budget: Budget) -> None:
    """Spends the whole budget on correcting the chances of the moves that are still racing."""
    lookout = Lookout(branches, world, greedy, budget)
    while lookout.play_a_world(lookout.tried):
        pass
    lookout.shift_the_others()


def look_on_until_one_leads(branches: list[Branch], world: State, greedy: Greedy, budget: Budget) -> None:
    lookout = Lookout(branches, world, greedy, budget)
    racing = lookout.tried
    while len(racing) > 1 and lookout.play_a_world(racing):
        racing = _still_racing(racing, CLEAR_GAP + DOUBT / math.sqrt(lookout.worlds))
    lookout.shift_the_others()


class Lookout:
    def __init__(self, branches: list[Branch], world: State, greedy: Greedy, budget: Budget) -> None:
        self.tried = [branch for branch in branches if branch.racing]
        self.others = [branch for branch in branches if not branch.racing]
        self.odds_before = _mean_odds(self.tried)
        self.turns = greedy.guide.turns_beyond(world)
        self.world = world
        self.greedy = greedy
        self.budget = budget
        self.worlds = 0

    def play_a_world(self, racing: list[Branch]) -> bool:
        """Worlds differ more than moves do, so one counts only if the budget lets every move be played out in it."""
        self.world = self.greedy.imagine(self.world)
        chances: list[float] = []
        for branch in racing:
            if self.budget.spent() >= 1.0:
                return False
            chances.append(branch.tree.play_on(self.world, branch.move, self.turns))
            self.budget.simulated += SIMULATIONS_A_TRIAL
        if self.greedy.is_late():
            return False
        self.worlds += 1
        for index, branch in enumerate(racing):
            branch.chance += (chances[index] - branch.chance) / (TRUST + float(self.worlds))
        return True

    def shift_the_others(self) -> None:
        """They move by as much as those that were tried have, on average."""
        shift = _mean_odds(self.tried) - self.odds_before
        for branch in self.others:
            if self.worlds and 0.0 < branch.chance < 1.0:
                branch.chance = chance_from(log_odds(branch.chance) + shift)


def _mean_odds(branches: list[Branch]) -> float:
    total = 0.0
    for branch in branches:
        total += log_odds(branch.chance)
    return total / len(branches)


def _still_racing(racing: list[Branch], gap: float) -> list[Branch]:
    least = log_odds(max([branch.chance for branch in racing])) - gap
    for branch in racing:
        branch.racing = log_odds(branch.chance) >= least
    return [branch for branch in racing if branch.racing]
