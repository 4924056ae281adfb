"""What a seated player can ask for. The page and the API send the same messages; `docs/api.md` lists them."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from kettou.core.engine.state import Json
from kettou.core.errors import IllegalMove, KettouError, invalid
from kettou.core.input.schema import Fields
from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.http.identity import Caller
from kettou.web.live import entries
from kettou.web.live.entries import Entry
from kettou.web.live.game import ONLY_SHOWN, Change, LiveGame
from kettou.web.live.rights import claim_wait, may_start_countdown, take_back_obstacle, take_back_point
from kettou.web.live.room import Decide, Room
from kettou.web.live.rooms import Rooms, new_game_id
from kettou.web.live.seating import one_line, own_seats, start_rematch
from kettou.web.lockstep import Steps
from kettou.web.services import Services
from kettou.web.settings import MAX_CHAT_LENGTH, MAX_CHAT_LINES, Settings

MAX_MOVES_AT_ONCE = 40


# The page's own, which the API does not promise. Each says one thing where the API's word has two meanings.
PageActionType = Literal["ask_take_back", "allow_take_back", "ask_if_telling", "ask_always", "ask_never"]


class Action(Fields):
    type: Literal[
        "move",
        "suggest",
        "concede",
        "claim",
        "countdown",
        "take_back",
        "rematch",
        "decline",
        "chat",
        "always_ask",
        "ping",
        PageActionType,
    ]
    id: StrictInt | None = None
    number: StrictInt | None = None
    move: str | None = None
    moves: Annotated[list[str], Field(max_length=MAX_MOVES_AT_ONCE)] = Field(default_factory=list)
    text: str = ""
    value: StrictBool = True


async def perform(rooms: Rooms, room: Room, caller: Caller, action: Action) -> Json:
    """Returns, with anything that the caller asked to know, only once the action is stored."""
    meters = rooms.services.meters
    meters.actions.spend(caller.address)
    if action.type == "ping":
        return {}
    if action.type == "suggest":
        seat = acting_seat(running(room.live), caller)
        return {"moves": await rooms.services.threads.run(room.live.suggestion, seat, caller=caller)}
    if action.type == "chat":
        meters.chat.spend(caller.player)
    if action.type == "move" and room.live.history.mode == "bot":
        meters.check_bot_work(caller.address)
    if room.live.history.seats_of(caller.player):
        room.address = caller.address
    if action.type == "rematch":
        await _rematch(rooms, room, caller)
    else:
        await room.commit(await _decided_ahead(rooms.services, room, caller, action))
    return {}


async def _decided_ahead(services: Services, room: Room, caller: Caller, action: Action) -> Decide:
    """Most of what plays the game is done before the room is locked, and stands unless the game changes meanwhile."""
    live, decide = room.live, partial(_entry, services.settings, room, caller, action)
    if _may_be_slow(live, action):
        return await _decided_in_thread(services, live, caller, decide)
    if action.type == "move" and len(action.moves) <= 1:
        return await services.lockstep.run(_decided_in_a_step(live, decide), ("move", live.game.id), caller)
    return decide


def _may_be_slow(live: LiveGame, action: Action) -> bool:
    """A take-back replays the game from its start."""
    if action.type == "move":
        return live.history.may_loop
    return action.type in ("take_back", "ask_take_back", "allow_take_back")


def _decided_in_a_step(live: LiveGame, decide: Decide) -> Steps[Decide]:
    yield
    try:
        change = decide(live)
    except KettouError:
        return decide  # a refusal costs little to make again, and if it were kept it would hold itself in a cycle
    return lambda now: change if now is live else decide(now)


async def _decided_in_thread(services: Services, live: LiveGame, caller: Caller, decide: Decide) -> Decide:
    outcome: Change | KettouError | None
    try:
        outcome = await services.threads.run(decide, live, caller=caller)
    except KettouError as refusal:
        outcome = refusal

    def decided(now: LiveGame) -> Change | None:
        if now is not live:
            return decide(now)
        if isinstance(outcome, KettouError):
            raise outcome
        return outcome

    return decided


def acting_seat(live: LiveGame, caller: Caller) -> int:
    seat = live.history.acting_seat(caller.player)
    if seat is None:
        raise Refusal("forbidden", msg("You have no seat in this game"))
    return seat


def _entry(settings: Settings, room: Room, caller: Caller, action: Action, live: LiveGame) -> Change | None:
    seat, history = acting_seat(live, caller), live.history
    match action.type:
        case "move":
            return _move(live, seat, action, room.uptime.now())
        case "concede":
            if history.status == "open" or (history.status == "running" and live.playable is None):
                return entries.Cancelled()
            return running(live).conceded(seat, "conceded")
        case "claim":
            if claim_wait(settings, room, seat) != 0:
                why = msg("You may claim the win once the other has been gone for {n} s", n=settings.claim_seconds)
                raise IllegalMove(why)
            return live.conceded(1 - seat, "left")
        case "countdown":
            if not may_start_countdown(settings, room, seat):
                why = msg("With no clock, you may start a countdown after waiting for {n} s", n=settings.stall_seconds)
                raise IllegalMove(why)
            return entries.CountdownStarted(settings.countdown_seconds)
        case "take_back" | "allow_take_back" if history.take_back_asked_by == 1 - seat:
            return _take_back(running(live), 1 - seat)
        case "allow_take_back":
            raise IllegalMove(msg("That request no longer stands"))
        case "take_back" | "ask_take_back":
            return _ask_take_back(running(live), seat)
        case "decline":
            is_asked = history.take_back_asked_by is not None or history.rematch_asked_by is not None
            return entries.Declined(seat) if is_asked else None
        case "always_ask":
            return entries.AskingPreferred(own_seats(live, caller), action.value, not action.value)
        case "ask_if_telling" | "ask_always" | "ask_never":
            return entries.AskingPreferred(
                own_seats(live, caller), action.type == "ask_always", action.type == "ask_never"
            )
        case _:
            return _chat(live, seat, action.text)


def running(live: LiveGame) -> LiveGame:
    if live.history.status != "running":
        raise IllegalMove(msg("The game has not begun") if live.history.status == "open" else msg("The game is over"))
    return live


def _move(live: LiveGame, seat: int, action: Action, now: float) -> Change:
    is_stale = action.number is not None and action.number != live.history.number(seat)
    # Whoever sends a game's last move again must hear that it is stale, and so was made.
    if not (is_stale and live.history.is_over):
        live = running(live)
    moves = action.moves if action.move is None else [action.move]
    if action.number is None or not moves:
        raise invalid(msg("is missing"), "move" if action.number is not None else "number")
    if is_stale:
        raise Refusal("stale", msg("The game has moved on since that move was offered"))
    if live.history.time_left(seat, now) == 0:
        raise IllegalMove(msg("Your time has run out"))
    return live.moved(seat, moves, chosen=True)


def _ask_take_back(live: LiveGame, seat: int) -> Change | None:
    """A secret choice that is still held concerns nobody else, and a bot or a shared device always agrees."""
    history = live.history
    if history.seats[seat].held:
        return live.holding(seat, [])
    if history.take_back_asked_by == seat:
        return None
    if obstacle := take_back_obstacle(live, seat):
        raise IllegalMove(obstacle)
    return entries.TakeBackAsked(seat) if history.mode == "friend" else _take_back(live, seat)


def _take_back(live: LiveGame, seat: int) -> Change:
    count = take_back_point(live, seat)
    if count is None:
        raise IllegalMove(msg("There is no move to take back, or a hidden card has been seen since"))
    return live.taken_back(count)


def _chat(live: LiveGame, seat: int, text: str) -> Entry | None:
    if len(live.history.chat) >= MAX_CHAT_LINES:
        raise Refusal("too_many", msg("This game's chat is full, at {n} lines", n=MAX_CHAT_LINES))
    line = one_line(text, MAX_CHAT_LENGTH, "text")
    return entries.Said(seat, line) if line else None


async def _rematch(rooms: Rooms, room: Room, caller: Caller) -> None:
    """The new game's id is stored first, so that two servers agreeing at once make the same game."""

    def ask(live: LiveGame) -> Entry | None:
        seat, history = acting_seat(live, caller), live.history
        if history.mode == "upload":
            raise IllegalMove(ONLY_SHOWN)
        if history.status != "finished":
            raise IllegalMove(msg("The game is not over"))
        is_new = history.rematch_asked_by is None and not history.rematch_began
        return entries.RematchAsked(seat, history.rematch_id or new_game_id()) if is_new else None

    await room.commit(ask)
    live = room.live
    history = live.history
    is_agreed = history.mode != "friend" or history.rematch_asked_by == 1 - acting_seat(live, caller)
    if is_agreed and history.rematch_id and not history.rematch_began:
        rooms.services.meters.new_games.spend(caller.address)
        await start_rematch(rooms, caller, live, history.rematch_id)
        await room.commit(lambda now: None if now.history.rematch_began else entries.RematchBegun())
