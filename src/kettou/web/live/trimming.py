"""Checks an uploaded record, and cuts it down to what its replay needs, so that no padding is stored."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kettou._api import open_replay
from kettou.core.engine.events import VIEWERS
from kettou.core.engine.state import SEATS, Json
from kettou.core.errors import InvalidInput, OutdatedRecord, Place, invalid, quoted
from kettou.core.json_text import json_text
from kettou.core.record import FORMAT
from kettou.core.replay import RecordedPlayer, Replay
from kettou.core.text import msg

MAX_TEXT_LENGTH = 200
MAX_POSITION_LENGTH = 200_000

_DEFAULTS: Json = {"format": FORMAT, "first": None, "decks": {}, "position": None, "concession": None}
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # JSON can escape one, but the stored game could not be read again
_OF_AN_EVENT = ("move", "facts", "secret", "known_to", "changes", "changes_for")


@dataclass(frozen=True)
class TrimmedRecord:
    fields: Json
    source: str  # of its pack
    players: list[RecordedPlayer]


def trimmed(record: Json) -> TrimmedRecord:
    """This is slow for a long game, and so belongs in a worker."""
    replay = open_replay(record)
    fields = {**_DEFAULTS, **{key: value for key, value in record.items() if value is not None}}
    fields["events"] = [{key: event[key] for key in event if key in _OF_AN_EVENT} for event in replay.events]
    fields["opening"] = {key: table for key, table in record["opening"].items() if key in VIEWERS}
    replay.check_every_step()
    _check_nothing_is_cut_short(replay, has_concession=fields["concession"] is not None)
    if retold := _retold(replay, fields):
        known = set(_keys([retold["opening"], retold["events"]]))
        fields |= {key: _only(known, fields[key]) for key in ("opening", "events")}
    if "players" in record["opening"]:
        fields["opening"]["players"] = {seat: one.model_dump() for seat, one in zip(SEATS, replay.players, strict=True)}
    if "pack_order" in record:
        pack = record["pack"]
        fields["pack_order"] = {
            part: [key for key in dict.fromkeys(keys) if key in pack[part]]
            for part, keys in (record["pack_order"] or {}).items()
            if isinstance(pack.get(part), dict)
        }
    if len(json_text(fields["position"])) > MAX_POSITION_LENGTH:
        raise invalid(msg("is too long: the limit is {n}", n=MAX_POSITION_LENGTH), "position")
    for key in fields.keys() - {"pack"}:
        _check_texts(fields[key], (key,), MAX_POSITION_LENGTH if key == "position" else MAX_TEXT_LENGTH)
    open_replay(fields).check_every_step()
    return TrimmedRecord({**fields, "pack": None}, replay.pack.source, replay.players)


def _check_nothing_is_cut_short(replay: Replay, has_concession: bool) -> None:
    """Every move has an event, and so has a concession."""
    made, told = len(replay.moves) + has_concession, replay.events[-1]["move"] if replay.events else 0
    if made != told:
        why = msg("is cut short: the record has {made} moves, and its events tell of {told}", made=made, told=told)
        raise invalid(why, "events" if told < made else "moves")


def _retold(replay: Replay, fields: Json) -> Json | None:
    """The record that today's rules write of these moves, if they play them the same way."""
    outline = [{"move": event["move"], "facts": {"type": event["facts"]["type"]}} for event in replay.events]
    try:
        return Replay(replay.game, {**fields, "events": outline}).resume().record()
    except OutdatedRecord:
        return None
    except InvalidInput as error:
        # A deck or a position may be one that only today's rules refuse. A move of no card at all was never played.
        if error.problems[0].place[:1] == ("moves",):
            raise
        return None


def _keys(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _keys(part)


def _only(known: set[str], value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _only(known, part) for key, part in value.items() if key in known}
    return [_only(known, part) for part in value] if isinstance(value, list) else value


def _check_texts(value: Any, place: Place, longest: int) -> None:
    if isinstance(value, str):
        if len(value) > longest:
            raise invalid(msg("is too long: the limit is {n}", n=longest), *place)
        if _HALF_A_CHARACTER.search(value):
            raise invalid(msg("must be text, not {value}", value=quoted(value)), *place)
    elif isinstance(value, dict):
        for key, part in value.items():
            _check_texts(key, place, longest)
            _check_texts(part, (*place, key), longest)
    elif isinstance(value, list):
        for index, part in enumerate(value):
            _check_texts(part, (*place, index), longest)
