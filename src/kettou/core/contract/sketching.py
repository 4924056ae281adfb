"""What a game gives to the analysis board, on which a person sets a table up from what they can see.

A *sketch* is a position in which some cards are unknown. The game's `sketch.html` draws the form for one.
"""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from kettou.core.engine.state import Json, Pack, State
from kettou.core.errors import Problem

S = TypeVar("S", bound=State)
P = TypeVar("P", bound=Pack)


class Sketching(ABC, Generic[S, P]):
    @abstractmethod
    def blank(self, pack: P) -> Json:
        """A sketch to start from, in which A is the person."""

    @abstractmethod
    def whole(self, sketch: Json, pack: P) -> Json:
        """With every field, and with the unknown cards that the rules say are there. Only its shape is checked."""

    @abstractmethod
    def doubts(self, sketch: Json, state: S) -> list[Problem]:
        """Why no game could come to this whole sketch, though the engine can play its `state`."""

    @abstractmethod
    def hides_cards(self, sketch: Json, seat: str) -> bool:
        """Whether the whole sketch leaves unknown a card that this seat would know."""

    @abstractmethod
    def seen_in(self, sketch: Json, seat: str) -> list[str]:
        """The seat's `seen`, if the other seat made this whole sketch, and so knows all that it names."""

    @abstractmethod
    def as_known(self, state: S, viewer: int) -> Json:
        """The table as a sketch by this seat, or by someone who sees every card."""

    @abstractmethod
    def tells_all(self, state: S) -> bool:
        """Whether nothing is under way that a sketch would leave out."""

    def without_guesses(self, sketch: Json, state: S, start: Json) -> Json:
        """The sketch, with each card unknown again that the whole sketch `start` left so, unless it has been drawn."""
        return sketch
