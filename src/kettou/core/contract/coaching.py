"""What a game gives to those who teach it: its texts, its memory aid, and what counts as a puzzle."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Generic, TypeVar

from kettou.core.contract.guide import Guide
from kettou.core.engine.state import Json, State
from kettou.core.text import Text

S = TypeVar("S", bound=State)


class Coaching(ABC, Generic[S]):
    folder: Path  # holds rules.yaml, lessons.yaml and puzzles.yaml
    goal: Text  # of every puzzle
    remembered: tuple[str, ...] = ()  # a seat's fields of the table that the other seat fills from memory alone

    @abstractmethod
    def recollection(self, state: S, seat: int) -> Json:
        """What `seat` has seen of the other's cards, and what they may still hold, for the game's `memory.html`."""

    @abstractmethod
    def as_puzzle(self, state: S) -> Json | None:
        """The position to try, if a puzzle could begin here for the seat to act."""

    @abstractmethod
    def verdict(self, start: S, state: S) -> bool | None:
        """Whether the seat to act at `start` has reached the goal or missed it; `None` while that is open."""

    @abstractmethod
    def decks(self, state: S) -> object:
        """All that a puzzle does not show. It compares unequal once a move has touched any of it."""

    def is_hopeless(self, guide: Guide[S], state: S, seat: int) -> bool:
        """Whether it is plain that the goal cannot be reached. This only shortens a search."""
        return False
