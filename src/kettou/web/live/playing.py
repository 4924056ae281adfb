# Compiled by mypyc.
"""Plays a live game's moves. Each is played once, on a copy of the match, while its events are noted."""

from collections.abc import Sequence
from typing import NamedTuple

from kettou.core.engine.events import Recorder, TooManyEvents
from kettou.core.engine.state import SEATS, Json
from kettou.core.engine.tables import Tables
from kettou.core.inside import game_of, move_count, play_unguarded, state_of
from kettou.core.match import Match
from kettou.core.text import msg
from kettou.web.bots.turns import secret_kind
from kettou.web.http.errors import Refusal
from kettou.web.settings import MAX_ACTION_EVENTS, MAX_GAME_EVENTS


class Sequel(NamedTuple):
    match: Match
    tables: Tables
    moves: list[str]
    events: list[Json]


def play(match: Match, tables: Tables, moves: Sequence[str], events_so_far: int, seat: int | None) -> Sequel:
    """With a `seat`, this stops before the first later move that the seat cannot make, or that passes a limit.

    Once a move may have shown something, it stands: to refuse it for a later one would let a seat peek.
    """
    most_events = min(MAX_ACTION_EVENTS, MAX_GAME_EVENTS - events_so_far)
    later, recorder = _listened_to(match, tables)
    recorder.most_events = most_events
    kind, made = secret_kind(match), list[str]()
    for move in moves:
        if made and seat is not None and not _may_go_on(later, seat, kind, move):
            break
        try:
            recorder.move += 1
            play_unguarded(later, move)
            recorder.close_move()
        except TooManyEvents:
            if made and seat is not None and not kind:
                return play(match, tables, made, events_so_far, seat)
            raise _past_limit(most_events) from None
        made.append(move)
    return _finished(later, recorder, made)


def concede(match: Match, tables: Tables, seat: int, reason: str) -> Sequel:
    later, recorder = _listened_to(match, tables)
    recorder.move += 1
    later.concede(SEATS[seat], reason)
    recorder.close_move()
    return _finished(later, recorder, [])


def _may_go_on(match: Match, seat: int, secret: str | None, move: str) -> bool:
    """A run of secret choices shows nothing, so a wrong one among them is left to be refused."""
    return state_of(match).to_act == seat and (secret_kind(match) == secret if secret else move in match.legal_moves())


def _listened_to(match: Match, tables: Tables) -> tuple[Match, Recorder]:
    later = match.clone()
    state = state_of(later)
    recorder = state.listener = Recorder(state, game_of(match).tables, tables)
    recorder.move = move_count(match)
    return later, recorder


def _finished(match: Match, recorder: Recorder, moves: list[str]) -> Sequel:
    recorder.state.listener = None
    return Sequel(match, recorder.tables, moves, recorder.events)


def _past_limit(most_events: int) -> Refusal:
    if most_events < MAX_ACTION_EVENTS:
        why = msg(
            "That would take this game past the limit of {n} events. It can still be conceded.",
            n=f"{MAX_GAME_EVENTS:,}",
        )
        return Refusal("too_many", why)
    return Refusal("too_large", msg("That move makes more happen than the limit of {n} events", n=MAX_ACTION_EVENTS))
