# Compiled by mypyc.
"""The places where a goddess's own rule joins the game. The turn and the attack know no mechanic by name."""

from __future__ import annotations

from typing import Any

from kettou.core.engine.state import Frame, Json
from kettou.core.text import Term, Text

Marks = dict[str, int]  # what mechanics keep for one player; a mark that is missing is 0


class Mechanic:
    """If it has `values`, its id is a field of positions and tables, and the mark of that name says which holds."""

    def __init__(self, term: Term, moves: list[str], values: dict[str, Text]) -> None:
        self.id = term.id
        self.term = term
        self.moves = moves
        self.values = values
        self.gives_faces = False  # whether its values are also the names of its goddess's cards' faces

    def value(self, marks: Marks) -> str:
        return list(self.values)[marks.get(self.id, 0)]

    def is_secret(self, marks: Marks) -> bool:
        return False

    def marks_for(self, value: str) -> Marks:
        """What a position means by giving its field this value."""
        return {self.id: list(self.values).index(value)}

    def narrate(self, facts: Json, player: Text) -> Text | None:
        """The log's line for an event whose type is this mechanic's id."""
        return None

    # What happens at each of these moments, for a seat that has the mechanic.

    def before_reshuffle(self, seat: int) -> list[Frame[Any]]:
        return []

    def in_end_phase(self, seat: int) -> list[Frame[Any]]:
        return []

    def after_dropped_phase(self, seat: int) -> list[Frame[Any]]:
        return []
