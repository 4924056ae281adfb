"""Bots for a host to offer. Each of the faulty ones fails in its own way."""

import os
import sys
import time


class Last:
    def __init__(self, seed):
        self.decisions = 0

    def choose(self, seat):
        self.decisions += 1
        return seat.legal_moves()[-1] if self.decisions > 2 else seat.legal_moves()[0]


class Raising(Last):
    def choose(self, seat):
        raise ValueError(f"I hold {seat.view()['table']['B']['hand']}")


class Exiting(Last):
    def choose(self, seat):
        sys.exit(1)


class Sleeping(Last):
    def choose(self, seat):
        time.sleep(600)


class Illegal(Last):
    def choose(self, seat):
        return "fly"


class Dying(Last):
    def __init__(self, seed):
        time.sleep(2.1)  # longer than a decision may take, and it is loaded again after its first death

    def choose(self, seat):
        os._exit(1)


def unmakeable(seed):
    raise FileNotFoundError("weights.bin")
