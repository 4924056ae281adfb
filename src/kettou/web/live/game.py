# Compiled by mypyc.
"""A game's history together with the engine: who may decide what, and the entry that a move makes."""

import json
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from kettou.core.contract.game import AnyGame, Setup
from kettou.core.decks.deck import Deck
from kettou.core.engine.events import whole_facts
from kettou.core.engine.state import OMNISCIENT, SEATS, Json, Pack, State
from kettou.core.engine.tables import Tables
from kettou.core.errors import IllegalMove, KettouError, OutdatedRecord
from kettou.core.inside import game_of, move_count, state_of
from kettou.core.match import Match, begin
from kettou.core.packs.compile import compile_source
from kettou.core.replay import Replay, pack_to_show
from kettou.core.text import msg
from kettou.games import find_game
from kettou.store.pack_sources import pack_digest
from kettou.web.bots.turns import level_answers, secret_kind
from kettou.web.http.errors import Refusal
from kettou.web.live import playing
from kettou.web.live.entries import Conceded, Dealt, Entry, Held, Moved, Played, Released, TakenBack
from kettou.web.live.history import History

ONLY_SHOWN = msg("An uploaded record is only shown. You can play on from its replay.")

_PLAYED_FIELDS = ("moves", "concession", "events")


class SeatGame:
    """The game as it stands for one seat, which runs ahead of the true one while both choose in secret."""

    def __init__(self, match: Match, deciding: bool) -> None:
        self.match = match
        self.deciding = deciding


class Advance(NamedTuple):
    """An entry that changes the match, with what came of playing it, so that it need not be played again."""

    entry: Moved | Released | Conceded | TakenBack
    match: Match
    tables: Tables


Change = Entry | Advance


class LiveGame:
    """It never changes, and nor does its match, so a fault in the engine leaves the last good game standing."""

    def __init__(
        self,
        history: History,
        game: AnyGame,
        source: str,
        playable: Match | None,
        tables: Tables | None,
        last_shown: tuple[int, ...],
    ) -> None:
        self.history = history
        self.game = game
        self.source = source
        self.playable = playable  # None if today's rules would not play the stored moves as they were played
        self._tables = tables  # of the match, if it is playable
        self.last_shown = last_shown  # for each seat, the last move that cannot be taken back, for what it showed
        self._seat_games: list[SeatGame] = []

    @classmethod
    def load(cls, history: History, source: str) -> "LiveGame":
        live = cls(history, find_game(history.setup["game"]), source, None, None, (0, 0))
        try:
            return live if history.mode == "upload" else live._at(history, live._checked(live._replayed()))
        except KettouError:
            return live

    @property
    def match(self) -> Match:
        if self.playable is not None:
            return self.playable
        if self.history.mode == "upload":
            raise IllegalMove(ONLY_SHOWN)
        raise OutdatedRecord(msg("Today's rules play this game differently, so it cannot go on. Its replay opens."))

    @property
    def tables(self) -> Tables:
        return self._tables or self.game.tables(state_of(self.match))

    @property
    def pack(self) -> Pack:
        pack: Pack = state_of(self.playable).pack if self.playable else pack_to_show(self.game, self.source)
        return pack

    @property
    def takes_decks(self) -> bool:
        """Whether someone who joins may still bring one."""
        return not self.history.moves and self.history.setup["position"] is None

    def following(self, history: History) -> "LiveGame":
        """This game after more entries, which another server stored."""
        if history.era != self.history.era or self.playable is None:
            return LiveGame.load(history, self.source)
        moves = history.moves[len(self.history.moves) :]
        if not moves and history.concession == self.history.concession:
            return LiveGame(history, self.game, self.source, self.playable, self._tables, self.last_shown)
        return self._at(history, continued(self.playable.clone(), moves, history.concession))

    def after(self, change: Change, now: float) -> tuple[Entry, "LiveGame"]:
        """The entry to store, and this game once it is stored."""
        entry = (change.entry if isinstance(change, Advance) else change).made_at(now)
        history = self.history.after(entry)
        if not isinstance(change, Advance):
            return entry, self.following(history)
        if isinstance(entry, Played):
            last_shown = self._last_shown(entry.events, self.last_shown)
            return entry, LiveGame(history, self.game, self.source, change.match, change.tables, last_shown)
        return entry, self._at(history, change.match)

    def over(self) -> "LiveGame":
        """This game, for a caller that is about to show its secrets."""
        if not self.history.is_over:
            raise Refusal("forbidden", msg("A game's replay and record open once it is over"))
        return self

    def record(self) -> Json:
        return {**self.packed_record(), "events": list(self.history.events)}

    def packed_record(self) -> Json:
        """For `json_text`, which unpacks its events a slice at a time."""
        return self.history.record(json.loads(self.source))

    def setup(self, changes: Json | None = None) -> Setup[Any]:
        fields = self.history.setup | (changes or {})
        decks = {seat: Deck(tuple(deck["groups"]), tuple(deck["cards"])) for seat, deck in fields["decks"].items()}
        first = None if fields["first"] is None else SEATS.index(fields["first"])
        pack = compile_source(self.game, self.source)
        both = (decks.get("A"), decks.get("B"))
        return Setup(pack, int(fields["seed"]), fields["options"], both, first, fields["position"])

    def _at(self, history: History, match: Match) -> "LiveGame":
        tables, last_shown = self.game.tables(state_of(match)), self._last_shown(history.events, (0, 0))
        return LiveGame(history, self.game, self.source, match, tables, last_shown)

    def _last_shown(self, events: Sequence[Json], before: tuple[int, ...]) -> tuple[int, ...]:
        shows_hidden, neutral_facts = self.game.shows_hidden, self.game.stored.neutral_facts
        first, second = before
        for event in events:
            facts = whole_facts(event["facts"], neutral_facts)
            first = event["move"] if shows_hidden(facts, "A") else first
            second = event["move"] if shows_hidden(facts, "B") else second
        return first, second

    def _replayed(self) -> Match:
        return continued(begin(self.game, self.setup()), self.history.moves, self.history.concession)

    def _checked(self, match: Match) -> Match:
        """Telling every event again is slow, so it is done only if the moves no longer lead to the stored table."""
        is_same = self.history.stored_table(OMNISCIENT) == self.game.table(state_of(match), OMNISCIENT)
        return match if is_same else Replay(self.game, self.record()).resume()

    # Who decides what

    @property
    def both_choose(self) -> bool:
        return _both_choose(self.history.mode, self.match)

    @property
    def seat_games(self) -> Sequence[SeatGame]:
        self._seat_games = self._seat_games or self._both_seat_games()
        return self._seat_games

    def _both_seat_games(self) -> list[SeatGame]:
        if self.both_choose:
            return [self._secret_game(seat, self.history.seats[seat].held) for seat in (0, 1)]
        to_act = state_of(self.match).to_act
        return [SeatGame(self.match, to_act == seat) for seat in (0, 1)]

    def _secret_game(self, seat: int, held: Sequence[str]) -> SeatGame:
        match = self.match
        state = _own_state(match, seat)
        if state is None:
            return SeatGame(match, False)
        private = Match(self.game, None, state, move_count(match))
        kind = secret_kind(match)
        for index, move in enumerate(held):
            later = private.clone()
            later.play(move)
            if state_of(later).to_act != seat or secret_kind(later) != kind:
                if index + 1 < len(held):
                    raise IllegalMove(msg("That is more than there is to choose"))
                # The last choice may turn everything face up, so this seat is shown the moment before it.
                return SeatGame(private, False)
            private = later
        return SeatGame(private, True)

    def legal_moves(self, seat: int) -> list[str]:
        seat_game = self.seat_games[seat]
        return seat_game.match.legal_moves() if seat_game.deciding else []

    def forced_move(self, seat: int) -> str | None:
        """The move that the server makes for a person who has no other.

        Another person sees how long the answer takes, so between people it is made only if that tells them nothing.
        """
        occupant = self.history.seats[seat]
        move = None if occupant.always_ask or occupant.bot else self.game.forced_move(self.legal_moves(seat))
        if move is None or occupant.never_ask or self.history.mode == "bot":
            return move
        return None if self.game.may_have_a_choice(state_of(self.seat_games[seat].match)) else move

    def suggestion(self, seat: int) -> list[str]:
        seat_game = self.seat_games[seat]
        return level_answers(seat_game.match.clone(), "easy", secrets.randbits(64)) if seat_game.deciding else []

    def take_back_point(self, seat: int) -> int | None:
        """The count of moves before this seat's last choice, unless a hidden card has come to light since."""
        for count, chooser in reversed(self.history.choices):
            if chooser == seat:
                return count if self.last_shown[seat] <= count else None
        return None

    # Entries

    def moved(self, seat: int, moves: Sequence[str], chosen: bool) -> Change:
        history = self.history
        if not self.seat_games[seat].deciding:
            raise IllegalMove(msg("It is not your turn"))
        if self.both_choose:
            return self.holding(seat, [*history.seats[seat].held, *moves])
        match, tables, made, events = playing.play(self.match, self.tables, moves, len(history.events), seat)
        waiting = _waiting(history.mode, match)
        skips = history.mode == "device" and waiting == [1 - seat] and history.would_repeat_a_number
        return Advance(Moved(seat, made, events, waiting, chosen, skips), match, tables)

    def holding(self, seat: int, held: list[str]) -> Change:
        history = self.history
        deciding = {seat: self._secret_game(seat, held).deciding, 1 - seat: self.seat_games[1 - seat].deciding}
        if waiting := [index for index in (0, 1) if deciding[index]]:
            return Held(seat, held, waiting)
        choices = {seat: held, 1 - seat: list(history.seats[1 - seat].held)}
        first = state_of(self.match).to_act
        moves = choices[first] + choices[1 - first]
        match, tables, made, events = playing.play(self.match, self.tables, moves, len(history.events), None)
        return Advance(Released(seat, made, events, _waiting(history.mode, match)), match, tables)

    def conceded(self, seat: int, reason: str) -> Advance:
        match, tables, _, events = playing.concede(self.match, self.tables, seat, reason)
        return Advance(Conceded(seat, moves=[], events=events, waiting=[], reason=reason), match, tables)

    def taken_back(self, count: int) -> Advance:
        match = continued(begin(self.game, self.setup()), self.history.moves[:count], None)
        return Advance(TakenBack(count, _waiting(self.history.mode, match)), match, self.game.tables(state_of(match)))


def dealt(record: Json, source: str, waiting: list[int]) -> Dealt:
    setup = {key: value for key, value in record.items() if key not in _PLAYED_FIELDS}
    played = {key: record[key] for key in _PLAYED_FIELDS}
    return Dealt({**setup, "pack": pack_digest(source)}, waiting=waiting, **played)


def dealt_live(match: Match, mode: str) -> Dealt:
    return dealt(match.record(), state_of(match).pack.source, _waiting(mode, match))


def continued(match: Match, moves: Sequence[str], concession: Json | None) -> Match:
    for move in moves:
        match.play(move)
    if concession:
        match.concede(concession["seat"], concession["reason"])
    return match


def _both_choose(mode: str, match: Match) -> bool:
    return mode == "friend" and secret_kind(match) is not None


def _own_state(match: Match, seat: int) -> State | None:
    state: State | None = (
        state_of(match) if state_of(match).to_act == seat else game_of(match).ahead(state_of(match), seat)
    )
    return state


def _waiting(mode: str, match: Match) -> list[int]:
    if _both_choose(mode, match):
        return [seat for seat in (0, 1) if _own_state(match, seat) is not None]
    return [] if match.result else [state_of(match).to_act]
