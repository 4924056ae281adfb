# Compiled by mypyc.
"""Most of a board is pieces that its page has had before, so each is sent once, and from then on by its name.

A piece is one drawing of a card, an emblem or a macro of `parts.html`. These see nothing of a match but their
arguments, so no drawing that is kept for one viewer can tell another anything.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from typing import Any, Final
from weakref import WeakValueDictionary

from markupsafe import Markup
from mypy_extensions import mypyc_attr

from kettou.core.json_text import json_text

MOST_KEPT_PIECES: Final = 16_384
# A placeholder is an HTML comment, which no escaped text can imitate.
_PLACEHOLDER: Final = re.compile(r"<!--#(\w+)-->")


@mypyc_attr(native_class=False)  # or it could not be referred to weakly
class KeptPiece:
    def __init__(self, name: str, html: str, inner: list["KeptPiece"]) -> None:
        self.name = name  # a digest, which tells nothing of what has been drawn for other viewers
        self.placeholder = Markup(f"<!--#{name}-->")
        self.html = html
        self.inner = inner


class Pieces:
    """Those of one game, pack and language."""

    def __init__(self) -> None:
        self._kept: Callable[[object, str], list[KeptPiece]] = lru_cache(MOST_KEPT_PIECES)(empty_place)
        self._by_name: WeakValueDictionary[str, KeptPiece] = WeakValueDictionary()

    def placeholder(self, draw: Callable[..., str], *arguments: Any, **keywords: Any) -> Markup:
        """For what `draw` makes of these arguments."""
        kept = self._kept(draw, json_text((arguments, keywords)))
        if not kept:
            html = str(draw(*arguments, **keywords))
            name = blake2b(html.encode("utf-8", "surrogatepass"), digest_size=6).hexdigest()
            kept.append(self._by_name.setdefault(name, KeptPiece(name, html, self.named_in(html))))
        return kept[0].placeholder

    def named_in(self, html: str) -> list[KeptPiece]:
        """For HTML that has just been drawn, and so whose pieces are still kept."""
        return [self._by_name[name] for name in _PLACEHOLDER.findall(html)] if "<!--#" in html else []


def empty_place(drawer: object, arguments: str) -> list[Any]:
    """For `lru_cache`, which is given the arguments as JSON, and so cannot draw from them itself."""
    return []


def filled_in(html: str, pieces: list[KeptPiece]) -> str:
    by_name = {piece.name: piece for piece in pieces}
    return _PLACEHOLDER.sub(lambda found: filled_in(by_name[found[1]].html, by_name[found[1]].inner), html)
