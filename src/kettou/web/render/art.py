"""A designer's pictures, as one stylesheet for the whole pack: no request then depends on a card that is hidden."""

import json
from collections.abc import Mapping
from functools import lru_cache

from kettou.core.packs.art import art_by_card
from kettou.core.packs.images import PREFIX
from kettou.store.pack_sources import pack_digest


@lru_cache(maxsize=32)
def art_in(source: str) -> Mapping[str, str]:
    """By card. Of a source that has compiled, so that its ids and pictures are safe in a stylesheet."""
    return art_by_card(json.loads(source)) if PREFIX in source else {}


def art_rules(art: Mapping[str, str]) -> str:
    return "\n".join(f'[data-art="{id}"] {{ background-image: url("{picture}"); }}' for id, picture in art.items())


def art_styles(game_id: str, source: str) -> list[str]:
    return [f"/art/{game_id}/{pack_digest(source)}.css"] if art_in(source) else []
