# Compiled by mypyc.
"""Monte Carlo search over what one seat knows: an ISMCTS whose leaves are judged, not played out.

A node is all the positions that look alike to the seat, so a plan can never depend on a card that it has not
seen, and orders of moves that come to the same thing share a node. The opponent has no nodes: their statistics
would be gathered against the seat's true hand, and so give it away. They play greedily instead.
"""

from __future__ import annotations

import math
from typing import Final

from kettou.bots.greedy import Greedy
from kettou.core.engine.state import NOBODY, State
from kettou.core.errors import InvalidInput

MAX_LINE: Final = 60
CURIOSITY: Final = 0.5


class Node:
    def __init__(self, chance: float) -> None:
        self.chance = chance
        self.edges: list[Edge] = []
        self.visits = 0


class Outcome:
    """How often an edge has led to one node, and that node's chance when it last did."""

    def __init__(self) -> None:
        self.count = 0
        self.chance = 0.0


class Edge:
    def __init__(self, move: int, first_impression: float) -> None:
        self.move = move
        self.chance = first_impression
        self.visits = 0
        self.total = first_impression  # which counts as one visit
        self.outcomes: dict[Node, Outcome] | None = None

    def led_to(self, node: Node) -> None:
        """Earlier visits to this node are counted again, at what it is now known to be worth."""
        if self.outcomes is None:
            self.outcomes = {}
        outcome = self.outcomes.get(node)
        if outcome is None:
            outcome = self.outcomes[node] = Outcome()
        self.total += outcome.count * (node.chance - outcome.chance) + node.chance
        outcome.count += 1
        outcome.chance = node.chance
        self.visits += 1
        self.chance = self.total / (self.visits + 1)


class Tree:
    def __init__(self, world: State, greedy: Greedy, turns: int) -> None:
        self.seat = world.to_act
        self.greedy = greedy
        self.guide = greedy.guide
        self.turns = turns
        self.nodes: dict[float, Node] = {}
        self.turns_left = 0
        self.line: list[int] = []  # of the last simulation

    def simulate(self, world: State, edge: Edge) -> None:
        self.turns_left = self.turns
        self.line = []
        try:
            self._follow(world.clone(), edge)
        except InvalidInput:
            return  # the engine refused a move on the way, so this world teaches nothing

    def best_line(self, world: State, move: int) -> list[int]:
        """How play would go on after `move` in one world, by what the search has learnt."""
        self.play_on(world, move, 0)
        return self.line

    def play_on(self, world: State, move: int, more_turns: int) -> float:
        """The chance after the best line, judged by this many more turns of greedy play."""
        self.turns_left = self.turns
        self.line = []
        state = world.clone()
        try:
            self._play(state, move)
            while self._goes_on(state):
                node = self._node_for(state) if state.to_act == self.seat else None
                best = _most_promising(node, 0.0).move if node is not None and node.edges else NOBODY
                self._play(state, best if best in state.moves else self.greedy.choose(state))
            return self._chance_in_play(state, more_turns, more_turns / (more_turns + 1.0))
        except InvalidInput:
            return self.greedy.judge.chance(world, self.seat)  # the engine refused a move, so nothing was learnt

    def _chance_in_play(self, state: State, turns: int, later_say: float) -> float:
        """Later chances are truer, but have more luck in them. Each turn's end leaves the rest only `later_say`."""
        now = self.greedy.judge.chance_from_both_seats(state, self.seat)
        self.turns_left = 1
        if turns == 0 or not self._goes_on(state):
            return now
        while self._goes_on(state):
            self._play(state, self.greedy.choose(state))
        return now + later_say * (self._chance_in_play(state, turns - 1, later_say) - now)

    def _follow(self, state: State, edge: Edge) -> None:
        self._play(state, edge.move)
        while self._goes_on(state) and state.to_act != self.seat:
            self._play(state, self.greedy.choose(state))
        node = self._node_for(state)
        if self._goes_on(state):
            known = bool(node.edges)
            if not known:
                moves = self.guide.candidates(state)
                chances = self.greedy.weigh(state, moves)
                node.edges = [Edge(moves[index], chances[index]) for index in range(len(moves))]
            if known or len(node.edges) == 1:
                chosen = _most_promising(node, CURIOSITY)
                if chosen.move in state.moves:  # or else two positions looked alike, and were not
                    self._follow(state, chosen)
            node.visits += 1
            node.chance = _most_promising(node, 0.0).chance
        edge.led_to(node)

    def _play(self, state: State, move: int) -> None:
        turn = self.guide.turn(state)
        state.apply(move)
        self.line.append(move)
        if self.guide.turn(state) != turn:
            self.turns_left -= 1

    def _goes_on(self, state: State) -> bool:
        is_open = self.turns_left > 0 and self.guide.winner(state) == NOBODY
        return is_open and len(self.line) < MAX_LINE and not self.greedy.is_late()

    def _node_for(self, state: State) -> Node:
        chance = self.greedy.judge.chance(state, self.seat)
        key = chance + 2.0 * self.turns_left
        node = self.nodes.get(key)
        if node is None:
            node = self.nodes[key] = Node(chance)
        return node


def _most_promising(node: Node, curiosity: float) -> Edge:
    # Chances near 0 or 1 differ little, so the bonus for being untried shrinks there too.
    bonus = curiosity * (node.chance * (1.0 - node.chance) + 0.01) * math.sqrt(math.log(node.visits + 1.0))
    best, best_score = node.edges[0], -1.0
    for edge in node.edges:
        score = edge.chance + bonus / math.sqrt(edge.visits + 1.0)
        if score > best_score:
            best, best_score = edge, score
    return best


class Branch:
    """One of the moves on offer, and what has been learnt of it."""

    def __init__(self, tree: Tree, move: int, first_impression: float) -> None:
        self.tree = tree
        self.move = move
        self.edge = Edge(move, first_impression)
        self.chance = first_impression
        self.racing = True
        self.is_pinned = False  # somebody wants its figure, however far it trails
        self.noted = 0.0

    def run(self, world: State) -> None:
        """Tries the move in one more world, which stays as it is."""
        self.tree.simulate(world, self.edge)
        self.chance = self.edge.chance


def best_first(branch: Branch) -> float:
    return -branch.chance
