"""The bots that do not search."""

from kettou.core.engine.rng import seeded
from kettou.core.errors import IllegalMove
from kettou.core.inside import game_of, world_for
from kettou.core.match import Seat
from kettou.core.text import msg


def moves_of(seat: Seat) -> list[str]:
    moves = seat.legal_moves()
    if not moves:
        raise IllegalMove(msg("This seat has nothing to decide now"))
    return moves


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._rng = seeded(seed)

    def choose(self, seat: Seat) -> str:
        return self._rng.choice(moves_of(seat))


class EasyBot:
    """Follows the game's own rules of thumb, in one world that fits what the seat has seen."""

    def __init__(self, seed: int) -> None:
        self._rng = seeded(seed)

    def choose(self, seat: Seat) -> str:
        moves = moves_of(seat)
        if len(moves) == 1:
            return moves[0]
        world = world_for(seat, self._rng.word())
        return world.pack.move_names[game_of(seat).easy_move(world, self._rng)]
