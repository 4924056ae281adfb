# Compiled by mypyc.
"""The templates' own filters, which `docs/tables.md` lists. A loop in Jinja costs many times what one does here."""

from typing import Any

from markupsafe import Markup

from kettou.core.text import Text
from kettou.web.render.pieces import Part


def in_language(language: str, value: object) -> object:
    """What is done to every value that a template prints."""
    return value.render(language) if isinstance(value, Text) else value


def among(mapping: dict[str, Any], keys: list[Any]) -> dict[str, Any]:
    return {key: mapping[key] for key in keys if key in mapping}


def known(ids: list[Any]) -> str:
    return " ".join([id for id in ids if id])


def by_card(moves: list[str], *verbs: str) -> dict[str, str]:
    return {move.partition(" ")[2]: move for move in reversed(moves) if move.startswith(verbs)}


def by_subject(texts: dict[str, str], *verbs: str) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for start in [verb + " " for verb in verbs]:
        for move, text in texts.items():
            if move.startswith(start):
                found.setdefault(move[len(start) :].partition(" ")[0], {})[move] = text
    return found


def each(items: list[Any], part: Part, *same: object, by: str = "", **own: dict[str, Any]) -> Markup:
    placeholders: list[str] = []
    for item in items:
        key = item[by] if by else item
        keywords = {name: values.get(key) for name, values in own.items()}
        placeholders.append(part.pieces.piece(part.draw, (item, *same), keywords).placeholder)
    return Markup("\n".join(placeholders))
