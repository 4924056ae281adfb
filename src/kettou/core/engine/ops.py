# Compiled by mypyc.
"""What an effect is compiled into. `S` is a game's state, and `C` its note of whose card is acting.

A state holds cards, and a card holds these, so a card cannot name the state: it holds them as `AnyOp` and the like.
"""

from __future__ import annotations

from typing import Any, Final, Generic, TypeVar

S = TypeVar("S")
C = TypeVar("C")

ODDS_OF_A_CONDITION: Final = 0.6


class Op(Generic[S, C]):
    """One step of an effect."""

    def run(self, state: S, source: C, /) -> None:
        raise NotImplementedError

    def branches(self) -> list[tuple[list[AnyOp], float]]:
        """The runs of steps that it holds, each with how often it is likely to happen."""
        return []


class Quantity(Generic[S, C]):
    """A number that both players can work out from the table."""

    def value(self, state: S, source: C, /) -> int:
        raise NotImplementedError


class Condition(Generic[S, C]):
    """A question about public facts alone."""

    def holds(self, state: S, source: C, /) -> bool:
        raise NotImplementedError


AnyOp = Op[Any, Any]
AnyQuantity = Quantity[Any, Any]
AnyCondition = Condition[Any, Any]


def likely_steps(ops: list[AnyOp], odds: float = 1.0) -> list[tuple[AnyOp, float]]:
    """These steps and all that they hold, each with how often it is likely to happen."""
    found: list[tuple[AnyOp, float]] = []
    for op in ops:
        found.append((op, odds))
        for branch, share in op.branches():
            found += likely_steps(branch, odds * share)
    return found


def all_hold(conditions: list[Condition[S, C]], state: S, source: C) -> bool:
    return all(condition.holds(state, source) for condition in conditions)
