"""A pasted or uploaded deck, which may be of another game or edition than the page that it was given to."""

from dataclasses import dataclass

from kettou.core.decks.deck import Deck
from kettou.core.errors import invalid
from kettou.core.input.decoding import decode
from kettou.core.text import msg
from kettou.web.decks.card_sets import CardSet


@dataclass(frozen=True)
class Imported:
    set: CardSet
    deck: Deck
    name: str


def read_import(sets: list[CardSet], given: str | bytes, source: str) -> Imported:
    """Reads it for the set that it fits best. A tie, as with a code, goes to the earliest."""
    text = decode(given, source).text if isinstance(given, bytes) else given
    best = max(sets, key=lambda each: _fit(each, text))
    deck = best.decks.draft(text)
    if not deck.cards and not deck.groups:
        raise invalid(msg("There is no deck here. Paste a code or a list, or choose a file."))
    return Imported(best, deck, best.decks.stated_name(text))


def _fit(card_set: CardSet, text: str) -> tuple[bool, int, int]:
    decks = card_set.decks
    listing, strangers = decks.reader.scan(text)
    suits_edition = decks.stated_edition(text) in (None, decks.edition)
    return suits_edition, len(listing.counts) + ("code" in listing.fields), -len(strangers)
