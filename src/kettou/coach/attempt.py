"""How far a learner has got in a lesson or a puzzle. It follows from their inputs alone, so nothing is stored."""

from dataclasses import dataclass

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
    """Plays the only move, if there is only one and it does not end the learner's turn."""
    moves = match.legal_moves()
    is_forced = len(moves) == 1 and (match._state.to_act != LEARNER or moves[0] != match._game.ends_turn)
    if is_forced:
        match.play(moves[0])
    return is_forced
