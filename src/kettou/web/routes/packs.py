"""The workshop: a designer uploads a pack, and reads, plays, studies and prints it, with no terminal."""

import asyncio
import json
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from starlette.responses import HTMLResponse, Response

from kettou.core.errors import InvalidInput, Problem, invalid
from kettou.core.packs.files import MAX_PACK_BYTES, read_pack, write_pack
from kettou.core.text import Text, msg
from kettou.games import all_games
from kettou.lab.study.quick import SIZES, small_study
from kettou.store import games
from kettou.web.decks.card_sets import CardSet, all_sets, find_set
from kettou.web.decks.gallery import gallery
from kettou.web.http.errors import Refusal
from kettou.web.render.printing import print_page
from kettou.web.request import Link, Visit, Visiting

# A report or a print sheet is a file that stands alone, with its styles in it and no script.
STANDALONE = {
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
}

router = APIRouter(prefix="/packs")
link = Link("/packs", msg("Workshop"), order=40)


@router.get("")
async def workshop(visit: Visiting) -> Response:
    return await _workshop(visit, ())


@router.post("")
async def upload(visit: Visiting, file: UploadFile) -> Response:
    visit.hall.meters.new_games.spend(visit.caller.address)
    data, name = await file.read(MAX_PACK_BYTES + 1), (file.filename or "pack")[-100:]
    try:
        if len(data) > MAX_PACK_BYTES:
            raise invalid(msg("is larger than the limit of {n} bytes", n=f"{MAX_PACK_BYTES:,}"), name)
        opened = await asyncio.to_thread(read_pack, all_games(), data, name, None)
    except InvalidInput as error:
        return await _workshop(visit, error.problems)
    digest = await visit.hall.database.run(games.save_pack, opened.pack.source)
    return await _pack_page(visit, CardSet(opened.game, opened.pack, digest), opened.notes)


@router.get("/view/{game_id}")
async def view(visit: Visiting, game_id: str, pack: str = "") -> Response:
    return await _pack_page(visit, await find_set(visit, game_id, pack), [])


@router.get("/file/{game_id}")
async def download(
    visit: Visiting, game_id: str, pack: str = "", form: str = ".xlsx", example: bool = False
) -> Response:
    card_set = await find_set(visit, game_id, pack)
    fields = card_set.game.sheet_layout().example if example else json.loads(card_set.pack.source)
    data = await asyncio.to_thread(write_pack, card_set.game, fields, form)
    name = "my-pack" if example or card_set.is_custom else card_set.key
    headers = {"content-disposition": f'attachment; filename="{name}{form}"'}
    return Response(data, media_type="application/octet-stream", headers=headers)


@router.get("/print/{game_id}")
async def print_sheets(visit: Visiting, game_id: str, pack: str = "", group: str = "") -> Response:
    card_set = await find_set(visit, game_id, pack)
    page = await asyncio.to_thread(print_page, card_set.game, card_set.pack, visit.language, group)
    return HTMLResponse(page, headers=STANDALONE)


@router.post("/study/{game_id}")
async def study(visit: Visiting, game_id: str, size: Annotated[int, Form()], pack: str = "") -> Response:
    card_set, hall = await find_set(visit, game_id, pack), visit.hall
    if size not in SIZES:
        raise invalid(msg("must be {choices}, not {value}", choices=" / ".join(map(str, SIZES)), value=size), "size")
    if hall.meters.studies.is_full(""):
        raise Refusal("too_many", msg("Another study is running on this server. Try again in a minute."))
    hall.meters.new_games.spend(visit.caller.address)
    with hall.meters.studies.holding(""):
        page = await hall.laboratory.run(small_study, card_set.game.id, card_set.pack.source, size, visit.language)
    return HTMLResponse(page, headers=STANDALONE)


async def _workshop(visit: Visit, problems: tuple[Problem, ...]) -> Response:
    sets = await all_sets(visit)
    return visit.page(
        "packs/workshop.html", status_code=400 if problems else 200, problems=problems, sets=sets, games=all_games()
    )


async def _pack_page(visit: Visit, card_set: CardSet, notes: list[Text]) -> Response:
    return visit.page(
        "packs/pack.html",
        **visit.kit(card_set.game, card_set.pack).context,
        **await asyncio.to_thread(gallery, card_set.game, card_set.pack),
        card_set=card_set,
        notes=notes,
        sizes=SIZES,
        here=card_set.address("/packs/view"),
    )
