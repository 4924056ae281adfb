"""A finished game's replay. It is drawn from the stored events, so it needs no rules."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from starlette.responses import JSONResponse, Response

from kettou.core.engine.events import VIEWERS
from kettou.core.engine.state import SPECTATOR, Json
from kettou.core.view import log_view
from kettou.web.http.addresses import shareable
from kettou.web.live.game import Duel
from kettou.web.render.scenes import display_names, draw_board, latest_by_type, replay_stops
from kettou.web.render.templating import static_file
from kettou.web.request import Visit, Visiting

router = APIRouter(prefix="/games/{game_id}/replay")


@router.get("")
async def replay(visit: Visiting, game_id: str) -> Response:
    duel = (await visit.hall.room(game_id)).duel.over()
    kit, ledger = visit.kit(duel.game, duel.pack), duel.ledger
    return visit.page(
        "table/replay.html",
        **kit.context,
        id=game_id,
        options=ledger.setup["options"],
        library=kit.library,
        script=static_file(duel.game, "table.js"),
        names=_names(visit, duel),
        last_open_move=len(ledger.moves) - bool(ledger.ending and not ledger.concession),
        result=ledger.ending and ledger.ending["result"],
        stops=list(replay_stops(ledger.events).items()),
        address=shareable(visit.connection, visit.hall.settings, f"/games/{game_id}/replay"),
    )


@router.get("/step")
async def step(
    visit: Visiting,
    game_id: str,
    entries: Annotated[int, Query(ge=0)],
    known: Annotated[int, Query(ge=0)] = 0,
    viewer: Literal["A", "B", "spectator", "all"] = "all",
) -> Response:
    """The table after this many entries of the log, for a page that has the first `known`."""
    duel = (await visit.hall.room(game_id)).duel.over()
    return JSONResponse(await asyncio.to_thread(_scene, visit, duel, VIEWERS.index(viewer), entries, known))


def _scene(visit: Visit, duel: Duel, viewer: int, entries: int, known: int) -> Json:
    ledger, names = duel.ledger, _names(visit, duel)
    table = ledger.table(viewer, entries)
    log = log_view(duel.game, duel.pack, ledger.events[:entries], viewer, visit.language)
    result = ledger.ending["result"] if ledger.ending and len(log) == len(ledger.events) else None
    shown: Json = {"table": table, "options": ledger.setup["options"], "names": names, "result": result}
    shown["latest"] = latest_by_type(log)
    board = draw_board(visit.kit(duel.game, duel.pack), viewer, replay=True, decision=None, moves=[], aids={}, **shown)
    seat, log_from = VIEWERS[viewer] if viewer < SPECTATOR else None, min(known, len(log))
    return {"board": board, "table": table, "seat": seat, "moves": [], "log_from": log_from, "log": log[log_from:]}


def _names(visit: Visit, duel: Duel) -> dict[str, str]:
    sitters = duel.ledger.seats
    return display_names([one.name for one in sitters], [one.bot for one in sitters], SPECTATOR, visit.language)
