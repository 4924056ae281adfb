"""The games that their hosts have listed for anyone to join or watch."""

from fastapi import APIRouter
from starlette.responses import Response

from kettou.core.text import msg
from kettou.web.lobby.listings import lobby_games, row
from kettou.web.request import CurrentRequest, NavigationLink

router = APIRouter()
link = NavigationLink("/lobby", msg("Lobby"), order=10)


@router.get("/lobby")
async def lobby(request: CurrentRequest) -> Response:
    rows = [row(request, listing) for listing in await lobby_games(request)]
    return request.page("pages/lobby.html", rows=rows, games=request.games)
