# Compiled by mypyc.
"""A side's units as a viewer sees them. Every table shows them so, and so does the event of a round's score."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.state import Json
from kettou.games.endriver.model.abilities import POWER, RANK
from kettou.games.endriver.model.cards import ids
from kettou.games.endriver.model.moves import slot_name
from kettou.games.endriver.model.state import EndRiverState, Side, Unit
from kettou.games.endriver.rules.power import Influence, Working, influences, is_shielded, power_of

RESULTS: Final = ("A", "B", "draw")


def stars(halves: int) -> int | float:
    return halves / 2 if halves % 2 else halves // 2


def scored_sides(state: EndRiverState) -> Json:
    """What each side had on the table when its hidden units had turned up, for showing after it is cleared."""
    at_work = influences(state)
    return {"A": _scored_side(state, state.a, at_work), "B": _scored_side(state, state.b, at_work)}


def _scored_side(state: EndRiverState, side: Side, at_work: list[Influence]) -> Json:
    units = units_seen(state, side, False, at_work)
    return {
        "leader": units["leader"],
        "field": units["field"],
        "environment": None if side.environment is None else side.environment.id,
        "stars": stars(side.half_stars()),
    }


def units_seen(state: EndRiverState, side: Side, own: bool, at_work: list[Influence]) -> Json:
    units = [_unit(state, unit, own, at_work) for unit in side.units]
    powers = [unit["power"] for unit in units]
    has_leader = side.leader() is not None
    return {
        "leader": units[0] if has_leader else None,
        "field": units[1:] if has_leader else units,
        "total": sum([unit["power"] for unit in units if unit["revealed"] or not unit["hidden"]]),
        "score": None if None in powers else sum(powers),
    }


def _unit(state: EndRiverState, unit: Unit, own: bool, at_work: list[Influence]) -> Json:
    seen = own or unit.revealed or not unit.hidden
    working = Working()
    power = power_of(state, unit, at_work, working) if seen else None
    if not seen:
        working.rank = unit.rank
        working.note(RANK, "promoted", unit.rank, unit.seat, None)
        working.note(POWER, "boost", unit.boost, unit.seat, None)
    return {
        "slot": slot_name(state.side(unit.seat).slot_of(unit)),
        "card": unit.card.id if seen else None,
        "hidden": unit.hidden,
        "revealed": unit.revealed,
        "stars": stars(unit.half_stars()),
        "equipment": ids(unit.equipment),
        "shielded": is_shielded(unit, at_work),
        "rank": working.rank + 1,
        "promotions": working.promotions,
        "base": unit.card.power[working.rank] if seen else None,
        "bonuses": working.bonuses,
        "power": power,
    }
