# Compiled by mypyc.
"""Shares a budget among the moves. All are tried in the same worlds, and those that fall behind drop out."""

from __future__ import annotations

import math
from typing import Final

from kettou.bots.budget import Budget
from kettou.bots.instinct import Instinct
from kettou.bots.network import log_odds
from kettou.core.state import State

FINALISTS: Final = 3
# A move is out once it trails by CLEAR_GAP in log odds, and by more while few worlds have been tried.
CLEAR_GAP: Final = 0.25
DOUBT: Final = 2.5
# The race also ends when this many worlds in a row have left the finalists' chances where they were.
STILL_WORLDS: Final = 48
STILL: Final = 0.002


class Runner:
    """One of the moves on offer, and what has been learnt of it."""

    def __init__(self, move: int, first_impression: float) -> None:
        self.move = move
        self.chance = first_impression
        self.worlds = 0
        self.racing = True
        self.noted = 0.0

    def run(self, world: State) -> None:
        """Tries the move in one more world, which must stay as it is, and brings `chance` up to date."""
        raise NotImplementedError


def race(runners: list[Runner], world: State, instinct: Instinct, budget: Budget) -> None:
    racing = runners.copy()
    worlds = 0
    while len(racing) > 1:
        racing.sort(key=_best_first)
        world = instinct.imagine(world)
        for runner in racing:
            if budget.spent() >= 1.0:
                return
            runner.run(world)
            runner.worlds += 1
            budget.simulated += 1
        worlds += 1
        places = max(FINALISTS, math.ceil(math.pow(len(runners), 1.0 - min(budget.spent(), 1.0))))
        racing = _still_racing(racing, places, CLEAR_GAP + DOUBT / math.sqrt(worlds))
        if worlds % STILL_WORLDS == 0 and _have_settled(racing):
            return


def _best_first(runner: Runner) -> float:
    return -runner.chance


def _still_racing(racing: list[Runner], places: int, gap: float) -> list[Runner]:
    racing.sort(key=_best_first)
    least = log_odds(racing[0].chance) - gap
    for place, runner in enumerate(racing):
        runner.racing = place < places and log_odds(runner.chance) >= least
    return [runner for runner in racing if runner.racing]


def _have_settled(racing: list[Runner]) -> bool:
    settled = True
    for runner in racing:
        odds = log_odds(runner.chance)
        settled = settled and abs(odds - runner.noted) < STILL
        runner.noted = odds
    return settled
