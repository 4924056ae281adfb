"""Finds which of several packs a list is for."""

from collections.abc import Sequence
from dataclasses import dataclass

from kettou.core.decks.fields import EDITION_LINE
from kettou.core.decks.format import DeckFormat
from kettou.core.decks.listing import DeckList
from kettou.core.input.spelling import spellings
from kettou.core.text import Text, msg


@dataclass(frozen=True)
class BestFit:
    place: int  # among the formats that were offered
    notes: tuple[Text, ...]  # on its edition, if the list left that open


def best_fit(
    formats: Sequence[DeckFormat],
    text: str,
    *,
    chosen: DeckFormat | None = None,
    nearby: DeckFormat | None = None,
    players_codes: bool = False,
) -> BestFit:
    """The list's own words and cards decide first, and then what the person has `chosen`.

    After that, with `players_codes` a code goes to the edition that players' codes are for; and any other tie goes to
    what is `nearby`, such as the page's own pack, or else to the earliest.
    """
    listings = [decks.reader.scan(text) for decks in formats]

    def fit(place: int) -> tuple[object, ...]:
        decks, listing = formats[place], listings[place]
        return (
            *_suitability(decks, listing, text),
            decks is chosen,
            listing.mentioned_edition is not None and listing.mentioned_edition.value == decks.edition,
            players_codes and listing.code is not None and decks.edition == decks.edition_of_codes,
            decks is nearby,
            # Each edition has some Chinese names of its own, which the other knows as aliases.
            sum(any(name in text for name in spellings(decks.card_names[id])) for id in listing.counts),
        )

    place = max(range(len(formats)), key=fit)
    best, listing = formats[place], listings[place]
    if best.edition is None or best is chosen or listing.edition or listing.mentioned_edition:
        return BestFit(place, ())
    name = best.reader.dialect.edition_name
    if listing.problems:
        # A fault that every edition finds, such as a broken link, has nothing to do with which was tried.
        faults = {
            tuple(map(str, each.problems)) for decks, each in zip(formats, listings, strict=True) if decks.edition
        }
        note = msg("This was read as {edition}.", edition=name(best.edition))
        return BestFit(place, (note,) if listing.recognised and len(faults) > 1 else ())
    if listing.code and best.edition != best.edition_of_codes:
        return BestFit(place, ())  # its reading has a note of its own
    rivals = [
        decks.edition
        for decks, other in zip(formats, listings, strict=True)
        if decks.edition not in (None, best.edition)
        and _suitability(decks, other, text) == _suitability(best, listing, text)
    ]
    if not rivals:
        return BestFit(place, (msg("This was read as {edition}.", edition=name(best.edition)),))
    note = msg(
        'This names no edition, and was read as {edition}. For {other}, add the line "{line}".',
        edition=name(best.edition),
        other=name(rivals[0]),
        line=f"{EDITION_LINE} {rivals[0]}",
    )
    return BestFit(place, (note,))


def _suitability(decks: DeckFormat, listing: DeckList, text: str) -> tuple[int, int, int]:
    """One slip must not send a list to another game, so near misses count too."""
    if decks.starter_in(text):
        return 0, 1, 0
    stated = listing.binding_edition
    suits_edition = 0 if stated is None else 1 if stated.value == decks.edition else -1
    return suits_edition, listing.recognised, -len(listing.problems)
