"""What the suite must be told about a game. It is said from the rulebook, and never asks the engine's `sample`."""

from abc import ABC, abstractmethod

SEATS = ("A", "B")


def other(seat):
    return "B" if seat == "A" else "A"


class Referee(ABC):
    """A `viewer` is a seat, or `None` for a spectator. A `position` is what `match.position()` gives."""

    most_decisions: int  # the rules end every game before this

    def decks(self, cards, random):
        """The decks of a random game, unless they are built in it."""
        return {}

    @abstractmethod
    def played(self, move):
        """The card that this move plays for all to see, if any."""

    @abstractmethod
    def pieces(self, position):
        """A count of everything that is conserved."""

    @abstractmethod
    def check_limits(self, position, between_actions):
        """Asserts what the rules say of any table."""

    @abstractmethod
    def known(self, match, viewer):
        """The match's position, less all that the rules hide from `viewer`."""

    @abstractmethod
    def as_seen(self, match, move):
        """What others learn of a move as it is made. Two moves that they cannot tell apart give the same."""

    @abstractmethod
    def is_showing(self, facts):
        """Whether the rules, in this event, show something that a position does not keep."""

    @abstractmethod
    def disguised(self, position, viewer, cards, random):
        """A position that differs only in what `viewer` cannot know. `cards` is from `match.cards()`."""

    @abstractmethod
    def check_sample(self, sampled, seat, match, history, cards):
        """Asserts that a sample's position fits all that `seat` saw in `match`; `history` has its positions."""
