"""Trains a game's evaluation by self-play: `python -m kettou.bots.training GAME --out FILE`."""

import argparse
import os
from pathlib import Path

from kettou.games import GAME_IDS

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--out", type=Path, required=True, help="the game's weights.json")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    # Each process has a core of its own, so NumPy's threads would only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from kettou.bots.training.rounds import train

    train(options.game, options.games, options.seed, options.workers, options.out)
