"""The review of a finished game, and playing on from any of its moves."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from starlette.responses import JSONResponse, Response

from kettou.coach.review import review
from kettou.core.engine.state import SEATS
from kettou.core.errors import invalid
from kettou.core.inside import setup_of, state_of
from kettou.core.match import Match, begin
from kettou.core.replay import Replay
from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.live.game import LiveGame, continued
from kettou.web.render.scenes import replay_stops
from kettou.web.render.templating import draw
from kettou.web.request import CurrentRequest, WebRequest, see_other

LONGEST_GAME = 1_000
USUAL_BOT = "normal"

router = APIRouter(prefix="/games/{game_id}/replay")


@router.get("/review")
async def reviewed(request: CurrentRequest, game_id: str, seat: Literal["A", "B"]) -> Response:
    live = (await request.rooms.open(game_id)).live.over()
    services, match = request.services, await _match_of(request, live)
    found = await services.search(services.review_pool, request.caller.address, review, match, SEATS.index(seat))
    stops = [min(move, len(found.chances) - 1) for move in replay_stops(live.history.events).values()]
    context = {
        "id": game_id,
        "seat": seat,
        "chances": [found.chances[move] for move in stops],
        "mistakes": [(each, sum(move <= each.moves_before for move in stops) - 1) for each in found.mistakes],
    }
    return JSONResponse({"html": draw(request.language, "table/review.html", context)})


@router.post("/branch")
async def play_from_here(
    request: CurrentRequest, game_id: str, moves: Annotated[int, Form(ge=0)], viewer: Annotated[str, Form()] = ""
) -> Response:
    """A new game against a bot. The visitor takes the seat that they were looking from, or else the one to act."""
    live = (await request.rooms.open(game_id)).live.over()
    setup = setup_of(await _match_of(request, live))
    match = continued(begin(live.game, setup), live.history.moves[:moves], None)
    if match.result:
        raise invalid(msg("The game is over by then. Step back, and play from there."))
    seat = SEATS.index(viewer) if viewer in SEATS else state_of(match).to_act
    bot = live.history.seats[1 - seat].bot or USUAL_BOT
    return see_other(f"/games/{await request.start(match, bot, seat)}")


async def _match_of(request: WebRequest, live: LiveGame) -> Match:
    if len(live.history.moves) > LONGEST_GAME:
        why = msg("Only a game of at most {n} moves can be reviewed or played on from", n=LONGEST_GAME)
        raise Refusal("too_large", why)
    request.services.meters.new_games.spend(request.caller.address)
    return live.playable or await asyncio.to_thread(lambda: Replay(live.game, live.record()).resume())
