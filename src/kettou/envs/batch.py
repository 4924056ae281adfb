"""Many games at once, for self-play. `docs/environments.md` describes the arrays."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kettou.core.engine.state import NOBODY, State
from kettou.core.errors import IllegalMove, KettouError, invalid, reason_for
from kettou.core.match import Match
from kettou.core.text import Joined, msg
from kettou.envs._dealing import Dealer, Seeds
from kettou.envs._observing import reward_of

__all__ = ["Batch", "BatchStep"]

MOST_GAMES = 100_000


class BatchStep(NamedTuple):
    """Each array has a row for each game."""

    observations: NDArray[np.float32]  # of the seat to act
    masks: NDArray[np.int8]
    seats: NDArray[np.int8]  # 0 for A, and 1 for B
    rewards: NDArray[np.float32]  # A's, in a game that has just ended
    done: NDArray[np.bool_]  # the game has ended, and the first three arrays show the next one


class Batch:
    """`n` games, with the options of `kettou.new`. One that ends starts again by itself."""

    def __init__(self, game: str, n: int, **options: Any) -> None:
        if not isinstance(n, int | np.integer) or not 1 <= n <= MOST_GAMES:
            raise invalid(msg("must be a whole number from 1 to {n}", n=f"{MOST_GAMES:,}"), "n")
        self._seeds = Seeds(options.pop("seed", None))
        self._dealer = Dealer(game, options)
        self._spaces = self._dealer.spaces
        self._states: list[State] = []
        self.n = int(n)
        self.moves = list(self._spaces.moves)
        self.layout = dict(self._spaces.layout)

    def reset(self, seed: int | None = None) -> BatchStep:
        """Starts every game afresh. With a seed, these games repeat, and so do all that follow them."""
        self._states = [self._dealer.deal_bare(self._seeds.next(None if row else seed)) for row in range(self.n)]
        return self._shown(self._states, np.zeros(self.n, np.float32), np.zeros(self.n, np.bool_))

    def step(self, actions: ArrayLike) -> BatchStep:
        """Makes a move in each game. If any of them is illegal, none is made."""
        rewards, done = np.zeros(self.n, np.float32), np.zeros(self.n, np.bool_)
        return self._shown(self._played(self._checked(actions), rewards, done), rewards, done)

    def _checked(self, actions: ArrayLike) -> list[int]:
        if not self._states:
            raise KettouError(msg("Call reset() before step()"))
        numbers = np.asarray(actions)
        if numbers.shape != (self.n,) or numbers.dtype.kind not in "iu":
            found = {"shape": numbers.shape, "type": numbers.dtype}
            raise invalid(msg("must be {n} whole numbers, not {type} of shape {shape}", n=self.n, **found), "actions")
        existing = numbers.clip(0, len(self._spaces.moves) - 1)
        is_legal = (numbers == existing) & (self._masks[np.arange(self.n), existing] == 1)
        chosen: list[int] = numbers.tolist()
        if not is_legal.all():
            self._refuse(row := int(is_legal.argmin()), chosen[row])
        return chosen

    def _refuse(self, row: int, action: int) -> None:
        try:
            Match(self._dealer.game, None, self._states[row]).play(self._spaces.move(action))
        except IllegalMove as error:
            raise IllegalMove(Joined([f"actions[{row}]", reason_for(error)], ": ")) from None

    def _played(self, actions: list[int], rewards: NDArray[np.float32], done: NDArray[np.bool_]) -> Iterator[State]:
        """Each game is observed as soon as it has moved, while it is still in the processor's cache."""
        # A pack's effect that never ends breaks a game off half way, and then only a reset can mend the batch.
        states, self._states = self._states, []
        for row, state in enumerate(states):
            state.apply(actions[row])
            if state.winner != NOBODY:
                rewards[row], done[row] = reward_of(state, 0), True
                states[row] = self._dealer.deal_bare(self._seeds.next())
            yield states[row]
        self._states = states

    def _shown(self, states: Iterable[State], rewards: NDArray[np.float32], done: NDArray[np.bool_]) -> BatchStep:
        observations, self._masks, seats = self._spaces.rows(states, self.n)
        return BatchStep(observations, self._masks.copy(), seats, rewards, done)
