"""The stylesheets that hold a game's card pictures, and a designer's own."""

from fastapi import APIRouter
from starlette.responses import Response

from kettou.core.contract.game import AnyGame
from kettou.core.replay import pack_to_show
from kettou.core.text import msg
from kettou.store.pack_sources import is_sound
from kettou.web.http.errors import Refusal
from kettou.web.lobby.new_game import served_pack
from kettou.web.render.art import art_in, art_rules
from kettou.web.render.templating import pictures_of
from kettou.web.request import CurrentRequest
from kettou.web.served_pack import ServedPack

# Pages ask for each by an address that changes with its content.
FOR_GOOD = "max-age=31536000, immutable"

router = APIRouter()


@router.get("/static/{game_id}/pictures.css")
async def pictures(request: CurrentRequest, game_id: str) -> Response:
    game = request.services.games.at(game_id)
    return Response(pictures_of(game.id).stylesheet, media_type="text/css", headers={"cache-control": FOR_GOOD})


@router.get("/art/{game_id}/{digest}.css")
async def art(request: CurrentRequest, game_id: str, digest: str) -> Response:
    game = request.services.games.at(game_id)
    source = await request.services.stored_pack(request.caller, digest)
    stylesheet = await request.in_thread(_art_stylesheet, game, source, served_pack(request, game), digest)
    return Response(stylesheet, media_type="text/css", headers={"cache-control": f"private, {FOR_GOOD}"})


def _art_stylesheet(game: AnyGame, source: str | None, served: ServedPack | None, digest: str) -> str:
    """The pack of `--pack` is shown before any game has stored it."""
    if source is None and served and is_sound(latest := served.latest().source, digest):
        source = latest
    if source is None:
        raise Refusal("not_found", msg("There is no such pack"))
    return art_rules(art_in(pack_to_show(game, source).source))
