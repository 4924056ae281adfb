"""What people write in a position for a card that they do not know."""

from collections.abc import Iterable

from kettou.core.errors import quoted, unknown
from kettou.core.text import Text, msg

PLACEHOLDERS = ("", "unknown", "hidden", "none", "x")


def no_such_card(name: str, known: Iterable[str]) -> Text:
    if name.strip("?？_-* ").casefold() in PLACEHOLDERS:
        return msg("for a card that is not known, write null in place of {name}", name=quoted(name))
    return unknown(msg("card"), name, known)
