"""New games for an environment. Its options, with their packs and decks, are read only once."""

import random
from collections.abc import Mapping
from typing import Any

import kettou
from kettou.core.contract.game import Setup
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import State
from kettou.core.inside import game_of, setup_of
from kettou.core.match import Match, begin, checked_seed
from kettou.envs._observing import spaces_for


class Dealer:
    def __init__(self, game: str, options: Mapping[str, Any]) -> None:
        """The options are those of `kettou.new`, without the seed."""
        example = kettou.new(game, seed=0, **options)
        self.game = game_of(example)
        self._setup = setup_of(example)
        self.spaces = spaces_for(self.game, self._setup.pack)

    def deal(self, seed: int) -> Match:
        usual = self._setup
        return begin(self.game, Setup(usual.pack, seed, usual.options, usual.decks, usual.first))

    def deal_bare(self, seed: int) -> State:
        """The same game with no record, which is quicker to play."""
        state: State = self.game.start(self._setup, seeded(seed))
        state.advance()
        return state


class Seeds:
    """Those of an environment's games. Once it is given one, all that follow repeat."""

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def next(self, given: int | None = None) -> int:
        if given is None:
            return self._random.getrandbits(128)
        self._random.seed(seed := checked_seed(given))
        return seed
