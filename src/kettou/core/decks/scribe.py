"""Writes down what a list's lines say, and what their writer must be told, each under its line's number."""

from collections.abc import Iterator
from contextlib import contextmanager

from kettou.core.decks.listing import AtLine, DeckList, Stated
from kettou.core.decks.strangers import Strangers
from kettou.core.decks.words import Kind, Word, of_kind
from kettou.core.errors import InvalidInput, invalid, quoted
from kettou.core.text import Text, msg

MAX_STRANGERS = 400  # unknown words in one list, each of which is compared with every card's name


class Scribe:
    def __init__(self, strangers: Strangers) -> None:
        self.strangers = strangers
        self.listing = DeckList()
        self.number = 0
        self._compared = 0

    @contextmanager
    def at(self, number: int) -> Iterator[None]:
        """A refusal on this line is kept as its problem, and the reading goes on."""
        self.number = number
        try:
            yield
        except InvalidInput as error:
            self.refuse(*error.problems)

    def note(self, why: Text, skipped: str = "") -> None:
        self.listing.notes.append(AtLine(self.number, why, skipped))

    def refuse(self, *whys: Text) -> None:
        self.listing.problems += [AtLine(self.number, why) for why in whys]

    def skip(self, text: str) -> None:
        self.note(self._hinted(msg("{text} was skipped", text=quoted(text)), text), text)

    def name(self, name: str) -> None:
        if self.listing.name not in ("", name):
            self.note(msg("{name} replaces the name {old}", name=quoted(name), old=quoted(self.listing.name)))
        self.listing.name = name

    def entitle(self, text: str) -> None:
        self.name(text.strip(" *=_~-■□◆◇▼▽★☆") or text)
        self.note(self._hinted(msg("{text} was taken for the deck's name", text=quoted(text)), text), text)
        self.mention_edition(text)

    def state_edition(self, edition: str) -> None:
        if self.listing.edition and self.listing.edition.value != edition:
            raise invalid(self.strangers.dialect.other_edition(self.listing.edition.value, edition))
        self.listing.edition = Stated(edition, self.number)

    def mention_edition(self, text: str) -> None:
        if len(named := self.strangers.dialect.editions_in(text)) == 1:
            self.listing.mentioned_edition = self.listing.mentioned_edition or Stated(named[0], self.number)

    def may_compare(self, words: list[Word]) -> bool:
        """Whether there is still time to look for names near these."""
        self._compared += len(self.strangers.runs_in(words))
        return self._compared <= MAX_STRANGERS

    def _hinted(self, note: Text, text: str) -> Text:
        """What is rather like a card's name may still be one."""
        words = self.strangers.lexicon.words(text)
        if text.endswith(":") or of_kind(words, Kind.CARD, Kind.GROUP) or not self.may_compare(words):
            return note
        names = self.strangers.names_in(text, words)
        if len(names) != 1 or not (nearest := self.strangers.nearest(names[0])):
            return note
        if text == names[0]:
            self.listing.doubts.append(AtLine(self.number, self.strangers.why_not(text)))
        return msg("{fault}; did you mean {nearest}?", fault=note, nearest=quoted(nearest))
