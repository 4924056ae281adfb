"""The packs that a game is practised with, and a worker's share of the games."""

import gc
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kettou.bots.network import Network, Weights
from kettou.bots.training.self_play import SelfPlay
from kettou.bots.training.varied_packs import varied_pack
from kettou.core.contract.game import Setup
from kettou.core.contract.guide import Guide
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import Json
from kettou.core.errors import InvalidInput
from kettou.core.packs.compile import builtin_pack
from kettou.games import find_game


@dataclass(frozen=True)
class PlayedGames:
    """Sparse rows: position n has the features and amounts from `starts[n]` to `starts[n + 1]`."""

    amounts: NDArray[np.float32]
    features: NDArray[np.int32]
    starts: NDArray[np.int32]
    chances: NDArray[np.float32]


@dataclass(frozen=True)
class Practice:
    game_id: str
    games: int  # in one task
    simulations: int
    hindsight: float
    seed: int
    share_of_drafts: float = 0.5  # in the rest, the decks are given

    def guide(self, number: int) -> tuple[Any, Guide[Any]]:
        """The built-in packs come first. Every later number is a pack of its own."""
        return _guide(self.game_id, number, self.seed)

    def play(self, weights: Json, pack_number: int, seed: int) -> PlayedGames:
        game, rng = find_game(self.game_id), seeded(seed)
        pack, guide = self.guide(pack_number)
        player = SelfPlay(Network(guide, Weights(weights)), rng, self.simulations, self.hindsight)
        gc.freeze()  # or the collector would keep walking through the packs
        for _ in range(self.games):
            setup = Setup(pack, 0, game.chosen_options({}))
            if not guide.drafts or rng.fraction() >= self.share_of_drafts:
                setup.decks = (guide.random_deck(rng), guide.random_deck(rng))
            state = game.start(setup, rng.fork())
            with suppress(InvalidInput):  # a jumbled card may have an effect that never ends
                state.advance()
                player.play(state)
        gc.unfreeze()
        examples = player.examples
        return PlayedGames(
            np.array(examples.amounts, np.float32),
            np.array(examples.features, np.int32),
            np.array([0, *examples.ends], np.int32),
            np.array(examples.chances, np.float32),
        )


@cache
def _guide(game_id: str, number: int, seed: int) -> tuple[Any, Guide[Any]]:
    game = find_game(game_id)
    pack = builtin_pack(game, list(game.packs)[number % len(game.packs)])
    if number >= len(game.packs):
        pack = varied_pack(game, pack, seed * 1000 + number)
    return pack, game.guide(pack)
