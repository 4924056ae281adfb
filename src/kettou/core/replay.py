"""Reads records: to show one as it was played, which needs no rules, or to play on from it."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from kettou.core.contract.game import AnyGame, Setup
from kettou.core.contract.stored import SeatName
from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.decks.deck import Deck
from kettou.core.engine.events import VIEWERS, changes_for, facts_for, patched
from kettou.core.engine.state import OMNISCIENT, SEATS, Json, Pack
from kettou.core.errors import IllegalMove, InvalidInput, OutdatedRecord, Problem, invalid, quoted, reason_for, unknown
from kettou.core.input.files import plain
from kettou.core.input.schema import Fields, checked
from kettou.core.inside import event_log, state_of
from kettou.core.match import Match, begin, checked_seed
from kettou.core.packs.compile import compile_pack, compile_source, source_of
from kettou.core.record import FORMAT
from kettou.core.text import msg
from kettou.core.view import copied, log_view

MAX_MOVES = 20_000
MAX_EVENTS = 100_000

_DAMAGE = (KeyError, TypeError, ValueError, AttributeError, IndexError, RecursionError)


class _RecordedDeck(Fields):
    groups: list[str]
    cards: list[str]


class _ConcessionFields(Fields):
    seat: SeatName
    reason: str


class RecordedPlayer(Fields):
    name: Annotated[str, Field(max_length=200)] = ""
    bot: Annotated[str, Field(max_length=200)] | None = None


class _RecordFields(Fields):
    format: Annotated[int, Field(strict=True, ge=FORMAT)]
    game: str
    options: dict[str, str]
    seed: Annotated[str, Field(max_length=200)]
    first: SeatName | None = None
    decks: dict[SeatName, _RecordedDeck] = Field(default_factory=dict)
    position: dict[str, Any] | None = None
    pack: dict[str, Any]
    pack_order: dict[str, list[str]] = Field(default_factory=dict)
    moves: Annotated[list[str], Field(max_length=MAX_MOVES)]
    concession: _ConcessionFields | None = None
    opening: dict[str, dict[str, Any]]
    events: Annotated[list[dict[str, Any]], Field(max_length=MAX_EVENTS)]


class _UnplayableRecord(OutdatedRecord, InvalidInput):
    """An effect that cannot be read, or a move that is not legal: nothing tells if Kettou or the record changed."""


def _in_order(pack: Json, order: dict[str, list[str]]) -> Json:
    ordered = dict(pack)
    for field, keys in order.items():
        if isinstance(entries := pack.get(field), dict):
            ordered[field] = {key: entries[key] for key in [*keys, *entries] if key in entries}
    return ordered


@lru_cache(maxsize=32)
def pack_to_show(game: AnyGame, source: str) -> Any:
    """A stored game's pack, even if today's release cannot read all its effects."""
    try:
        return compile_source(game, source)
    except InvalidInput:
        return game.compile_to_show(json.loads(source))


def table_to_show(game: AnyGame, pack: Pack, options: Mapping[str, str], table: Json) -> Json:
    """A stored table with every field that today's have."""
    with _reading("events"):
        return game.stored.whole_table(table, options, _described(game, pack))


def log_to_show(
    game: AnyGame,
    pack: Pack,
    events: Iterable[Json],
    viewpoint: Viewpoint,
    language: str,
    conceder: str | None,
    start: int = 0,
) -> list[Json]:
    """The log of stored events, from the one at `start`. A damaged one is refused by its place."""
    entries = []
    for index, event in enumerate(events, start):
        with _reading("events", index):
            entries += log_view(game, pack, [event], viewpoint.viewer, language, viewpoint.names, conceder)
    return entries


@lru_cache(maxsize=32)
def _described(game: AnyGame, pack: Pack) -> Json:
    return game.describe(pack, "en")


@contextmanager
def _reading(*place: str | int) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise InvalidInput(*(problem.within(*place) for problem in error.problems)) from None
    except _DAMAGE:
        raise invalid(msg("is damaged"), *place) from None


def _says_as_much(now: object, then: object) -> bool:
    """Whether `now` is `then`, but for fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return all(key in now and _says_as_much(now[key], value) for key, value in then.items())
    if isinstance(now, list) and isinstance(then, list):
        return len(now) == len(then) and all(map(_says_as_much, now, then))
    return now == then


class Replay:
    """A checked record. Step `n` is the table after its first `n` events."""

    def __init__(self, game: AnyGame, record: Mapping[str, Any]) -> None:
        if isinstance(stated := record.get("format"), int) and stated > FORMAT:
            raise invalid(msg("this release reads format {n}; a newer one may read this", n=FORMAT), "format")
        self.game = game
        self._fields = checked(_RecordFields, record)
        self.moves = self._fields.moves
        self.events = self._fields.events
        self.options = self._fields.options
        with _reading("pack"):
            self.pack, self._unread_effects = self._compiled(_in_order(self._fields.pack, self._fields.pack_order))
        for index, event in enumerate(self.events):
            facts = event.get("facts")
            if not (isinstance(facts, dict) and "type" in facts and isinstance(event.get("move"), int)):
                raise invalid(msg("is damaged"), "events", index)

    @property
    def ending(self) -> Json | None:
        """`{"result", "reason"}`, if the game had ended."""
        endings = (event["facts"] for event in reversed(self.events) if event["facts"]["type"] == "ended")
        return next(endings, None)

    @property
    def players(self) -> list[RecordedPlayer]:
        """By seat. Only a server's record names them."""
        named = self._fields.opening.get("players", {})
        return [checked(RecordedPlayer, named.get(seat, {}), "opening", "players", seat) for seat in SEATS]

    def log(self, viewer: int, language: str, names: tuple[str, str] = ("", "")) -> list[Json]:
        conceder = self._fields.concession.seat if self._fields.concession else None
        return log_to_show(self.game, self.pack, self.events, Viewpoint(viewer, names), language, conceder)

    def table(self, viewer: int, step: int | None = None) -> Json:
        """The table as `viewer` saw it at this step, or at the end."""
        with _reading("events"):
            table = self._fields.opening[VIEWERS[viewer]]
            for event in self.events[:step]:
                table = patched(table, changes_for(event, viewer))
        table = table_to_show(self.game, self.pack, self.options, table)
        with _reading("events"):
            self.game.summary(self.pack, table, viewer)
        return copied(table)

    def check_every_step(self) -> None:
        """Refuses now what could not be shown later. It checks each change, since most steps change little."""
        self.game.chosen_options(self.options)
        stored, described = self.game.stored, _described(self.game, self.pack)
        for seat, deck in self._fields.decks.items():
            with _reading("decks", seat):
                stored.check_facts({"cards": deck.cards}, described)
        for viewer in VIEWERS:
            with _reading("opening", viewer):
                stored.whole_table(self._fields.opening[viewer], self.options, described)
        for index, event in enumerate(self.events):
            with _reading("events", index):
                stored.check_facts(facts_for(event, OMNISCIENT), described)
                stored.check_facts(event["facts"], described)
                for changes in filter(None, [event["changes"], *event.get("changes_for", {}).values()]):
                    stored.whole_table(changes, self.options, described)
        for index in range(len(VIEWERS)):
            self.table(index)
            self.log(index, "en")

    def resume(self) -> Match:
        """The live game at the record's last decision, if today's rules tell the same story."""
        if self._unread_effects:
            why = msg("this release cannot read all its effects, so the game cannot go on; its replay still opens")
            raise _UnplayableRecord(Problem(("pack",), why), *(each.within("pack") for each in self._unread_effects))
        match = begin(self.game, self._setup())
        for index, move in enumerate(self.moves):
            if move not in state_of(match).pack.move_codes:
                raise invalid(unknown(msg("move"), move, match.legal_moves()), "moves", index)
            try:
                match.play(move)
            except IllegalMove as error:
                why = msg("today's rules refuse {move}: {why}", move=quoted(move), why=reason_for(error))
                raise _UnplayableRecord(Problem(("moves", index), why)) from None
        if concession := self._fields.concession:
            try:
                match.concede(concession.seat, concession.reason)
            except IllegalMove as error:
                raise _UnplayableRecord(Problem(("concession",), msg("The game is over"))) from error
        self._compare(event_log(match).events())
        return match

    def _compiled(self, fields: Json) -> tuple[Any, tuple[Problem, ...]]:
        """The pack, and why it can only be shown, if that is so."""
        try:
            return compile_pack(self.game, fields), ()
        except InvalidInput as error:
            if any(problem.place[:1] != ("cards",) for problem in error.problems):
                raise
            return pack_to_show(self.game, source_of(plain(fields))), error.problems

    def _setup(self) -> Setup[Any]:
        fields = self._fields
        if not (fields.seed.isascii() and fields.seed.removeprefix("-").isdigit()):
            raise invalid(msg("must be a whole number, not {value}", value=quoted(fields.seed)), "seed")
        return Setup(
            self.pack,
            checked_seed(int(fields.seed)),
            self.game.chosen_options(fields.options),
            (self._deck("A"), self._deck("B")),
            None if fields.first is None else SEATS.index(fields.first),
            plain(fields.position, "position"),
        )

    def _deck(self, seat: SeatName) -> Deck | None:
        if seat not in self._fields.decks:
            return None
        deck = Deck(tuple(self._fields.decks[seat].groups), tuple(self._fields.decks[seat].cards))
        if faults := self.game.deck_format(self.pack).faults_for_play(deck):
            raise InvalidInput(*(Problem(("decks", seat), fault) for fault in faults))
        return deck

    def _compare(self, events: list[Json]) -> None:
        """Only what happened counts: a later release may well tell of it with more facts, and draw more fields."""
        then, now = ([[e["move"], e["facts"], e.get("secret") or {}] for e in told] for told in (self.events, events))
        if then != now and not _says_as_much(now, then):
            same = map(_says_as_much, now, then)
            index = next((index for index, equal in enumerate(same) if not equal), min(len(then), len(now)))
            why = msg("today's rules play this game differently from here; its replay still opens")
            raise OutdatedRecord(Problem(("events", index), why))
