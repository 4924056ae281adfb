"""Finds the decks that links hold. A link is read as text, and never fetched."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl

Query = Mapping[str, str]

# A chat may have turned an address's + into a space, and its escapes into letters.
_ADDRESS_LIKE = re.compile(r"(?:name=[^\s&]*|[\w\-.~:/?#@!$&*+,;=%]|(?<=[\d=]) (?=\d[\d,]*(?:[&+ ]|$)|&))+", re.ASCII)
_WEB = re.compile(r"https?://|^www\.", re.IGNORECASE)
_OWN_PAGE = re.compile(r"/(?:new|decks/(?:new|share|file))/(?P<game>\w+)/?$|/decks/\w+$")


@dataclass(frozen=True)
class Link:
    deck: str  # a code, a starter's name or a list
    name: str = ""
    game: str = ""
    pack: str = ""  # an edition, or a stored pack's digest


@dataclass(frozen=True)
class Address:
    text: str
    path: str
    query: Query


def addresses(line: str) -> Iterator[Address]:
    """Whatever in a line looks like a web address, with or without its scheme and host."""
    for text in _ADDRESS_LIKE.findall(line):
        path, _, query = text.replace("&amp;", "&").rstrip(".,;!").partition("?")
        if _WEB.search(path) or "=" in query:
            yield Address(text, path, dict(parse_qsl(query.partition("#")[0], keep_blank_values=True)))


def own_link(address: Address) -> Link | None:
    """A link to Kettou's builder or new-game form, on whichever server."""
    page, query = _OWN_PAGE.search(address.path), address.query
    if page is None or not query.get("deck"):
        return None
    return Link(query["deck"], query.get("name", ""), page["game"] or "", query.get("pack") or query.get("rules", ""))
