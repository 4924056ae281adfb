"""Ranks every move of a decision, from what the seat knows. Hints, reviews and the analysis board all come here."""

import math
import time
from dataclasses import dataclass

from kettou.bots.budget import Budget
from kettou.bots.decide import weigh_moves
from kettou.bots.forced_win import forced_win
from kettou.bots.greedy import Greedy
from kettou.bots.judges import judge_for
from kettou.bots.looking_on import look_on
from kettou.bots.tree import MAX_LINE, Branch
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import NOBODY
from kettou.core.inside import game_of, world_for
from kettou.core.match import Seat

CONTENDERS = 3
# Shares of the budget. The search for a win, and the writing of lines, each take at most a small part of theirs.
RACE = 0.35
EQUAL_RUNS = 0.15
LOOKING_ON = 0.45
LINES = 0.3
OPTIMISM = 1.14  # a search finds what it overrates, and so gives odds this many times too good


@dataclass(frozen=True)
class RankedMove:
    """A legal move, the chance of winning after it, and moves that may follow in one imagined world."""

    move: str
    chance: float
    line: list[str]


class Analysis:
    """The seat must be the one to act. The move `also` is looked at as closely as the best are."""

    def __init__(
        self, seat: Seat, seed: int, seconds: float | None, simulations: int | None, also: str | None = None
    ) -> None:
        self._seconds, self._simulations = seconds, simulations
        rng = seeded(seed)
        self.world = world = world_for(seat, rng.word())
        self.greedy = Greedy(judge_for(game_of(seat), world.pack), rng)
        self.greedy.shun_futile_moves(world)
        self._win = forced_win(world, self.greedy, self._budget(RACE))
        self._branches = weigh_moves(world, self.greedy, self._budget(RACE))
        self._look_closer(world.pack.move_codes.get(also or ""))

    @property
    def futile(self) -> list[str]:
        """The moves that the engine would refuse, or that only go round in a circle."""
        return [self.world.pack.move_names[move] for move in self.greedy.shunned]

    def ranked(self) -> list[RankedMove]:
        """The best first, and the futile last."""
        names, self.greedy.budget = self.world.pack.move_names, self._budget(LINES)
        found = [
            RankedMove(names[branch.move], self._chance(branch), [names[move] for move in self._line(branch)[1:]])
            for branch in self._best_first()
        ]
        return found + [RankedMove(move, found[-1].chance, []) for move in self.futile]

    def _budget(self, share: float) -> Budget:
        seconds, simulations = self._seconds, self._simulations
        return Budget(seconds and seconds * share, simulations and math.ceil(simulations * share), time.perf_counter)

    def _look_closer(self, also: int | None) -> None:
        """The race drops a move as soon as it trails. Here the figures are shown, so the leaders get equal shares."""
        greedy, asked = self.greedy, [branch for branch in self._branches if branch.move == also]
        looks_on = greedy.guide.turns_beyond(self.world) > 0
        budget = greedy.budget = self._budget(EQUAL_RUNS + LOOKING_ON)
        while budget.spent() < (EQUAL_RUNS / (EQUAL_RUNS + LOOKING_ON) if looks_on else 1):
            world = greedy.imagine(self.world)
            for branch in dict.fromkeys(self._best_first()[:CONTENDERS] + asked):
                branch.run(world)
                budget.simulated += 1
        if looks_on:
            leaders = self._best_first()[:CONTENDERS] + asked
            for branch in self._branches:
                branch.racing, branch.is_pinned = branch in leaders, branch in asked
            look_on(self._branches, self.world, greedy, budget, CONTENDERS)

    def _best_first(self) -> list[Branch]:
        return sorted(self._branches, key=lambda branch: (not self._wins(branch), -branch.chance))

    def _wins(self, branch: Branch) -> bool:
        return branch.move == self._win

    def _chance(self, branch: Branch) -> float:
        chance = min(max(branch.chance, 0.0), 1.0)
        return 1.0 if self._wins(branch) else chance / (chance + (1 - chance) * OPTIMISM)

    def _line(self, branch: Branch) -> list[int]:
        return self._winning_line() if self._wins(branch) else branch.tree.best_line(self.world, branch.move)

    def _winning_line(self) -> list[int]:
        """How the win goes on depends on the opponent's replies, so it is found again at each step."""
        state, line, greedy = self.world.clone(), list[int](), self.greedy
        move = self._win
        while move is not None and len(line) < MAX_LINE:
            line.append(move)
            state.apply(move)
            if greedy.guide.winner(state) != NOBODY or greedy.is_late():
                break
            is_own = state.to_act == self.world.to_act
            move = forced_win(state, greedy, self._budget(RACE)) if is_own else greedy.choose(state)
        return line
