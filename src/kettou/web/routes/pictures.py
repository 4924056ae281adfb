"""The stylesheet that holds a game's card pictures."""

from fastapi import APIRouter
from starlette.responses import Response

from kettou.web.render.templating import pictures_of
from kettou.web.request import CurrentRequest

# Pages ask for it by an address that changes with its content.
KEPT_FOR_GOOD = {"cache-control": "max-age=31536000, immutable"}

router = APIRouter()


@router.get("/static/{game_id}/pictures.css")
async def pictures(request: CurrentRequest, game_id: str) -> Response:
    game = request.services.games.at(game_id)
    return Response(pictures_of(game.id).stylesheet, media_type="text/css", headers=KEPT_FOR_GOOD)
