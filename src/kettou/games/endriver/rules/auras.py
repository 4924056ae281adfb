# Compiled by mypyc.
"""Which auras are at work, and whom they reach. Only an aura may look at what a hidden unit is."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from kettou.core.effects.selectors import ANYTHING, BOTH, EVERY, ITSELF, NOTED
from kettou.core.engine.notes import Lingering, Piece
from kettou.core.engine.ops import all_hold
from kettou.games.endriver.model.abilities import LEND, MUTE, SHIELD, Ability, Aura
from kettou.games.endriver.model.cards import LOST_WHILE_HIDDEN, OWN_TEXT, EndRiverCard
from kettou.games.endriver.model.pieces import NO_UNIT, Unit
from kettou.games.endriver.model.state import EndRiverState
from kettou.games.endriver.rules.source import Source


class Influence:
    """An aura that is at work now."""

    def __init__(self, aura: Aura, source: Source, amount: int, why: str) -> None:
        self.aura = aura
        self.source = source
        self.amount = amount
        self.why = why
        self.only: list[Piece] | None = None  # the units that were picked for it, or that it singles out

    def covers(self, state: EndRiverState, unit: Unit) -> bool:
        """For a hidden unit, the answer is its owner's secret."""
        selector, source = self.aura.selector, self.source
        if selector.zone == ITSELF:
            return unit.serial == source.serial
        if self.only is not None:
            return any(unit.is_same(each) for each in self.only)
        if not self.covers_seat(unit.seat) or (selector.but_itself and unit.serial == source.serial):
            return False
        return selector.like is ANYTHING or selector.like.accepts(state, source, unit)

    def covers_seat(self, seat: int) -> bool:
        whose = self.aura.selector.whose
        return whose == BOTH or seat == self.source.seat ^ whose


class Timed(Lingering):
    """An aura that an effect has left behind. Its amount was worked out then."""

    def __init__(self, span: str, influence: Influence) -> None:
        super().__init__(influence.source.seat, span)
        self.influence = influence


NO_INFLUENCES: Final[list[Influence]] = []


def influences(state: EndRiverState) -> list[Influence]:
    found = _gathered(state, NO_INFLUENCES)
    if state.cards.demands.bends_rules:
        # What is lent or taken away is settled first, by the cards as they are without it.
        changes = [each for each in found if each.aura.gives in (LEND, MUTE)]
        if changes:
            return changes + [each for each in _gathered(state, changes) if each.aura.gives not in (LEND, MUTE)]
    return found


def _gathered(state: EndRiverState, changes: list[Influence]) -> list[Influence]:
    found: list[Influence] = []
    keywords = state.cards.keywords
    for seat in range(2):
        side = state.side(seat)
        for unit in side.units:
            card = unit.card
            if unit.hidden or not (card.effect.auras or card.leader.auras or keywords or unit.equipment):
                continue
            traits = traits_of(state, unit, changes) if changes else unit.own_traits()
            if unit.leading and card.leader.auras and traits & OWN_TEXT:
                gather(found, state, card.leader, seat, card, unit.serial, "leader")
            if card.effect.auras and traits & OWN_TEXT:
                gather(found, state, card.effect, seat, card, unit.serial, "effect")
            for keyword in keywords:
                if traits & keyword.bit:
                    gather(found, state, keyword.ability, seat, card, unit.serial, "effect")
            for item in unit.equipment:
                gather(found, state, item.effect, seat, item, unit.serial, "equipment")
        if side.environment is not None:
            gather(found, state, side.environment.effect, seat, side.environment, NO_UNIT, "environment")
    for lingering in state.notes.lingering:
        if isinstance(lingering, Timed):
            found.append(lingering.influence)
    return found


def gather(
    found: list[Influence], state: EndRiverState, ability: Ability, seat: int, card: EndRiverCard, serial: int, why: str
) -> None:
    for aura in ability.auras:
        source = Source(seat, card, serial)
        source.is_aura = True
        if all_hold(aura.conditions, state, source):
            influence = Influence(aura, source, aura.sign * aura.amount.value(state, source), why)
            if aura.selector.pick != EVERY or aura.selector.zone == NOTED:
                influence.only = aura.selector.meant(state, source)
            found.append(influence)


def traits_of(state: EndRiverState, unit: Unit, at_work: list[Influence]) -> i64:
    """With those that auras lend it, and without those that they take."""
    traits = unit.own_traits()
    if not state.cards.demands.bends_rules:
        return traits
    if is_under(state, unit, MUTE, at_work):
        traits &= ~state.cards.silenced_traits
    for influence in at_work:
        if influence.aura.gives == LEND and influence.covers(state, unit):
            traits |= influence.aura.traits
    return traits & ~LOST_WHILE_HIDDEN if unit.hidden else traits


def is_under(state: EndRiverState, unit: Unit, gives: int, at_work: list[Influence]) -> bool:
    return any(influence.aura.gives == gives and influence.covers(state, unit) for influence in at_work)


def total_of(state: EndRiverState, unit: Unit, gives: int, at_work: list[Influence]) -> int:
    total = 0
    for each in at_work:
        if each.aura.gives == gives and each.covers(state, unit):
            total += each.amount
    return total


def is_shielded(state: EndRiverState, unit: Unit, at_work: list[Influence]) -> bool:
    """Whether enemy effects cannot choose it. A hidden unit can always be chosen."""
    return not unit.hidden and is_under(state, unit, SHIELD, at_work)


def bending(state: EndRiverState) -> list[Influence]:
    """The auras at work, if any of the pack's could bend a rule."""
    return influences(state) if state.cards.demands.bends_rules else NO_INFLUENCES
