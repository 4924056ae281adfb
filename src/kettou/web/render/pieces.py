"""Most of a board is pieces that its page has had before, so each is sent once, and from then on by its name.

A piece is one drawing of a card, an emblem or a macro of `parts.html`. These see nothing of a match but their
arguments, so no drawing that is kept for one viewer can tell another anything.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Any
from weakref import WeakValueDictionary

from markupsafe import Markup

from kettou.core.input.schema import json_text

MOST_KEPT_PIECES = 16_384
# A placeholder is an HTML comment, which no escaped text can imitate.
_PLACEHOLDER = re.compile(r"<!--#(\w+)-->")


@dataclass(eq=False)
class KeptPiece:
    name: str  # a digest, which tells nothing of what has been drawn for other viewers
    placeholder: Markup
    html: str
    inner: list["KeptPiece"]


class Pieces:
    """Those of one game, pack and language."""

    def __init__(self) -> None:
        self._kept = lru_cache(MOST_KEPT_PIECES)(self._draw)
        self._by_name: WeakValueDictionary[str, KeptPiece] = WeakValueDictionary()

    def by_placeholder(self, draw: Callable[..., str]) -> Callable[..., Markup]:
        """`draw`, giving a placeholder for what it draws."""
        kept = self._kept

        def placeholder(*arguments: Any, **keywords: Any) -> Markup:
            return kept(draw, json_text((arguments, keywords))).placeholder

        return placeholder

    def named_in(self, html: str) -> list[KeptPiece]:
        """For HTML that has just been drawn, and so whose pieces are still kept."""
        return [self._by_name[name] for name in _PLACEHOLDER.findall(html)]

    def _draw(self, draw: Callable[..., str], packed: str) -> KeptPiece:
        arguments, keywords = json.loads(packed)
        html = str(draw(*arguments, **keywords))
        name = blake2b(html.encode(errors="surrogatepass"), digest_size=6).hexdigest()
        return self._by_name.setdefault(name, KeptPiece(name, Markup(f"<!--#{name}-->"), html, self.named_in(html)))


def filled_in(html: str, pieces: list[KeptPiece]) -> str:
    by_name = {piece.name: piece for piece in pieces}
    return _PLACEHOLDER.sub(lambda found: filled_in(by_name[found[1]].html, by_name[found[1]].inner), html)
