# Compiled by mypyc.
"""The table as one viewer may know it."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.state import NOBODY, OMNISCIENT, SEATS, SPECTATOR, Json
from kettou.games.endriver.model.cards import ids
from kettou.games.endriver.model.moves import slot_name
from kettou.games.endriver.model.state import EndRiverState, Side, Unit, round_winner, wins
from kettou.games.endriver.rules.power import POWER, RANK, Influence, Working, influences, is_shielded, power_of

RESULTS: Final = ("A", "B", "draw")


def stars(halves: int) -> int | float:
    return halves / 2 if halves % 2 else halves // 2


def table(state: EndRiverState, viewer: int) -> Json:
    at_work = influences(state)
    return _seen_by(state, viewer, _public(state, at_work), at_work)


def tables(state: EndRiverState) -> list[Json]:
    at_work = influences(state)
    public = _public(state, at_work)
    return [_seen_by(state, viewer, public, at_work) for viewer in (0, 1, SPECTATOR, OMNISCIENT)]


def _seen_by(state: EndRiverState, viewer: int, public: Json, at_work: list[Influence]) -> Json:
    seen = public.copy()
    for seat in range(2):
        if viewer in (seat, OMNISCIENT):
            side, fields = state.side(seat), public[SEATS[seat]].copy()
            fields["hand"] = ids(side.hand)
            if viewer == OMNISCIENT:
                fields["firepower"] = ids(side.firepower)
            if any(unit.hidden for unit in side.units):
                fields.update(_units(state, side, True, at_work))
            seen[SEATS[seat]] = fields
    return seen


def _public(state: EndRiverState, at_work: list[Influence]) -> Json:
    decided = state.decided_for()
    return {
        "round": state.round,
        "first": SEATS[state.first],
        "turn": SEATS[state.turn],
        "scores": [list(totals) for totals in state.scores],
        "winners": [RESULTS[round_winner(totals)] for totals in state.scores],
        "decided": None if decided == NOBODY else SEATS[decided],
        "star_limit": state.cards.rules.star_limit,
        "A": _side(state, 0, at_work),
        "B": _side(state, 1, at_work),
    }


def scored_sides(state: EndRiverState) -> Json:
    """What each side had on the table when its hidden units had turned up, for showing after it is cleared."""
    seen = table(state, SPECTATOR)
    return {seat: {key: seen[seat][key] for key in ("leader", "field", "environment", "stars")} for seat in SEATS}


def _side(state: EndRiverState, seat: int, at_work: list[Influence]) -> Json:
    side = state.side(seat)
    fields: Json = {
        "faction": side.faction,
        "hand": [None] * len(side.hand),
        "deck": len(side.deck),
        "firepower": [None] * len(side.firepower),
        "standby": ids(side.standby),
        "environment": None if side.environment is None else side.environment.id,
        "playing": None if side.playing is None else side.playing.id,
        "stars": stars(side.half_stars()),
        "passed": side.passed,
        "wins": wins(state.scores, seat),
    }
    fields.update(_units(state, side, False, at_work))
    return fields


def _units(state: EndRiverState, side: Side, own: bool, at_work: list[Influence]) -> Json:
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
