# Compiled by mypyc.
"""Shares a budget among the moves. All are tried in the same worlds, and those that fall behind drop out."""

from __future__ import annotations

import math
from typing import Final

from kettou.bots.budget import Budget
from kettou.bots.greedy import Greedy
from kettou.bots.network import log_odds
from kettou.bots.tree import Branch, best_first
from kettou.core.engine.state import State

FINALISTS: Final = 3
# A move is out once it trails by CLEAR_GAP in log odds, and by more while few worlds have been tried.
CLEAR_GAP: Final = 0.25
DOUBT: Final = 2.5
# The race also ends when this many worlds in a row have left the finalists' chances where they were.
STILL_WORLDS: Final = 48
STILL: Final = 0.002
FEWEST_SIMULATIONS: Final = 32


def race(branches: list[Branch], world: State, greedy: Greedy, budget: Budget, share: float) -> None:
    """It takes this `share` of the budget, or more if that is too little to find each move's plan."""
    racing = branches.copy()
    worlds = 0
    while len(racing) > 1:
        racing.sort(key=best_first)
        world = greedy.imagine(world)
        for branch in racing:
            if _progress(budget, share) >= 1.0:
                return
            branch.run(world)
            budget.simulated += 1
        worlds += 1
        places = max(FINALISTS, math.ceil(math.pow(len(branches), 1.0 - min(_progress(budget, share), 1.0))))
        racing = _still_racing(racing, places, CLEAR_GAP + DOUBT / math.sqrt(worlds))
        if worlds % STILL_WORLDS == 0 and _have_settled(racing):
            return


def _progress(budget: Budget, share: float) -> float:
    spent = budget.spent()
    return max(spent, min(spent / share, budget.simulated / FEWEST_SIMULATIONS))


def _still_racing(racing: list[Branch], places: int, gap: float) -> list[Branch]:
    racing.sort(key=best_first)
    least = log_odds(racing[0].chance) - gap
    for place, branch in enumerate(racing):
        branch.racing = place < places and log_odds(branch.chance) >= least
    return [branch for branch in racing if branch.racing]


def _have_settled(racing: list[Branch]) -> bool:
    settled = True
    for branch in racing:
        odds = log_odds(branch.chance)
        settled = settled and abs(odds - branch.noted) < STILL
        branch.noted = odds
    return settled
