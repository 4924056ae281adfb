"""What a game's two players are called, when either may be a bot."""

from collections.abc import Sequence

from kettou.bots import LEVELS
from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.text import Text, msg


def bot_name(level: str) -> Text:
    return msg("{level} bot", level=LEVELS[level].name if level in LEVELS else level)


def viewpoint_of(names: Sequence[str], bots: Sequence[str | None], viewer: int, language: str) -> Viewpoint:
    first, second = (bot_name(bot).render(language) if bot else name for name, bot in zip(names, bots, strict=True))
    return Viewpoint(viewer, (f"{first} (A)", f"{second} (B)") if first and first == second else (first, second))
