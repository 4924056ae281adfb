# Compiled by mypyc.
"""A viewer's table as numbers, for learning agents. `docs/environments.md` describes the parts."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from kettou.core.contract.observer import UNKNOWN, Observer, Vector, VectorLayout
from kettou.core.engine.state import OMNISCIENT
from kettou.games.endriver.model.cards import EndRiverCard
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.pieces import Unit
from kettou.games.endriver.model.state import EndRiverState, Side, wins
from kettou.games.endriver.rules.auras import Influence, influences
from kettou.games.endriver.rules.limits import half_stars_of, half_stars_on
from kettou.games.endriver.rules.power import Working, power_of
from kettou.games.endriver.rules.turn import TurnChoice

# Whether it is taken, and its unit's being hidden, card, power, rank and stars.
EMPTY_SLOT: Final = [0.0, 0.0, UNKNOWN, UNKNOWN, 0.0, 0.0]


class EndRiverObserver(Observer[EndRiverState]):
    def __init__(self, pack: EndRiverPack) -> None:
        super().__init__()
        self.turn = self.layout.part("turn", 4)
        self.scores = self.layout.part_like("scores", [UNKNOWN, UNKNOWN] * pack.rules.rounds)
        self.mine = SideParts(self.layout, pack, "my")
        self.theirs = SideParts(self.layout, pack, "their")

    def describe(self, state: EndRiverState, seat: int, viewer: int, vector: Vector) -> None:
        vector.put(self.turn, float(state.round))
        vector.flag(self.turn + 1, state.turn == seat)
        vector.flag(self.turn + 2, state.first == seat)
        vector.flag(self.turn + 3, isinstance(state.decision, TurnChoice))
        for round, (a, b) in enumerate(state.scores):
            vector.put(self.scores + 2 * round + seat, float(a))
            vector.put(self.scores + 2 * round + 1 - seat, float(b))
        at_work = influences(state)
        self.mine.describe(state, seat, viewer, at_work, vector)
        self.theirs.describe(state, 1 - seat, viewer, at_work, vector)


class SideParts:
    def __init__(self, layout: VectorLayout, pack: EndRiverPack, whose: str) -> None:
        self.counts = layout.part(f"{whose} counts", 5)
        self.pile_sizes = layout.part(f"{whose} pile sizes", 3)
        first_faction = layout.part(f"{whose} faction", len(pack.factions))
        self.factions = {faction: int(first_faction) + number for number, faction in enumerate(pack.factions)}
        self.hand = layout.part(f"{whose} hand", len(pack.cards))
        self.standby = layout.part(f"{whose} standby", len(pack.cards))
        self.table = layout.part(f"{whose} table", len(pack.cards))
        self.last_slot = pack.rules.most_units
        self.slots = layout.part_like(f"{whose} slots", EMPTY_SLOT * (self.last_slot + 1))

    def describe(self, state: EndRiverState, seat: int, viewer: int, at_work: list[Influence], vector: Vector) -> None:
        side, is_own = state.side(seat), viewer in (seat, OMNISCIENT)
        total, slot = 0, side.first_slot()
        for unit in side.units:
            total += self._unit(state, unit, slot, is_own or unit.is_open(), at_work, vector)
            slot += 1
        vector.put(self.counts, half_stars_on(state, side, at_work) / 2)
        vector.put(self.counts + 1, float(total))
        vector.flag(self.counts + 2, side.passed)
        vector.put(self.counts + 3, float(wins(state.scores, seat)))
        vector.put(self.counts + 4, float(len(side.deck)))
        self._piles(side, is_own, vector)
        if side.faction is not None:
            vector.flag(self.factions[side.faction])

    def _piles(self, side: Side, is_own: bool, vector: Vector) -> None:
        vector.put(self.pile_sizes, float(len(side.hand)))
        vector.put(self.pile_sizes + 1, float(len(side.firepower)))
        vector.put(self.pile_sizes + 2, float(len(side.standby)))
        if is_own:
            _count_copies(side.hand, self.hand, vector)
        _count_copies(side.standby, self.standby, vector)
        if side.environment is not None:
            vector.count(self.table + side.environment.index)
        if side.playing is not None:
            vector.count(self.table + side.playing.index)

    def _unit(
        self, state: EndRiverState, unit: Unit, slot: int, is_seen: bool, at_work: list[Influence], vector: Vector
    ) -> int:
        """Returns what it adds to the public total."""
        power, rank = 0, int(unit.rank)
        if is_seen:
            working = Unexplained()
            power = power_of(state, unit, at_work, working)
            rank = working.rank
            vector.count(self.table + unit.card.index)
        _count_copies(unit.equipment, self.table, vector)
        if slot <= self.last_slot:
            first = self.slots + slot * len(EMPTY_SLOT)
            vector.flag(first)
            vector.flag(first + 1, unit.hidden)
            if is_seen:
                vector.put(first + 2, float(unit.card.index))
                vector.put(first + 3, float(power))
            vector.put(first + 4, float(rank + 1))
            vector.put(first + 5, half_stars_of(state, unit, at_work) / 2)
        return power if unit.is_open() else 0


class Unexplained(Working):
    """Keeps only the rank."""

    def note(self, gives: int, why: str, amount: int, seat: int, card: EndRiverCard | None) -> None:
        pass


def _count_copies(cards: list[EndRiverCard], first: i64, vector: Vector) -> None:
    for card in cards:
        vector.count(first + card.index)
