"""A turn of the host's own bot. This runs in a worker process, which serves that bot alone."""

import traceback
from collections.abc import Callable
from typing import NamedTuple

from kettou.bots import Bot
from kettou.core.errors import quoted
from kettou.core.match import Match, Seat
from kettou.core.view import BOT_MOVED_ILLEGALLY, BOT_RAISED
from kettou.lab.entrants import Entrant
from kettou.web.bots.turns import MOST_KEPT_MATCHES, BotTurn, answers, caught_up


class Forfeit(NamedTuple):
    reason: str  # why the game ends, which everyone is told
    details: str  # for the host's log, since they may name a hidden card or a path


class _Fouled(Exception):
    pass


_bots: dict[tuple[str, int], Bot] = {}  # by game; the one longest unused comes first


def take_hosted_turn(
    factory: str, turn: BotTurn, given: Match | None = None, *, progress: Callable[[None], None]
) -> list[str] | Forfeit | None:
    """Like `take_turn`. `progress` is called as each decision begins, so that loading is not counted."""
    match = caught_up(turn, given)
    if match is None:
        return None
    try:
        bot = _bots.pop(turn.game) if turn.game in _bots else Entrant(factory).make(turn.seed % 2**32)
        _bots[turn.game] = bot
        if len(_bots) > MOST_KEPT_MATCHES:
            del _bots[next(iter(_bots))]
        return answers(match, _Refereed(bot, progress))
    except _Fouled as foul:
        return Forfeit(BOT_MOVED_ILLEGALLY, str(foul))
    except (Exception, SystemExit):
        return Forfeit(BOT_RAISED, traceback.format_exc())


class _Refereed:
    def __init__(self, bot: Bot, on_decision: Callable[[None], None]) -> None:
        self._bot = bot
        self._on_decision = on_decision

    def choose(self, seat: Seat) -> str:
        self._on_decision(None)
        move = self._bot.choose(seat)
        if not isinstance(move, str) or move not in seat.legal_moves():
            raise _Fouled(f"It chose {quoted(move)}, which is not among {seat.legal_moves()}")
        return str(move)
