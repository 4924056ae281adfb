"""A finished game's replay. It is drawn from the stored events, so it needs no rules."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from starlette.responses import Response

from kettou.bots.naming import bot_name
from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.engine.events import VIEWERS
from kettou.core.engine.state import SEATS, SPECTATOR, Json
from kettou.core.json_text import json_text
from kettou.core.replay import log_to_show, table_to_show
from kettou.web.decks.card_sets import key_of_game
from kettou.web.http.addresses import shareable
from kettou.web.live.game import LiveGame
from kettou.web.live.long_log import LongLog
from kettou.web.live.names import rendered_names, table_viewpoint
from kettou.web.render.scenes import draw_board, last_played, replay_stops
from kettou.web.render.templating import static_file
from kettou.web.request import CurrentRequest, WebRequest

USUAL_BOT = "normal"

router = APIRouter(prefix="/games/{game_id}/replay")


@router.get("")
async def replay(request: CurrentRequest, game_id: str) -> Response:
    live = (await request.room(game_id)).live.over()
    return await request.in_thread(_page, request, live)


def _page(request: WebRequest, live: LiveGame) -> Response:
    kit, history = request.kit(live.game, live.pack), live.history
    return request.page(
        "table/replay.html",
        **kit.context,
        id=history.id,
        options=history.setup["options"],
        library=kit.library,
        script=static_file(live.game, "table.js"),
        names=names_in(request, live),
        own_seat=own_seat(request, live),
        pack_key=key_of_game(live.game, live.source, history.setup["options"]),
        bot=bot_name(bot_to_play(request, live)).render(request.language),
        last_open_move=len(history.moves) - bool(history.ending and not history.concession),
        result=history.ending and history.ending["result"],
        stops=list(replay_stops(history.events).items()),
        address=shareable(request.connection, request.services.settings, f"/games/{history.id}/replay"),
    )


@router.get("/step")
async def step(
    request: CurrentRequest,
    game_id: str,
    entries: Annotated[int, Query(ge=0)],
    known: Annotated[int, Query(ge=0)] = 0,
    viewer: Literal["A", "B", "spectator", "all"] = "all",
) -> Response:
    """The table after this many entries of the log, for a page that has the first `known`."""
    live = (await request.room(game_id)).live.over()
    text = await request.in_thread(lambda: json_text(_scene(request, live, VIEWERS.index(viewer), entries, known)))
    return Response(text, media_type="application/json")


def _scene(request: WebRequest, live: LiveGame, viewer: int, entries: int, known: int) -> Json:
    history, names = live.history, names_in(request, live)
    table = table_to_show(live.game, live.pack, history.setup["options"], history.stored_table(viewer, entries))
    viewpoint = Viewpoint(viewer, (names["A"], names["B"]))
    worded = partial(
        log_to_show, live.game, live.pack, viewpoint=viewpoint, language=request.language, conceder=history.conceder
    )
    passed = range(min(entries, len(history.events)))
    result = history.ending["result"] if history.ending and len(passed) == len(history.events) else None
    shown: Json = {"table": table, "options": history.setup["options"], "names": names, "result": result}
    shown["last_played"] = last_played(LongLog(history.events, passed, worded))
    board = draw_board(
        request.kit(live.game, live.pack), viewer, replay=True, decision=None, moves=[], aids={}, **shown
    )
    seat, log_from = VIEWERS[viewer] if viewer < SPECTATOR else None, min(known, len(passed))
    log = LongLog(history.events, passed[log_from:], worded)
    return {"board": board, "table": table, "seat": seat, "moves": [], "log_from": log_from, "log": log}


def names_in(request: WebRequest, live: LiveGame) -> dict[str, str]:
    """Nobody is "You" in a replay, so that a player's name stays the same from whichever side it is watched."""
    return rendered_names(table_viewpoint(live.history, SPECTATOR, request.language), request.language)


def own_seat(request: WebRequest, live: LiveGame) -> str | None:
    """The one side that the visitor played. Whoever uploads a record played neither, as far as anyone knows."""
    seats = live.history.seats_of(request.player)
    return SEATS[seats[0]] if len(seats) == 1 and live.history.mode != "upload" else None


def bot_to_play(request: WebRequest, live: LiveGame) -> str:
    """Whoever plays on from a game against a bot meets the same level, on either side."""
    return next((one.bot for one in live.history.seats if one.bot and one.bot in request.services.bots.menu), USUAL_BOT)
