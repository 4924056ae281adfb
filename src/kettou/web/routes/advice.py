"""Help at a live table: a hint, and the memory aid."""

from fastapi import APIRouter
from starlette.responses import JSONResponse, Response

from kettou.coach.hints import hint
from kettou.core.engine.state import SEATS
from kettou.core.errors import IllegalMove
from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.live.actions import acting_seat, running
from kettou.web.render.templating import draw
from kettou.web.request import Visiting

router = APIRouter(prefix="/games/{game_id}")


@router.post("/hint")
async def give_hint(visit: Visiting, game_id: str) -> Response:
    duel = running((await visit.hall.room(game_id)).duel)
    seat = acting_seat(duel, visit.caller)
    if duel.ledger.mode != "bot":
        raise Refusal("forbidden", msg("Hints are for games against a bot"))
    if not duel.legal_moves(seat):
        raise IllegalMove(msg("It is not your turn"))
    options = await visit.hall.consult(visit.hall.coach, visit.caller.address, hint, duel.match.seat(SEATS[seat]))
    return JSONResponse({"html": draw(visit.language, "table/hint.html", {"options": options})})


@router.get("/memory")
async def memory_aid(visit: Visiting, game_id: str) -> Response:
    duel = running((await visit.hall.room(game_id)).duel)
    recollection = duel.game.coaching.recollection(duel.match._state, acting_seat(duel, visit.caller))
    return JSONResponse({"html": visit.kit(duel.game, duel.pack).draw("memory.html", {"recollection": recollection})})
