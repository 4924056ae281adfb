# Compiled by mypyc.
"""Textbook ISMCTS with random playouts. No player meets it: it is the yardstick, compiled like what it measures."""

from __future__ import annotations

import math
from typing import Final

from kettou.core.engine.rng import Rng
from kettou.core.engine.state import DRAW, NOBODY, State

EXPLORATION: Final = 0.7


class IsmctsNode:
    def __init__(self, mover: int) -> None:
        self.mover = mover
        self.children: dict[int, IsmctsNode] = {}  # by twice the move, plus its seat
        self.wins = 0.0
        self.visits = 0
        self.offered = 1


class Ismcts:
    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.root = IsmctsNode(NOBODY)

    def simulate(self, world: State) -> None:
        """Plays `world` to its end."""
        path: list[IsmctsNode] = []
        node = self.root
        while world.winner == NOBODY and (node.visits or not path):
            node = self._step(node, world)
            path.append(node)
        world.play_out(self.rng)
        for node in path:
            node.visits += 1
            node.wins += 0.5 if world.winner == DRAW else 1.0 if world.winner == node.mover else 0.0

    def _step(self, node: IsmctsNode, world: State) -> IsmctsNode:
        seat = world.to_act
        untried: list[int] = []
        best, best_score = NOBODY, -1.0
        for move in world.moves:
            child = node.children.get(2 * move + seat)
            if child is None:
                untried.append(move)
                continue
            child.offered += 1
            score = child.wins / child.visits + EXPLORATION * math.sqrt(math.log(child.offered) / child.visits)
            if score > best_score:
                best, best_score = move, score
        if untried:
            best = self.rng.choice(untried)
            node.children[2 * best + seat] = IsmctsNode(seat)
        world.apply(best)
        return node.children[2 * best + seat]

    def most_tried(self) -> int:
        best, most = NOBODY, -1
        for key, child in self.root.children.items():
            if child.visits > most:
                best, most = key // 2, child.visits
        return best
