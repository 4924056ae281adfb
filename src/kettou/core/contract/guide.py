# Compiled by mypyc.
"""What a game tells the bots that search: how a position looks to a seat, and where to look."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, Generic, TypeVar

from kettou.core.engine.rng import Rng
from kettou.core.engine.state import State

if TYPE_CHECKING:
    from kettou.core.decks.deck import Deck

S = TypeVar("S", bound=State)

Inputs = dict[str, float]
NO_FAMILY: Final = -1


class Features:
    """Numbers the things that can be said of a position. Each stands for some named inputs of the evaluation.

    A card's feature is made of what the card does, never of its id, so weights carry over to any pack.
    """

    def __init__(self) -> None:
        self.inputs: list[Inputs] = []

    def of(self, inputs: Inputs) -> int:
        self.inputs.append(inputs)
        return len(self.inputs) - 1

    def flag(self, name: str) -> int:
        return self.of({name: 1.0})


class CountFeature:
    """A feature for each value of a small count. Neighbouring values share inputs, and so learn from each other."""

    def __init__(self, features: Features, names: list[str], least: int, most: int) -> None:
        self.least = least
        self.most = most
        self.first = len(features.inputs)
        middle = (least + most) // 2
        for value in range(least, most + 1):
            inputs: Inputs = {}
            for name in names:
                inputs[name] = 2.0 * (value - middle) / (most - least)
                inputs[f"{name} = {value}"] = 1.0
            features.of(inputs)

    def at(self, value: int) -> int:
        return self.first + max(self.least, min(value, self.most)) - self.least


def prefixed(prefix: str, inputs: Inputs) -> Inputs:
    return {f"{prefix}: {name}": value for name, value in inputs.items() if value}


class Sink:
    """Takes in a position's features."""

    def add(self, feature: int, amount: float) -> None:
        raise NotImplementedError


class Guide(Generic[S]):
    """One game's advice for one pack. It never changes, so searches share it."""

    def __init__(self, weights: str, drafts: bool) -> None:
        self.weights = weights  # the file of the learnt evaluation
        self.drafts = drafts  # whether a seat with no deck builds one as part of the game
        self.features = Features()

    def describe(self, state: S, seat: int, sink: Sink) -> None:
        """Gives the features of what `seat` knows, and of nothing else."""
        raise NotImplementedError

    def imagine(self, state: S, seat: int, rng: Rng) -> S:
        """A sample for `seat`. It may lean toward what a sensible opponent would have done."""
        raise NotImplementedError

    def imagine_for_proof(self, state: S, seat: int, rng: Rng) -> S:
        """A sample to try a forced win in. An answer that few players would hold must still turn up."""
        return self.imagine(state, seat, rng)

    def random_deck(self, rng: Rng) -> Deck:
        """A playable deck, for practice and for games with equal decks."""
        raise NotImplementedError

    def turn(self, state: S) -> int:
        """A number that changes when a turn ends."""
        raise NotImplementedError

    def turns_ahead(self, state: S) -> int:
        """How many turns a search from here should cover, this one included; 0 for just the move."""
        raise NotImplementedError

    def turns_beyond(self, state: S) -> int:
        """How many turns past those it pays to play out, to tell the best few moves apart."""
        raise NotImplementedError

    def family(self, move: int) -> int:
        """A small number that is shared by moves that do the same, and differ only in how they are paid for."""
        return NO_FAMILY

    def is_gamble(self, state: S, move: int) -> bool:
        """Whether the move turns up enough hidden cards that one world says little of it."""
        raise NotImplementedError

    def may_win_this_turn(self, state: S, seat: int) -> bool:
        """False when it is plain that `seat` cannot force a win before this turn ends."""
        raise NotImplementedError

    def variety(self, state: S) -> float:
        """How much of the odds of winning, as a logarithm, it is worth giving up here to be harder to read."""
        raise NotImplementedError

    def candidates(self, state: S) -> list[int]:
        """The moves worth trying deep in a search. The first move of a line may be any."""
        return state.moves

    def winner(self, state: S) -> int:
        """Who has won, or will whatever is played; `DRAW`; or `NOBODY`."""
        return state.winner
