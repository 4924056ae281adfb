"""How games begin and how people come by their seats."""

import asyncio
import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from kettou._api import open_replay
from kettou.bots import LEVELS
from kettou.core.contract.game import Setup
from kettou.core.engine.events import VIEWERS
from kettou.core.engine.state import Json
from kettou.core.errors import invalid, unknown
from kettou.core.match import Match, begin
from kettou.core.record import FORMAT
from kettou.core.replay import Replay
from kettou.core.text import msg
from kettou.store import games
from kettou.store.database import Taken
from kettou.web.http.errors import Refusal
from kettou.web.http.identity import Caller, hashed, new_secret
from kettou.web.live.game import Duel, dealt, dealt_live
from kettou.web.live.history import Sitter
from kettou.web.live.room import Room
from kettou.web.live.rooms import Hall, new_game_id
from kettou.web.settings import MAX_NAME_LENGTH

# Control characters, halves of surrogate pairs, and the marks that turn the rest of a line around.
_UNSHOWABLE_CATEGORIES = ("Cc", "Cs")
_DIRECTION_MARKS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


@dataclass(frozen=True)
class Terms:
    """Who the creator plays against, and how."""

    mode: str = "bot"
    bot: str = "easy"
    seat: int = 0
    name: str = ""
    other_name: str = ""  # of the second person at one device
    listed: bool = False
    clock: Json | None = None


def new_seed() -> int:
    return secrets.randbits(128)


def one_line(text: str, limit: int, field: str) -> str:
    """What a person typed, without what cannot be shown."""
    letters = (" " if letter.isspace() else letter for letter in text if letter not in _DIRECTION_MARKS)
    shown = "".join(letter for letter in letters if unicodedata.category(letter) not in _UNSHOWABLE_CATEGORIES)
    line = " ".join(shown.split())
    if len(line) > limit:
        raise invalid(msg("is too long: the limit is {n}", n=limit), field)
    return line


async def start(hall: Hall, caller: Caller, match: Match, terms: Terms) -> str:
    """Stores a match as a live game, and returns its id."""
    own = Sitter(caller.player, one_line(terms.name, MAX_NAME_LENGTH, "name"))
    other = Sitter()
    if terms.mode == "bot":
        if terms.bot not in LEVELS:
            raise invalid(unknown(msg("bot"), terms.bot, LEVELS), "bot")
        hall.meters.check_bot_work(caller.address)
        other = Sitter(bot=terms.bot)
    elif terms.mode == "device":
        # If a forced move passed with no screen between, the other player would know that it was forced.
        own = replace(own, always_ask=True)
        other = replace(own, name=one_line(terms.other_name, MAX_NAME_LENGTH, "name"))
    await _admit(hall, caller)
    game_id = new_game_id()
    await _create(hall, game_id, match, terms, (other, own) if terms.seat else (own, other))
    await hall.room(game_id, caller.address)
    return game_id


async def start_rematch(hall: Hall, duel: Duel, game_id: str) -> None:
    """The same people, decks and settings, with a new seed. Doing it twice does no harm."""
    ledger = duel.ledger
    match = begin(duel.game, replace(duel.setup(), seed=new_seed()))
    with suppress(Taken):
        await _create(hall, game_id, match, Terms(ledger.mode, listed=ledger.listed, clock=ledger.clock), ledger.seats)


async def keep_record(hall: Hall, caller: Caller, record: Json) -> str:
    """Stores an uploaded record, to be shown as a replay."""
    require_player(caller)
    hall.meters.new_games.spend(caller.address)
    replay = await asyncio.to_thread(lambda: _whole(open_replay(record)))
    source = replay.pack.source
    defaults: Json = {"format": FORMAT, "first": None, "decks": {}, "position": None, "concession": None}
    entries = [_opened(Terms("upload")), dealt({**defaults, **record}, source, []), _sat(0, Sitter(caller.player))]
    game_id = new_game_id()
    await hall.create(game_id, source, entries)
    return game_id


async def join(hall: Hall, room: Room, caller: Caller, name: str, deck: str) -> None:
    sitter = Sitter(caller.player, one_line(name, MAX_NAME_LENGTH, "name"))

    def sit(duel: Duel) -> Json | None:
        if duel.ledger.seats_of(caller.player):
            return None
        if duel.ledger.status != "open":
            raise Refusal("forbidden", msg("This game has no free seat"))
        seat = 1 if duel.ledger.seats[0].is_taken else 0
        entry = _sat(seat, sitter)
        if deck.strip() and duel.takes_decks:
            entry["deal"] = dealt_live(begin(duel.game, _with_deck(duel, seat, deck)), duel.ledger.mode)
        return entry

    await _admit(hall, caller)
    await room.commit(sit)


async def cut_key(room: Room, caller: Caller) -> str:
    """A secret that moves the caller's place to another device, once. It replaces any earlier one."""
    secret = new_secret()
    await room.commit(lambda duel: {"kind": "key", "seat": own_seats(duel, caller)[0], "key": hashed(secret)})
    return secret


async def use_key(room: Room, caller: Caller, secret: str) -> None:
    require_player(caller)

    def hand_over(duel: Duel) -> Json:
        holder = next((sitter.player for sitter in duel.ledger.seats if sitter.key == hashed(secret)), None)
        if holder is None:
            raise Refusal("forbidden", msg("This link has been used or replaced. Make a new one on the other device."))
        if holder != caller.player and duel.ledger.seats_of(caller.player):
            raise Refusal("forbidden", msg("This browser already has the other seat"))
        return {"kind": "hand_over", "seats": duel.ledger.seats_of(holder), "player": caller.player}

    await room.commit(hand_over)


def own_seats(duel: Duel, caller: Caller) -> list[int]:
    if seats := duel.ledger.seats_of(caller.player):
        return seats
    raise Refusal("forbidden", msg("You have no seat in this game"))


def require_player(caller: Caller) -> None:
    if not caller.player:
        raise Refusal("unauthorized", msg("Allow this site's cookie, or send a token from /api/v1/players"))


async def _admit(hall: Hall, caller: Caller) -> None:
    require_player(caller)
    hall.meters.new_games.spend(caller.address)
    limit = hall.settings.limits.unfinished_games
    if await hall.database.run(games.count_unfinished, caller.player) >= limit:
        raise Refusal("too_many", msg("You have {n} unfinished games. Finish or concede one first.", n=limit))


async def _create(hall: Hall, game_id: str, match: Match, terms: Terms, sitters: tuple[Sitter, Sitter]) -> None:
    seated = [_sat(seat, sitter) for seat, sitter in enumerate(sitters) if sitter.is_taken]
    await hall.create(game_id, match._state.pack.source, [_opened(terms), dealt_live(match, terms.mode), *seated])


def _opened(terms: Terms) -> Json:
    clock = None if terms.mode == "bot" else terms.clock
    return {"kind": "open", "mode": terms.mode, "listed": terms.listed and terms.mode == "friend", "clock": clock}


def _sat(seat: int, sitter: Sitter) -> Json:
    fields = {"player": sitter.player, "name": sitter.name, "bot": sitter.bot, "always_ask": sitter.always_ask}
    return {"kind": "sit", "seat": seat, "sitter": fields}


def _with_deck(duel: Duel, seat: int, text: str) -> Setup[Any]:
    setup = duel.setup()
    deck = duel.game.deck_format(setup.pack).read(text)
    return replace(setup, decks=(setup.decks[0], deck) if seat else (deck, setup.decks[1]))


def _whole(replay: Replay) -> Replay:
    """Refuses now what could not be shown later."""
    replay.game.chosen_options(replay.options)
    for viewer in range(len(VIEWERS)):
        replay.table(viewer)
        replay.log(viewer, "en")
    return replay
