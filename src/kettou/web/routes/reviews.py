"""The review of a finished game, and playing on from any of its moves."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from starlette.responses import JSONResponse, Response

from kettou.core.engine.state import SEATS, Json
from kettou.core.text import msg
from kettou.locale import LANGUAGES
from kettou.store import reviews
from kettou.store.database import StoreError
from kettou.web.http.errors import Refusal
from kettou.web.live.game import LiveGame
from kettou.web.live.seating import new_seed
from kettou.web.render.scenes import replay_stops
from kettou.web.render.templating import draw
from kettou.web.request import CurrentRequest, WebRequest, see_other
from kettou.web.reviewing import FinishedGame, offshoot_of, review_of
from kettou.web.routes.replays import bot_to_play, names_in, own_seat

LONGEST_GAME = 1_000

router = APIRouter(prefix="/games/{game_id}/replay")


@router.get("/review")
async def reviewed(request: CurrentRequest, game_id: str, seat: Literal["A", "B"]) -> Response:
    live = (await request.room(game_id)).live.over()
    index = SEATS.index(seat)
    found = await request.services.reviews.result(game_id, index, partial(_review, request, live, index))
    return await request.in_thread(_drawn, request, live, seat, found)


@router.get("/review/progress")
async def review_progress(request: CurrentRequest, game_id: str, seat: Literal["A", "B"]) -> Response:
    return JSONResponse({"progress": request.services.reviews.progress(game_id, SEATS.index(seat))})


async def _review(request: WebRequest, live: LiveGame, seat: int, on_progress: Callable[[float], None]) -> Json:
    services, game_id = request.services, live.history.id
    kept = await services.database.run(reviews.find, game_id, seat)
    if kept and kept["mistakes"].keys() >= LANGUAGES.keys():
        return kept
    services.meters.new_games.spend(request.caller.address)
    finished = await finished_game(request, live)
    found = await services.search(
        services.review_pool, request.caller, review_of, finished, seat, on_progress=on_progress
    )
    with suppress(StoreError):  # another server has kept its own, or the game has just been deleted
        await services.database.run(reviews.keep, game_id, seat, found)
    return found


def _drawn(request: WebRequest, live: LiveGame, seat: str, found: Json) -> Response:
    stops = [min(move, len(found["chances"]) - 1) for move in replay_stops(live.history.events).values()]

    def step_at(moves: int) -> int:
        return sum(move <= moves for move in stops) - 1

    context = {
        "seat": seat,
        "name": names_in(request, live)[seat],
        "opens_at": step_at(found["opens_at"]),
        "chances": [found["chances"][move] for move in stops],
        "mistakes": [(each, step_at(each["moves_before"])) for each in found["mistakes"][request.language]],
    }
    return JSONResponse({"html": draw(request.language, "table/review.html", context)})


@router.post("/branch")
async def play_from_here(
    request: CurrentRequest, game_id: str, moves: Annotated[int, Form(ge=0)], viewer: Annotated[str, Form()] = ""
) -> Response:
    """A new game against a bot. The visitor takes the seat `viewer`; without one, their own, or the one to act."""
    live = (await request.room(game_id)).live.over()
    services, finished = request.services, await finished_game(request, live)
    services.meters.new_games.spend(request.caller.address)
    seat = viewer if viewer in SEATS else own_seat(request, live)
    fresh = await services.search(services.hint_pool, request.caller, offshoot_of, finished, moves, seat, new_seed())
    # A rematch starts as the old game did. From the new one's position, it would deal hands that have been seen.
    origin = live.history.origin or fresh.origin
    return see_other(f"/games/{await request.start(fresh.match, bot_to_play(request, live), fresh.seat, origin)}")


async def finished_game(request: WebRequest, live: LiveGame) -> FinishedGame:
    if len(live.history.moves) > LONGEST_GAME:
        why = msg("Only a game of at most {n} moves can be reviewed or played on from", n=LONGEST_GAME)
        raise Refusal("too_large", why)
    return live.playable or await request.in_thread(live.record)
