"""Many games at once, for self-play. `docs/environments.md` describes the arrays."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kettou.core.engine.state import NOBODY
from kettou.core.errors import IllegalMove, KettouError, invalid, quoted, reason_for
from kettou.core.inside import state_of
from kettou.core.match import Match
from kettou.core.text import msg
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
        self._matches: list[Match] = []
        self.n = int(n)
        self.moves = list(self._spaces.moves)
        self.layout = dict(self._spaces.layout)

    def reset(self, seed: int | None = None) -> BatchStep:
        """Starts every game afresh. With a seed, these games repeat, and so do all that follow them."""
        self._matches = [self._dealer.deal(self._seeds.next(None if row else seed)) for row in range(self.n)]
        return self._arrays({})

    def step(self, actions: ArrayLike) -> BatchStep:
        """Makes a move in each game. If any of them is illegal, none is made."""
        rewards: dict[int, float] = {}
        for row, (match, move) in enumerate(zip(self._matches, self._legal_moves(actions), strict=True)):
            match.play(move)
            if state_of(match).winner != NOBODY:
                rewards[row] = reward_of(match, "A")
                self._matches[row] = self._dealer.deal(self._seeds.next())
        return self._arrays(rewards)

    def _legal_moves(self, actions: ArrayLike) -> list[str]:
        if not self._matches:
            raise KettouError(msg("Call reset() before step()"))
        numbers = np.asarray(actions)
        if numbers.shape != (self.n,) or numbers.dtype.kind not in "iu":
            raise invalid(msg("must be {n} whole numbers, not {value}", n=self.n, value=quoted(actions)), "actions")
        chosen: list[int] = numbers.tolist()
        for row, (match, action) in enumerate(zip(self._matches, chosen, strict=True)):
            if action not in state_of(match).moves:
                self._refuse(row, action)
        return [self._spaces.moves[action] for action in chosen]

    def _refuse(self, row: int, action: int) -> None:
        try:
            self._matches[row].clone().play(self._spaces.move(action))
        except IllegalMove as error:
            raise IllegalMove(msg("{place}: {why}", place=f"actions[{row}]", why=reason_for(error))) from None

    def _arrays(self, rewards: dict[int, float]) -> BatchStep:
        states = [state_of(match) for match in self._matches]
        seats = np.array([state.to_act for state in states], np.int8)
        step = BatchStep(*self._spaces.rows(states), seats, np.zeros(self.n, np.float32), np.zeros(self.n, np.bool_))
        for row, reward in rewards.items():
            step.rewards[row], step.done[row] = reward, True
        return step
