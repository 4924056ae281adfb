"""The JSON and WebSocket API. `docs/api.md` describes it; what is here is kept for good."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, WebSocket
from starlette.responses import Response

from kettou.core.engine.state import Json
from kettou.core.errors import invalid, quoted
from kettou.core.input.decoding import decode
from kettou.core.input.files import parse_json
from kettou.core.input.schema import checked
from kettou.core.json_text import json_text
from kettou.core.text import Text, msg
from kettou.web.http.identity import new_secret
from kettou.web.live import seating
from kettou.web.live.actions import Action, perform
from kettou.web.live.feed import LONG_LOG, Feed
from kettou.web.live.room import Room
from kettou.web.live.samples import pack_for, sample_for
from kettou.web.live.socket import serve_socket
from kettou.web.live.uploads import keep_record
from kettou.web.lobby.listings import listed, lobby_games, own_games
from kettou.web.lobby.new_game import NewGame, start_game
from kettou.web.openapi.description import description
from kettou.web.openapi.shapes import Joining
from kettou.web.request import CurrentRequest, WebRequest

SHORT_BODY_BYTES = 500  # a move is read at once, and does not wait behind the same player's pages

router = APIRouter(prefix="/api/v1")


@router.get("/openapi.json")
async def openapi(request: CurrentRequest) -> Response:
    return await request.in_thread(lambda: _json(description(request.games.ids)))


@router.post("/players")
async def new_player() -> Response:
    return _json({"token": new_secret()}, 201)


@router.get("/lobby")
async def lobby(request: CurrentRequest) -> Response:
    return _json({"games": [listed(listing, request.player) for listing in await lobby_games(request)]})


@router.get("/games")
async def my_games(request: CurrentRequest, page: Annotated[int, Query(ge=1, le=10_000)] = 1) -> Response:
    seating.require_player(request.caller)
    return _json({"games": [listed(listing, request.player) for listing in await own_games(request, page)]})


@router.post("/games")
async def create(request: CurrentRequest, http: Request) -> Response:
    started = await start_game(request, checked(NewGame, await _body(request, http)))
    room = await request.room(started.id)
    return await _with_game(request, room, lambda game: game | _told(request, started.deck_notes), 201)


@router.get("/games/{game_id}")
async def game(request: CurrentRequest, game_id: str) -> Response:
    return await _with_game(request, await request.room(game_id), lambda game: game)


@router.get("/games/{game_id}/cards")
async def cards(request: CurrentRequest, game_id: str) -> Response:
    live = (await request.room(game_id)).live
    return await request.in_thread(lambda: _json({"cards": request.kit(live.game, live.pack).context["cards"]}))


@router.get("/games/{game_id}/sample")
async def sample(request: CurrentRequest, game_id: str) -> Response:
    seating.require_player(request.caller)
    live = (await request.room(game_id)).live
    return await request.in_thread(lambda: _json(sample_for(live, request.caller)))


@router.get("/games/{game_id}/pack")
async def pack(request: CurrentRequest, game_id: str) -> Response:
    seating.require_player(request.caller)
    live = (await request.room(game_id)).live
    return await request.in_thread(lambda: _json(pack_for(live, request.caller)))


@router.post("/games/{game_id}/join")
async def join(request: CurrentRequest, game_id: str, http: Request) -> Response:
    joining, room = checked(Joining, await _body(request, http)), await request.room(game_id)
    notes = await seating.join(request.rooms, room, request.caller, joining.name, joining.deck)
    return await _with_game(request, room, lambda game: game | _told(request, notes))


@router.post("/games/{game_id}/actions")
async def act(request: CurrentRequest, game_id: str, http: Request) -> Response:
    action, room = checked(Action, await _body(request, http)), await request.room(game_id)
    asked = await perform(request.rooms, room, request.caller, action)
    return await _with_game(request, room, lambda game: {**asked, "game": game})


@router.websocket("/games/{game_id}/socket")
async def game_socket(socket: WebSocket, game_id: str) -> None:
    await serve_socket(socket, game_id, lambda feed: lambda: [feed.update()])


@router.get("/games/{game_id}/record")
async def record(request: CurrentRequest, game_id: str) -> Response:
    live = (await request.room(game_id)).live.over()
    response = Response(await request.in_thread(lambda: json_text(live.packed_record())), media_type="application/json")
    response.headers["content-disposition"] = f'attachment; filename="{live.game.id}-{live.history.id}.json"'
    return response


@router.post("/records")
async def upload(request: CurrentRequest, http: Request) -> Response:
    return _json({"id": await keep_record(request.rooms, request.caller, await http.body())}, 201)


def _told(request: WebRequest, deck_notes: list[Text]) -> Json:
    return {"deck_notes": [note.render(request.language) for note in deck_notes]}


async def _with_game(request: WebRequest, room: Room, answer: Callable[[Json], Json], status: int = 200) -> Response:
    feed = Feed(request.rooms, room, request.caller, request.language)

    def respond() -> Response:
        return _json(answer(feed.update()), status)

    return await request.in_thread(respond) if feed.untold_events() > LONG_LOG else respond()


async def _body(request: WebRequest, http: Request) -> Json:
    data = await http.body()
    return _fields(data) if len(data) <= SHORT_BODY_BYTES else await request.in_thread(_fields, data)


def _fields(data: bytes) -> Json:
    fields = parse_json(decode(data, "body").text, "body") if data else {}
    if not isinstance(fields, dict):
        raise invalid(msg("must be a mapping of names to values, not {value}", value=quoted(fields)), "body")
    return fields


def _json(content: Any, status: int = 200) -> Response:
    return Response(json_text(content), status, media_type="application/json")
