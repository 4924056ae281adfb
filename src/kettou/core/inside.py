"""Internal: the one way for the rest of Kettou to look inside a `Match` or a `Seat`.

What is given for a match holds every secret. What is given for a seat holds only what that seat knows.
"""

from dataclasses import replace
from typing import Any, cast

from kettou.core.contract.game import AnyGame, Setup
from kettou.core.engine.event_log import EventLog
from kettou.core.engine.state import State
from kettou.core.errors import IllegalMove
from kettou.core.match import Match, Seat, begin
from kettou.core.packs.art import without_art


def game_of(playing: Match | Seat) -> AnyGame:
    return playing._game


def index_of(seat: Seat) -> int:
    return seat._index


def state_of(match: Match) -> State:
    """The match's own state, to be read or cloned. Only the match may play on it."""
    return match._state


def setup_of(match: Match) -> Setup[Any]:
    """What the game started from. A sample has none, and refuses."""
    return match._real_setup()


def move_count(match: Match) -> int:
    return match._count


def moves_made(match: Match) -> list[str]:
    return match._moves()


def after_moves(match: Match, count: int) -> Match:
    """The same game when only this many of its moves had been made."""
    then = begin(match._game, match._real_setup())
    for move in match._moves()[:count]:
        then.play(move)
    return then


def play_unguarded(match: Match, move: str) -> None:
    """`match.play`, for a copy that is thrown away if the move breaks off. It does not replay the game to mend it."""
    if not match._state.apply_named(move):
        raise IllegalMove(match._refusal(move))
    match._history = (move, match._history)
    match._count += 1


def event_log(match: Match) -> EventLog:
    return match._event_log()


def world_for(seat: Seat, seed: int) -> State:
    """The state of `seat.sample(seed)`, which is the caller's to play on."""
    return seat._world(seed)


def without_its_art(match: Match) -> Match:
    """For sending to another process, where it arrives as the same match with no pictures in its pack."""
    return cast(Match, _Artless(match))


class _Artless:
    def __init__(self, match: Match) -> None:
        self.match = match

    def __reduce__(self) -> tuple[Any, ...]:
        rebuild, (game, setup, *rest) = self.match.__reduce__()
        return rebuild, (game, replace(setup, pack=without_art(setup.pack)), *rest)
