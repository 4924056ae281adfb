"""The workshop's first page, and what anyone who has a pack's link can do with it: read, download and print it."""

import re
from pathlib import PurePath
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Form, UploadFile
from starlette.responses import HTMLResponse, Response

from kettou.core.text import msg
from kettou.web.decks.card_sets import find_set
from kettou.web.render import printing
from kettou.web.request import CurrentRequest, NavigationLink
from kettou.web.workshop import files, pages, saving

# A report is a file that stands alone, with its styles in it and no script.
STANDALONE = {
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
}

router = APIRouter(prefix="/packs")
link = NavigationLink("/packs", msg("Workshop"), order=40)


@router.get("")
async def workshop(request: CurrentRequest, into: str = "") -> Response:
    return await pages.workshop_page(request, into)


@router.post("")
async def upload(
    request: CurrentRequest,
    file: list[UploadFile],
    encoding: Annotated[str, Form()] = "",
    into: Annotated[str, Form()] = "",
) -> Response:
    """`into` is the visitor's pack that the file is a new version of."""
    request.services.meters.new_games.spend(request.caller.address)
    sent = {(each.filename or "pack")[-100:]: await each.read() for each in file}
    earlier = await saving.latest_version(request, into) if into else None
    stems = {PurePath(name).stem for name in sent}
    pictured = earlier or next((each for each in await saving.own_packs(request) if each.name in stems), None)
    pictured_source = await saving.source_unless_damaged(request, pictured) if pictured else ""
    given = files.PackUpload(sent, encoding, earlier, pictured_source)
    read = await request.in_worker(files.read_upload, given, request.games, request.language)
    if read.pack is None:
        return await pages.workshop_page(request, into, read, encoding)
    version = await saving.keep_upload(request, *read.pack, earlier)
    return await pages.pack_page(request, await find_set(request, version.game, version.digest), version, read)


@router.get("/view/{game_id}")
async def view(request: CurrentRequest, game_id: str, pack: str = "") -> Response:
    card_set = await find_set(request, game_id, pack)
    return await pages.pack_page(request, card_set, await saving.own_version(request, card_set))


@router.get("/file/{game_id}")
async def download(
    request: CurrentRequest, game_id: str, pack: str = "", form: str = ".xlsx", example: bool = False
) -> Response:
    card_set = await find_set(request, game_id, pack)
    source = None if example else card_set.pack.source
    data = await request.in_worker(files.written, card_set.game, source, form, request.language)
    plain_name = "my-pack" if example or card_set.is_custom else card_set.key
    name = re.sub(r"[^\w ()-]", "_", card_set.pack.name) if card_set.is_custom and not example else ""
    disposition = f"attachment; filename=\"{plain_name}{form}\"; filename*=UTF-8''{quote(name or plain_name)}{form}"
    return Response(data, media_type="application/octet-stream", headers={"content-disposition": disposition})


@router.get("/print/{game_id}")
async def print_sheets(request: CurrentRequest, game_id: str, pack: str = "", group: str = "") -> Response:
    card_set = await find_set(request, game_id, pack)
    page = await request.in_worker(files.printed, card_set.game, card_set.pack.source, request.language, group)
    return HTMLResponse(page, headers={"content-security-policy": printing.POLICY})
