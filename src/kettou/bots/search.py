"""The bots that search: `casual`, `normal`, `hard`, and the lab's `planner`."""

import time

from kettou.bots.budget import Budget
from kettou.bots.decide import Verdict, decide, verdict_on, weigh_moves, winner_of_race
from kettou.bots.greedy import Greedy, one_of_the_best
from kettou.bots.judges import judge_for
from kettou.bots.network import log_odds
from kettou.bots.simple import moves_of
from kettou.bots.tree import best_first
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import State
from kettou.core.inside import game_of, world_for
from kettou.core.match import Seat

SHARE_OVERLOOKED = 0.15
MISJUDGEMENT = 0.06  # in log odds
TOO_PLAIN_TO_MISS = 0.6  # in log odds


class SearchBot:
    """With a number of simulations and no time, it never reads the clock, and so its choices can be repeated."""

    def __init__(self, seed: int, seconds: float | None, simulations: int | None) -> None:
        self._rng = seeded(seed)
        self._seconds = seconds
        self._simulations = simulations

    def choose(self, seat: Seat) -> str:
        return self.consider(seat)[0]

    def consider(self, seat: Seat) -> tuple[str, dict[str, float]]:
        """Its move, and the chance of winning after each move that it weighed."""
        moves = moves_of(seat)
        if len(moves) == 1:
            return moves[0], {}
        budget = Budget(self._seconds, self._simulations, time.perf_counter)
        # However long one search runs, the next starts from the same dice.
        rng = self._rng.fork()
        world = self._imagine(seat, rng.word())
        greedy = Greedy(judge_for(game_of(seat), world.pack), rng)
        greedy.shun_futile_moves(world)
        verdict, names = self._decide(world, greedy, budget), world.pack.move_names
        return names[verdict.move], {names[move]: chance for move, chance in verdict.chances.items()}

    def _decide(self, world: State, greedy: Greedy, budget: Budget) -> Verdict:
        return decide(world, greedy, budget)

    def _imagine(self, seat: Seat, seed: int) -> State:
        return world_for(seat, seed)


class PlannerBot(SearchBot):
    """For studies. It does not look for forced wins, which on a small budget would take most of its time."""

    def _decide(self, world: State, greedy: Greedy, budget: Budget) -> Verdict:
        return winner_of_race(world, greedy, budget)


class CasualBot(SearchBot):
    """It plans a little, and errs as a person does: it overlooks some moves, and misjudges those that are close."""

    def _decide(self, world: State, greedy: Greedy, budget: Budget) -> Verdict:
        branches = sorted(weigh_moves(world, greedy, budget), key=best_first)
        noticed = [branch for branch in branches if greedy.rng.fraction() >= SHARE_OVERLOOKED]
        if not noticed or log_odds(branches[0].chance) - log_odds(noticed[0].chance) > TOO_PLAIN_TO_MISS:
            noticed = branches
        latitude = MISJUDGEMENT + greedy.guide.variety(world)
        chosen = noticed[one_of_the_best([branch.chance for branch in noticed], latitude, greedy.rng)]
        return verdict_on(chosen, branches)
