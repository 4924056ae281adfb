"""A player's own games, and opening a record or a position from a file."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Form, Query, UploadFile
from starlette.responses import Response

from kettou._api import from_position
from kettou.core.engine.state import SEATS
from kettou.core.errors import InvalidInput, invalid
from kettou.core.input.decoding import ENCODINGS, decode
from kettou.core.input.files import MAX_TEXT_BYTES, parse_json, parse_yaml
from kettou.core.text import Text, msg
from kettou.web.live import seating
from kettou.web.lobby.listings import PAGE_SIZE, own_games, row
from kettou.web.request import CurrentRequest, NavigationLink, WebRequest, see_other

router = APIRouter()
link = NavigationLink("/games", msg("My games"), order=20)


@router.get("/games")
async def my_games(request: CurrentRequest, page: Annotated[int, Query(ge=1, le=10_000)] = 1) -> Response:
    return await _list(request, page)


@router.post("/games")
async def open_file(request: CurrentRequest, file: UploadFile, encoding: Annotated[str, Form()] = "") -> Response:
    name = (file.filename or "file")[:100]
    notes: Sequence[Text] = ()
    try:
        decoded = await asyncio.to_thread(decode, await file.read(), name, encoding)
        notes = decoded.notes
        opened = await _open(request, await asyncio.to_thread(_read, decoded.text, name))
    except InvalidInput as error:
        return await _list(request, 1, error.message(request.language), notes=notes)
    return await _list(request, 1, notes=notes, opened=opened) if notes else see_other(opened)


async def _open(request: WebRequest, fields: Mapping[str, Any]) -> str:
    """A record becomes a replay, and a position becomes a game against a bot. Returns its address."""
    if "events" in fields or "moves" in fields:
        return f"/games/{await seating.keep_record(request.rooms, request.caller, dict(fields))}/replay"
    match = await asyncio.to_thread(from_position, fields, seed=seating.new_seed())
    return f"/games/{await request.start(match, seat=SEATS.index(match.to_act or 'A'))}"


async def _list(
    request: WebRequest, page: int, error: str | None = None, notes: Sequence[Text] = (), opened: str = ""
) -> Response:
    rows = [row(request, listing) for listing in await own_games(request, page)]
    status, has_more = 400 if error else 200, len(rows) == PAGE_SIZE
    upload = {"error": error, "notes": notes, "opened": opened, "encodings": ENCODINGS}
    return request.page("pages/mine.html", status_code=status, rows=rows, page=page, has_more=has_more, **upload)


def _read(text: str, name: str) -> Mapping[str, Any]:
    is_json = text.lstrip().startswith(('{"', "{\n", "{\r")) or name.lower().endswith(".json")
    fields = parse_json(text, name) if is_json or len(text) > MAX_TEXT_BYTES else parse_yaml(text, name)
    if not isinstance(fields, Mapping):
        raise invalid(msg("is neither a game's record nor a position"), name)
    return fields
