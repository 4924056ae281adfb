"""A lesson is a position, and steps that each say something and may ask for a move."""

from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from pydantic import Field

from kettou._api import from_position
from kettou.coach.attempt import Attempt, make_forced_move
from kettou.core.contract.game import AnyGame
from kettou.core.errors import IllegalMove
from kettou.core.input.files import read_yaml
from kettou.core.input.schema import Fields, Wording, checked
from kettou.core.match import Match
from kettou.core.text import msg

NEXT = "next"  # the input for a step that is only read


class LessonStep(Fields):
    say: Wording
    point: str = ""  # a CSS selector for the part of the board that is meant
    ask: list[str] = Field(default_factory=list)  # any one of these moves; * stands for any card
    replies: list[str] = Field(default_factory=list)  # the opponent's, but for forced ones


class Lesson(Fields):
    title: Wording
    position: dict[str, Any]
    steps: list[LessonStep]  # the last one sums up


class _LessonsFile(Fields):
    lessons: list[Lesson]


@cache
def lessons_of(game: AnyGame) -> list[Lesson]:
    return checked(_LessonsFile, read_yaml(game.coaching.folder / "lessons.yaml")).lessons


def attempt_lesson(lesson: Lesson, inputs: tuple[str, ...]) -> Attempt:
    if len(inputs) >= len(lesson.steps):
        raise IllegalMove(msg("The game is over"))
    match = from_position(lesson.position)
    for step, given in zip(lesson.steps, inputs, strict=False):
        if given not in _wanted(step, match):
            if given != NEXT:
                match.play(given)  # if the rules themselves refuse it, their reason teaches more
            raise IllegalMove(msg("That is allowed, but this step asks for something else."))
        for move in [given, *step.replies] if step.ask else step.replies:
            match.play(move)
            while make_forced_move(match):
                pass
    if len(inputs) == len(lesson.steps) - 1:
        return Attempt(match, "solved", len(inputs))
    return Attempt(match, "going", len(inputs), _wanted(lesson.steps[len(inputs)], match))


def _wanted(step: LessonStep, match: Match) -> tuple[str, ...]:
    if not step.ask:
        return (NEXT,)
    return tuple(move for move in match.legal_moves() if any(fnmatchcase(move, pattern) for pattern in step.ask))
