# Compiled by mypyc.
"""Looks for a forced win this turn: one plan that beats every reply, in each of many worlds."""

from __future__ import annotations

from typing import Final

from kettou.bots.budget import Budget
from kettou.bots.greedy import Greedy
from kettou.core.engine.state import NOBODY, State

WORLDS: Final = 24
MAX_DEPTH: Final = 40
SHARE_OF_TIME: Final = 0.25
POSITIONS_A_SIMULATION: Final = 10
FEWEST_POSITIONS: Final = 3000
POSITIONS_A_REFUSAL: Final = 300  # the engine works long before it refuses a move


def forced_win(world: State, greedy: Greedy, budget: Budget) -> int | None:
    """The first move of the win, if there is one. `world` is a sample for the seat to act."""
    if not greedy.guide.may_win_this_turn(world, world.to_act):
        return None
    search = ForcedWinSearch(world, greedy, budget)
    # Most hopes fail in the first world, at a small part of the cost.
    if search.winning_move([world], 0) is None:
        return None
    # What failed there fails among more worlds too, and so is not tried again.
    search.patience *= 3
    others = [greedy.guide.imagine_for_proof(world, world.to_act, greedy.rng.fork()) for _ in range(WORLDS - 1)]
    return search.winning_move([world, *others], 0)


class ForcedWinSearch:
    def __init__(self, world: State, greedy: Greedy, budget: Budget) -> None:
        self.greedy = greedy
        self.judge = greedy.judge
        self.guide = greedy.guide
        self.budget = budget
        self.seat = world.to_act
        self.turn = self.guide.turn(world)
        self.failed: set[float] = set()
        simulations = budget.simulations
        self.patience = 1 << 40 if simulations is None else max(FEWEST_POSITIONS, POSITIONS_A_SIMULATION * simulations)
        self.positions = 0
        self.is_late = False

    def winning_move(self, worlds: list[State], depth: int) -> int | None:
        """The seat cannot tell these worlds apart, so it must make the same move in all."""
        if depth == MAX_DEPTH or self._is_spent():
            return None
        for move in self._likeliest_first(worlds[0]):
            legal = all(move in world.moves for world in worlds)
            if legal and self._all_won([self._after(world, move) for world in worlds], depth + 1):
                return move
        return None

    def _likeliest_first(self, world: State) -> list[int]:
        ranked: list[tuple[float, int]] = []
        for move in world.moves:
            after = self._after(world, move)
            if after is not None and not self._is_hopeless(after):
                ranked.append((-self.judge.chance(after, self.seat), move))
        return [move for _, move in sorted(ranked)]

    def _all_won(self, worlds: list[State | None], depth: int) -> bool:
        """Lets the opponent try everything, until the seat must choose again."""
        alike: dict[float, list[State]] = {}
        waiting = worlds.copy()
        while waiting:
            world = waiting.pop()
            if world is None:
                return False
            if self.guide.winner(world) == self.seat:
                continue
            if self._is_hopeless(world) or self.positions > self.patience:
                return False
            if world.to_act != self.seat:
                waiting.extend([self._after(world, reply) for reply in world.moves])
                continue
            look = self.judge.chance(world, self.seat)
            if look in self.failed:
                return False
            alike.setdefault(look, []).append(world)
        for look, group in alike.items():
            if self.winning_move(group, depth) is None:
                self.failed.add(look)
                return False
        return True

    def _is_hopeless(self, world: State) -> bool:
        winner = self.guide.winner(world)
        if winner != NOBODY:
            return winner != self.seat
        return self.guide.turn(world) != self.turn or not self.guide.may_win_this_turn(world, self.seat)

    def _is_spent(self) -> bool:
        return self.positions > self.patience or self.is_late

    def _after(self, world: State, move: int) -> State | None:
        """`None` if the move is shunned or refused, or there is no time for it."""
        self.is_late = self.is_late or self.budget.time_spent() > SHARE_OF_TIME
        if self.is_late or move in self.greedy.shunned:
            return None
        after = self.greedy.after(world, move)
        self.positions += POSITIONS_A_REFUSAL if after is None else 1
        return after
