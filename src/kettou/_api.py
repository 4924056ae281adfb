"""The public functions, which `kettou` exports."""

import os
import secrets
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from kettou.bots import HARD_SECONDS, LEVELS, Bot
from kettou.core.contract.game import AnyGame, Setup
from kettou.core.decks.deck import Deck
from kettou.core.engine.state import SEATS
from kettou.core.errors import InvalidInput, invalid, quoted, unknown
from kettou.core.input.files import MAX_RECORD_BYTES, MAX_TEXT_BYTES, FilePath, parse_json, parse_yaml, plain, read_text
from kettou.core.match import Match, Seat, begin, check_seat, checked_seed
from kettou.core.packs.compile import builtin_pack
from kettou.core.text import msg
from kettou.core.view import seat_index
from kettou.games import find_game

if TYPE_CHECKING:
    from kettou.bots.analysis import RankedMove
    from kettou.core.replay import Replay

Source = Mapping[str, Any] | FilePath


def new(
    game: str,
    *,
    seed: int | None = None,
    decks: Mapping[str, FilePath | None] | None = None,
    first: str | None = None,
    pack: Source | None = None,
    **options: str,
) -> Match:
    """A new game of `"sakura"` or `"endriver"`.

    No `seed` means an unguessable one. `decks` gives a seat a code, a deck text or a starter's name; only an
    `os.PathLike` is read as a file. `first` is the seat that begins, instead of a coin. `pack` is a built-in
    pack's name, a file or a mapping. Other options belong to the game, such as `rules` and `draft`.
    """
    rules = find_game(game)
    cards, chosen = pack_and_options(rules, pack, options)
    setup = Setup(cards, _seed(seed), chosen)
    if decks is not None:
        setup.decks = _decks(rules, cards, decks)
    if first is not None:
        setup.first = seat_index(first, "first")
    return begin(rules, setup)


def from_position(position: Source, *, seed: int = 0, pack: Source | None = None) -> Match:
    """A game that starts from a position, given as a mapping or a YAML file."""
    fields = plain(_mapping(position, "position", parse_yaml, MAX_TEXT_BYTES))
    game = _game_of(fields)
    given = {key: fields[key] for key in game.options if fields.get(key) is not None}
    cards, chosen = pack_and_options(game, pack, given)
    return begin(game, Setup(cards, checked_seed(seed), chosen, position=fields))


def load(record: Source) -> Match:
    """The game that `match.record()` described, at the same decision. Takes the mapping, or a JSON file."""
    return open_replay(record).resume()


def open_replay(record: Source) -> "Replay":
    """Internal."""
    from kettou.core.replay import Replay

    fields = _mapping(record, "record", parse_json, MAX_RECORD_BYTES)
    return Replay(_game_of(fields), fields)


def bot(name: str, *, seed: int | None = None, seconds: float | None = None, simulations: int | None = None) -> Bot:
    """A built-in bot. It ignores a budget that it has no use for."""
    if not isinstance(name, str) or name not in LEVELS:
        raise invalid(unknown(msg("bot"), name, LEVELS), "bot")
    checked_budget(seconds, simulations)
    return LEVELS[name].make(_seed(seed), seconds, simulations)


def analyse(
    seat: Seat, *, seed: int | None = None, seconds: float | None = None, simulations: int | None = None
) -> list["RankedMove"]:
    """The seat's legal moves, best first, judged on what it knows. Each has a `move`, a `chance` and a `line`.

    It thinks for a second unless it is given a budget. With a `seed` and `simulations`, the figures repeat.
    """
    from kettou.bots.analysis import Analysis

    check_seat(seat)
    checked_budget(seconds, simulations)
    seconds = HARD_SECONDS if seconds is None and simulations is None else seconds
    return Analysis(seat, _seed(seed), seconds, simulations).ranked() if seat.legal_moves() else []


def checked_budget(seconds: object, simulations: object) -> None:
    """Internal."""
    for field, budget, kind in (("seconds", seconds, int | float), ("simulations", simulations, int)):
        if budget is not None and not (isinstance(budget, kind) and 0 < budget < 1e9):
            raise invalid(msg("must be a number above 0, not {value}", value=quoted(budget)), field)


def _seed(seed: object) -> int:
    return secrets.randbits(128) if seed is None else checked_seed(seed)


def _mapping(source: object, field: str, parse: Callable[[str, str], Any], limit: int) -> Mapping[str, Any]:
    data = parse(read_text(source, limit), os.fspath(source)) if isinstance(source, str | os.PathLike) else source
    if not isinstance(data, Mapping):
        raise invalid(msg("must be a mapping of names to values, not {value}", value=quoted(data)), field)
    return data


def _game_of(fields: Mapping[str, Any]) -> AnyGame:
    if fields.get("game") is None:
        raise invalid(msg("is missing"), "game")
    return find_game(fields["game"])


def pack_and_options(game: AnyGame, pack: object, given: Mapping[str, object]) -> tuple[Any, dict[str, str]]:
    """Internal."""
    chosen = game.chosen_options(given)
    if pack is None:
        return builtin_pack(game, game.pack_name(chosen)), chosen
    from kettou.core.packs.files import find_pack

    cards = find_pack(game, pack)
    for key, value in game.pack_options(cards).items():
        if given.get(key, value) != value:
            raise invalid(msg("this pack is for {other}, not {game}", other=quoted(value), game=given[key]), key)
        chosen[key] = value
    return cards, chosen


def _decks(game: AnyGame, pack: Any, decks: object) -> tuple[Deck | None, Deck | None]:
    if not isinstance(decks, Mapping):
        raise invalid(msg("must be a mapping of names to values, not {value}", value=quoted(decks)), "decks")
    read: list[Deck | None] = [None, None]
    for seat, deck in decks.items():
        index = seat_index(seat, "decks")
        try:
            read[index] = None if deck is None else _deck(game, pack, deck)
        except InvalidInput as error:
            raise InvalidInput(*(problem.within("decks", SEATS[index]) for problem in error.problems)) from None
    return read[0], read[1]


def _deck(game: AnyGame, pack: Any, deck: object) -> Deck:
    decks = game.deck_format(pack)
    if isinstance(deck, os.PathLike):
        deck = read_text(deck)
    if not isinstance(deck, str):
        raise invalid(msg("must be text, not {value}", value=quoted(deck)))
    return decks.read(deck)
