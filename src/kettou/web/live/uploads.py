"""A file that a visitor opens: a record becomes a replay, and a position a match. A worker does all the reading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kettou._api import from_position
from kettou.core.errors import InvalidInput, invalid, quoted
from kettou.core.input.decoding import decode
from kettou.core.input.files import parse_json
from kettou.core.input.game_files import is_record, parse_game_file
from kettou.core.match import Match
from kettou.core.text import Text, msg
from kettou.store.games import GameRows
from kettou.web.http.identity import Caller
from kettou.web.live import seating
from kettou.web.live.rooms import Rooms, game_rows, new_game_id
from kettou.web.live.trimming import trimmed


@dataclass(frozen=True)
class UploadedFile:
    content: GameRows | Match | InvalidInput
    notes: Sequence[Text]  # on its encoding, which may be why it is refused


async def keep_record(rooms: Rooms, caller: Caller, body: bytes) -> str:
    """Stores the record in a request's body, to be shown as a replay, and returns its id."""
    seating.require_player(caller)
    rooms.services.meters.new_games.spend(caller.address)
    rows = await rooms.services.upload_pool.run(_read_body, body, caller.player, caller=caller)
    await rooms.create(rows, caller)
    return rows.listing.id


def read_file(data: bytes, name: str, encoding: str, player: str) -> UploadedFile:
    notes: Sequence[Text] = ()
    try:
        decoded = decode(data, name, encoding)
        notes, fields = decoded.notes, parse_game_file(decoded.text, name)
        if is_record(fields):
            return UploadedFile(_replay_rows(fields, player), notes)
        return UploadedFile(from_position(fields, seed=seating.new_seed()), notes)
    except InvalidInput as error:
        return UploadedFile(error, notes)


def _read_body(body: bytes, player: str) -> GameRows:
    fields = parse_json(decode(body, "body").text, "body") if body else {}
    if not isinstance(fields, dict):
        raise invalid(msg("must be a mapping of names to values, not {value}", value=quoted(fields)), "body")
    return _replay_rows(fields, player)


def _replay_rows(fields: Mapping[str, Any], player: str) -> GameRows:
    record = trimmed(dict(fields))
    return game_rows(new_game_id(), record.source, seating.replay_entries(record, player))
