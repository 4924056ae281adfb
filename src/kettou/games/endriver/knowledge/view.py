# Compiled by mypyc.
"""The table as one viewer may know it."""

from __future__ import annotations

from typing import cast

from kettou.core.effects.triggers import Awaited
from kettou.core.engine.notes import Lingering
from kettou.core.engine.state import DRAW, NOBODY, SEATS, Json
from kettou.core.engine.tables import Secrets, Tables
from kettou.games.endriver.model.cards import ids
from kettou.games.endriver.model.settings import USUAL_ROUNDS, USUAL_TIE_BREAK
from kettou.games.endriver.model.state import EndRiverState, Side, round_winner, wins
from kettou.games.endriver.rules.auras import Influence, Timed, influences
from kettou.games.endriver.rules.limits import half_stars_on, star_limit
from kettou.games.endriver.rules.lineup import RESULTS, stars, units_seen, with_hidden_units
from kettou.games.endriver.rules.source import Source


def tables(state: EndRiverState) -> Tables:
    at_work = influences(state)
    public = _public(state, at_work)
    return Tables(
        public, _secrets(state, state.a, public["A"], at_work), _secrets(state, state.b, public["B"], at_work)
    )


def _secrets(state: EndRiverState, side: Side, public: Json, at_work: list[Influence]) -> Secrets:
    own = with_hidden_units(state, side, public, at_work) if any(unit.hidden for unit in side.units) else {}
    own["hand"] = ids(side.hand)
    whole = own.copy()
    whole["firepower"] = ids(side.firepower)
    return Secrets(own, {}, whole)


def _public(state: EndRiverState, at_work: list[Influence]) -> Json:
    """Beyond the first few fields, a table has only those that its pack has a use for."""
    decided, rules = state.decided_for(), state.cards.rules
    fields: Json = {
        "round": state.round,
        "first": SEATS[state.first],
        "turn": SEATS[state.turn],
        "scores": [list(totals) for totals in state.scores],
        "winners": [RESULTS[round_winner(totals)] for totals in state.scores],
        "decided": None if decided in (NOBODY, DRAW) else SEATS[decided],
        "star_limit": state.cards.rules.star_limit,
        "A": _side(state, 0, at_work),
        "B": _side(state, 1, at_work),
    }
    if rules.rounds != USUAL_ROUNDS:
        fields["rounds"] = rules.rounds
    if rules.draw_between_rounds:
        fields["draw_between_rounds"] = rules.draw_between_rounds
    if rules.tie_break != USUAL_TIE_BREAK:
        fields["tie_break"] = rules.tie_break
    return fields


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
        "stars": stars(half_stars_on(state, side, at_work)),
        "passed": side.passed,
        "wins": wins(state.scores, seat),
    }
    fields.update(units_seen(state, side, at_work))
    demands = state.cards.demands
    if demands.counters:
        fields["counters"] = dict(state.notes.counters.get(SEATS[seat], {}))
    if demands.lingers:
        fields["lingering"] = [_left_by(each) for each in state.notes.lingering if each.seat == seat]
    if demands.bends_rules:
        fields["limit"] = star_limit(state, seat, at_work)
    return fields


def _left_by(lingering: Lingering) -> str:
    source = lingering.influence.source if isinstance(lingering, Timed) else cast(Awaited, lingering).source
    return cast(Source, source).card.id
