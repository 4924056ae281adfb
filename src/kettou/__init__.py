"""Sakura Arms and End River: Salute, for programs.

The names in `__all__` are public, and are kept from release to release. The subpackages are internal.
"""

from kettou._api import analyse, bot, from_position, load, new
from kettou.bots import Bot
from kettou.core.engine import state as _state
from kettou.core.errors import IllegalMove, InvalidInput, KettouError, OutdatedRecord
from kettou.core.match import Match, Seat

COMPILED: bool = not _state.__file__.endswith(".py")

__all__ = [
    "COMPILED",
    "Bot",
    "IllegalMove",
    "InvalidInput",
    "KettouError",
    "Match",
    "OutdatedRecord",
    "Seat",
    "analyse",
    "bot",
    "from_position",
    "load",
    "new",
]
