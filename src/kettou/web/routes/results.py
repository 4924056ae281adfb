"""A player's wins, and the games behind them, as CSV."""

from functools import partial
from typing import Literal

from fastapi import APIRouter
from starlette.responses import Response

from kettou.web.analysis import results
from kettou.web.http.addresses import shareable
from kettou.web.request import CurrentRequest

router = APIRouter(prefix="/results")


@router.get("/{table}.csv")
async def export(request: CurrentRequest, table: Literal["wins", "games"]) -> Response:
    games, _ = await results.counted_games(request, most_read=results.MOST_GAMES)
    site = shareable(request.connection, request.services.settings, "").url
    write = results.wins_as_csv if table == "wins" else partial(results.games_as_csv, site=site)
    headers = {"content-disposition": f'attachment; filename="kettou-{table}.csv"'}
    return Response(await request.in_thread(write, games, request.language), media_type="text/csv", headers=headers)
