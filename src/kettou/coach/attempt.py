"""How far a learner has got in a lesson or a puzzle. It follows from their inputs alone, so nothing is stored."""

from dataclasses import dataclass

from kettou.core.engine.state import SEATS
from kettou.core.inside import game_of
from kettou.core.match import Match

LEARNER = 0  # the seat
MOST_INPUTS = 60


@dataclass(frozen=True)
class Attempt:
    match: Match
    status: str  # "going", "solved" or "failed"
    step: int = 0  # of a lesson
    wanted: tuple[str, ...] = ()  # the moves that a lesson asks for now, or the one that a puzzle's hint shows


def make_forced_move(match: Match) -> bool:
    """Plays the learner's forced move, or the opponent's only one, and says whether there was such a move."""
    moves = match.legal_moves()
    is_forced = game_of(match).forced_move(moves) is not None if match.to_act == SEATS[LEARNER] else len(moves) == 1
    if is_forced:
        match.play(moves[0])
    return is_forced
