# Compiled by mypyc.
"""Tells the best moves apart by playing on past the end of the search, in world after world.

The search's own order is often wrong, so as many moves contend as the budget allows, and they thin out as it is spent.
"""

from __future__ import annotations

import math
from typing import Final

from kettou.bots.budget import Budget
from kettou.bots.greedy import Greedy
from kettou.bots.network import chance_from, log_odds
from kettou.bots.tree import Branch, best_first
from kettou.core.engine.state import State

SIMULATIONS_A_TRIAL: Final = 4  # what one costs, roughly
TRIALS_A_CONTENDER: Final = 3  # that the budget must have room for
MOST_CONTENDERS: Final = 12
HOPELESS: Final = 1.2  # behind the best, in log odds
TRUST: Final = 3.0  # the search's own figure counts as this many worlds
# A move is out once it trails by CLEAR_GAP in log odds, and by more while few worlds have been tried.
CLEAR_GAP: Final = 0.02
DOUBT: Final = 0.9


def look_on(branches: list[Branch], world: State, greedy: Greedy, budget: Budget, fewest: int = 1) -> None:
    """Corrects the moves' chances. It stops early only if one is left racing, which `fewest` can prevent."""
    began, worlds = budget.spent(), 0
    if began >= 1.0:
        return
    racing = _contenders(branches, _trials_left(budget.simulated, began) // TRIALS_A_CONTENDER)
    contenders = len(racing)
    while len(racing) > 1 or fewest > 1:
        world = greedy.imagine(world)
        chances = _played_out(racing, world, greedy, budget)
        # Worlds differ more than moves do, so one counts only if every move was played out in it.
        if len(chances) < len(racing) or greedy.is_late():
            return
        worlds += 1
        _learn(branches, racing, chances, 1.0 / (TRUST + float(worlds)))
        places = math.ceil(math.pow(contenders, 1.0 - min((budget.spent() - began) / (1.0 - began), 1.0)))
        racing = _still_racing(racing, fewest, max(places, 2), CLEAR_GAP + DOUBT / math.sqrt(worlds))
        for branch in branches:
            branch.racing = branch in racing


def _trials_left(simulated: int, spent: float) -> int:
    """At the pace of the search so far."""
    return int(simulated * (1.0 - spent) / spent) // SIMULATIONS_A_TRIAL if spent > 0.0 else 0


def _contenders(branches: list[Branch], places: int) -> list[Branch]:
    """Those that are racing, and the best of the rest."""
    racing = [branch for branch in branches if branch.racing]
    least = log_odds(max([branch.chance for branch in racing])) - HOPELESS
    others = [branch for branch in branches if not branch.racing and log_odds(branch.chance) > least]
    others.sort(key=best_first)
    return racing + others[: max(min(places, MOST_CONTENDERS) - len(racing), 0)]


def _played_out(racing: list[Branch], world: State, greedy: Greedy, budget: Budget) -> list[float]:
    """Every move gets the same dice, so that luck parts them less."""
    turns, own_dice, dice = greedy.guide.turns_beyond(world), greedy.rng, greedy.rng.fork()
    chances: list[float] = []
    for branch in racing:
        if budget.spent() >= 1.0:
            break
        greedy.rng = dice.clone()
        chances.append(branch.tree.play_on(world, branch.move, turns))
        budget.simulated += SIMULATIONS_A_TRIAL
    greedy.rng = own_dice
    return chances


def _learn(branches: list[Branch], racing: list[Branch], chances: list[float], weight: float) -> None:
    """The moves that were not played out shift by as much as these do, on average."""
    shift = 0.0
    for index, branch in enumerate(racing):
        before = log_odds(branch.chance)
        branch.chance += weight * (chances[index] - branch.chance)
        shift += (log_odds(branch.chance) - before) / len(racing)
    for branch in branches:
        if branch not in racing and 0.0 < branch.chance < 1.0:
            branch.chance = chance_from(math.log(branch.chance / (1.0 - branch.chance)) + shift)


def _still_racing(racing: list[Branch], fewest: int, most: int, gap: float) -> list[Branch]:
    racing.sort(key=best_first)
    least = log_odds(racing[0].chance) - gap
    return [
        branch
        for place, branch in enumerate(racing)
        if place < fewest or branch.is_pinned or (place < most and log_odds(branch.chance) >= least)
    ]
