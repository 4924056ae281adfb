# Compiled by mypyc.
"""The places where a goddess's own rule joins the game. The turn and the attack know no mechanic by name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kettou.core.engine.rng import Rng
from kettou.core.engine.state import Json
from kettou.core.text import Term, Text
from kettou.games.sakura.model.state import Player, SakuraState

if TYPE_CHECKING:
    from kettou.games.sakura.language.registry import Language


class Mechanic:
    """Keeps what it needs in a player's `marks`. If it has `values`, its id is a field of positions and tables."""

    def __init__(self, term: Term, moves: list[str], values: dict[str, Text]) -> None:
        self.id = term.id
        self.term = term
        self.moves = moves
        self.values = values
        self.gives_faces = False  # whether its values are also the names of its goddess's cards' faces

    def belongs_to(self, player: Player) -> bool:
        return self in player.pool.mechanics

    def teach(self, language: Language) -> None:
        """Adds its phrases to the effect language."""

    def narrate(self, facts: Json, player: Text) -> Text | None:
        """The log's line for an event whose type is this mechanic's id."""
        return None

    # Called for a player who has the mechanic.

    def before_reshuffle(self, state: SakuraState, seat: int) -> None:
        pass

    def in_end_phase(self, state: SakuraState, seat: int) -> None:
        pass

    def after_dropped_phase(self, state: SakuraState, seat: int) -> None:
        pass

    def face(self, owner: Player) -> int:
        return owner.mark(self.id)

    def is_secret(self, player: Player) -> bool:
        return False

    def guess(self, player: Player, rng: Rng) -> None:
        if self.is_secret(player):
            player.set_mark(self.id, rng.below(len(self.values)))

    def value(self, player: Player) -> str:
        return list(self.values)[player.mark(self.id)]

    def set_up(self, player: Player, value: str) -> None:
        """Takes its field from a position."""
        player.set_mark(self.id, list(self.values).index(value))
