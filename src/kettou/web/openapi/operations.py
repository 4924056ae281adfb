"""Each request that the API answers. A test holds this list to the routes."""

from dataclasses import dataclass

from pydantic import BaseModel

from kettou.web.live.actions import Action
from kettou.web.lobby.new_game import NewGame
from kettou.web.openapi import shapes


@dataclass(frozen=True)
class Operation:
    name: str
    request: str
    summary: str
    answer: type[BaseModel] | None
    status: int = 200
    body: type[BaseModel] | None = None
    query: tuple[str, ...] = ()
    needs_token: bool = False


OPERATIONS = (
    Operation("new_player", "POST /players", "Become a player", shapes.TokenAnswer, 201),
    Operation("lobby", "GET /lobby", "The listed games", shapes.GamesAnswer),
    Operation("my_games", "GET /games", "Your games", shapes.GamesAnswer, query=("page",), needs_token=True),
    Operation("create", "POST /games", "Start a game", shapes.SeatedAnswer, 201, NewGame, needs_token=True),
    Operation("game", "GET /games/{game_id}", "A game, with its whole log", shapes.GameAnswer),
    Operation("delete", "DELETE /games/{game_id}", "Delete one of your games", None, 204, needs_token=True),
    Operation("cards", "GET /games/{game_id}/cards", "Every card of a game's pack", shapes.CardsAnswer),
    Operation(
        "sample", "GET /games/{game_id}/sample", "A world for kettou.remote", shapes.SampleAnswer, needs_token=True
    ),
    Operation("pack", "GET /games/{game_id}/pack", "The pack of your game", shapes.PackAnswer, needs_token=True),
    Operation(
        "join",
        "POST /games/{game_id}/join",
        "Take the free seat",
        shapes.SeatedAnswer,
        body=shapes.Joining,
        needs_token=True,
    ),
    Operation(
        "act",
        "POST /games/{game_id}/actions",
        "Move, or do something else at the table",
        shapes.ActionAnswer,
        body=Action,
        needs_token=True,
    ),
    Operation("record", "GET /games/{game_id}/record", "The record of a game that is over", shapes.GameRecord),
    Operation(
        "upload",
        "POST /records",
        "Store a record, to watch it",
        shapes.UploadAnswer,
        201,
        shapes.GameRecord,
        needs_token=True,
    ),
    Operation("decks", "GET /decks", "Your saved decks", shapes.DecksAnswer, query=("game",), needs_token=True),
)
