"""The analysis board, and the form that sets its table up. A board is stored nowhere but in its page's address."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Query
from starlette.responses import JSONResponse, Response

from kettou.core.engine.state import OMNISCIENT, SEATS, Json
from kettou.core.errors import invalid
from kettou.core.input.schema import checked
from kettou.core.text import msg
from kettou.web.analysis.boards import AskedBoard, BoardFields, BoardScene, game_from, ranking_of, scene_of
from kettou.web.analysis.sketches import drawn_sketch
from kettou.web.decks.card_sets import all_sets, find_set
from kettou.web.live.seating import new_seed
from kettou.web.render.scenes import display_names, draw_board, last_played
from kettou.web.render.templating import draw, static_file
from kettou.web.request import CurrentRequest, NavigationLink, WebRequest
from kettou.web.routes.reviews import finished_game

MOST_SECONDS = 10

Given = Annotated[dict[str, Any], Body()]
SeatName = Literal["A", "B"]

router = APIRouter(prefix="/analysis")
link = NavigationLink("/analysis", msg("Analyse"), order=25)


@router.get("")
async def first_form(request: CurrentRequest) -> Response:
    return await form(request, request.games.ids[0])


@router.get("/{game_id}")
async def form(request: CurrentRequest, game_id: str, pack: str = "") -> Response:
    card_set = await find_set(request, game_id, pack)
    kit = await request.in_thread(request.kit, card_set.game, card_set.pack)
    return request.page("analysis/form.html", **kit.context, card_set=card_set, sets=await all_sets(request))


@router.post("/{game_id}/sketch")
async def sketch(request: CurrentRequest, game_id: str, given: Given, pack: str = "") -> Response:
    card_set, fields = await find_set(request, game_id, pack), checked(BoardFields, given)
    return JSONResponse(await request.in_thread(drawn_sketch, request, card_set, fields.position, fields.side))


@router.get("/{game_id}/board")
async def board(request: CurrentRequest, game_id: str, pack: str = "") -> Response:
    card_set = await find_set(request, game_id, pack)
    kit = await request.in_thread(request.kit, card_set.game, card_set.pack)
    return request.page(
        "analysis/board.html",
        **kit.context,
        card_set=card_set,
        options=card_set.game.pack_options(card_set.pack),
        library=await request.in_thread(lambda: kit.library),
        script=static_file(card_set.game, "table.js"),
        levels=request.services.bots.menu,
    )


@router.post("/{game_id}/board/scene")
async def scene(request: CurrentRequest, game_id: str, given: Given, pack: str = "") -> Response:
    asked, services = await _asked(request, game_id, pack, given), request.services
    found = await services.search(services.hint_pool, request.caller, scene_of, asked)
    return JSONResponse(await request.in_thread(_drawn, request, asked, found))


@router.post("/{game_id}/board/ranking")
async def ranking(
    request: CurrentRequest,
    game_id: str,
    given: Given,
    seconds: Annotated[float, Query(gt=0, le=MOST_SECONDS)],
    pack: str = "",
) -> Response:
    asked, services = await _asked(request, game_id, pack, given), request.services
    found = await services.search(services.analysis_pool, request.caller, ranking_of, asked, seconds)
    return JSONResponse({"ranking": draw(request.language, "analysis/ranking.html", {"ranking": found})})


@router.post("/{game_id}/board/game")
async def play_from_here(
    request: CurrentRequest, game_id: str, given: Given, seat: SeatName, bot: str, pack: str = ""
) -> Response:
    asked, services = await _asked(request, game_id, pack, given), request.services
    match = await services.search(services.hint_pool, request.caller, game_from, asked, new_seed())
    return JSONResponse({"address": f"/games/{await request.start(match, bot, SEATS.index(seat))}"})


async def _asked(request: WebRequest, game_id: str, pack: str, given: Json) -> AskedBoard:
    card_set, fields, finished = await find_set(request, game_id, pack), checked(BoardFields, given), None
    if fields.replay:
        live = (await request.room(fields.replay)).live.over()
        if (live.game, live.source) != (card_set.game, card_set.pack.source):
            raise invalid(msg("This link is damaged: its game was played with other cards."))
        finished = await finished_game(request, live)
    return AskedBoard(card_set, fields, finished, request.language)


def _drawn(request: WebRequest, asked: AskedBoard, found: BoardScene) -> Json:
    game, pack, side, view = asked.card_set.game, asked.card_set.pack, asked.fields.side, found.view
    names = display_names(["", ""], [None, None], found.viewer, request.language)
    decision = view["decision"]
    moves = decision["moves"] if decision else []
    board = draw_board(
        request.kit(game, pack),
        SEATS.index(side),
        **{key: view[key] for key in ("table", "aids", "result", "decision")},
        last_played=last_played(view["log"]),
        options=game.chosen_options(game.pack_options(pack)),
        names=names,
        moves=moves,
        replay=False,
    )
    context = {"found": found, "ranking": found.ranking, "names": names, "fields": asked.fields}
    return {
        "stage": {"board": board, "table": view["table"], "seat": side, "moves": moves, "log": view["log"]},
        **{part: draw(request.language, f"analysis/{part}.html", context) for part in ("status", "ranking", "moves")},
        "at": found.at,
        "names": names,
        "sketch": found.sketch,
        "is_sketch_whole": found.is_sketch_whole,
        "sharpens": decision is not None and not found.is_unknown,
        "shows_all": found.viewer == OMNISCIENT,
        "is_over": decision is None,
    }
