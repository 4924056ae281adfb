"""What both adapters give an agent: one seat's view as a vector, and the numbers of its legal moves."""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from kettou.core.engine.state import SEATS
from kettou.core.inside import game_of, state_of
from kettou.core.match import Match

LARGEST = 10_000.0


def parts_of(match: Match, seat: int) -> dict[str, list[float]]:
    game, state = game_of(match), state_of(match)
    parts = game.observe(state.pack, game.table(state, seat), SEATS[seat], state.decision)
    return {"to act": [state.to_act == seat], **parts}


def layout_of(match: Match) -> dict[str, slice]:
    sizes = {name: len(part) for name, part in parts_of(match, 0).items()}
    return {
        name: slice(end - size, end)
        for (name, size), end in zip(sizes.items(), accumulate(sizes.values()), strict=True)
    }


def vector_of(match: Match, seat: int) -> NDArray[np.float32]:
    numbers = [number for part in parts_of(match, seat).values() for number in part]
    return np.array(numbers, np.float32).clip(-1, LARGEST)


def reward_of(match: Match, seat: str) -> float:
    return 0.0 if match.result in (None, "draw") else 1.0 if match.result == seat else -1.0
