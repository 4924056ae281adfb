"""What a batch of games is played with. It holds only text and numbers, so it can be sent to any worker."""

import hashlib
from dataclasses import dataclass
from typing import Any

from kettou._api import pack_and_options
from kettou.bots.judges import guide_for
from kettou.core.contract.game import AnyGame, Setup
from kettou.core.decks.deck import Deck
from kettou.core.decks.format import DeckFormat
from kettou.core.engine.rng import seeded
from kettou.core.match import Match, begin
from kettou.core.packs.art import without_art
from kettou.core.packs.compile import compile_source
from kettou.games import find_game


def derived(*parts: object) -> int:
    """A seed that follows from these alone, whichever worker asks."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=7).digest(), "big")


@dataclass(frozen=True)
class BatchSetup:
    game_id: str
    source: str
    options: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, game_id: str, pack: object, options: dict[str, str]) -> "BatchSetup":
        cards, chosen = pack_and_options(find_game(game_id), pack, options)
        return cls(game_id, without_art(cards.source), tuple(chosen.items()))

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_id)

    @property
    def pack(self) -> Any:
        return compile_source(self.game, self.source)

    @property
    def format(self) -> DeckFormat:
        return self.game.deck_format(self.pack)

    def random_decks(self, seed: int, are_equal: bool) -> tuple[Deck | None, Deck | None]:
        """Unless they must be equal, a game that has a draft leaves the decks to it."""
        guide, rng = guide_for(self.game, self.pack), seeded(seed)
        if are_equal:
            return (deck := guide.random_deck(rng)), deck
        return (None, None) if guide.drafts else (guide.random_deck(rng), guide.random_deck(rng))

    def match(self, seed: int, decks: tuple[Deck | None, Deck | None], first: int | None = None) -> Match:
        return begin(self.game, Setup(self.pack, seed, dict(self.options), decks, first))
