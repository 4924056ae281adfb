"""What a batch of games is played with. It holds only text and numbers, so it can be sent to any worker."""

import hashlib
import inspect
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from kettou._api import _pack_and_options, bot
from kettou.bots import LEVELS, Bot
from kettou.core.errors import IllegalMove, invalid, quoted, unknown
from kettou.core.game import AnyGame, Deck, Setup
from kettou.core.match import Match, begin
from kettou.core.packs import compile_source
from kettou.core.text import msg
from kettou.games import find_game


def derived(*parts: object) -> int:
    """A seed that follows from these alone, whichever worker asks."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=7).digest(), "big")


@dataclass(frozen=True)
class Venue:
    game_id: str
    source: str
    options: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, game_id: str, pack: object, options: dict[str, str]) -> "Venue":
        cards, chosen = _pack_and_options(find_game(game_id), pack, options)
        return cls(game_id, cards.source, tuple(chosen.items()))

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_id)

    @property
    def pack(self) -> Any:
        return compile_source(self.game, self.source)

    def match(self, seed: int, decks: tuple[Deck | None, Deck | None], first: int | None = None) -> Match:
        return begin(self.game, Setup(self.pack, seed, dict(self.options), decks, first))


@dataclass(frozen=True)
class Entrant:
    """A built-in bot's level, or a user's `module:factory`."""

    name: str
    seconds: float | None = None
    simulations: int | None = None

    def make(self, seed: int) -> Bot:
        if self.name in LEVELS:
            return bot(self.name, seed=seed, seconds=self.seconds, simulations=self.simulations)
        factory = self._factory()
        takes = inspect.signature(factory).parameters
        budget = {key: value for key in ("seconds", "simulations") if key in takes and (value := getattr(self, key))}
        made = factory(seed=seed, **budget) if "seed" in takes else factory(seed, **budget) if takes else None
        if not hasattr(made, "choose"):
            raise invalid(msg("must take a seed, and give something that has choose(seat)"), self.name)
        assert made is not None
        return made

    def _factory(self) -> Callable[..., Bot]:
        module, _, name = self.name.partition(":")
        if not (module and name):
            raise invalid(unknown(msg("bot"), self.name, [*LEVELS, "module:factory"]), "bot")
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            factory: Callable[..., Bot] = getattr(import_module(module.removesuffix(".py")), name)
        except (ImportError, AttributeError, SyntaxError, TypeError) as error:
            raise invalid(msg("cannot be loaded: {cause}", cause=error), self.name) from None
        if not callable(factory):
            raise invalid(msg("must take a seed, and give something that has choose(seat)"), self.name)
        return factory


@dataclass
class Effort:
    """How long a bot took over the decisions that had more than one move."""

    decisions: int = 0
    seconds: float = 0
    longest: float = 0

    def note(self, seconds: float) -> None:
        self.decisions += 1
        self.seconds += seconds
        self.longest = max(self.longest, seconds)

    def add(self, other: "Effort") -> None:
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.longest = max(self.longest, other.longest)


@dataclass
class Sitting:
    name: str
    bot: Bot
    effort: Effort = field(default_factory=Effort)
    moves: list[str] = field(default_factory=list)


def play_to_the_end(match: Match, sittings: dict[str, Sitting]) -> None:
    seats = {name: match.seat(name) for name in sittings}
    while (name := match.to_act) is not None:
        sitting, began = sittings[name], time.perf_counter()
        move = sitting.bot.choose(seats[name])
        if len(match._state.moves) > 1:
            sitting.effort.note(time.perf_counter() - began)
        try:
            match.play(move)
        except IllegalMove as error:
            why = msg("{bot} chose {move}: {why}", bot=sitting.name, move=quoted(move), why=error._why)
            raise IllegalMove(why) from None
        sitting.moves.append(move)
