"""The public face of a game. It stays uncompiled, to keep its docstrings and its clear errors."""

from dataclasses import replace
from typing import Any

from kettou.core.contract.game import AnyGame, Setup
from kettou.core.engine.event_log import EventLog
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import NOBODY, SEATS, SPECTATOR, Json, State
from kettou.core.errors import IllegalMove, KettouError, invalid, quoted
from kettou.core.packs.compile import compile_source
from kettou.core.record import write_record
from kettou.core.snapshot import read_snapshot, write_snapshot
from kettou.core.text import Joined, Text, msg
from kettou.core.view import checked_language, checked_since, copied, decision_view, log_view, seat_index

MAX_REASON_LENGTH = 100
MAX_SEED_BITS = 512

# Indexed by a seat or a winner; NOBODY is -1, and so finds the last.
_TO_ACT = ("A", "B", None)
_RESULTS = ("A", "B", "draw", None)

# Newest first, as (move, earlier moves), so that clones share it.
MoveChain = tuple[str, Any] | None


def checked_seed(seed: object) -> int:
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise invalid(msg("must be a whole number, not {value}", value=quoted(seed)), "seed")
    number: int = seed.__index__()
    if number.bit_length() > MAX_SEED_BITS:
        raise invalid(msg("may have at most {n} bits", n=MAX_SEED_BITS), "seed")
    return number


class Match:
    """One game. Get one from `kettou.new`, `kettou.from_position` or `kettou.load`."""

    __slots__ = ("_concession", "_count", "_game", "_history", "_log", "_origin", "_setup", "_state")

    def __init__(self, game: AnyGame, setup: Setup[Any] | None, origin: State, count: int = 0) -> None:
        """Internal. A sample has no set-up, and starts at its source's count of moves."""
        self._game = game
        self._setup = setup
        self._origin = origin
        self._state = origin.clone()
        self._state.advance()
        self._count = count
        self._history: MoveChain = None
        self._concession: tuple[int, str] | None = None
        self._log: EventLog | None = None

    @property
    def game(self) -> str:
        """The game's id, as `kettou.new` takes it."""
        return self._game.id

    @property
    def to_act(self) -> str | None:
        """`"A"`, `"B"`, or `None` when the game is over."""
        return _TO_ACT[self._state.to_act]

    @property
    def result(self) -> str | None:
        """`None` while the game runs; then `"A"`, `"B"` or `"draw"`."""
        return _RESULTS[self._state.winner]

    @property
    def reason(self) -> str | None:
        """Why the game ended, or `None` while it runs."""
        return self._state.reason or None

    def legal_moves(self) -> list[str]:
        """The moves open to the seat to act, without repeats, in a stable order."""
        return self._state.named_moves()

    def play(self, move: str) -> None:
        """Makes a move. An illegal one raises `IllegalMove`, which says why, and changes nothing."""
        try:
            legal = self._state.apply_named(move)
        except BaseException:
            self._restore()
            raise
        if not legal:
            raise IllegalMove(self._refusal(move))
        self._history = (move, self._history)
        self._count += 1

    def concede(self, seat: str, reason: str = "conceded") -> None:
        """Ends the game at any moment, as a loss for `seat`."""
        loser = seat_index(seat)
        if not isinstance(reason, str) or not reason.isprintable() or not 0 < len(reason) <= MAX_REASON_LENGTH:
            raise invalid(msg("must be one line of 1 to {n} characters", n=MAX_REASON_LENGTH), "reason")
        if self._state.winner != NOBODY:
            raise IllegalMove(msg("The game is over"))
        self._state.concede(loser, reason)
        self._concession = (loser, reason)

    def clone(self) -> "Match":
        """An independent copy with the same future."""
        twin = Match.__new__(Match)
        twin._game = self._game
        twin._setup = self._setup
        twin._origin = self._origin
        twin._state = self._state.clone()
        twin._count = self._count
        twin._history = self._history
        twin._concession = self._concession
        twin._log = self._log
        return twin

    def position(self) -> Json:
        """The whole table, hidden cards too, as `kettou.from_position` reads it."""
        return self._game.position(self._state)

    def record(self) -> Json:
        """The whole game as JSON-ready data, for `kettou.load`. It holds the seed, and so every secret."""
        return write_record(self._game, self._real_setup(), self._moves(), self._concession, self._event_log())

    def view(self, seat: str | None, *, since: int = 0, language: str = "en") -> Json:
        """The table, the decision and the log from entry `since`, as a seat or a spectator (`None`) knows them."""
        viewer = SPECTATOR if seat is None else seat_index(seat)
        since, language = checked_since(since), checked_language(language)
        game, state, log = self._game, self._state, self._event_log()
        conceder = SEATS[self._concession[0]] if self._concession else None
        return {
            "game": game.id,
            "seat": seat,
            "number": self._count,
            "to_act": self.to_act,
            "result": self.result,
            "reason": self.reason,
            "table": game.table(state, viewer),
            "aids": {} if seat is None else game.aids(state, viewer, language),
            "decision": decision_view(game, state, viewer, language),
            "log": copied(log_view(game, state.pack, log.events(since), viewer, language, conceder=conceder)),
        }

    def cards(self, language: str = "en") -> Json:
        """Every card of this game's pack, by id, with its name, numbers and text. Nothing in it is secret."""
        cards: Json = self._game.describe(self._state.pack, checked_language(language))["cards"]
        return cards

    def seat(self, seat: str) -> "Seat":
        """What a bot gets: this game as one seat knows it."""
        return Seat(self, seat_index(seat))

    def __repr__(self) -> str:
        status = f"{self.to_act} to act" if self.result is None else f"result {self.result}"
        return f"<Match of {self.game} after {self._count} moves, {status}>"

    def __copy__(self) -> "Match":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        # A compiled pack does not pickle, so its source travels in its place.
        moves = self._moves()
        if self._setup is None:
            start = (self._origin.pack.source, write_snapshot(self._origin), self._count - len(moves))
            return _sample_replayed, (self._game, *start, moves, self._concession)
        return _replayed, (self._game, replace(self._setup, pack=self._setup.pack.source), moves, self._concession)

    def _real_setup(self) -> Setup[Any]:
        if self._setup is None:
            raise KettouError(msg("A sample has no record: its past was never played"))
        return self._setup

    def _moves(self, newest: int | None = None) -> list[str]:
        """The moves made, or only the `newest` few, oldest first."""
        moves: list[str] = []
        link = self._history
        while link is not None and len(moves) != newest:
            move, link = link
            moves.append(move)
        return moves[::-1]

    def _event_log(self) -> EventLog:
        log = self._log or EventLog.begin(self._game.tables, self._origin, self._count - len(self._moves()))
        if log.moves_logged < self._count:
            log = log.after_moves(self._moves(self._count - log.moves_logged))
        if self._concession and log.state.winner == NOBODY:
            log = log.after_concession(*self._concession)
        self._log = log
        return log

    def _restore(self) -> None:
        """Goes back to the last whole move, after one that broke off half way."""
        self._state = self._origin.clone()
        self._state.advance()
        for move in self._moves():
            self._state.apply_named(move)

    def _refusal(self, move: object) -> Text:
        if self._state.winner != NOBODY:
            return msg("The game is over")
        reason = self._game.refusal(self._state, move) if isinstance(move, str) else None
        moves = Joined(self.legal_moves())
        return reason or msg("{move} is not a legal move now; choose from {moves}", move=quoted(move), moves=moves)


class Seat:
    """All that a bot gets. It follows its match, and tells nothing that the rules hide from this seat."""

    __slots__ = ("_game", "_index", "_match")

    def __init__(self, match: Match, index: int) -> None:
        """Internal. Use `match.seat`."""
        self._game = match._game
        self._match = match
        self._index = index

    def view(self, *, since: int = 0, language: str = "en") -> Json:
        """The table, the decision and the log, as this seat knows them."""
        return self._match.view(_TO_ACT[self._index], since=since, language=language)

    def legal_moves(self) -> list[str]:
        """This seat's moves; none while the other is deciding."""
        state = self._match._state
        return state.named_moves() if state.to_act == self._index else []

    def sample(self, seed: int) -> Match:
        """A playable game at this decision, with all that this seat cannot know drawn afresh."""
        match = self._source()
        return Match(self._game, None, self._world(checked_seed(seed)), match._count)

    def _world(self, seed: int) -> State:
        """A sample's bare state, for the built-in bots."""
        world: State = self._game.sample(self._source()._state, self._index, seeded(seed))
        return world

    def _source(self) -> Match:
        """What its samples are drawn from."""
        return self._match


def check_seat(seat: object) -> None:
    if not isinstance(seat, Seat):
        raise invalid(msg('must be a seat, such as match.seat("A"), not {value}', value=quoted(seat)), "seat")


def begin(game: AnyGame, setup: Setup[Any]) -> Match:
    rng = seeded(setup.seed)
    if setup.position is None:
        return Match(game, setup, game.start(setup, rng))
    return Match(game, setup, game.from_position(setup.position, setup.pack, rng))


def _replayed(game: AnyGame, setup: Setup[Any], moves: list[str], concession: tuple[int, str] | None) -> Match:
    return _continued(begin(game, replace(setup, pack=compile_source(game, setup.pack))), moves, concession)


def _sample_replayed(
    game: AnyGame, source: str, snapshot: Json, count: int, moves: list[str], concession: tuple[int, str] | None
) -> Match:
    return _continued(
        Match(game, None, read_snapshot(snapshot, compile_source(game, source)), count), moves, concession
    )


def _continued(match: Match, moves: list[str], concession: tuple[int, str] | None) -> Match:
    for move in moves:
        match.play(move)
    if concession:
        match.concede(SEATS[concession[0]], concession[1])
    return match
