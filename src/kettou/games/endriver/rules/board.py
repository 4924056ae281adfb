# Compiled by mypyc.
"""Cards entering and leaving the table, and moving between a side's piles."""

from __future__ import annotations

from typing import Final

from kettou.games.endriver.model.abilities import (
    ON_ALLY_ARRIVAL,
    ON_ALLY_FALL,
    ON_ALLY_HIDDEN,
    ON_ARRIVAL,
    ON_ENEMY_ARRIVAL,
    ON_ENEMY_FALL,
    ON_FALL,
)
from kettou.games.endriver.model.cards import TOP_RANK, UNIT, EndRiverCard, add_in_order
from kettou.games.endriver.model.state import NO_CARDS, EndRiverState, Source, Unit
from kettou.games.endriver.rules import events
from kettou.games.endriver.rules.triggers import Resolve, alert_side, alert_unit

# Keeps a boost that a pack repeats without end a small number.
MAX_BOOST: Final = 999


def can_arrive(card: EndRiverCard, room: int) -> bool:
    return card.kind == UNIT and 2 * card.stars <= room


def enter(state: EndRiverState, seat: int, card: EndRiverCard, hidden: bool, origin: str) -> None:
    """Places a unit in the empty leader slot, or else in the battle zone."""
    side = state.side(seat)
    unit = Unit(card, seat, state.arrivals, side.leader() is None, hidden)
    state.arrivals += 1
    if unit.leading:
        side.units.insert(0, unit)
    else:
        side.units.append(unit)
    events.placed(state, unit, origin)
    if hidden:
        alert_side(state, seat, ON_ALLY_HIDDEN)
        return
    side.show(card)
    alert_side(state, 1 - seat, ON_ENEMY_ARRIVAL)
    alert_side(state, seat, ON_ALLY_ARRIVAL, unit)
    alert_unit(state, unit, ON_ARRIVAL)
    if card.arrival is not None:
        state.push(Resolve(card.arrival, Source(seat, card, unit.serial)))


def fall(state: EndRiverState, unit: Unit, cause: str, source: Source | None) -> None:
    """Sends a unit to standby during a round, with its equipment."""
    side = state.side(unit.seat)
    slot = side.slot_of(unit)
    side.units.pop(side.index_of(unit))
    side.standby.append(unit.card)
    side.standby.extend(unit.equipment)
    events.fell(state, unit, slot, cause, source)
    alert_side(state, 1 - unit.seat, ON_ENEMY_FALL)
    alert_side(state, unit.seat, ON_ALLY_FALL)
    alert_unit(state, unit, ON_FALL)


def end_environment(state: EndRiverState, seat: int, source: Source | None) -> None:
    side = state.side(seat)
    card = side.environment
    if card is not None:
        side.environment = None
        side.standby.append(card)
        events.environment_ended(state, seat, card, source)


def take_top(deck: list[EndRiverCard], count: int) -> list[EndRiverCard]:
    return [deck.pop() for _ in range(min(count, len(deck)))]


def draw(state: EndRiverState, seat: int, count: int) -> None:
    side = state.side(seat)
    drawn = take_top(side.deck, count)
    for card in drawn:
        add_in_order(side.hand, card)
    events.drew(state, seat, drawn)


def gain_firepower(state: EndRiverState, seat: int, count: int) -> int:
    """Returns how much was gained: none after passing, and no more than the deck holds."""
    side = state.side(seat)
    gained = 0 if side.passed else min(count, len(side.deck))
    for _ in range(gained):
        side.firepower.append(side.deck.pop())
    return gained


def spend_firepower(state: EndRiverState, seat: int, count: int) -> list[EndRiverCard]:
    side = state.side(seat)
    spent = side.firepower[:count]
    side.firepower = side.firepower[count:]
    side.standby.extend(spent)
    return spent


def boost(state: EndRiverState, unit: Unit, amount: int, source: Source) -> None:
    before = unit.boost
    unit.boost = max(-MAX_BOOST, min(before + amount, MAX_BOOST))
    if unit.boost != before:
        events.changed(state, "boosted", unit, unit.boost - before, source)


def promote(state: EndRiverState, unit: Unit, ranks: int, source: Source) -> None:
    before = unit.rank
    unit.rank = max(0, min(before + ranks, TOP_RANK))
    if unit.rank != before:
        events.changed(state, "promoted", unit, unit.rank - before, source)


def strip(state: EndRiverState, unit: Unit) -> None:
    unit.rank = unit.boost = 0
    if unit.equipment:
        state.side(unit.seat).standby.extend(unit.equipment)
        unit.equipment = NO_CARDS
