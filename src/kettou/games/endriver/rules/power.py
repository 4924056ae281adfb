# Compiled by mypyc.
"""A unit's power: that of its rank, plus bonuses, and at least 0."""

from __future__ import annotations

from kettou.core.engine.ops import all_hold
from kettou.core.engine.state import SEATS, Json
from kettou.games.endriver.model.abilities import POWER, RANK, SHIELD, Ability, Aura
from kettou.games.endriver.model.cards import AMBUSH, FORMATION, MORALE, TOP_RANK, VALOR, EndRiverCard
from kettou.games.endriver.model.state import NO_UNIT, EndRiverState, Source, Unit
from kettou.games.endriver.rules.selectors import covers


class Influence:
    """An aura that is at work now."""

    def __init__(self, aura: Aura, source: Source, amount: int, why: str) -> None:
        self.aura = aura
        self.source = source
        self.amount = amount
        self.why = why


class Working:
    """How one unit's power comes about, in the form that a table shows."""

    def __init__(self) -> None:
        self.rank = 0
        self.promotions: list[Json] = []
        self.bonuses: list[Json] = []

    def note(self, gives: int, why: str, amount: int, seat: int, card: EndRiverCard | None) -> None:
        if amount:
            part = {"why": why, "amount": amount, "seat": SEATS[seat], "card": None if card is None else card.id}
            (self.promotions if gives == RANK else self.bonuses).append(part)


def influences(state: EndRiverState) -> list[Influence]:
    found: list[Influence] = []
    for seat in range(2):
        side = state.side(seat)
        for unit in side.units:
            if unit.hidden:
                continue
            card = unit.card
            if unit.leading and card.leader.auras:
                _gather(found, state, card.leader, seat, card, unit.serial, "leader")
            if card.effect.auras:
                _gather(found, state, card.effect, seat, card, unit.serial, "effect")
            for item in unit.equipment:
                _gather(found, state, item.effect, seat, item, unit.serial, "equipment")
        if side.environment is not None:
            _gather(found, state, side.environment.effect, seat, side.environment, NO_UNIT, "environment")
    return found


def _gather(
    found: list[Influence], state: EndRiverState, ability: Ability, seat: int, card: EndRiverCard, serial: int, why: str
) -> None:
    for aura in ability.auras:
        source = Source(seat, card, serial)
        if all_hold(aura.conditions, state, source):
            found.append(Influence(aura, source, aura.amount.value(state, source), why))


def power_of(
    state: EndRiverState,
    unit: Unit,
    at_work: list[Influence],
    working: Working | None = None,
    beside: list[Unit] | None = None,
) -> int:
    """What the unit would score now, which is a secret while it is hidden. `beside` may spare a look at its side."""
    traits = unit.traits()
    formation = morale = others_in_zone = 0
    for other in state.side(unit.seat).units if beside is None else beside:
        if other is unit:
            continue
        if not other.leading:
            others_in_zone += 1
        other_traits = other.traits()
        if other_traits & traits & FORMATION:
            formation += 1
        if other_traits & MORALE:
            morale += 1
            if working is not None:
                working.note(POWER, "morale", 1, unit.seat, other.card)
    valor = 1 if traits & VALOR and not unit.leading and others_in_zone == 0 else 0
    ambush = 1 if traits & AMBUSH and unit.hidden else 0
    if working is not None:
        working.note(RANK, "promoted", unit.rank, unit.seat, None)
        working.note(RANK, "valor", valor, unit.seat, None)
        working.note(RANK, "ambush", ambush, unit.seat, None)
        working.note(POWER, "formation", formation, unit.seat, None)
        working.note(POWER, "boost", unit.boost, unit.seat, None)

    rank = unit.rank + valor + ambush
    bonus = unit.boost + formation + morale
    for influence in at_work:
        aura, source = influence.aura, influence.source
        if aura.gives != SHIELD and covers(aura.group, unit, source):
            if aura.gives == RANK:
                rank += influence.amount
            else:
                bonus += influence.amount
            if working is not None:
                working.note(aura.gives, influence.why, influence.amount, source.seat, source.card)
    rank = max(0, min(rank, TOP_RANK))
    if working is not None:
        working.rank = rank
    return max(0, unit.card.power[rank] + bonus)


def is_shielded(unit: Unit, at_work: list[Influence]) -> bool:
    """Whether enemy effects cannot choose it. A hidden unit can always be chosen."""
    return not unit.hidden and any(
        influence.aura.gives == SHIELD and covers(influence.aura.group, unit, influence.source) for influence in at_work
    )


def score(state: EndRiverState, seat: int, at_work: list[Influence]) -> int:
    """The side's total if the round were scored now, hidden units and ambush included."""
    units, total = state.side(seat).units, 0
    # Only a face-up unit gives another anything, and only valor minds the hidden ones.
    face_up = [unit for unit in units if not unit.hidden]
    for unit in units:
        total += power_of(state, unit, at_work, None, units if unit.traits() & VALOR else face_up)
    return total


def totals(state: EndRiverState) -> tuple[int, int]:
    at_work = influences(state)
    return score(state, 0, at_work), score(state, 1, at_work)
