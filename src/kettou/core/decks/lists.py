"""Reads a deck list as people type, paste and save one. It knows no game's rules.

Every line is either used, or has a note or a problem with its number.
"""

import re

from kettou.core.decks import keywords
from kettou.core.decks.counting import count_cards, negative_count
from kettou.core.decks.dialect import Dialect
from kettou.core.decks.fields import FieldReader
from kettou.core.decks.lines import split_lines
from kettou.core.decks.listing import DeckList, Stated
from kettou.core.decks.scribe import Scribe
from kettou.core.decks.strangers import Strangers, mark_of
from kettou.core.decks.words import Kind, Lexicon, Word, of_kind, value_of
from kettou.core.errors import invalid, quoted
from kettou.core.input.spelling import loosely
from kettou.core.text import Joined, msg

MAX_PROBLEMS = 20

_RULE = re.compile(r"[-=*_~─━—+|:'.・\s]*")  # drawn across a list
_DASH = re.compile(r"(?<!\w)[-−–]")


class ListReader:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self._lexicon = Lexicon(dialect)
        self._strangers = Strangers(self._lexicon)

    def scan(self, text: str) -> DeckList:
        """All that can be understood, with notes on what was passed over, and the first few problems."""
        scribe = Scribe(self._strangers)
        fields, left = FieldReader(scribe), dict[int, str]()
        # Whether a list has a name, a code or a link decides what its other lines may be, so those come first.
        for line in split_lines(text, lambda cell: bool(of_kind(self._lexicon.words(cell), Kind.CARD))):
            with scribe.at(line.number):
                if rest := fields.take(line):
                    left[line.number] = rest
        _CardLines(scribe, left).take_all()
        listing = scribe.listing
        listing.notes.sort(key=lambda note: note.number)
        listing.problems = sorted(listing.problems, key=lambda problem: problem.number)[:MAX_PROBLEMS]
        return listing


class _CardLines:
    """The lines that are left, by number: cards, and whatever stands around them."""

    def __init__(self, scribe: Scribe, lines: dict[int, str]) -> None:
        self.scribe, self.listing, self.strangers = scribe, scribe.listing, scribe.strangers
        self.lines = lines
        self.words = {number: self.strangers.lexicon.words(text) for number, text in lines.items()}
        self.cards = {number: of_kind(words, Kind.CARD) for number, words in self.words.items()}
        self.marks = {mark_of(text) for number, text in lines.items() if self.cards[number]} - {""}
        dashed = [bool(_DASH.search(text)) for number, text in lines.items() if self.cards[number]]
        self.is_laid_out_with_dashes = len(dashed) > 1 and all(dashed)
        self.has_told_of_dashes = False
        self.is_given_whole = bool(self.listing.code or self.listing.link)

    def take_all(self) -> None:
        for number, text in self.lines.items():
            with self.scribe.at(number):
                if not self.scribe.may_compare(self.words[number]):
                    self.scribe.refuse(msg("too much of this list is not understood; it was read no further"))
                    return
                self._take(number, text, self.words[number])
            if len(self.listing.problems) >= MAX_PROBLEMS:
                return

    def _take(self, number: int, text: str, words: list[Word]) -> None:
        if not of_kind(words, Kind.UNKNOWN):
            self._take_known(text, words)
        elif self._is_title(number, text):
            self.scribe.entitle(text)
        elif not self.cards[number] and self._is_remark(text, words):
            self.scribe.skip(text)
            self.scribe.mention_edition(text)
        else:
            self._take_with_strangers(text)

    def _is_title(self, number: int, text: str) -> bool:
        if number != next(iter(self.lines)) or self.listing.name or text.endswith(":") or mark_of(text) in self.marks:
            return False
        below = [word for words in list(self.words.values())[1:] for word in of_kind(words, Kind.CARD, Kind.GROUP)]
        stands_apart = not self.cards.get(number + 1)
        listed = {word.ids[0] for word in below}
        return bool(below or self.is_given_whole) and self.strangers.is_title(
            text, self.words[number], stands_apart, listed
        )

    def _is_remark(self, text: str, words: list[Word]) -> bool:
        if text.endswith(":"):
            return True
        if self.is_given_whole:
            return not self.strangers.has_a_slip(text, words)
        return mark_of(text) not in self.marks and self.strangers.is_remark(text, words)

    def _take_with_strangers(self, text: str) -> None:
        text, asides = self.strangers.without_asides(text)
        for aside in asides:
            self.scribe.skip(aside)
            self.scribe.mention_edition(aside)
        words = self.strangers.lexicon.words(text)
        names = self.strangers.names_in(text, words)
        if not names:
            self._take_known(text, words)
            return
        near_misses = sum(self.strangers.nearest(name) is not None for name in names)
        self.listing.recognised += len(of_kind(words, Kind.CARD)) + near_misses
        self.scribe.refuse(*map(self.strangers.why_not, names))

    def _take_known(self, text: str, words: list[Word]) -> None:
        dialect, cards = self.strangers.dialect, of_kind(words, Kind.CARD)
        groups = [word.ids[0] for word in of_kind(words, Kind.GROUP)]
        if text[0] + text[-1] == "[]" and (named := dialect.groups.exact(text[1:-1])):
            groups, cards = named[:1], []  # even if a card has its name
        self.listing.recognised += len(cards) + len(groups)
        for group in groups:
            self.listing.groups.setdefault(group, self.scribe.number)
        self.scribe.mention_edition(" ".join(word.text for word in of_kind(words, Kind.EDITION)))
        for card in cards:
            if len(card.ids) > 1:
                raise invalid(
                    msg("{name} could be any of {ids}; write its id", name=quoted(card.text), ids=Joined(card.ids))
                )
        if cards:
            self._check_sign(text, words)
            self.listing.counts.update(count_cards(text, words, dialect.singles))
            for cost in of_kind(words, Kind.COST):
                self.scribe.skip(cost.text)
        elif (numbers := of_kind(words, Kind.NUMBER)) and loosely(words[0].text) in keywords.TOTAL:
            self.listing.total = Stated(str(value_of(numbers[0])), self.scribe.number)
        elif not (groups or of_kind(words, Kind.EDITION, Kind.HEADING) or _RULE.fullmatch(text)):
            self.scribe.skip(text)

    def _check_sign(self, text: str, words: list[Word]) -> None:
        if not (count := negative_count(text, words)):
            return
        if not self.is_laid_out_with_dashes:
            raise invalid(msg("{count} is a negative count; list the deck's cards, not changes", count=quoted(count)))
        if not self.has_told_of_dashes:
            self.has_told_of_dashes = True
            self.scribe.note(msg("every line of cards has a dash, so none was read as a minus"))
