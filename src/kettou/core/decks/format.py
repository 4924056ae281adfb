"""One pack's decks, in and out. The pages, the command line and `kettou.new` all read through here."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from kettou.core.decks.deck import Deck
from kettou.core.decks.fields import EDITION_LINE, NAME_LINE
from kettou.core.decks.listing import AtLine, DeckList
from kettou.core.decks.lists import ListReader
from kettou.core.engine.state import Json
from kettou.core.errors import InvalidInput, Problem, invalid
from kettou.core.input.notes import warn_of
from kettou.core.text import Text, msg, plural

MAX_NOTES = 20
TO_BE_BUILT = msg("This deck names no card, so its player builds it in the game.")


@dataclass(frozen=True)
class DeckReading:
    """A deck as it was read, with what was skipped or assumed on the way."""

    deck: Deck
    name: str
    notes: tuple[Text, ...]


@dataclass(frozen=True)
class Section:
    """A goddess or faction in a written list, and the cards under it."""

    group: str | None
    cards: list[str]


@dataclass(frozen=True)
class Filter:
    """One way to narrow the card browser: each choice's label, with the cards that it keeps."""

    name: Text
    choices: list[tuple[object, set[str]]]


def filter_of(name: Text, labels: Mapping[Any, object], values: Mapping[str, Container[Any]]) -> Filter:
    """From each value's label and each card's values. A value that no card has is left out."""
    choices = [(label, {card for card in values if value in values[card]}) for value, label in labels.items()]
    return Filter(name, [(label, cards) for label, cards in choices if cards])


class DeckFormat(ABC):
    """A game fills this in for a pack. A *draft* is a deck of known cards that need not be legal yet."""

    reader: ListReader
    card_names: Mapping[str, Text]  # in the pack's order
    group_names: Mapping[str, Text]
    starters: Mapping[str, Deck]
    copies: Mapping[str, int]  # how many of each card a deck may hold
    group_count: int  # how many goddesses or factions a deck has
    smallest: int  # the fewest cards that a legal deck has
    edition: str | None = None  # the built-in pack that it follows, in a game that has several
    edition_of_codes: str | None = None  # the one that players' own codes are for

    @abstractmethod
    def assemble(self, listing: DeckList) -> Deck:
        """The draft that a list describes."""

    @abstractmethod
    def faults(self, deck: Deck) -> list[Text]:
        """What is missing or too many; nothing if the deck is legal."""

    @abstractmethod
    def sections(self, deck: Deck) -> list[Section]: ...

    @abstractmethod
    def filters(self) -> list[Filter]: ...

    @abstractmethod
    def chart(self, deck: Deck) -> Json:
        """The figures that the game's `deck.html` draws beside a draft."""

    @abstractmethod
    def cards_of(self, groups: tuple[str, ...]) -> list[str]:
        """Every card that a deck of these goddesses, or of this faction, may hold."""

    def draft_moves(self, groups: tuple[str, ...]) -> list[str]:
        """In a game whose decks are built at the table: the moves that pick these groups."""
        return []

    def drafted(self, groups: tuple[str, ...], moves: list[str]) -> Deck:
        """The deck that these moves of building make. Each ends in a card's id."""
        return Deck(groups, self.in_order(Counter(move.split()[-1] for move in moves), len(moves)))

    def is_to_be_built(self, deck: Deck) -> bool:
        """Whether it names its groups and no card, and so can start a game in which its player builds."""
        return False

    def faults_for_play(self, deck: Deck) -> list[Text]:
        return [] if self.is_to_be_built(deck) else self.faults(deck)

    def code(self, deck: Deck) -> str | None:
        return None

    def starter_in(self, text: str) -> Deck | None:
        """The starter that this text, or the link in it, is the name of."""
        return self.starters.get(text)

    def reading(self, text: str) -> DeckReading:
        """The draft that a text describes. Refuses one with a line that is not understood."""
        listing = self.reader.scan(text)
        if starter := self.starter_in(text):
            return DeckReading(starter, "", ())
        if listing.link and (starter := self.starter_in(listing.link.deck)) and not listing.counts:
            return DeckReading(starter, listing.name, _first_of(listing.notes))
        if (stated := listing.binding_edition) and stated.value != self.edition:
            raise _refusal(AtLine(stated.line, self.reader.dialect.other_edition(stated.value, self.edition)))
        if listing.problems:
            raise _refusal(*listing.problems)
        deck = self.assemble(listing)
        if listing.doubts and len(deck.cards) < self.smallest:
            raise _refusal(*listing.doubts)
        return DeckReading(deck, listing.name, self._notes(listing, deck))

    def legal_reading(self, text: str) -> DeckReading:
        """A refusal has the notes too, since a line that was skipped may be the card that is missing."""
        reading = self.reading(text)
        if faults := self.faults_for_play(reading.deck):
            raise _refusal(*faults, *reading.notes)
        return reading

    def read(self, text: str) -> Deck:
        """A legal deck. Its notes are given as a warning."""
        reading = self.legal_reading(text)
        warn_of(reading.notes)
        return reading.deck

    def _notes(self, listing: DeckList, deck: Deck) -> tuple[Text, ...]:
        # A written list begins with its own code, as a comment.
        notes = [note for note in listing.notes if note.skipped != f"# {self.code(deck)}"] if listing.notes else []
        for group, line in listing.groups.items():
            if group not in deck.groups:
                notes.append(
                    AtLine(line, msg("{name} is named here, but is not in the deck", name=self.group_names[group]))
                )
        if listing.total and (total := int(listing.total.value)) != len(deck.cards):
            why = msg("the total here is {total}, but the cards come to {n}", total=total, n=len(deck.cards))
            notes.append(AtLine(listing.total.line, why))
        return _first_of(sorted([*notes, *self._edition_notes(listing)], key=lambda note: note.number))

    def _edition_notes(self, listing: DeckList) -> Iterator[AtLine]:
        name, mentioned = self.reader.dialect.edition_name, listing.mentioned_edition
        if mentioned and mentioned.value != self.edition:
            why = msg(
                "this line names {stated}, but the cards were read as {edition}",
                stated=name(mentioned.value),
                edition=name(self.edition),
            )
            yield AtLine(mentioned.line, why)
        if listing.code and not listing.binding_edition and self.edition != self.edition_of_codes:
            why = msg(
                "this code was read as {edition}, but players' codes are for {usual}, where it means other cards",
                edition=name(self.edition),
                usual=name(self.edition_of_codes),
            )
            yield AtLine(listing.code.line, why)

    def in_order(self, counts: Mapping[str, int], most: int) -> tuple[str, ...]:
        """One id for each copy, in the pack's order."""
        if (size := sum(counts.values())) > most:
            raise invalid(msg("a deck may hold at most {most} cards; this has {n}", most=most, n=size))
        return tuple(id for id in self.card_names for _ in range(counts.get(id, 0)))

    def write(self, deck: Deck, language: str | None, name: str = "") -> str:
        """The canonical list, which `reading` turns back into the same deck. With no language, it is all ids."""
        code = self.code(deck)
        head = [f"# {code}"] if code else []
        head += [f"{NAME_LINE} {' '.join(name.split())}"] if name.strip() else []
        head += [f"{EDITION_LINE} {self.edition}"] if self.edition else []
        blocks = [head] if head else []
        for section in self.sections(deck):
            heading = [self._heading(section.group, language)] if section.group else []
            blocks.append(heading + [self._line(*counted, language) for counted in Counter(section.cards).items()])
        return "\n\n".join("\n".join(block) for block in blocks) + "\n"

    def one_line(self, deck: Deck) -> str:
        """The deck for a link or a form: its code, or else its ids with commas between them."""
        groups = [group if self._says(group, group=group) and deck.cards else f"[{group}]" for group in deck.groups]
        cards = [card if count == 1 else f"{card}*{count}" for card, count in Counter(deck.cards).items()]
        return self.code(deck) or ",".join([*groups, *cards])

    def edition_line(self) -> str:
        """To follow a code or a list."""
        return f"\n{EDITION_LINE} {self.edition}" if self.edition else ""

    def _heading(self, group: str, language: str | None) -> str:
        named = f"[{self.group_names[group].render(language)}]" if language else ""
        return named if self._says(named, group=group) else f"[{group}]"

    def _line(self, card: str, count: int, language: str | None) -> str:
        prefix = f"{count} " if count > 1 or max(self.copies.values()) > 1 else ""
        named = prefix + self.card_names[card].render(language) if language else ""
        return named if self._says(named, {card: count}) else prefix + card

    def _says(self, line: str, counts: Mapping[str, int] | None = None, group: str | None = None) -> bool:
        """A custom pack's name may be shared by two cards, or look like a count or a comment."""
        listing = self.reader.scan(line)
        is_plain = not (listing.notes or listing.problems)
        return is_plain and listing.counts == (counts or {}) and list(listing.groups) == ([group] if group else [])


def _refusal(*whys: Text) -> InvalidInput:
    return InvalidInput(*(Problem((), why) for why in whys))


def _first_of(notes: list[AtLine]) -> tuple[Text, ...]:
    if len(notes) <= MAX_NOTES:
        return tuple(notes)
    more = plural(
        "{n} more note like these is not shown", "{n} more notes like these are not shown", len(notes) - MAX_NOTES
    )
    return (*notes[:MAX_NOTES], AtLine(notes[MAX_NOTES].number, more))
