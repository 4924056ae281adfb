"""A live game's page, and the ways to a seat at it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, WebSocket
from starlette.responses import JSONResponse, Response

from kettou.core.errors import InvalidInput
from kettou.core.text import msg
from kettou.web.decks.brought import BroughtDecks, read_brought
from kettou.web.decks.deck_field import DeckField
from kettou.web.decks.saved import offered_decks
from kettou.web.http.addresses import shareable
from kettou.web.http.errors import Refusal
from kettou.web.live import seating
from kettou.web.live.game import LiveGame
from kettou.web.live.socket import serve_socket
from kettou.web.render.scenes import LiveScene
from kettou.web.render.templating import draw, static_file
from kettou.web.request import CurrentRequest, WebRequest, see_other
from kettou.web.settings import MAX_CHAT_LENGTH, MAX_NAME_LENGTH

Typed = Annotated[str, Form()]

router = APIRouter(prefix="/games/{game_id}")


@router.get("")
async def table(request: CurrentRequest, game_id: str) -> Response:
    live = (await request.room(game_id)).live
    history = live.history
    if history.mode == "upload":
        return see_other(f"/games/{game_id}/replay")
    if history.status == "open" and not history.seats_of(request.player):
        return await _invitation(request, live, "", DeckField("deck"))
    kit = await request.in_thread(request.kit, live.game, live.pack)
    return request.page(
        "table/live.html",
        **kit.context,
        id=game_id,
        mode=history.mode,
        options=history.setup["options"],
        library=await request.in_thread(lambda: kit.library),
        script=static_file(live.game, "table.js"),
        has_chat=history.mode == "friend" and bool(history.seats_of(request.player)),
        max_chat_length=MAX_CHAT_LENGTH,
    )


@router.websocket("/socket")
async def table_socket(socket: WebSocket, request: CurrentRequest, game_id: str) -> None:
    invitation = shareable(socket, request.services.settings, f"/games/{game_id}")
    await serve_socket(socket, game_id, lambda feed: LiveScene(feed, invitation).update)


@router.post("/join")
async def join(request: CurrentRequest, game_id: str, http: Request, name: Typed = "", receipt: Typed = "") -> Response:
    room, deck = await request.room(game_id), DeckField.of(await http.form(), "deck")
    try:
        live = room.live
        texts = {"deck": deck.typed} if live.history.status == "open" and live.takes_decks else {}
        brought = await read_brought(request, live.game, texts, live.pack, live.history.setup["options"])
        if not brought.were_seen(receipt):
            return await _invitation(request, live, name, deck, brought=brought)
        text = brought.values.get("deck") or deck.untyped(await request.in_thread(live.game.deck_format, live.pack))
        await seating.join(request.rooms, room, request.caller, name, text)
    except InvalidInput as error:
        return await _invitation(request, room.live, name, deck, error.message(request.language))
    except Refusal:
        if room.live.history.status == "open":
            raise
        if not room.live.history.cancellation:
            return request.page("pages/full.html", status_code=403, game=room.live.game, id=game_id)
    return see_other(f"/games/{game_id}")


@router.post("/key")
async def private_link(request: CurrentRequest, game_id: str) -> Response:
    """The secret follows a `#`, which no browser sends, so it reaches no proxy's log and no link preview."""
    secret = await seating.make_seat_link_key(await request.room(game_id), request.caller)
    address = shareable(request.connection, request.services.settings, f"/games/{game_id}/seat#{secret}")
    return JSONResponse({"html": draw(request.language, "table/private_link.html", {"address": address})})


@router.get("/seat")
async def seat_offer(request: CurrentRequest, game_id: str) -> Response:
    live = (await request.room(game_id)).live
    kit = await request.in_thread(request.kit, live.game, live.pack)
    return request.page("pages/seat.html", **kit.context)


@router.post("/seat")
async def take_seat(request: CurrentRequest, game_id: str, key: Typed = "") -> Response:
    if not key:
        raise Refusal("forbidden", msg("This link is cut short. Copy all of it, with the part after the #."))
    await seating.use_key(request.rooms, await request.room(game_id), request.caller, key)
    return see_other(f"/games/{game_id}")


async def _invitation(
    request: WebRequest,
    live: LiveGame,
    name: str,
    deck: DeckField,
    error: str | None = None,
    brought: BroughtDecks | None = None,
) -> Response:
    history, kit = live.history, await request.in_thread(request.kit, live.game, live.pack)
    offer = deck.context | {"saved": await offered_decks(request, live.game, live.pack)}
    return request.page(
        "pages/join.html",
        status_code=400 if error else 200,
        **kit.context,
        id=history.id,
        host=history.seats[0].name or history.seats[1].name,
        options=history.setup["options"],
        clock=history.clock,
        cover=static_file(live.game, "cover.svg"),
        deck=kit.draw("new.html", offer) if live.takes_decks else "",
        brought=brought,
        name=name,
        error=error,
        max_name_length=MAX_NAME_LENGTH,
    )
