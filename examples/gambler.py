"""A bot of one's own. It tries each move in a few imagined worlds, and plays them out at random.

kettou arena endriver examples.gambler:Gambler easy
"""

import random


class Gambler:
    def __init__(self, seed, simulations=3):
        self.dice = random.Random(seed)
        self.worlds = simulations

    def choose(self, seat):
        return max(seat.legal_moves(), key=lambda move: sum(self.wins(seat, move) for _ in range(self.worlds)))

    def wins(self, seat, move):
        world = seat.sample(self.dice.getrandbits(32))
        me = world.to_act
        world.play(move)
        while world.result is None:
            world.play(self.dice.choice(world.legal_moves()))
        return world.result == me
