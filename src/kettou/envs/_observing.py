"""What every environment gives an agent: one seat's view as a vector, and the numbers of its legal moves."""

import reprlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from kettou.core.contract.game import AnyGame
from kettou.core.contract.observer import write_mask
from kettou.core.engine.state import DRAW, NOBODY, Pack, State
from kettou.core.errors import IllegalMove
from kettou.core.text import msg


class Observed(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Spaces:
    """The observations and the actions of one pack. Every array that it gives is new."""

    def __init__(self, game: AnyGame, pack: Pack) -> None:
        self.moves = pack.move_names
        self._observer = game.observer(pack)
        self.layout = self._observer.layout.parts
        self._blank = np.array(self._observer.layout.blank, np.float32)
        self.size = len(self._blank)

    def vector(self, state: State, seat: int, viewer: int) -> NDArray[np.float32]:
        vector = self._blank.copy()
        self._observer.write(state, seat, viewer, vector.data, 0)
        return vector

    def observed(self, state: State, seat: int) -> Observed:
        mask = np.zeros(len(self.moves), np.int8)
        if state.to_act == seat:
            write_mask(state, mask.data, 0)
        return {"observation": self.vector(state, seat, seat), "action_mask": mask}

    def rows(
        self, states: Iterable[State], count: int
    ) -> tuple[NDArray[np.float32], NDArray[np.int8], NDArray[np.int8]]:
        """For each state's seat to act: its observation, its mask, and which seat that is."""
        vectors, masks = np.empty(count * self.size, np.float32), np.zeros(count * len(self.moves), np.int8)
        write_row, blank, numbers, marks = self._observer.write_row, self._blank.data, vectors.data, masks.data
        seats = [write_row(state, blank, numbers, marks, row) for row, state in enumerate(states)]
        return vectors.reshape(count, -1), masks.reshape(count, -1), np.array(seats, np.int8)

    def move(self, action: Any) -> str:
        """It may be illegal."""
        try:
            if 0 <= action < len(self.moves):
                return self.moves[int(action)]
        except (TypeError, ValueError):
            pass
        why = msg(
            "An action is a whole number from 0 to {n}, not {value}", n=len(self.moves) - 1, value=reprlib.repr(action)
        )
        raise IllegalMove(why)


@lru_cache(maxsize=8)
def spaces_for(game: AnyGame, pack: Pack) -> Spaces:
    return Spaces(game, pack)


def reward_of(state: State, seat: int) -> float:
    return 0.0 if state.winner in (NOBODY, DRAW) else 1.0 if state.winner == seat else -1.0
