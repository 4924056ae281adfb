"""The review of a finished game, and playing on from any of its moves."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from starlette.responses import JSONResponse, Response

from kettou.coach.review import moments, review
from kettou.core.errors import invalid
from kettou.core.match import Match
from kettou.core.replay import Replay
from kettou.core.state import SEATS
from kettou.core.text import msg
from kettou.web.live.duel import Duel
from kettou.web.scenes import replay_stops
from kettou.web.templating import draw
from kettou.web.visit import Visiting, see_other

USUAL_BOT = "normal"

router = APIRouter(prefix="/games/{game_id}/replay")


@router.get("/review")
async def reviewed(visit: Visiting, game_id: str, seat: Literal["A", "B"]) -> Response:
    duel = (await visit.hall.room(game_id)).duel.over()
    found = await visit.hall.consult(visit.caller.address, review, await _match_of(duel), SEATS.index(seat))
    stops = [min(move, len(found.chances) - 1) for move in replay_stops(duel.ledger.events).values()]
    context = {
        "id": game_id,
        "seat": seat,
        "chances": [found.chances[move] for move in stops],
        "mistakes": [(each, sum(move <= each.moves_before for move in stops) - 1) for each in found.mistakes],
    }
    return JSONResponse({"html": draw(visit.language, "table/review.html", context)})


@router.post("/branch")
async def play_from_here(
    visit: Visiting, game_id: str, moves: Annotated[int, Form()], viewer: Annotated[str, Form()] = ""
) -> Response:
    """A new game against a bot. The visitor takes the seat that they were looking from, or else the one to act."""
    duel = (await visit.hall.room(game_id)).duel.over()
    whole = await _match_of(duel)
    match = await asyncio.to_thread(lambda: next((then for then, _ in moments(whole) if then._count == moves), None))
    if match is None:
        raise invalid(msg("The game is over by then. Step back, and play from there."))
    seat = SEATS.index(viewer) if viewer in SEATS else match._state.to_act
    bot = duel.ledger.seats[1 - seat].bot or USUAL_BOT
    return see_other(f"/games/{await visit.start(match, bot, seat)}")


async def _match_of(duel: Duel) -> Match:
    return duel.playable or await asyncio.to_thread(lambda: Replay(duel.game, duel.record()).resume())
