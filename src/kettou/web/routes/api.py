"""The JSON and WebSocket API. `docs/api.md` describes it; what is here is kept for good."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, WebSocket
from starlette.responses import Response

from kettou.core.engine.state import Json
from kettou.core.errors import invalid, quoted
from kettou.core.input.files import decode, parse_json
from kettou.core.input.schema import Fields, checked, json_text
from kettou.core.text import msg
from kettou.web.http.identity import new_secret
from kettou.web.live import seating
from kettou.web.live.actions import Action, perform
from kettou.web.live.feed import Feed
from kettou.web.live.room import Room
from kettou.web.live.socket import converse
from kettou.web.lobby.listings import listed, lobby_games, own_games
from kettou.web.lobby.new_game import Order, place
from kettou.web.request import Visit, Visiting

router = APIRouter(prefix="/api/v1")


class Joining(Fields):
    name: str = ""
    deck: str = ""


@router.post("/players")
async def new_player() -> Response:
    return _json({"token": new_secret()}, 201)


@router.get("/lobby")
async def lobby(visit: Visiting) -> Response:
    return _json({"games": [listed(listing, visit.player) for listing in await lobby_games(visit)]})


@router.get("/games")
async def my_games(visit: Visiting, page: Annotated[int, Query(ge=1, le=10_000)] = 1) -> Response:
    seating.require_player(visit.caller)
    return _json({"games": [listed(listing, visit.player) for listing in await own_games(visit, page)]})


@router.post("/games")
async def create(visit: Visiting, request: Request) -> Response:
    game_id = await place(visit, checked(Order, await _body(request)))
    return _json(_game(visit, await visit.hall.room(game_id)), 201)


@router.get("/games/{game_id}")
async def game(visit: Visiting, game_id: str) -> Response:
    return _json(_game(visit, await visit.hall.room(game_id)))


@router.get("/games/{game_id}/cards")
async def cards(visit: Visiting, game_id: str) -> Response:
    duel = (await visit.hall.room(game_id)).duel
    return _json({"cards": visit.kit(duel.game, duel.pack).context["cards"]})


@router.post("/games/{game_id}/join")
async def join(visit: Visiting, game_id: str, request: Request) -> Response:
    joining, room = checked(Joining, await _body(request)), await visit.hall.room(game_id)
    await seating.join(visit.hall, room, visit.caller, joining.name, joining.deck)
    return _json(_game(visit, room))


@router.post("/games/{game_id}/actions")
async def act(visit: Visiting, game_id: str, request: Request) -> Response:
    action, room = checked(Action, await _body(request)), await visit.hall.room(game_id)
    asked = await perform(visit.hall, room, visit.caller, action)
    return _json({**asked, "game": _game(visit, room)})


@router.websocket("/games/{game_id}/socket")
async def game_socket(socket: WebSocket, game_id: str) -> None:
    await converse(socket, game_id, lambda feed: feed.update)


@router.get("/games/{game_id}/record")
async def record(visit: Visiting, game_id: str) -> Response:
    duel = (await visit.hall.room(game_id)).duel.over()
    response = _json(duel.record())
    response.headers["content-disposition"] = f'attachment; filename="{duel.game.id}-{duel.ledger.id}.json"'
    return response


@router.post("/records")
async def upload(visit: Visiting, request: Request) -> Response:
    return _json({"id": await seating.keep_record(visit.hall, visit.caller, await _body(request))}, 201)


def _game(visit: Visit, room: Room) -> Json:
    return Feed(visit.hall, room, visit.caller, visit.language).update()


async def _body(request: Request) -> Json:
    data = await request.body()
    fields = await asyncio.to_thread(lambda: parse_json(decode(data, "body"), "body")) if data else {}
    if not isinstance(fields, dict):
        raise invalid(msg("must be a mapping of names to values, not {value}", value=quoted(fields)), "body")
    return fields


def _json(content: Any, status: int = 200) -> Response:
    return Response(json_text(content), status, media_type="application/json")
