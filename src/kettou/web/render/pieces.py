# Compiled by mypyc.
"""Most of a board is pieces that its page has had before, so each is sent once, and from then on by its name.

A piece is one drawing of a card, an emblem or a macro of `parts.html`. These see nothing of a match but their
arguments, so no drawing that is kept for one viewer can tell another anything.
"""

import re
from collections.abc import Callable
from hashlib import blake2b
from typing import Any, Final, cast

from markupsafe import Markup

from kettou.core.json_text import json_text
from kettou.web.render.recent import Recent

NAME_LENGTH: Final = 12
# A placeholder is an HTML comment, which no escaped text can imitate.
_PLACEHOLDER: Final = re.compile(r"<!--#(\w+)-->")


class KeptPiece:
    def __init__(self, html: str, inner: list["KeptPiece"]) -> None:
        # A digest tells nothing of what has been drawn for other viewers.
        self.name = blake2b(html.encode("utf-8", "surrogatepass"), digest_size=NAME_LENGTH // 2).hexdigest()
        self.placeholder = Markup(f"<!--#{self.name}-->")
        self.html = html
        self.inner = inner


class Pieces:
    """Those of one game, pack and language."""

    def __init__(self) -> None:
        self._by_arguments: Recent[KeptPiece] = Recent()
        self._by_name: Recent[KeptPiece] = Recent()

    def piece(self, draw: Callable[..., str], arguments: tuple[Any, ...], keywords: dict[str, Any]) -> KeptPiece:
        key = (draw, json_text([arguments, keywords]))
        piece = self._by_arguments.get(key)
        if piece is None:
            html = str(draw(*arguments, **keywords))
            drawn = KeptPiece(html, self.named_in(html))
            piece = self._by_arguments.keep(key, self._by_name.get(drawn.name) or drawn)
        return self._by_name.keep(piece.name, piece)

    def named_in(self, html: str) -> list[KeptPiece]:
        """For HTML that has just been drawn, and so whose pieces are still kept."""
        return [cast(KeptPiece, self._by_name.get(rest[:NAME_LENGTH])) for rest in html.split("<!--#")[1:]]


class Part:
    """A macro or a template, which gives a placeholder for what it draws."""

    def __init__(self, draw: Callable[..., str], pieces: Pieces) -> None:
        self.draw = draw
        self.pieces = pieces

    def __call__(self, *arguments: Any, **keywords: Any) -> Markup:
        return self.pieces.piece(self.draw, arguments, keywords).placeholder


def filled_in(html: str, pieces: list[KeptPiece]) -> str:
    by_name = {piece.name: piece for piece in pieces}
    return _PLACEHOLDER.sub(lambda found: filled_in(by_name[found[1]].html, by_name[found[1]].inner), html)
