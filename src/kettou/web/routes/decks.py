"""A player's saved decks: the list of them, and what changes it."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import JSONResponse, Response

from kettou.core.input.decoding import ENCODINGS
from kettou.core.text import msg
from kettou.store import decks
from kettou.web.decks.card_sets import all_sets
from kettou.web.decks.saved import MAX_DECK_NAME, own_deck, own_decks, save
from kettou.web.live.seating import require_player
from kettou.web.request import CurrentRequest, NavigationLink, see_other

router = APIRouter()
link = NavigationLink("/decks", msg("Decks"), order=31)


@router.get("/decks")
async def shelf(request: CurrentRequest) -> Response:
    sets, saved = await all_sets(request), await own_decks(request)
    return request.page("decks/shelf.html", sets=sets, saved=saved, encodings=ENCODINGS, max_name=MAX_DECK_NAME)


@router.post("/decks/{id}/rename")
async def rename(request: CurrentRequest, id: str, name: Annotated[str, Form()] = "") -> Response:
    saved = await own_deck(request, id)
    await save(request, saved.set, name, saved.stored, id)
    return see_other("/decks")


@router.post("/decks/{id}/copy")
async def copy(request: CurrentRequest, id: str) -> Response:
    saved = await own_deck(request, id)
    room = MAX_DECK_NAME - len(msg("{name} (copy)", name="").render(request.language))
    await save(request, saved.set, msg("{name} (copy)", name=saved.name[:room]).render(request.language), saved.stored)
    return see_other("/decks")


@router.post("/decks/{id}/delete")
async def delete(request: CurrentRequest, id: str) -> Response:
    if id.isalnum():
        await request.services.database.run(decks.remove, request.player, id)
    return see_other("/decks")


@router.get("/api/v1/decks")
async def listed(request: CurrentRequest, game: str | None = None) -> Response:
    require_player(request.caller)
    rows = await request.services.database.run(
        decks.of_player, request.player, request.games.named(game).id if game else None
    )
    about = [
        {"id": row.id, "name": row.name, "game": row.game, "pack": row.pack, **vars(row.deck)}
        for row in rows
        if row.game in request.games.ids
    ]
    return JSONResponse({"decks": about})
