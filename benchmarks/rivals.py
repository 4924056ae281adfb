"""Yardsticks for the bots, as factories for `kettou arena`. No player ever meets them."""

import time

from kettou.bots.ismcts import Ismcts
from kettou.bots.search import SearchBot
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import DRAW
from kettou.core.inside import game_of, state_of
from kettou.games.endriver.model.pieces import ANYWHERE, FIELD, HAND, Clue
from kettou.games.sakura.model import memory


class PlainIsmcts:
    """Textbook ISMCTS with random playouts, on Kettou's own engine."""

    def __init__(self, seed, seconds=0.05):
        self.rng = seeded(seed)
        self.seconds = seconds

    def world(self, seat):
        return game_of(seat).sample(state_of(seat._match), seat._index, self.rng.fork())

    def choose(self, seat):
        moves = seat.legal_moves()
        if len(moves) == 1:
            return moves[0]
        search, until = Ismcts(self.rng), time.perf_counter() + self.seconds
        search.simulate(self.world(seat))
        while time.perf_counter() < until:
            search.simulate(self.world(seat))
        return state_of(seat._match).pack.move_names[search.most_tried()]


class CheatingMcts(PlainIsmcts):
    """The same search, but it sees every card, and the order of both decks."""

    def world(self, seat):
        world = state_of(seat._match).clone()
        world.rng = self.rng.fork()
        return world


class SeeingHard(SearchBot):
    """`hard`, but it has seen the opponent's hand and face-down cards. It knows the order of neither deck."""

    def __init__(self, seed, simulations=100):
        super().__init__(seed, None, simulations)

    def _imagine(self, seat, seed):
        state, other = state_of(seat._match).clone(), 1 - seat._index
        (show_sakura if seat._match.game == "sakura" else show_endriver)(state, other)
        return game_of(seat).sample(state, seat._index, seeded(seed))


def show_sakura(state, seat):
    player = state.player(seat)
    player.memory, player.deck_places = memory.NOTHING_SEEN, [memory.DECK] * len(player.deck)
    for place in (memory.HAND, memory.COVERED, memory.DECK):
        for card in player.pile(place):
            player.memory = memory.Hidden(player.memory, card.number, place)
    for card in player.hand + player.covered + player.deck + player.specials:
        player.shown |= 1 << card.number


def show_endriver(state, seat):
    side = state.side(seat)
    places = [(card, HAND, ANYWHERE) for card in side.hand]
    places += [(unit.card, FIELD, unit.serial) for unit in side.units if not unit.is_open()]
    state.clues = [Clue(1 - seat, seat, card, 1 << zone, place) for card, zone, place in places]


class RandomRollout:
    """What OpenSpiel's RandomRolloutEvaluator gives for one rollout, but played inside the engine, and so sooner."""

    def __init__(self, seed):
        self.rng = seeded(seed)

    def evaluate(self, state):
        world = state_of(state.match).clone()
        world.play_out(self.rng)
        return [0.0 if world.winner == DRAW else 1.0 if world.winner == seat else -1.0 for seat in (0, 1)]

    def prior(self, state):
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


class OpenSpielIsmcts:
    """OpenSpiel's own ISMCTSBot, through the adapter."""

    def __init__(self, seed):
        import numpy

        self.random = numpy.random.RandomState(seed % 2**32)
        self.rollout = RandomRollout(seed)
        self.bot = None

    def choose(self, seat):
        import pyspiel
        from open_spiel.python.algorithms import ismcts

        from kettou.envs.openspiel import state_for

        moves, match = seat.legal_moves(), seat._match
        if len(moves) == 1:
            return moves[0]
        if self.bot is None:
            self.game = pyspiel.load_game(f"kettou_{match.game}", {"pack": state_of(match).pack.name})
            self.bot = ismcts.ISMCTSBot(self.game, self.rollout, 2.0, 100, random_state=self.random)
        state = state_for(self.game, seat, int(self.random.randint(2**31)))
        return self.game.moves[self.bot.step(state)]


class NeverHiding(SearchBot):
    """End River's `normal`, but it places every unit face up."""

    hides = False

    def __init__(self, seed, simulations=40):
        super().__init__(seed, None, simulations)

    def _imagine(self, seat, seed):
        world = super()._imagine(seat, seed)
        words = {move: world.pack.move_names[move].split() for move in world.moves}
        placings = [move for move in world.moves if words[move][0] in ("place", "lead")]
        barred = [move for move in placings if (words[move][-1] == "hidden") != self.hides]
        world.moves = [move for move in world.moves if move not in barred]
        return world


class AlwaysHiding(NeverHiding):
    """The same, but it places every unit hidden."""

    hides = True
