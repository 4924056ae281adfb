"""The bots in a server's menu, and the host's own among them. Only the command line can name their code."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from kettou.bots import LEVELS
from kettou.core.inside import without_its_art
from kettou.core.match import Match
from kettou.core.text import Joined, Text, msg
from kettou.core.view import BOT_CRASHED, BOT_HUNG
from kettou.web.bots.hosted_turns import Forfeit, take_hosted_turn
from kettou.web.bots.turns import BotTurn
from kettou.web.http.errors import Refusal
from kettou.web.http.identity import Caller
from kettou.web.pools import WorkerPool
from kettou.web.worker import Caps

CAPS = Caps(seconds=300, megabytes=4_000)  # room for loading a large model; each decision has a shorter limit
SHARED_WORKERS = 4


class HostedBot:
    """It has workers of its own, so whatever it does holds up no other bot."""

    def __init__(self, name: str, factory: str, seconds: float) -> None:
        self.name: Text = Joined([name])
        self.description = msg("This server's own bot.")
        self._factory = factory
        self._seconds = seconds
        self.pool = WorkerPool(CAPS, SHARED_WORKERS)

    async def answer(self, turn: BotTurn, match: Match, opponent: Caller) -> list[str] | Forfeit:
        try:
            answer = await self._ask(opponent, turn) or await self._ask(opponent, turn, without_its_art(match))
        except TimeoutError:
            return Forfeit(BOT_HUNG, f"It took more than {self._seconds:g} seconds over one decision")
        except Refusal as refusal:
            if self.pool.is_closed:
                raise
            return Forfeit(BOT_CRASHED, "Its process died" if refusal.code == "unavailable" else str(refusal))
        assert answer
        return answer

    async def _ask(self, opponent: Caller, *arguments: object) -> list[str] | Forfeit | None:
        async with asyncio.timeout(None) as limit:

            def allow(seconds: float | None) -> None:
                with suppress(RuntimeError):  # its time has run out meanwhile
                    limit.reschedule(seconds and asyncio.get_running_loop().time() + seconds)

            return await self.pool.run(
                take_hosted_turn,
                self._factory,
                *arguments,
                caller=opponent,
                on_progress=lambda _: allow(self._seconds),
                on_restart=lambda: allow(None),  # a new process loads the bot again, which is not its thinking time
            )


class OfferedBots:
    def __init__(self, factories: Mapping[str, str], seconds: float) -> None:
        self.hosted = {name: HostedBot(name, factory, seconds) for name, factory in factories.items()}
        self.menu = {**LEVELS, **self.hosted}

    def close(self) -> None:
        for bot in self.hosted.values():
            bot.pool.close()
