# Compiled by mypyc.
"""What the rules tell a listener, if there is one. A hidden card is only ever told as a secret."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.state import SEATS, Json
from kettou.games.endriver.model.cards import AMBUSH, EndRiverCard, ids
from kettou.games.endriver.model.moves import slot_name
from kettou.games.endriver.model.state import EndRiverState, Source, Unit, round_winner
from kettou.games.endriver.rules.lineup import RESULTS, scored_sides
from kettou.games.endriver.rules.power import influences, power_of

# No move is taken back past an event of any other type, so a new type is safe until it is listed here.
_SHOWS_NOTHING: Final = frozenset(
    {
        *("round", "turn", "passed", "answered", "scoring", "scored", "cleared", "stayed", "moved", "ended"),
        *("resolved", "boosted", "promoted", "purged", "equipped", "fell", "environment_ended", "loaded"),
    }
)


def _tell(state: EndRiverState, type: str, seat: int, facts: Json, secret: Json | None = None) -> None:
    assert state.listener is not None
    state.listener.hear({"type": type, "seat": SEATS[seat], **facts}, secret, (seat,))


def _tell_of_unit(state: EndRiverState, type: str, unit: Unit, facts: Json) -> None:
    facts = {"slot": slot_name(state.side(unit.seat).slot_of(unit)), "hidden": unit.hidden, **facts}
    if unit.hidden and not unit.revealed:
        _tell(state, type, unit.seat, facts, {"card": unit.card.id})
    else:
        _tell(state, type, unit.seat, {"card": unit.card.id, **facts})


def _by(source: Source | None) -> str | None:
    return None if source is None else source.card.id


def drew(state: EndRiverState, seat: int, cards: list[EndRiverCard]) -> None:
    if state.listener is not None and cards:
        _tell(state, "drew", seat, {"count": len(cards)}, {"cards": sorted(ids(cards))})


def round_began(state: EndRiverState) -> None:
    if state.listener is not None:
        _tell(state, "round", state.turn, {"round": state.round})


def turn_began(state: EndRiverState, seat: int, firepower: int) -> None:
    if state.listener is not None:
        _tell(state, "turn", seat, {"firepower": firepower})


def placed(state: EndRiverState, unit: Unit, origin: str) -> None:
    if state.listener is not None:
        _tell_of_unit(state, "placed", unit, {"from": origin})


def played(state: EndRiverState, seat: int, card: EndRiverCard) -> None:
    if state.listener is not None:
        _tell(state, "played", seat, {"card": card.id})


def resolved(state: EndRiverState, seat: int, card: EndRiverCard) -> None:
    if state.listener is not None:
        _tell(state, "resolved", seat, {"card": card.id})


def used(state: EndRiverState, unit: Unit, spent: list[EndRiverCard]) -> None:
    if state.listener is not None:
        _tell_of_unit(state, "used", unit, {"cards": ids(spent)})


def passed(state: EndRiverState, seat: int) -> None:
    if state.listener is not None:
        _tell(state, "passed", seat, {})


def changed(state: EndRiverState, type: str, unit: Unit, amount: int, source: Source) -> None:
    if state.listener is not None:
        _tell_of_unit(state, type, unit, {"amount": amount, "by": _by(source)})


def fell(state: EndRiverState, unit: Unit, slot: int, cause: str, source: Source | None) -> None:
    if state.listener is not None:
        facts = {"card": unit.card.id, "slot": slot_name(slot), "hidden": unit.hidden, "cause": cause}
        _tell(state, "fell", unit.seat, {**facts, "by": _by(source)})


def environment_ended(state: EndRiverState, seat: int, card: EndRiverCard, source: Source | None) -> None:
    if state.listener is not None:
        _tell(state, "environment_ended", seat, {"card": card.id, "by": _by(source)})


def loaded(state: EndRiverState, source: Source, count: int) -> None:
    if state.listener is not None and count:
        _tell(state, "loaded", source.seat, {"count": count, "by": _by(source)})


def discarded(state: EndRiverState, type: str, seat: int, cards: list[EndRiverCard], source: Source) -> None:
    if state.listener is not None and cards:
        _tell(state, type, seat, {"cards": ids(cards), "by": _by(source)})


def scoring(state: EndRiverState) -> None:
    """Turns the hidden units up one by one. That changes no power, so a game that nobody hears skips it."""
    if state.listener is None:
        return
    state.listener.hear({"type": "scoring", "round": state.round})
    at_work = influences(state)
    for unit in state.a.units + state.b.units:
        if unit.hidden:
            unit.revealed = True
            facts = {"power": power_of(state, unit, at_work), "ambush": bool(unit.card.traits & AMBUSH)}
            _tell_of_unit(state, "revealed", unit, facts)


def scored(state: EndRiverState) -> None:
    if state.listener is not None:
        totals = state.scores[-1]
        outcome = {"totals": list(totals), "winner": RESULTS[round_winner(totals)], "sides": scored_sides(state)}
        state.listener.hear({"type": "scored", "round": state.round, **outcome})


def cleared(state: EndRiverState) -> None:
    if state.listener is not None:
        state.listener.hear({"type": "cleared", "round": state.round})
        for unit in state.a.units + state.b.units:
            _tell_of_unit(state, "stayed", unit, {})


def answered(state: EndRiverState, seat: int, yes: bool) -> None:
    if state.listener is not None:
        _tell(state, "answered", seat, {"yes": yes})


def shows_hidden(facts: Json, seat: str) -> bool:
    kind, theirs = facts["type"], facts.get("seat") != seat
    if kind == "placed":
        return bool(facts["from"] == "deck" or (theirs and facts["from"] == "hand" and "card" in facts))
    if kind in ("played", "scouted", "revealed") or (kind == "fell" and facts["hidden"]):
        return theirs
    return kind not in _SHOWS_NOTHING
