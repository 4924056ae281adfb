"""A worker's part in reviewing a finished game, or playing on from one of its moves.

Nothing vouches for an uploaded record's moves, so they too are played here, under the worker's caps.
"""

from collections.abc import Callable
from typing import NamedTuple

from kettou.coach.branching import branch
from kettou.coach.review import Mistake, review
from kettou.core.engine.state import SEATS, Json
from kettou.core.errors import invalid
from kettou.core.inside import after_moves
from kettou.core.match import Match
from kettou.core.replay import Replay
from kettou.core.text import msg
from kettou.games import find_game
from kettou.locale import LANGUAGES

_BEGINNING = ("decks", "first", "position")  # of a record's fields

FinishedGame = Match | Json  # or its record


class Offshoot(NamedTuple):
    match: Match
    seat: int
    origin: Json  # how the old game began


def review_of(finished: FinishedGame, seat: int, progress: Callable[[float], None]) -> Json:
    """As it is stored, with its mistakes in every language."""
    found = review(match_of(finished), seat, progress)
    mistakes = {language: [_written(each, language) for each in found.mistakes] for language in LANGUAGES}
    return {"chances": [round(chance, 4) for chance in found.chances], "opens_at": found.opens_at, "mistakes": mistakes}


def _written(mistake: Mistake, language: str) -> Json:
    played, better = (
        {
            "label": each.label.render(language),
            "chance": each.chance,
            "line": [step.render(language) for step in each.line],
        }
        for each in (mistake.played, mistake.better)
    )
    return {"moves_before": mistake.moves_before, "played": played, "better": better}


def offshoot_of(finished: FinishedGame, moves: int, seat: str | None, seed: int) -> Offshoot:
    """With no `seat`, it is for the one to act after this many moves."""
    whole = match_of(finished)
    origin = {key: value for key, value in after_moves(whole, 0).record().items() if key in _BEGINNING}
    match = after_moves(whole, moves)
    if match.result:
        raise invalid(msg("The game is over by then. Step back, and play from there."))
    index = SEATS.index(seat or match.to_act)
    return Offshoot(branch(match, index, seed), index, origin)


def match_of(finished: FinishedGame) -> Match:
    return finished if isinstance(finished, Match) else Replay(find_game(finished["game"]), finished).resume()
