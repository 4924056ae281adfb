# Compiled by mypyc.
"""A side's units as a viewer sees them. Every table shows them so, and so does the event of a round's score."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.state import Json
from kettou.games.endriver.model.abilities import POWER, RANK
from kettou.games.endriver.model.cards import OWN_TEXT, PASSIVES, TRAITS, ids
from kettou.games.endriver.model.moves import slot_name
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.pieces import Unit
from kettou.games.endriver.model.state import EndRiverState, Side
from kettou.games.endriver.rules.auras import Influence, influences, is_shielded, traits_of
from kettou.games.endriver.rules.limits import half_stars_of, half_stars_on, skill_card, skill_cost
from kettou.games.endriver.rules.power import Working, power_of

RESULTS: Final = ("A", "B", "draw")


def stars(halves: int) -> int | float:
    return halves / 2 if halves % 2 else halves // 2


def scored_sides(state: EndRiverState) -> Json:
    """What each side had on the table when its hidden units had turned up, for showing after it is cleared."""
    at_work = influences(state)
    return {"A": _scored_side(state, state.a, at_work), "B": _scored_side(state, state.b, at_work)}


def _scored_side(state: EndRiverState, side: Side, at_work: list[Influence]) -> Json:
    units = units_seen(state, side, at_work)
    return {
        "leader": units["leader"],
        "field": units["field"],
        "environment": None if side.environment is None else side.environment.id,
        "stars": stars(half_stars_on(state, side, at_work)),
    }


def units_seen(state: EndRiverState, side: Side, at_work: list[Influence]) -> Json:
    return _lined_up(side, [_unit(state, unit, False, at_work) for unit in side.units])


def with_hidden_units(state: EndRiverState, side: Side, public: Json, at_work: list[Influence]) -> Json:
    """The units as their owner sees them. Those that are face up are as in the `public` fields."""
    seen: list[Json] = [public["leader"], *public["field"]] if public["leader"] else public["field"].copy()
    for index, unit in enumerate(side.units):
        if not unit.is_open():
            seen[index] = _unit(state, unit, True, at_work)
    return _lined_up(side, seen)


def _lined_up(side: Side, units: list[Json]) -> Json:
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
    fields: Json = {
        "slot": slot_name(state.side(unit.seat).slot_of(unit)),
        "card": unit.card.id if seen else None,
        "hidden": unit.hidden,
        "revealed": unit.revealed,
        "stars": stars(half_stars_of(state, unit, at_work)),
        "equipment": ids(unit.equipment),
        "shielded": is_shielded(state, unit, at_work),
        "rank": working.rank + 1,
        "promotions": working.promotions,
        "base": unit.card.power[working.rank] if seen else None,
        "bonuses": working.bonuses,
        "power": power,
    }
    if state.notes.counters or state.cards.demands.bends_rules:
        fields.update(_marks(state, unit, at_work))
    return fields


def _marks(state: EndRiverState, unit: Unit, at_work: list[Influence]) -> Json:
    """What effects have left on it, if anything. Of a hidden unit, only what both players saw them do."""
    traits = traits_of(state, unit, at_work)
    cost = skill_cost(state, unit, at_work)
    gained = unit.gained if unit.hidden else traits & ~unit.card.traits
    lost = unit.lost & OWN_TEXT if unit.hidden else unit.card.traits & ~traits
    marks: Json = {
        "counters": dict(state.notes.counters.get(unit.holder(), {})),
        "gained": keywords_in(state.cards, gained),
        "lost": [] if lost & OWN_TEXT else keywords_in(state.cards, lost),
        "silenced": bool(lost & OWN_TEXT),
        "cost": 0 if unit.hidden or cost == unit.card.cost or not skill_card(unit).cost else cost,
    }
    return {name: value for name, value in marks.items() if value}


def keywords_in(pack: EndRiverPack, traits: int) -> list[str]:
    """The passives among these, and the pack's own keywords."""
    passives = [passive for passive in PASSIVES if traits & TRAITS[passive]]
    return passives + [keyword.term.id for keyword in pack.keywords if traits & keyword.bit]
