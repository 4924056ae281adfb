"""Trains a game's evaluation by self-play: `python -m kettou.bots.training GAME --out FILE`."""

import argparse
import os
from pathlib import Path

from kettou.games import GAME_IDS

GAMES_A_TASK = 200

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--out", type=Path, required=True, help="the weights; training goes on from them if they exist")
    parser.add_argument("--games", type=int, default=100_000, help="how many to play")
    parser.add_argument("--simulations", type=int, default=0, help="for each move; with 0, it looks one move ahead")
    parser.add_argument("--hindsight", type=float, default=0.8, help="TD's lambda")
    parser.add_argument("--rates", type=float, nargs=2, default=(1e-3, 1e-4), help="of learning, first and last")
    parser.add_argument("--seed", type=int, default=1, help="of the games and the varied packs")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="processes that play")
    options = parser.parse_args()
    # Each process has a core of its own, so NumPy's threads would only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from kettou.bots.training.practice import Practice
    from kettou.bots.training.rounds import train

    practice = Practice(options.game, GAMES_A_TASK, options.simulations, options.hindsight, options.seed)
    train(practice, options.games, options.rates, options.workers, options.out)
