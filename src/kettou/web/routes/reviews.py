"""The review of a finished game, and playing on from any of its moves."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Form
from starlette.responses import JSONResponse, Response

from kettou.coach.review import review
from kettou.core.engine.state import SEATS
from kettou.core.errors import invalid
from kettou.core.match import Match, begin
from kettou.core.replay import Replay
from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.live.game import Duel, continued
from kettou.web.render.scenes import replay_stops
from kettou.web.render.templating import draw
from kettou.web.request import Visit, Visiting, see_other

LONGEST_GAME = 1_000
USUAL_BOT = "normal"

router = APIRouter(prefix="/games/{game_id}/replay")


@router.get("/review")
async def reviewed(visit: Visiting, game_id: str, seat: Literal["A", "B"]) -> Response:
    duel = (await visit.hall.room(game_id)).duel.over()
    hall, match = visit.hall, await _match_of(visit, duel)
    found = await hall.consult(hall.reviewer, visit.caller.address, review, match, SEATS.index(seat))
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
    visit: Visiting, game_id: str, moves: Annotated[int, Form(ge=0)], viewer: Annotated[str, Form()] = ""
) -> Response:
    """A new game against a bot. The visitor takes the seat that they were looking from, or else the one to act."""
    duel = (await visit.hall.room(game_id)).duel.over()
    setup = (await _match_of(visit, duel))._real_setup()
    match = continued(begin(duel.game, setup), duel.ledger.moves[:moves], None)
    if match.result:
        raise invalid(msg("The game is over by then. Step back, and play from there."))
    seat = SEATS.index(viewer) if viewer in SEATS else match._state.to_act
    bot = duel.ledger.seats[1 - seat].bot or USUAL_BOT
    return see_other(f"/games/{await visit.start(match, bot, seat)}")


async def _match_of(visit: Visit, duel: Duel) -> Match:
    if len(duel.ledger.moves) > LONGEST_GAME:
        why = msg("Only a game of at most {n} moves can be reviewed or played on from", n=LONGEST_GAME)
        raise Refusal("too_large", why)
    visit.hall.meters.new_games.spend(visit.caller.address)
    return duel.playable or await asyncio.to_thread(lambda: Replay(duel.game, duel.record()).resume())
