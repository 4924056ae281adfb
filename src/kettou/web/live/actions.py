"""What a seated player can ask for. The page and the API send the same messages; `docs/api.md` lists them."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from kettou.core.engine.state import Json
from kettou.core.errors import IllegalMove, invalid
from kettou.core.input.schema import Fields
from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.http.identity import Caller
from kettou.web.live.game import Duel
from kettou.web.live.room import Room
from kettou.web.live.rooms import Hall, new_game_id
from kettou.web.live.seating import one_line, own_seats, start_rematch
from kettou.web.settings import MAX_CHAT_LENGTH, MAX_CHAT_LINES

MAX_MOVES_AT_ONCE = 40


class Action(Fields):
    type: Literal[
        "move", "suggest", "concede", "claim", "take_back", "rematch", "decline", "chat", "always_ask", "ping"
    ]
    id: StrictInt | None = None
    number: StrictInt | None = None
    move: str | None = None
    moves: Annotated[list[str], Field(max_length=MAX_MOVES_AT_ONCE)] = Field(default_factory=list)
    text: str = ""
    value: StrictBool = True


async def perform(hall: Hall, room: Room, caller: Caller, action: Action) -> Json:
    """Returns, with anything that the caller asked to know, only once the action is stored."""
    hall.meters.actions.spend(caller.address)
    if action.type == "ping":
        return {}
    if action.type == "suggest":
        return {"moves": room.duel.suggestion(acting_seat(running(room.duel), caller))}
    if action.type == "chat":
        hall.meters.chat.spend(caller.player)
    if action.type == "move" and room.duel.ledger.mode == "bot":
        hall.meters.check_bot_work(caller.address)
    if room.duel.ledger.seats_of(caller.player):
        room.address = caller.address
    if action.type == "rematch":
        await _rematch(hall, room, caller)
    else:
        await room.commit(partial(_entry, hall, room, caller, action))
    return {}


def acting_seat(duel: Duel, caller: Caller) -> int:
    """Two people at one device act as whichever is to decide."""
    seats = own_seats(duel, caller)
    return next((seat for seat in seats if seat in duel.ledger.waiting), seats[0])


def _entry(hall: Hall, room: Room, caller: Caller, action: Action, duel: Duel) -> Json | None:
    seat, ledger = acting_seat(duel, caller), duel.ledger
    match action.type:
        case "move":
            return _move(running(duel), seat, action, room.uptime.now())
        case "concede":
            if ledger.status == "open" or (ledger.status == "running" and duel.playable is None):
                return {"kind": "cancel"}
            return running(duel).conceded(seat, "conceded")
        case "claim":
            if claim_wait(hall, room, seat) != 0:
                why = msg("You may claim the win once the other has been gone for {n} s", n=hall.settings.claim_seconds)
                raise IllegalMove(why)
            return duel.conceded(1 - seat, "left")
        case "take_back":
            return _take_back(running(duel), seat)
        case "decline":
            is_asked = ledger.take_back_asked_by is not None or ledger.rematch_asked_by is not None
            return {"kind": "decline"} if is_asked else None
        case "always_ask":
            return {"kind": "prefer", "seats": own_seats(duel, caller), "always_ask": action.value}
        case _:
            return _chat(duel, seat, action.text)


def claim_wait(hall: Hall, room: Room, seat: int) -> float | None:
    """The seconds until this seat may claim the win, or `None` if the other is here."""
    ledger = room.duel.ledger
    away = room.away_for(1 - seat) if ledger.mode == "friend" and ledger.status == "running" else None
    return None if away is None else max(hall.settings.claim_seconds - away, 0)


def take_back_point(duel: Duel, seat: int) -> int | None:
    ledger = duel.ledger
    if ledger.mode == "device" and ledger.choices:
        seat = ledger.choices[-1][1]
    return duel.take_back_point(seat)


def running(duel: Duel) -> Duel:
    if duel.ledger.status != "running":
        raise IllegalMove(msg("The game has not begun") if duel.ledger.status == "open" else msg("The game is over"))
    return duel


def _move(duel: Duel, seat: int, action: Action, now: float) -> Json:
    moves = action.moves if action.move is None else [action.move]
    if action.number is None or not moves:
        raise invalid(msg("is missing"), "move" if action.number is not None else "number")
    if action.number != duel.ledger.seats[seat].number:
        raise Refusal("stale", msg("The game has moved on since that move was offered"))
    if duel.ledger.time_left(seat, now) == 0:
        raise IllegalMove(msg("Your time has run out"))
    return duel.moved(seat, moves, chosen=True)


def _take_back(duel: Duel, seat: int) -> Json | None:
    """Asks for one, or agrees to the other's. A secret choice that is still held concerns nobody else."""
    ledger = duel.ledger
    agreeing = ledger.take_back_asked_by == 1 - seat
    if ledger.seats[seat].held and not agreeing:
        return duel.holding(seat, [])
    count = take_back_point(duel, 1 - seat if agreeing else seat)
    if count is None:
        raise IllegalMove(msg("There is no move to take back, or a hidden card has been seen since"))
    if agreeing or ledger.mode != "friend":
        return duel.taken_back(count)
    return None if ledger.take_back_asked_by == seat else {"kind": "ask_back", "seat": seat}


def _chat(duel: Duel, seat: int, text: str) -> Json | None:
    if len(duel.ledger.chat) >= MAX_CHAT_LINES:
        raise Refusal("too_many", msg("This game's chat is full, at {n} lines", n=MAX_CHAT_LINES))
    line = one_line(text, MAX_CHAT_LENGTH, "text")
    return {"kind": "chat", "seat": seat, "text": line} if line else None


async def _rematch(hall: Hall, room: Room, caller: Caller) -> None:
    """The new game's id is stored first, so that two servers agreeing at once make the same game."""

    def ask(duel: Duel) -> Json | None:
        seat, ledger = acting_seat(duel, caller), duel.ledger
        if ledger.status != "finished" or ledger.mode == "upload":
            raise IllegalMove(msg("The game is not over"))
        is_new = ledger.rematch_asked_by is None and not ledger.rematch_began
        return {"kind": "ask_rematch", "seat": seat, "id": ledger.rematch_id or new_game_id()} if is_new else None

    await room.commit(ask)
    duel = room.duel
    ledger = duel.ledger
    is_agreed = ledger.mode != "friend" or ledger.rematch_asked_by == 1 - acting_seat(duel, caller)
    if is_agreed and ledger.rematch_id and not ledger.rematch_began:
        hall.meters.new_games.spend(caller.address)
        await start_rematch(hall, duel, ledger.rematch_id)
        await room.commit(lambda now: None if now.ledger.rematch_began else {"kind": "rematch"})
