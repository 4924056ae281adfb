"""A player's own games: listing and deleting them, and opening a record or a position from a file."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Form, Query, UploadFile
from starlette.responses import Response

from kettou.core.engine.state import SEATS
from kettou.core.errors import InvalidInput
from kettou.core.input.decoding import ENCODINGS
from kettou.core.match import Match
from kettou.core.text import Text, msg
from kettou.store import holdings
from kettou.web.analysis import results
from kettou.web.http.errors import Refusal
from kettou.web.live.seating import require_player
from kettou.web.live.uploads import UploadedFile, read_file
from kettou.web.lobby.deleting import delete_ended_games, delete_game
from kettou.web.lobby.listings import PAGE_SIZE, own_games, row
from kettou.web.request import CurrentRequest, NavigationLink, WebRequest, see_other
from kettou.web.settings import MEGABYTE

router = APIRouter()
link = NavigationLink("/games", msg("My games"), order=20)


@router.get("/games")
async def my_games(request: CurrentRequest, page: Annotated[int, Query(ge=1, le=10_000)] = 1) -> Response:
    return await _list(request, page)


@router.post("/games")
async def open_file(request: CurrentRequest, file: UploadFile, encoding: Annotated[str, Form()] = "") -> Response:
    require_player(request.caller)
    name = (file.filename or "file")[:100]
    request.services.meters.new_games.spend(request.caller.address)
    uploaded = await request.in_worker(read_file, await file.read(), name, encoding, request.player)
    try:
        opened = await _open(request, uploaded)
    except InvalidInput as error:
        return await _list(request, 1, error.message(request.language), notes=uploaded.notes)
    return await _list(request, 1, notes=uploaded.notes, opened=opened) if uploaded.notes else see_other(opened)


@router.post("/games/{game_id}/delete")
async def delete(request: CurrentRequest, game_id: str, page: Annotated[int, Form(ge=1)] = 1) -> Response:
    try:
        await delete_game(request, game_id)
    except Refusal as refusal:
        if refusal.code != "not_found":  # which the second of two clicks would be
            raise
    return see_other("/games" if page == 1 else f"/games?page={page}")


@router.post("/games/delete-finished")
async def delete_finished(request: CurrentRequest) -> Response:
    await delete_ended_games(request)
    return see_other("/games")


@router.delete("/api/v1/games/{game_id}", status_code=204)
async def delete_by_api(request: CurrentRequest, game_id: str) -> Response:
    await delete_game(request, game_id)
    return Response(status_code=204)


async def _open(request: WebRequest, uploaded: UploadedFile) -> str:
    """A record becomes a replay, and a position becomes a game against a bot. Returns its address."""
    content = uploaded.content
    if isinstance(content, InvalidInput):
        raise content
    if isinstance(content, Match):
        return f"/games/{await request.start(content, seat=SEATS.index(content.to_act or 'A'))}"
    await request.rooms.create(content, request.caller)
    return f"/games/{content.listing.id}/replay"


async def _list(
    request: WebRequest, page: int, error: str | None = None, notes: Sequence[Text] = (), opened: str = ""
) -> Response:
    rows = [row(request, listing) for listing in await own_games(request, page)]
    stored = await request.services.database.run(holdings.size_of_player, request.player) if request.player else 0
    counted, unread = await results.counted_games(request) if page == 1 and request.player else ([], 0)
    return request.page(
        "pages/mine.html",
        standings=results.standings(counted),
        aspects=results.ASPECTS,
        unread=unread,
        status_code=400 if error else 200,
        rows=rows,
        page=page,
        has_more=len(rows) == PAGE_SIZE,
        stored=stored / MEGABYTE,
        quota=request.services.settings.limits.player_bytes / MEGABYTE,
        error=error,
        notes=notes,
        opened=opened,
        encodings=ENCODINGS,
    )
