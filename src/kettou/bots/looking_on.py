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


def look_on(branches: list[Branch], world: State, greedy: Greedy, budget: Budget, drops_moves: bool) -> None:
    """Corrects the chances of those still racing. The rest move by as much as these do on average."""
    turns = greedy.guide.turns_beyond(world)
    tried = [branch for branch in branches if branch.racing]
    others = [branch for branch in branches if not branch.racing]
    racing, before, worlds = tried, _mean_odds(tried), 0
    while len(racing) > 1 or not drops_moves:
        world = greedy.imagine(world)
        chances: list[float] = []
        for branch in racing:
            if budget.spent() >= 1.0:
                break
            chances.append(branch.tree.play_on(world, branch.move, turns))
            budget.simulated += SIMULATIONS_A_TRIAL
        # Worlds differ more than moves do, so one counts only if every move was played out in it.
        if len(chances) < len(racing) or greedy.is_late():
            break
        worlds += 1
        for index, branch in enumerate(racing):
            branch.chance += (chances[index] - branch.chance) / (TRUST + float(worlds))
        if drops_moves:
            racing = _still_racing(racing, CLEAR_GAP + DOUBT / math.sqrt(worlds))
    shift = _mean_odds(tried) - before
    for branch in others if worlds else []:
        branch.chance = chance_from(log_odds(branch.chance) + shift) if 0.0 < branch.chance < 1.0 else branch.chance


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
