"""One pack's decks, in and out. The pages, the command line and `kettou.new` all read through here."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import Any

from kettou.core.decks.deck import Deck
from kettou.core.decks.lists import EDITION_LINE, NAME_LINE, DeckList, ListReader
from kettou.core.engine.state import Json
from kettou.core.errors import InvalidInput, Problem, invalid
from kettou.core.text import Text, msg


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
    edition: str | None = None  # the built-in pack that it follows, in a game that has several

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

    def code(self, deck: Deck) -> str | None:
        return None

    def stated_edition(self, text: str) -> str | None:
        """The edition that a list says it is for."""
        return None

    def stated_name(self, text: str) -> str:
        return self.reader.scan(text)[0].fields.get("name", "")

    def draft(self, text: str) -> Deck:
        return self.assemble(self.reader.read(text))

    def read(self, text: str) -> Deck:
        deck = self.draft(text)
        if faults := self.faults(deck):
            raise InvalidInput(*(Problem((), fault) for fault in faults))
        return deck

    def in_order(self, counts: Mapping[str, int], most: int) -> tuple[str, ...]:
        """One id for each copy, in the pack's order."""
        if (size := sum(counts.values())) > most:
            raise invalid(msg("a deck may hold at most {most} cards; this has {n}", most=most, n=size))
        return tuple(id for id in self.card_names for _ in range(counts.get(id, 0)))

    def write(self, deck: Deck, language: str | None, name: str = "") -> str:
        """The canonical list, which `draft` turns back into the same deck. With no language, it is all ids."""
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
        groups = [
            group if self._says(group, DeckList(groups=[group])) and deck.cards else f"[{group}]"
            for group in deck.groups
        ]
        cards = [card if count == 1 else f"{card}*{count}" for card, count in Counter(deck.cards).items()]
        return self.code(deck) or ",".join([*groups, *cards])

    def _heading(self, group: str, language: str | None) -> str:
        named = f"[{self.group_names[group].render(language)}]" if language else ""
        return named if self._says(named, DeckList(groups=[group])) else f"[{group}]"

    def _line(self, card: str, count: int, language: str | None) -> str:
        prefix = f"{count} " if count > 1 or max(self.copies.values()) > 1 else ""
        named = prefix + self.card_names[card].render(language) if language else ""
        return named if self._says(named, DeckList(Counter({card: count}))) else prefix + card

    def _says(self, line: str, meant: DeckList) -> bool:
        """A custom pack's name may be shared by two cards, or look like a count or a comment."""
        return self.reader.scan(line) == (meant, [])
