# Compiled by mypyc.
"""The table as one viewer may know it."""

from __future__ import annotations

from kettou.core.engine.state import NOBODY, OMNISCIENT, SEATS, SPECTATOR, Json
from kettou.games.endriver.model.cards import ids
from kettou.games.endriver.model.state import EndRiverState, round_winner, wins
from kettou.games.endriver.rules.lineup import RESULTS, stars, units_seen
from kettou.games.endriver.rules.power import Influence, influences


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
                fields.update(units_seen(state, side, True, at_work))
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
    fields.update(units_seen(state, side, False, at_work))
    return fields
