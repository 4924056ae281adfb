"""The Gambler, playing on a server from any machine.

python -m examples.remote_gambler http://127.0.0.1:8630             opens a game, and prints its link
python -m examples.remote_gambler http://127.0.0.1:8630/games/ID    joins a friend's game
"""

import argparse
import sys

import kettou
from examples.gambler import Gambler
from kettou.remote import play

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url", help="a server's address, or a game's link")
    parser.add_argument("--game", help="the one to open: endriver, unless you say sakura")
    parser.add_argument("--opponent", help="one of the server's bots, instead of a person")
    given = parser.parse_args()
    game = given.game or (None if "/games/" in given.url else "endriver")
    try:
        end = play(
            given.url,
            Gambler(seed=None, simulations=10),
            game=game,
            opponent=given.opponent,
            name="Gambler",
            pause=0 if given.opponent else 1,
        )
    except kettou.KettouError as error:
        sys.exit(str(error))
    print(f"The Gambler was {end.seat}. Result: {end.result} ({end.reason})")
