"""A player's saved decks: the list of them, and what changes it."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import JSONResponse, Response

from kettou.core.text import msg
from kettou.games import find_game
from kettou.store import decks
from kettou.web.decks.card_sets import all_sets
from kettou.web.decks.saved import MAX_DECK_NAME, own_deck, own_decks, save
from kettou.web.live.seating import require_player
from kettou.web.request import Link, Visiting, see_other

router = APIRouter()
link = Link("/decks", msg("Decks"), order=31)


@router.get("/decks")
async def shelf(visit: Visiting) -> Response:
    sets, saved = await all_sets(visit), await own_decks(visit)
    return visit.page("decks/shelf.html", sets=sets, saved=saved, max_name=MAX_DECK_NAME)


@router.post("/decks/{id}/rename")
async def rename(visit: Visiting, id: str, name: Annotated[str, Form()] = "") -> Response:
    saved = await own_deck(visit, id)
    await save(visit, saved.set, name, saved.stored, id)
    return see_other("/decks")


@router.post("/decks/{id}/copy")
async def copy(visit: Visiting, id: str) -> Response:
    saved = await own_deck(visit, id)
    room = MAX_DECK_NAME - len(msg("{name} (copy)", name="").render(visit.language))
    await save(visit, saved.set, msg("{name} (copy)", name=saved.name[:room]).render(visit.language), saved.stored)
    return see_other("/decks")


@router.post("/decks/{id}/delete")
async def delete(visit: Visiting, id: str) -> Response:
    if id.isalnum():
        await visit.hall.database.run(decks.remove, visit.player, id)
    return see_other("/decks")


@router.get("/api/v1/decks")
async def listed(visit: Visiting, game: str | None = None) -> Response:
    require_player(visit.caller)
    rows = await visit.hall.database.run(decks.of_player, visit.player, find_game(game).id if game else None)
    about = [{"id": row.id, "name": row.name, "game": row.game, "pack": row.pack, **vars(row.deck)} for row in rows]
    return JSONResponse({"decks": about})
