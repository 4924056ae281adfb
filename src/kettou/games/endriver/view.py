# Compiled by mypyc.
"""The table as one viewer may know it."""

from __future__ import annotations

from typing import Final

from kettou.core.state import NOBODY, OMNISCIENT, SEATS, SPECTATOR, Json
from kettou.games.endriver.cards import Card, ids
from kettou.games.endriver.moves import slot_name
from kettou.games.endriver.power import POWER, RANK, Influence, Working, influences, is_shielded, power_of
from kettou.games.endriver.state import EndRiverState, Unit, round_winner, wins

RESULTS: Final = ("A", "B", "draw")


def stars(halves: int) -> int | float:
    return halves / 2 if halves % 2 else halves // 2


def table(state: EndRiverState, viewer: int) -> Json:
    at_work = influences(state)
    decided = state.decided_for()
    return {
        "round": state.round,
        "first": SEATS[state.first],
        "turn": SEATS[state.turn],
        "scores": [list(totals) for totals in state.scores],
        "winners": [RESULTS[round_winner(totals)] for totals in state.scores],
        "decided": None if decided == NOBODY else SEATS[decided],
        "star_limit": state.cards.rules.star_limit,
        "A": _side(state, 0, viewer, at_work),
        "B": _side(state, 1, viewer, at_work),
    }


def scored_sides(state: EndRiverState) -> Json:
    """What each side had on the table when its hidden units had turned up, for showing after it is cleared."""
    seen = table(state, SPECTATOR)
    return {seat: {key: seen[seat][key] for key in ("leader", "field", "environment", "stars")} for seat in SEATS}


def _side(state: EndRiverState, seat: int, viewer: int, at_work: list[Influence]) -> Json:
    side = state.side(seat)
    own = viewer in (seat, OMNISCIENT)
    units = [_unit(state, unit, own, at_work) for unit in side.units]
    powers = [unit["power"] for unit in units]
    has_leader = side.leader() is not None
    return {
        "faction": side.faction,
        "hand": _pile(side.hand, own),
        "deck": len(side.deck),
        "firepower": _pile(side.firepower, viewer == OMNISCIENT),
        "standby": ids(side.standby),
        "leader": units[0] if has_leader else None,
        "field": units[1:] if has_leader else units,
        "environment": None if side.environment is None else side.environment.id,
        "playing": None if side.playing is None else side.playing.id,
        "stars": stars(side.half_stars()),
        "total": sum([unit["power"] for unit in units if unit["revealed"] or not unit["hidden"]]),
        "score": None if None in powers else sum(powers),
        "passed": side.passed,
        "wins": wins(state.scores, seat),
    }


def _pile(cards: list[Card], seen: bool) -> list[str | None]:
    return [card.id if seen else None for card in cards]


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
