"""Yardsticks for the bots, as factories for `kettou arena`. No player ever meets them."""

import time

from kettou.bots.plain import PlainSearch
from kettou.core.rng import seeded


class PlainIsmcts:
    """Textbook ISMCTS with random playouts, on Kettou's own engine."""

    def __init__(self, seed, seconds=0.05):
        self.rng = seeded(seed)
        self.seconds = seconds

    def world(self, seat):
        return seat._match._game.sample(seat._match._state, seat._index, self.rng.fork())

    def choose(self, seat):
        moves = seat.legal_moves()
        if len(moves) == 1:
            return moves[0]
        search, until = PlainSearch(self.rng), time.perf_counter() + self.seconds
        search.simulate(self.world(seat))
        while time.perf_counter() < until:
            search.simulate(self.world(seat))
        return seat._match._state.pack.move_names[search.most_tried()]


class CheatingMcts(PlainIsmcts):
    """The same search, but it sees every card, and the order of both decks."""

    def world(self, seat):
        world = seat._match._state.clone()
        world.rng = self.rng.fork()
        return world


class OpenSpielIsmcts:
    """OpenSpiel's own ISMCTSBot, through the adapter."""

    def __init__(self, seed):
        import numpy

        self.random = numpy.random.RandomState(seed % 2**32)
        self.bot = None

    def choose(self, seat):
        import pyspiel
        from open_spiel.python.algorithms import ismcts, mcts

        from kettou.envs.openspiel import state_for

        moves, match = seat.legal_moves(), seat._match
        if len(moves) == 1:
            return moves[0]
        if self.bot is None:
            self.game = pyspiel.load_game(f"kettou_{match.game}", {"pack": match._state.pack.name})
            rollouts = mcts.RandomRolloutEvaluator(1, self.random)
            self.bot = ismcts.ISMCTSBot(self.game, rollouts, 2.0, 100, random_state=self.random)
        state = state_for(self.game, seat, int(self.random.randint(2**31)))
        return self.game.moves[self.bot.step(state)]
