"""The card browser."""

import asyncio

from fastapi import APIRouter
from starlette.responses import Response

from kettou.core.text import msg
from kettou.games import GAME_IDS
from kettou.web.decks.card_sets import all_sets, find_set
from kettou.web.decks.gallery import gallery
from kettou.web.request import Link, Visiting

router = APIRouter()
link = Link("/cards", msg("Cards"), order=30)


@router.get("/cards")
async def first_cards(visit: Visiting) -> Response:
    return await cards(visit, GAME_IDS[0])


@router.get("/cards/{game_id}")
async def cards(visit: Visiting, game_id: str, pack: str = "") -> Response:
    card_set = await find_set(visit, game_id, pack)
    return visit.page(
        "decks/cards.html",
        **visit.kit(card_set.game, card_set.pack).context,
        **await asyncio.to_thread(gallery, card_set.game, card_set.pack),
        card_set=card_set,
        sets=await all_sets(visit),
    )
