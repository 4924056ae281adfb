"""Internal: the built-in bots. Each gets a seat, never the match, and knows no game by name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from kettou.bots.simple import EasyBot, RandomBot
from kettou.core.match import Seat
from kettou.core.text import Text, msg, msg_in


class Bot(Protocol):
    """Anything that picks one of a seat's legal moves."""

    def choose(self, seat: Seat) -> str: ...


@dataclass(frozen=True)
class Level:
    name: Text
    description: Text
    make: Callable[[int, float | None, int | None], Bot]  # from a seed, seconds and simulations


LEVELS = {
    "random": Level(
        msg_in("bot", "Random"),
        msg("Makes any legal move."),
        lambda seed, seconds, simulations: RandomBot(seed),
    ),
    "easy": Level(
        msg_in("bot", "Easy"),
        msg("Plays sensibly, without planning far."),
        lambda seed, seconds, simulations: EasyBot(seed),
    ),
}
