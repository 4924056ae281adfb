"""What the server does at a table unasked: bots' moves, forced moves, fallen flags, and noting who is there.

Each duty follows from the stored entries alone, so any server that has the game open takes it up, and if two do,
the entry's number lets only one succeed.
"""

import asyncio
import random
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from itertools import count

from kettou.bots import LEVELS
from kettou.core.inside import without_its_art
from kettou.core.text import msg
from kettou.web.bots.hosted_turns import Forfeit
from kettou.web.bots.turns import RECENT_MOVES, BotTurn, take_turn
from kettou.web.http.errors import Refusal, as_refusal, logger
from kettou.web.http.identity import Caller
from kettou.web.live.entries import CameOrWent, Cancelled
from kettou.web.live.game import Change, LiveGame
from kettou.web.live.room import Decide, Room
from kettou.web.services import Services

# A bot's decision takes this long whether it had to think or not. It is longer than any level's budget.
BOT_SECONDS = (1.15, 1.3)
FORCED_SECONDS = (0.3, 0.3)
FORCED_SECONDS_DISGUISED = (0.9, 2.4)  # for a friend who chose never to be asked, so that it passes for a quick choice
RELISTING_SECONDS = 60
RETRY_SECONDS = (0.2, 1, 2, 5)

Duty = Callable[[int], Awaitable[None]]  # takes the number of attempts that have failed

_random = random.SystemRandom()


class AutoMoves:
    def __init__(self, room: Room, services: Services) -> None:
        self._room = room
        self._workers = services.bot_pool
        self._hosted = services.bots.hosted
        self._thinking = services.meters.thinking_bots
        self._settings = services.settings
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        room.on_change = self._review
        self._review()

    def stop(self) -> None:
        self._room.on_change = lambda: None
        for task in self._tasks.values():
            task.cancel()

    def _review(self) -> None:
        duties = self._duties()
        if duties.keys() == self._tasks.keys():
            return
        for key in self._tasks.keys() - duties.keys():
            self._tasks.pop(key).cancel()
            self._room.trouble = None
        for key in duties.keys() - self._tasks.keys():
            self._tasks[key] = asyncio.create_task(self._persist(duties[key]))

    def _duties(self) -> dict[Hashable, Duty]:
        live = self._room.live
        history = live.history
        duties: dict[Hashable, Duty] = {}
        if entry := self._presence(live):
            duties["presence", entry.seat, entry.here] = self._note_presence
        if (
            history.status == "open"
            and history.listed
            and any(history.seats_of(each.player) for each in self._room.watchers)
        ):
            duties["lobby"] = self._stay_in_lobby
        if history.status != "running" or live.playable is None:
            return duties
        for seat in history.waiting:
            occupant = history.seats[seat]
            if occupant.bot:
                duties["bot", seat, occupant.number] = partial(self._move_for_bot, live, seat, occupant.bot)
            elif move := live.forced_move(seat):
                duties["forced", seat, occupant.number] = partial(self._make_forced_move, live, seat, move)
        if flag := history.flag_falls():
            duties["flag", flag] = partial(self._watch_clock, flag)
        if history.stalled_since() is not None:
            duties["stall"] = self._offer_countdowns
        return duties

    async def _persist(self, duty: Duty) -> None:
        for failures in count():
            try:
                await duty(failures)
                return
            except Exception as error:
                refusal = as_refusal(error)
            if failures == 1:
                logger.warning("The server could not do its part, and will keep trying: %s", refusal)
            if failures:
                self._room.trouble = refusal
                self._room.refresh()
            await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])

    async def _commit(self, decide: Decide) -> None:
        """A duty is cancelled as soon as it lapses, which may be while its entry is being stored."""
        await asyncio.shield(self._room.commit(decide))

    async def _move_for_bot(self, live: LiveGame, seat: int, level: str, failures: int) -> None:
        if level not in LEVELS and level not in self._hosted:
            raise Refusal(
                "unavailable", msg("This server no longer offers the bot {name}. The game waits for it.", name=level)
            )
        if failures >= 2 and level in LEVELS:
            level = "easy" if failures < 4 else "random"  # a weaker move is better than a game that hangs
        history = live.history
        opponent = Caller(history.seats[1 - seat].player or "", self._room.address)
        recent, seed = history.moves[-RECENT_MOVES:], _random.getrandbits(128)
        turn = BotTurn((history.id, history.era), len(history.moves), recent, level, seed)
        with self._thinking.holding(opponent.address):
            moves, _ = await asyncio.gather(self._think(live, turn, opponent), self._pause(BOT_SECONDS))
        if isinstance(moves, Forfeit):
            await self._forfeit(seat, level, moves)
        else:
            await self._move(live, seat, moves)

    async def _forfeit(self, seat: int, name: str, forfeit: Forfeit) -> None:
        logger.error("The bot %s forfeits (%s). %s", name, forfeit.reason, forfeit.details.rstrip())
        await self._commit(lambda now: now.conceded(seat, forfeit.reason) if now.history.status == "running" else None)

    async def _think(self, live: LiveGame, turn: BotTurn, opponent: Caller) -> list[str] | Forfeit:
        if turn.level in self._hosted:
            return await self._hosted[turn.level].answer(turn, live.match, opponent)
        moves = await self._workers.run(take_turn, turn, caller=opponent)
        moves = moves or await self._workers.run(take_turn, turn, without_its_art(live.match), caller=opponent)
        assert moves
        return moves

    async def _make_forced_move(self, live: LiveGame, seat: int, move: str, failures: int) -> None:
        is_disguised = live.history.mode == "friend" and live.history.seats[seat].never_ask
        await self._pause(FORCED_SECONDS_DISGUISED if is_disguised else FORCED_SECONDS)
        await self._move(live, seat, [move])

    async def _pause(self, seconds: tuple[float, float]) -> None:
        await asyncio.sleep(_random.uniform(*seconds) * self._settings.pace)

    async def _move(self, then: LiveGame, seat: int, moves: list[str]) -> None:
        def decide(now: LiveGame) -> Change | None:
            still_asked = now.history.seats[seat].number == then.history.seats[seat].number
            return now.moved(seat, moves, chosen=False) if still_asked and now.history.status == "running" else None

        await self._commit(decide)

    async def _watch_clock(self, flag: tuple[float, int], failures: int) -> None:
        falls_at, seat = flag

        def decide(live: LiveGame) -> Change | None:
            if live.history.flag_falls() != flag:
                return None
            # Both clocks run while both choose in secret. If both have run out, neither player has outlasted the other.
            both_fell = (
                1 - seat in live.history.waiting and live.history.time_left(1 - seat, self._room.uptime.now()) == 0
            )
            return Cancelled("clock") if both_fell else live.conceded(seat, "clock")

        await self._sleep_until(falls_at)
        await self._commit(decide)

    async def _offer_countdowns(self, failures: int) -> None:
        """One task serves for move after move, since a wait that begins later cannot end sooner."""
        room, patience, offered = self._room, self._settings.stall_seconds, None
        while (since := room.live.history.stalled_since()) is not None:
            left = since + patience - room.uptime.now()
            if left <= 0 and since != offered:
                offered = since
                room.refresh()
            await asyncio.sleep(max(left if left > 0 else patience, 0.05))

    async def _sleep_until(self, uptime: float) -> None:
        while (left := uptime - self._room.uptime.now()) > 0:
            await asyncio.sleep(max(left, 0.05))

    async def _stay_in_lobby(self, failures: int) -> None:
        """The lobby drops old games, but not one whose host is still waiting at it."""
        while True:
            await self._room.renew_listing()
            await asyncio.sleep(RELISTING_SECONDS)

    async def _note_presence(self, failures: int) -> None:
        await self._commit(self._presence)

    def _presence(self, live: LiveGame) -> CameOrWent | None:
        """The entry that would bring the history into line with who is connected to this server."""
        if live.history.mode == "friend":
            server = self._room.uptime.server
            players = {watcher.player for watcher in self._room.watchers}
            for seat, occupant in enumerate(live.history.seats):
                here = occupant.player in players
                if here != (server in occupant.servers):
                    return CameOrWent(seat, server, here)
        return None
