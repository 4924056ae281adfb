"""How games begin and how people come by their seats."""

import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace

from kettou.bots import LEVELS
from kettou.core.engine.state import SEATS, Json
from kettou.core.errors import invalid, unknown
from kettou.core.inside import state_of
from kettou.core.match import Match, begin
from kettou.core.replay import RecordedPlayer
from kettou.core.text import Text, msg
from kettou.store import holdings, listings
from kettou.store.database import AlreadyStored, StoreError
from kettou.store.games import GameRows
from kettou.web.http.errors import Refusal
from kettou.web.http.identity import Caller, hashed, new_secret
from kettou.web.live.entries import (
    Dealt,
    Entry,
    Opened,
    Seated,
    SeatLinkMade,
    SeatLinkUsed,
    StoredOccupant,
    TimeControl,
)
from kettou.web.live.game import LiveGame, dealt, dealt_live
from kettou.web.live.game_writer import charge_guest
from kettou.web.live.occupant import Occupant
from kettou.web.live.room import Room
from kettou.web.live.rooms import Rooms, game_rows, new_game_id
from kettou.web.live.trimming import TrimmedRecord
from kettou.web.quotas import Quota
from kettou.web.settings import MAX_NAME_LENGTH

# Control characters, halves of surrogate pairs, and the marks that turn the rest of a line around.
_UNSHOWABLE_CATEGORIES = ("Cc", "Cs")
_DIRECTION_MARKS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


@dataclass(frozen=True)
class GameTerms:
    """Who the creator plays against, and how."""

    mode: str = "bot"
    bot: str = "easy"
    seat: int = 0
    name: str = ""
    other_name: str = ""  # of the second person at one device
    listed: bool = False
    clock: TimeControl | None = None
    uploaded_pack: str = ""
    is_rematch: bool = False
    origin: Json | None = None


def new_seed() -> int:
    return secrets.randbits(128)


def one_line(text: str, limit: int, *place: str) -> str:
    """What a person typed, without what cannot be shown."""
    letters = (" " if letter.isspace() else letter for letter in text if letter not in _DIRECTION_MARKS)
    shown = "".join(letter for letter in letters if unicodedata.category(letter) not in _UNSHOWABLE_CATEGORIES)
    line = " ".join(shown.split())
    if len(line) > limit:
        raise invalid(msg("is too long: the limit is {n}", n=limit), *place)
    return line


async def start(rooms: Rooms, caller: Caller, match: Match, terms: GameTerms) -> str:
    """Stores a match as a live game, and returns its id."""
    own = Occupant(caller.player, one_line(terms.name, MAX_NAME_LENGTH, "name"))
    other = Occupant()
    if terms.mode == "bot":
        if terms.bot not in rooms.services.bots.menu:
            raise invalid(unknown(msg("bot"), terms.bot, rooms.services.bots.menu), "bot")
        rooms.services.meters.check_bot_work(caller.address)
        other = Occupant(bot=terms.bot)
    elif terms.mode == "device":
        # If a forced move passed with no screen between, the other player would know that it was forced.
        own = own._replace(always_ask=True)
        other = own._replace(name=one_line(terms.other_name, MAX_NAME_LENGTH, "name"))
    await _admit(rooms, caller)
    game_id = new_game_id()
    occupants = (other, own) if terms.seat else (own, other)
    await rooms.create_and_open(_first_rows(rooms, game_id, match, terms, occupants), caller)
    return game_id


async def start_rematch(rooms: Rooms, caller: Caller, live: LiveGame, game_id: str) -> None:
    """The same people, decks and settings, with a new seed. Doing it twice does no harm."""
    history = live.history
    match = begin(live.game, replace(live.setup(history.origin), seed=new_seed()))
    terms = GameTerms(
        history.mode, listed=history.listed, clock=history.clock, uploaded_pack=history.uploaded_pack, is_rematch=True
    )
    with suppress(AlreadyStored):
        await rooms.create(_first_rows(rooms, game_id, match, terms, history.seats), caller)


def replay_entries(record: TrimmedRecord, player: str) -> list[Entry]:
    """Those of an uploaded record, which is only shown."""
    first, second = map(_recorded_occupant, SEATS, record.players)
    seated = [_seated(0, first._replace(player=player)), _seated(1, second)]
    return [_opened(GameTerms("upload")), dealt(record.fields, record.source, []), *seated]


async def join(rooms: Rooms, room: Room, caller: Caller, name: str, deck: str) -> list[Text]:
    """Seats the caller, and returns what was skipped or assumed in reading their deck."""
    services, offered = rooms.services, room.live
    occupant = Occupant(caller.player, one_line(name, MAX_NAME_LENGTH, "name"))
    await _admit(rooms, caller)
    if offered.history.seats_of(caller.player):
        return []
    if refusal := await services.database.run(Quota(caller, services.settings.limits).excess):
        raise refusal
    reading = None
    if deck.strip() and offered.history.status == "open" and offered.takes_decks:
        reading = await services.threads.run(offered.game.deck_format(offered.pack).legal_reading, deck, caller=caller)

    def sit(live: LiveGame) -> Seated | None:
        if live.history.seats_of(caller.player):
            return None
        if live.history.status != "open":
            raise Refusal("forbidden", msg("This game has no free seat"))
        seat = 1 if live.history.seats[0].is_taken else 0
        if reading is None:
            return _seated(seat, occupant)
        setup = live.setup()
        setup.decks = (setup.decks[0], reading.deck) if seat else (reading.deck, setup.decks[1])
        return _seated(seat, occupant, dealt_live(begin(live.game, setup), live.history.mode))

    await room.commit(sit)
    with suppress(StoreError):  # the seat is theirs all the same
        await services.database.run(charge_guest, offered.history.id, caller, offered.history.setup["pack"])
    return list(reading.notes) if reading else []


async def make_seat_link_key(room: Room, caller: Caller) -> str:
    """A secret that moves the caller's place to another device, once. It replaces any earlier one."""
    secret = new_secret()
    await room.commit(lambda live: SeatLinkMade(own_seats(live, caller)[0], hashed(secret)))
    return secret


async def use_key(rooms: Rooms, room: Room, caller: Caller, secret: str) -> None:
    require_player(caller)
    holder: str | None = None

    def hand_over(live: LiveGame) -> SeatLinkUsed:
        nonlocal holder
        holder = next((occupant.player for occupant in live.history.seats if occupant.key == hashed(secret)), None)
        if holder is None:
            raise Refusal("forbidden", msg("This link has been used or replaced. Make a new one on the other device."))
        if holder != caller.player and live.history.seats_of(caller.player):
            raise Refusal("forbidden", msg("This browser already has the other seat"))
        return SeatLinkUsed(live.history.seats_of(holder), caller.player)

    await room.commit(hand_over)
    with suppress(StoreError):
        await rooms.services.database.run(holdings.hand_over, "game", room.live.history.id, holder or "", caller.player)


def own_seats(live: LiveGame, caller: Caller) -> list[int]:
    if seats := live.history.seats_of(caller.player):
        return seats
    raise Refusal("forbidden", msg("You have no seat in this game"))


def require_player(caller: Caller) -> None:
    if not caller.player:
        raise Refusal("unauthorized", msg("Allow this site's cookie, or send a token from /api/v1/players"))


async def _admit(rooms: Rooms, caller: Caller) -> None:
    require_player(caller)
    rooms.services.meters.new_games.spend(caller.address)
    limit = rooms.services.settings.limits.unfinished_games
    if await rooms.services.database.run(listings.count_unfinished, rooms.services.games.ids, caller.player) >= limit:
        raise Refusal("too_many", msg("You have {n} unfinished games. Finish or concede one first.", n=limit))


def _first_rows(
    rooms: Rooms, game_id: str, match: Match, terms: GameTerms, occupants: tuple[Occupant, Occupant]
) -> GameRows:
    seated = [_seated(seat, occupant) for seat, occupant in enumerate(occupants) if occupant.is_taken]
    entries = [_opened(terms), dealt_live(match, terms.mode), *seated]
    return game_rows(game_id, state_of(match).pack.source, entries, rooms.services.uptime.now())


def _opened(terms: GameTerms) -> Opened:
    clock = None if terms.mode == "bot" else terms.clock
    listed = terms.listed and terms.mode == "friend"
    return Opened(
        terms.mode,
        listed,
        clock,
        terms.is_rematch,
        terms.uploaded_pack,
        counts_increments=True,
        origin=terms.origin,
        shares_numbers=terms.mode == "device",
    )


def _seated(seat: int, occupant: Occupant, deal: Dealt | None = None) -> Seated:
    sitter = StoredOccupant(
        player=occupant.player,
        name=occupant.name,
        bot=occupant.bot,
        always_ask=occupant.always_ask,
        never_ask=occupant.never_ask,
    )
    return Seated(seat, sitter, deal)


def _recorded_occupant(seat: str, player: RecordedPlayer) -> Occupant:
    """Someone's own bot is only a name here, since this server may have another that is called the same."""
    name = one_line(player.name, MAX_NAME_LENGTH, "opening", "players", seat, "name")
    if player.bot in LEVELS:
        return Occupant(name=name, bot=player.bot)
    return Occupant(name=name or one_line((player.bot or "")[:MAX_NAME_LENGTH], MAX_NAME_LENGTH))
