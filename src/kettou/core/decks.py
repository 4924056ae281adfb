"""One pack's decks, in and out. The pages, the command line and `kettou.new` all read through here."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kettou.core.decklist import Listing, ListReader
from kettou.core.errors import InvalidInput, Problem, invalid
from kettou.core.files import decode, readings
from kettou.core.game import Deck
from kettou.core.text import Text, msg


@dataclass(frozen=True)
class Section:
    """A heading of a written list, and the cards under it."""

    heading: Text
    cards: list[str]


class DeckFormat(ABC):
    """A game fills this in for a pack. A *draft* is a deck of known cards that need not be legal yet."""

    reader: ListReader
    card_names: Mapping[str, Text]  # in the pack's order
    edition: str | None = None  # the built-in pack that it follows, in a game that has several
    counted = True  # whether a deck may hold several copies, so that a written list shows counts

    @abstractmethod
    def assemble(self, listing: Listing) -> Deck:
        """The draft that a list describes."""

    @abstractmethod
    def faults(self, deck: Deck) -> list[Text]:
        """What is missing or too many; nothing if the deck is legal."""

    @abstractmethod
    def sections(self, deck: Deck) -> list[Section]:
        """Its headings must name the deck's groups."""

    def code(self, deck: Deck) -> str | None:
        return None

    def draft(self, text: str) -> Deck:
        return self.assemble(self.reader.read(text))

    def read(self, text: str) -> Deck:
        deck = self.draft(text)
        if faults := self.faults(deck):
            raise InvalidInput(*(Problem((), fault) for fault in faults))
        return deck

    def decode(self, data: bytes, source: str) -> str:
        """A file's text. Big5, GBK and Shift-JIS can pass for each other, so the cards' names decide."""
        likeliest = decode(data, source)
        return max(readings(data), key=lambda text: len(self.reader.scan(text)[0].counts), default=likeliest)

    def in_order(self, counts: Mapping[str, int], most: int) -> tuple[str, ...]:
        """One id for each copy, in the pack's order."""
        if (size := sum(counts.values())) > most:
            raise invalid(msg("a deck may hold at most {most} cards; this has {n}", most=most, n=size))
        return tuple(id for id in self.card_names for _ in range(counts.get(id, 0)))

    def write(self, deck: Deck, language: str, name: str = "") -> str:
        """The canonical list, which `read` turns back into the same deck."""
        code = self.code(deck)
        head = [f"# {code}"] if code else []
        head += [f"Name: {' '.join(name.split())}"] if name.strip() else []
        head += [f"Edition: {self.edition}"] if self.edition else []
        blocks = ["\n".join(head)] if head else []
        for section in self.sections(deck):
            heading = f"[{' '.join(section.heading.render(language).split())}]"
            blocks.append("\n".join([heading, *self._lines(section.cards, language)]))
        return "\n\n".join(blocks) + "\n"

    def _lines(self, cards: Iterable[str], language: str) -> Iterable[str]:
        for id, count in Counter(cards).items():
            prefix = f"{count} " if self.counted or count > 1 else ""
            named = prefix + self.card_names[id].render(language)
            # A custom pack's name may be shared by two cards, or look like a count or a comment.
            listing, strangers = self.reader.scan(named)
            yield named if listing.counts == {id: count} and not strangers else prefix + id
