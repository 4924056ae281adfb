"""Reads and writes positions. `docs/positions.md` describes their fields."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kettou.core.contract.game import AnyGame
from kettou.core.effects.realm import MAX_AMOUNT
from kettou.core.engine.notes import NO_NOTES
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import SEATS, Json
from kettou.core.errors import InvalidInput, Place, Problem, invalid, quoted, unknown
from kettou.core.input.placeholders import no_such_card
from kettou.core.input.schema import MAX_PROBLEMS, Fields, Id, checked, known
from kettou.core.packs.compile import compile_source, source_of
from kettou.core.text import Text, msg
from kettou.games.endriver.formats import unknown_cards
from kettou.games.endriver.formats.fields import MAX_CARDS, MAX_DECK
from kettou.games.endriver.language.glossary import TERMS
from kettou.games.endriver.model.cards import (
    ENVIRONMENT,
    EQUIPMENT,
    KINDS,
    OWN_TEXT,
    PASSIVES,
    TOP_RANK,
    TRAITS,
    UNIT,
    EndRiverCard,
    ids,
)
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.pieces import ANYWHERE, HAND, Clue, Unit
from kettou.games.endriver.model.settings import MAX_ROUNDS
from kettou.games.endriver.model.state import EndRiverState, Side
from kettou.games.endriver.rules import rounds
from kettou.games.endriver.rules.auras import bending
from kettou.games.endriver.rules.board import MAX_BOOST
from kettou.games.endriver.rules.limits import half_stars_on
from kettou.games.endriver.rules.lineup import keywords_in, stars
from kettou.games.endriver.rules.power import totals

Pile = Annotated[list[Annotated[str, BeforeValidator(known)]], Field(max_length=MAX_DECK)]
Secrets = Annotated[list[str | None], Field(max_length=MAX_DECK)]
Total = Annotated[int, Field(strict=True, ge=0, le=10**9)]
Counters = Annotated[dict[str, Annotated[int, Field(strict=True, ge=0, le=MAX_AMOUNT)]], Field(max_length=100)]


class _UnitFields(Fields):
    card: str | None = None
    hidden: bool = False
    rank: Annotated[int, Field(strict=True, ge=1, le=TOP_RANK + 1)] = 1
    boost: Annotated[int, Field(strict=True, ge=-MAX_BOOST, le=MAX_BOOST)] = 0
    equipment: Pile = Field(default_factory=list)
    counters: Counters = Field(default_factory=dict)
    gained: Pile = Field(default_factory=list)
    lost: Pile = Field(default_factory=list)
    silenced: bool = False


def _spelled_out(unit: object) -> object:
    if unit is None:
        return {"hidden": True}
    fields = {"card": unit} if isinstance(unit, str) else unit
    if isinstance(fields, dict) and isinstance(card := fields.get("card"), str) and card.split()[1:] == ["hidden"]:
        return {**fields, "card": card.split()[0], "hidden": True}
    return fields


_Unit = Annotated[_UnitFields, BeforeValidator(_spelled_out)]


class _SideFields(Fields):
    faction: str | None = None
    hand: Secrets = Field(default_factory=list)
    deck: Secrets = Field(default_factory=list)
    firepower: Secrets = Field(default_factory=list)
    seen: Pile = Field(default_factory=list)
    standby: Pile = Field(default_factory=list)
    leader: _Unit | None = None
    field: Annotated[list[_Unit], Field(max_length=MAX_DECK)] = Field(default_factory=list)
    environment: str | None = None
    passed: bool = False
    counters: Counters = Field(default_factory=dict)
    stars: Any = None
    score: Any = None


class EndRiverPositionFields(Fields):
    game: str
    cards: Annotated[dict[Id, dict[str, Any]], Field(max_length=MAX_CARDS)] = Field(default_factory=dict)
    first: Literal["A", "B"] = "A"
    turn: Literal["A", "B"] | None = None
    scores: Annotated[list[Annotated[list[Total], Field(min_length=2, max_length=2)]], Field(max_length=MAX_ROUNDS)] = (
        Field(default_factory=list)
    )
    A: _SideFields = _SideFields()
    B: _SideFields = _SideFields()


def read_position(game: AnyGame, position: Json, pack: EndRiverPack, rng: Rng) -> EndRiverState:
    fields = checked(EndRiverPositionFields, position)
    if fields.cards:
        pack = compile_source(game, _widened(pack, fields.cards))
    reader = _Reader(pack, rng)
    a, b = reader.side(0, fields.A), reader.side(1, fields.B)
    if len(fields.scores) > pack.rules.rounds:
        reader.problems.append(Problem(("scores",), msg("is too long: the limit is {n}", n=pack.rules.rounds)))
    if reader.problems:
        raise InvalidInput(*reader.problems[:MAX_PROBLEMS])

    state = EndRiverState(pack, rng, a, b, SEATS.index(fields.first))
    state.extra_cards = [card for card in pack.cards if card.id in fields.cards]
    state.arrivals = reader.arrivals
    state.scores = [(mine, theirs) for mine, theirs in fields.scores]
    state.round = min(len(state.scores) + 1, pack.rules.rounds)
    state.notes, state.clues = reader.notes, reader.clues
    state.turn = SEATS.index(fields.turn or ("B" if a.passed else "A"))
    if state.side(state.turn).passed:
        raise invalid(msg("{seat} has passed, and so takes no more turns this round", seat=SEATS[state.turn]), "turn")
    rounds.resume(state)
    return state


def _widened(pack: EndRiverPack, extras: dict[str, Json]) -> str:
    """The pack's source with these cards. One that hides a card takes over its faction, but not its starter decks."""
    source = json.loads(pack.source)
    for id, fields in extras.items():
        faction = pack.by_id[id].faction if id in pack.by_id else None
        source["cards"][id] = {"faction": faction, **fields} if faction else fields
    starters = source.get("decks") or {}
    source["decks"] = {name: cards for name, cards in starters.items() if not extras.keys() & cards.keys()}
    return source_of(source)


class _Reader:
    def __init__(self, pack: EndRiverPack, rng: Rng) -> None:
        self.pack = pack
        self.rng = rng
        self.drawn: Iterator[str] = iter(())  # for the unknown cards of the side that is being read
        self.clues: list[Clue] = []
        self.problems: list[Problem] = []
        self.arrivals = 0
        self.notes = NO_NOTES

    def side(self, seat: int, fields: _SideFields) -> Side:
        name = SEATS[seat]
        if fields.faction is not None and fields.faction not in self.pack.factions:
            self._fault((name, "faction"), unknown(msg("faction"), fields.faction, self.pack.factions))
        if len(fields.field) >= (most := self.pack.rules.most_units):
            self._fault((name, "field"), msg("is too long: the limit is {n}", n=most - 1))
        faction = self._draw_unknown(name, fields)
        units = [self._unit(seat, unit, (name, "field", index)) for index, unit in enumerate(fields.field)]
        if fields.leader is not None:
            units.insert(0, self._unit(seat, fields.leader, (name, "leader")))
        side = Side(
            faction,
            sorted(self._pile(fields.hand, (name, "hand")), key=lambda card: card.index),
            self._pile(fields.deck, (name, "deck"))[::-1],
            self._pile(fields.firepower, (name, "firepower")),
            self._pile(fields.standby, (name, "standby")),
            [unit for unit in units if unit is not None],
        )
        if fields.environment is not None:
            side.environment = self._card(fields.environment, (name, "environment"), ENVIRONMENT)
        side.passed = fields.passed
        self._count(name, fields.counters, (name, "counters"))
        for id in Counter(fields.seen) - Counter(filter(None, fields.hand)):
            self._fault((name, "seen"), msg("{card} is not in the hand", card=quoted(id)))
        self.clues += [
            Clue(1 - seat, seat, card, 1 << HAND, ANYWHERE) for card in self._pile(fields.seen, (name, "seen"))
        ]
        return side

    def _draw_unknown(self, name: str, fields: _SideFields) -> str | None:
        """Returns the side's faction, which is told from its cards if they are needed and it is not given."""
        units = [unit for unit in (fields.leader, *fields.field) if unit]
        secrets = [*fields.hand, *fields.deck, *fields.firepower]
        on_table = [id for unit in units for id in (unit.card, *unit.equipment)]
        if None not in secrets + on_table or fields.faction not in (None, *self.pack.factions):
            return fields.faction
        named = [id for id in (*secrets, *on_table, *fields.standby, fields.environment) if id]
        try:
            faction = fields.faction or unknown_cards.faction_of(self.pack, named)
            counts = on_table.count(None), secrets.count(None)
            self.drawn = iter(unknown_cards.drawn(self.pack, faction, named, *counts, self.rng))
        except InvalidInput as error:
            self.problems += [problem.within(name) for problem in error.problems]
            return fields.faction
        return faction

    def _unit(self, seat: int, fields: _UnitFields, place: Place) -> Unit | None:
        card = self._card(fields.card, place, UNIT)
        if fields.card is None and not fields.hidden:
            self._fault((*place, "card"), msg("is missing"))
        equipment = self._pile(fields.equipment, (*place, "equipment"), EQUIPMENT)
        if fields.hidden and fields.equipment:
            self._fault((*place, "equipment"), msg("a hidden unit cannot have equipment"))
        if card is None:
            return None
        unit = Unit(card, seat, self.arrivals, place[1] == "leader", fields.hidden)
        unit.rank, unit.boost, unit.equipment = fields.rank - 1, fields.boost, equipment
        unit.gained = self._keywords(fields.gained, (*place, "gained"))
        unit.lost = self._keywords(fields.lost, (*place, "lost")) | (
            self.pack.silenced_traits if fields.silenced else 0
        )
        if (unit.gained or unit.lost) and not self.pack.demands.bends_rules:
            self._fault(place, msg("no card of this pack gives or takes a keyword, or silences a unit"))
        self._count(unit.holder(), fields.counters, (*place, "counters"))
        self.arrivals += 1
        return unit

    def _keywords(self, names: list[str], place: Place) -> int:
        bits = {passive: TRAITS[passive] for passive in PASSIVES} | {
            each.term.id: each.bit for each in self.pack.keywords
        }
        for name in names[:MAX_PROBLEMS]:
            if name not in bits:
                self._fault(place, unknown(msg("passive"), name, bits))
        return sum({bits.get(name, 0) for name in names})

    def _count(self, holder: str, counters: dict[str, int], place: Place) -> None:
        for name, count in counters.items():
            if name in self.pack.demands.counters:
                self.notes = self.notes.with_count(holder, name, count)
            else:
                self._fault(place, unknown(msg("counter"), name, self.pack.demands.counters))

    def _pile(self, pile: Sequence[str | None], place: Place, kind: int | None = None) -> list[EndRiverCard]:
        cards = [self._card(id, (*place, index), kind) for index, id in enumerate(pile)]
        return [card for card in cards if card is not None]

    def _card(self, id: str | None, place: Place, kind: int | None) -> EndRiverCard | None:
        if id is None:
            return self.pack.by_id.get(next(self.drawn, ""))
        card = self.pack.by_id.get(id)
        if card is None and len(self.problems) < MAX_PROBLEMS:
            self._fault(place, no_such_card(id, self.pack.by_id))
        elif card is not None and kind not in (None, card.kind):
            wanted, given = TERMS[KINDS[kind or UNIT]], TERMS[KINDS[card.kind]]
            why = msg("the kind of {card} is {given}, not {wanted}", card=card.name, wanted=wanted, given=given)
            self._fault(place, why)
        return card

    def _fault(self, place: Place, why: Text) -> None:
        self.problems.append(Problem(place, why))


def write_position(state: EndRiverState) -> Json:
    position: Json = {"game": "endriver"}
    if state.extra_cards:
        cards = json.loads(state.pack.source)["cards"]
        position["cards"] = {card.id: cards[card.id] for card in state.extra_cards}
    position |= {"first": SEATS[state.first], "turn": SEATS[state.turn], "scores": [list(s) for s in state.scores]}
    for seat, score in enumerate(totals(state)):
        side = state.side(seat)
        leader = side.leader()
        position[SEATS[seat]] = {
            "faction": side.faction,
            "hand": ids(side.hand),
            "deck": ids(side.deck)[::-1],
            "firepower": ids(side.firepower),
            "standby": ids(side.standby),
            "leader": None if leader is None else _written(state, leader),
            "field": [_written(state, unit) for unit in side.field()],
            "environment": None if side.environment is None else side.environment.id,
            # A pass that is still setting off effects is left out, like all that is resolving.
            "passed": side.passed and seat != state.turn,
            "stars": stars(half_stars_on(state, side, bending(state))),
            "score": score,
        }
        if counters := state.notes.counters.get(SEATS[seat]):
            position[SEATS[seat]]["counters"] = dict(counters)
    return position


def _written(state: EndRiverState, unit: Unit) -> str | Json:
    is_silenced = bool(unit.lost & OWN_TEXT)
    extras = {
        "rank": unit.rank and unit.rank + 1,
        "boost": unit.boost,
        "equipment": ids(unit.equipment),
        "counters": dict(state.notes.counters.get(unit.holder(), {})),
        "gained": keywords_in(state.cards, unit.gained),
        "lost": keywords_in(state.cards, unit.lost & ~state.cards.silenced_traits if is_silenced else unit.lost),
        "silenced": is_silenced,
    }
    if not any(extras.values()):
        return f"{unit.card.id} hidden" if unit.hidden else unit.card.id
    return {"card": unit.card.id, **{key: value for key, value in {"hidden": unit.hidden, **extras}.items() if value}}
