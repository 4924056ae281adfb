"""Internal: the games. Each is a package whose `game` module has `GAME`, and one entry here."""

from functools import cache
from importlib import import_module

from kettou.core.contract.game import AnyGame
from kettou.core.errors import invalid, unknown
from kettou.core.text import msg

GAME_IDS = ("sakura", "endriver")


def find_game(game_id: object) -> AnyGame:
    if game_id not in GAME_IDS:
        raise invalid(unknown(msg("game"), game_id, GAME_IDS), "game")
    return _imported(game_id)


def all_games() -> list[AnyGame]:
    return [find_game(game_id) for game_id in GAME_IDS]


@cache
def _imported(game_id: str) -> AnyGame:
    game: AnyGame = import_module(f"kettou.games.{game_id}.game").GAME
    return game
