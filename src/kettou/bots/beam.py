# Compiled by mypyc.
"""A search to the end of the turn, in one world at a time."""

from __future__ import annotations

from kettou.bots.instinct import Instinct
from kettou.bots.race import Runner
from kettou.core.state import NOBODY, State


class Beam(Runner):
    def __init__(self, instinct: Instinct, move: int, first_impression: float, width: int, trust: float) -> None:
        super().__init__(move, first_impression)
        self.instinct = instinct
        self.width = width
        self.trust = trust
        self.total = first_impression * trust

    def run(self, world: State) -> None:
        instinct, guide = self.instinct, self.instinct.guide
        seat, turn = world.to_act, guide.turn(world)
        best = 0.0
        steps: list[tuple[float, State, int]] = [(0.0, world, self.move)]
        while steps:
            following: dict[float, tuple[float, State, int]] = {}
            for _, before, move in steps:
                state = before.clone()
                state.apply(move)
                while guide.winner(state) == NOBODY and guide.turn(state) == turn and state.to_act != seat:
                    state.apply(instinct.choose(state))
                if guide.winner(state) != NOBODY or guide.turn(state) != turn:
                    best = max(best, instinct.judge.chance(state, seat))
                    continue
                moves = guide.candidates(state)
                for index, chance in enumerate(instinct.weigh(state, moves)):
                    following[chance] = (chance, state, moves[index])
            steps = [following[chance] for chance in sorted(following, reverse=True)[: self.width]]
        self.total += best
        self.chance = self.total / (self.worlds + 1 + self.trust)
