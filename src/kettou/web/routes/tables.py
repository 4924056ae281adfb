"""A live game's page, and the ways to a seat at it."""

from typing import Annotated

from fastapi import APIRouter, Form, WebSocket
from starlette.responses import JSONResponse, Response

from kettou.core.errors import InvalidInput
from kettou.core.text import msg
from kettou.web.decks.saved import offered_decks
from kettou.web.http.addresses import shareable
from kettou.web.http.errors import Refusal
from kettou.web.live import seating
from kettou.web.live.game import Duel
from kettou.web.live.socket import converse
from kettou.web.render.scenes import LiveScene
from kettou.web.render.templating import draw, static_file
from kettou.web.request import Visit, Visiting, see_other
from kettou.web.settings import MAX_CHAT_LENGTH, MAX_NAME_LENGTH

Typed = Annotated[str, Form()]

router = APIRouter(prefix="/games/{game_id}")


@router.get("")
async def table(visit: Visiting, game_id: str) -> Response:
    duel = (await visit.hall.room(game_id)).duel
    ledger = duel.ledger
    if ledger.mode == "upload":
        return see_other(f"/games/{game_id}/replay")
    if ledger.status == "open" and not ledger.seats_of(visit.player):
        return await _invitation(visit, duel)
    kit = visit.kit(duel.game, duel.pack)
    return visit.page(
        "table/live.html",
        **kit.context,
        id=game_id,
        mode=ledger.mode,
        options=ledger.setup["options"],
        library=kit.library,
        script=static_file(duel.game, "table.js"),
        has_chat=ledger.mode == "friend" and bool(ledger.seats_of(visit.player)),
        max_chat_length=MAX_CHAT_LENGTH,
    )


@router.websocket("/socket")
async def table_socket(socket: WebSocket, visit: Visiting, game_id: str) -> None:
    invitation = shareable(socket, visit.hall.settings, f"/games/{game_id}")
    await converse(socket, game_id, lambda feed: LiveScene(feed, invitation).update)


@router.post("/join")
async def join(visit: Visiting, game_id: str, name: Typed = "", deck: Typed = "") -> Response:
    room = await visit.hall.room(game_id)
    try:
        await seating.join(visit.hall, room, visit.caller, name, deck)
    except InvalidInput as error:
        return await _invitation(visit, room.duel, name, deck, error.message(visit.language))
    return see_other(f"/games/{game_id}")


@router.post("/key")
async def private_link(visit: Visiting, game_id: str) -> Response:
    """The secret follows a `#`, which no browser sends, so it reaches no proxy's log and no link preview."""
    secret = await seating.cut_key(await visit.hall.room(game_id), visit.caller)
    address = shareable(visit.connection, visit.hall.settings, f"/games/{game_id}/seat#{secret}")
    return JSONResponse({"html": draw(visit.language, "table/private_link.html", {"address": address})})


@router.get("/seat")
async def seat_offer(visit: Visiting, game_id: str) -> Response:
    duel = (await visit.hall.room(game_id)).duel
    return visit.page("pages/seat.html", **visit.kit(duel.game, duel.pack).context)


@router.post("/seat")
async def take_seat(visit: Visiting, game_id: str, key: Typed = "") -> Response:
    if not key:
        raise Refusal("forbidden", msg("This link is cut short. Copy all of it, with the part after the #."))
    await seating.use_key(await visit.hall.room(game_id), visit.caller, key)
    return see_other(f"/games/{game_id}")


async def _invitation(visit: Visit, duel: Duel, name: str = "", deck: str = "", error: str | None = None) -> Response:
    ledger, kit = duel.ledger, visit.kit(duel.game, duel.pack)
    offer = {"field": "deck", "own": True, "chosen": deck, "saved": await offered_decks(visit, duel.game, duel.pack)}
    return visit.page(
        "pages/join.html",
        status_code=400 if error else 200,
        **kit.context,
        id=ledger.id,
        host=ledger.seats[0].name or ledger.seats[1].name,
        options=ledger.setup["options"],
        clock=ledger.clock,
        cover=static_file(duel.game, "cover.svg"),
        deck=kit.draw("new.html", offer) if duel.takes_decks else "",
        name=name,
        error=error,
        max_name_length=MAX_NAME_LENGTH,
    )
