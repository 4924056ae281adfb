"""A file that may be a game's record or a position."""

from collections.abc import Mapping
from typing import Any

from kettou.core.errors import invalid
from kettou.core.input.files import MAX_TEXT_BYTES, parse_json, parse_yaml
from kettou.core.text import msg


def parse_game_file(text: str, name: str) -> Mapping[str, Any]:
    is_json = text.lstrip().startswith(('{"', "{\n", "{\r")) or name.lower().endswith(".json")
    fields = parse_json(text, name) if is_json or len(text) > MAX_TEXT_BYTES else parse_yaml(text, name)
    if not isinstance(fields, Mapping):
        raise invalid(msg("is neither a game's record nor a position"), name)
    return fields


def is_record(fields: Mapping[str, Any]) -> bool:
    return "events" in fields or "moves" in fields
