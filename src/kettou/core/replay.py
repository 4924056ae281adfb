"""Reads records: to show one as it was played, which needs no rules, or to play on from it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from kettou.core.contract.game import AnyGame, Setup
from kettou.core.decks.deck import Deck
from kettou.core.engine.events import VIEWERS, changes_for, patched
from kettou.core.engine.state import SEATS, Json
from kettou.core.errors import IllegalMove, InvalidInput, OutdatedRecord, Problem, invalid, quoted, reason_for, unknown
from kettou.core.input.files import plain
from kettou.core.input.schema import Fields, checked
from kettou.core.inside import event_log, state_of
from kettou.core.match import Match, begin, checked_seed
from kettou.core.packs.compile import compile_pack
from kettou.core.record import FORMAT
from kettou.core.text import msg
from kettou.core.view import copied, log_view

MAX_MOVES = 20_000
MAX_EVENTS = 100_000

SeatName = Literal["A", "B"]
_DAMAGE = (KeyError, TypeError, ValueError, AttributeError, IndexError, RecursionError)


class _RecordedDeck(Fields):
    groups: list[str]
    cards: list[str]


class _ConcessionFields(Fields):
    seat: SeatName
    reason: str


class _RecordFields(Fields):
    format: int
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
    """A move that is not legal where it stands: nothing tells whether a rule or the record changed."""


def _in_order(pack: Json, order: dict[str, list[str]]) -> Json:
    ordered = dict(pack)
    for field, keys in order.items():
        if isinstance(entries := pack.get(field), dict):
            ordered[field] = {key: entries[key] for key in [*keys, *entries] if key in entries}
    return ordered


class Replay:
    """A checked record. Step `n` is the table after its first `n` events."""

    def __init__(self, game: AnyGame, record: Mapping[str, Any]) -> None:
        if record.get("format", FORMAT) != FORMAT:
            raise invalid(msg("this release reads format {n}; a newer one may read this", n=FORMAT), "format")
        self.game = game
        self._fields = checked(_RecordFields, record)
        self.moves = self._fields.moves
        self.events = self._fields.events
        self.options = self._fields.options
        try:
            self.pack = compile_pack(game, _in_order(self._fields.pack, self._fields.pack_order))
        except InvalidInput as error:
            raise InvalidInput(*(problem.within("pack") for problem in error.problems)) from None
        for index, event in enumerate(self.events):
            facts = event.get("facts")
            if not (isinstance(facts, dict) and "type" in facts and isinstance(event.get("move"), int)):
                raise invalid(msg("is damaged"), "events", index)

    @property
    def ending(self) -> Json | None:
        """`{"result", "reason"}`, if the game had ended."""
        endings = (event["facts"] for event in reversed(self.events) if event["facts"]["type"] == "ended")
        return next(endings, None)

    def log(self, viewer: int, language: str) -> list[Json]:
        entries = []
        for index, event in enumerate(self.events):
            try:
                entries += log_view(self.game, self.pack, [event], viewer, language)
            except _DAMAGE:
                raise invalid(msg("is damaged"), "events", index) from None
        return entries

    def table(self, viewer: int, step: int | None = None) -> Json:
        """The table as `viewer` saw it at this step, or at the end."""
        try:
            table = self._fields.opening[VIEWERS[viewer]]
            for event in self.events[:step]:
                table = patched(table, changes_for(event, viewer))
            # Whatever can be put into words is whole enough to be drawn.
            self.game.summary(self.pack, table, viewer)
            return copied(table)
        except _DAMAGE:
            raise invalid(msg("is damaged"), "events") from None

    def resume(self) -> Match:
        """The live game at the record's last decision, if today's rules tell the same story."""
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
        if faults := self.game.deck_format(self.pack).faults(deck):
            raise InvalidInput(*(Problem(("decks", seat), fault) for fault in faults))
        return deck

    def _compare(self, events: list[Json]) -> None:
        """Only what happened counts: a later release may well draw the same table with more fields."""
        then, now = ([(e["move"], e["facts"], e.get("secret")) for e in told] for told in (self.events, events))
        if then != now:
            same = (old == new for old, new in zip(then, now, strict=False))
            index = next((index for index, equal in enumerate(same) if not equal), min(len(then), len(now)))
            why = msg("today's rules play this game differently from here; its replay still opens")
            raise OutdatedRecord(Problem(("events", index), why))
