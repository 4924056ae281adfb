"""How games begin and how people come by their seats."""

import asyncio
import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace

from kettou._api import open_replay
from kettou.bots import LEVELS
from kettou.core.engine.state import SEATS, Json
from kettou.core.errors import invalid, unknown
from kettou.core.inside import state_of
from kettou.core.match import Match, begin
from kettou.core.record import FORMAT
from kettou.core.replay import RecordedPlayer
from kettou.core.text import Text, msg
from kettou.store import games
from kettou.store.database import AlreadyStored
from kettou.web.http.errors import Refusal
from kettou.web.http.identity import Caller, hashed, new_secret
from kettou.web.live.entries import Dealt, Opened, Seated, SeatLinkMade, SeatLinkUsed, StoredOccupant, TimeControl
from kettou.web.live.game import LiveGame, dealt, dealt_live
from kettou.web.live.history import Occupant
from kettou.web.live.room import Room
from kettou.web.live.rooms import Rooms, new_game_id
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
        if terms.bot not in LEVELS:
            raise invalid(unknown(msg("bot"), terms.bot, LEVELS), "bot")
        rooms.services.meters.check_bot_work(caller.address)
        other = Occupant(bot=terms.bot)
    elif terms.mode == "device":
        # If a forced move passed with no screen between, the other player would know that it was forced.
        own = replace(own, always_ask=True)
        other = replace(own, name=one_line(terms.other_name, MAX_NAME_LENGTH, "name"))
    await _admit(rooms, caller)
    game_id = new_game_id()
    await _create(rooms, game_id, match, terms, (other, own) if terms.seat else (own, other))
    await rooms.open(game_id, caller.address)
    return game_id


async def start_rematch(rooms: Rooms, live: LiveGame, game_id: str) -> None:
    """The same people, decks and settings, with a new seed. Doing it twice does no harm."""
    history = live.history
    match = begin(live.game, replace(live.setup(history.origin), seed=new_seed()))
    terms = GameTerms(
        history.mode, listed=history.listed, clock=history.clock, uploaded_pack=history.uploaded_pack, is_rematch=True
    )
    with suppress(AlreadyStored):
        await _create(rooms, game_id, match, terms, history.seats)


async def keep_record(rooms: Rooms, caller: Caller, record: Json) -> str:
    """Stores an uploaded record, to be shown as a replay."""
    require_player(caller)
    rooms.services.meters.new_games.spend(caller.address)
    replay = await asyncio.to_thread(open_replay, record)
    await asyncio.to_thread(replay.check_every_step)
    source = replay.pack.source
    defaults: Json = {"format": FORMAT, "first": None, "decks": {}, "position": None, "concession": None}
    entries = [_opened(GameTerms("upload")), dealt({**defaults, **record}, source, [])]
    first, second = map(_recorded_occupant, SEATS, replay.players)
    entries += [_seated(0, replace(first, player=caller.player)), _seated(1, second)]
    game_id = new_game_id()
    await rooms.create(game_id, source, entries)
    return game_id


async def join(rooms: Rooms, room: Room, caller: Caller, name: str, deck: str) -> list[Text]:
    """Seats the caller, and returns what was skipped or assumed in reading their deck."""
    occupant = Occupant(caller.player, one_line(name, MAX_NAME_LENGTH, "name"))
    notes: list[Text] = []

    def sit(live: LiveGame) -> Seated | None:
        if live.history.seats_of(caller.player):
            return None
        if live.history.status != "open":
            raise Refusal("forbidden", msg("This game has no free seat"))
        seat = 1 if live.history.seats[0].is_taken else 0
        if not (deck.strip() and live.takes_decks):
            return _seated(seat, occupant)
        setup = live.setup()
        reading = live.game.deck_format(setup.pack).legal_reading(deck)
        notes[:] = reading.notes
        setup.decks = (setup.decks[0], reading.deck) if seat else (reading.deck, setup.decks[1])
        return _seated(seat, occupant, dealt_live(begin(live.game, setup), live.history.mode))

    await _admit(rooms, caller)
    await room.commit(sit)
    return notes


async def make_seat_link_key(room: Room, caller: Caller) -> str:
    """A secret that moves the caller's place to another device, once. It replaces any earlier one."""
    secret = new_secret()
    await room.commit(lambda live: SeatLinkMade(own_seats(live, caller)[0], hashed(secret)))
    return secret


async def use_key(room: Room, caller: Caller, secret: str) -> None:
    require_player(caller)

    def hand_over(live: LiveGame) -> SeatLinkUsed:
        holder = next((occupant.player for occupant in live.history.seats if occupant.key == hashed(secret)), None)
        if holder is None:
            raise Refusal("forbidden", msg("This link has been used or replaced. Make a new one on the other device."))
        if holder != caller.player and live.history.seats_of(caller.player):
            raise Refusal("forbidden", msg("This browser already has the other seat"))
        return SeatLinkUsed(live.history.seats_of(holder), caller.player)

    await room.commit(hand_over)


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
    if await rooms.services.database.run(games.count_unfinished, rooms.services.games.ids, caller.player) >= limit:
        raise Refusal("too_many", msg("You have {n} unfinished games. Finish or concede one first.", n=limit))


async def _create(
    rooms: Rooms, game_id: str, match: Match, terms: GameTerms, occupants: tuple[Occupant, Occupant]
) -> None:
    seated = [_seated(seat, occupant) for seat, occupant in enumerate(occupants) if occupant.is_taken]
    await rooms.create(game_id, state_of(match).pack.source, [_opened(terms), dealt_live(match, terms.mode), *seated])


def _opened(terms: GameTerms) -> Opened:
    clock = None if terms.mode == "bot" else terms.clock
    listed = terms.listed and terms.mode == "friend"
    return Opened(
        terms.mode, listed, clock, terms.is_rematch, terms.uploaded_pack, counts_increments=True, origin=terms.origin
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
    name = one_line(player.name, MAX_NAME_LENGTH, "opening", "players", seat, "name")
    return Occupant(name=name, bot=player.bot if player.bot in LEVELS else None)
