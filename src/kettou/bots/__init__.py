"""Internal: the built-in bots. Each gets a seat, never the match, and knows no game by name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, cast

from kettou.bots.simple import EasyBot, RandomBot
from kettou.core.errors import invalid, quoted
from kettou.core.match import Seat
from kettou.core.text import Text, msg, msg_in

HARD_SECONDS = 1.0
NORMAL_SECONDS = 0.1
CASUAL_SIMULATIONS = 20


class Bot(Protocol):
    """Anything that picks one of a seat's legal moves."""

    def choose(self, seat: Seat) -> str: ...


def checked_bot(bot: Any, place: str) -> Bot:
    if isinstance(bot, type):
        raise invalid(msg("gave the class {name} in place of a bot, such as {name}(seed)", name=bot.__name__), place)
    if not callable(getattr(bot, "choose", None)):
        raise invalid(msg("gave {value} in place of a bot, which has choose(seat)", value=quoted(bot)), place)
    return cast(Bot, bot)


@dataclass(frozen=True)
class Level:
    name: Text
    description: Text
    make: Callable[[int, float | None, int | None], Bot]  # from a seed, seconds and simulations


def _searching(usual_seconds: float, seed: int, seconds: float | None, simulations: int | None) -> Bot:
    from kettou.bots.search import SearchBot

    return SearchBot(seed, usual_seconds if seconds is None and simulations is None else seconds, simulations)


def _casual(seed: int, seconds: float | None, simulations: int | None) -> Bot:
    """Its errors make its level, so more time would not help it."""
    from kettou.bots.search import CasualBot

    return CasualBot(seed, seconds, min(simulations or CASUAL_SIMULATIONS, CASUAL_SIMULATIONS))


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
    "casual": Level(msg_in("bot", "Casual"), msg("Plans its turn, but overlooks things."), _casual),
    "normal": Level(
        msg_in("bot", "Normal"),
        msg("Thinks for a moment about each move."),
        partial(_searching, NORMAL_SECONDS),
    ),
    "hard": Level(
        msg_in("bot", "Hard"),
        msg("Thinks for a second, and punishes mistakes."),
        partial(_searching, HARD_SECONDS),
    ),
}
