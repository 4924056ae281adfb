"""The puzzles, and an opponent who defends as well as can be."""

from functools import cache, lru_cache
from typing import Any, Literal

from kettou._api import from_position
from kettou.coach.attempt import LEARNER, Attempt, make_forced_move
from kettou.coach.proof import Prover
from kettou.core.contract.game import AnyGame
from kettou.core.errors import IllegalMove
from kettou.core.input.files import read_yaml
from kettou.core.input.schema import Fields, checked
from kettou.core.inside import state_of
from kettou.core.match import Match
from kettou.core.text import msg, msg_in

GRADES = {1: msg_in("grade", "Gentle"), 2: msg_in("grade", "Tricky"), 3: msg_in("grade", "Deep")}


class Puzzle(Fields):
    grade: Literal[1, 2, 3]
    decisions: int  # in the shortest proof
    position: dict[str, Any]


class _PuzzlesFile(Fields):
    puzzles: list[Puzzle]


@cache
def puzzles_of(game: AnyGame) -> list[Puzzle]:
    return checked(_PuzzlesFile, read_yaml(game.coaching.folder / "puzzles.yaml")).puzzles


def attempt_puzzle(game: AnyGame, index: int, inputs: tuple[str, ...], with_hint: bool = False) -> Attempt:
    start, match = state_of(_played(game, index, ())), _played(game, index, inputs).clone()
    verdict = game.coaching.verdict(start, state_of(match))
    if verdict is not None:
        return Attempt(match, "solved" if verdict else "failed")
    if not with_hint:
        return Attempt(match, "going")
    move = Prover(game, start).winning_move(state_of(match))
    return Attempt(match, "failed") if move is None else Attempt(match, "going", 0, (start.pack.move_names[move],))


@lru_cache(maxsize=512)
def _played(game: AnyGame, index: int, inputs: tuple[str, ...]) -> Match:
    """Kept, because each reply takes a search, and every request brings the whole attempt again."""
    if not inputs:
        return from_position(puzzles_of(game)[index].position)
    start, match = state_of(_played(game, index, ())), _played(game, index, inputs[:-1]).clone()
    if game.coaching.verdict(start, state_of(match)) is not None:
        raise IllegalMove(msg("The game is over"))
    match.play(inputs[-1])
    while game.coaching.verdict(start, state_of(match)) is None:
        if make_forced_move(match):
            continue
        if state_of(match).to_act == LEARNER:
            break
        match.play(start.pack.move_names[Prover(game, start).best_reply(state_of(match))])
    return match
