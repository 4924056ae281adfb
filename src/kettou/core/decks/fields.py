"""Reads what a list says besides its cards: a link, a code, and fields such as its name and its edition."""

import re
from itertools import islice

from kettou.core.decks import keywords
from kettou.core.decks.lines import Line, split_lines
from kettou.core.decks.links import Address, Link, addresses, own_link
from kettou.core.decks.listing import Stated
from kettou.core.decks.scribe import Scribe
from kettou.core.decks.words import Kind, entries, of_kind
from kettou.core.errors import InvalidInput, invalid, quoted, unknown
from kettou.core.input.spelling import Index, loosely
from kettou.core.text import Joined, msg

NAME_LINE = "Name:"
EDITION_LINE = "Edition:"
MOST_LINKS_A_LINE = 10

_TALLY = re.compile(r"\(\d{1,3} ?(?:[張张枚]|cards?)?\)")
_CODE_SIZED = re.compile(r"(?<![\w-])\d{3}[89a-f][0-9a-z]{2}[ /_-]{0,3}[0-9a-z]{4,8}(?![\w-])", re.I | re.ASCII)


class FieldReader:
    def __init__(self, scribe: Scribe) -> None:
        self.scribe, self.listing = scribe, scribe.listing
        self.dialect, self.words = scribe.strangers.dialect, scribe.strangers.lexicon.words
        self._is_aside = False

    def take(self, line: Line) -> str:
        """Returns what is left of the line, as does each step below."""
        if line.typed.startswith(NAME_LINE):
            # As it was written out: a name may hold anything, even what looks like a comment.
            self.scribe.name(line.typed.removeprefix(NAME_LINE).strip())
            return ""
        self._note_layout(line)
        text = line.text
        if self._sets_aside(text):
            self.scribe.note(msg("{text} was left out of the deck, as a sideboard", text=quoted(text)), text)
            return ""
        for address in islice(addresses(text), MOST_LINKS_A_LINE):
            text = self._take_link(address, text.replace(address.text, " ", 1).strip())
        text = self._take_code(self._take_field(text))
        return text if text == line.text or loosely(text) else ""  # the brackets that a code or a link stood in

    def _note_layout(self, line: Line) -> None:
        if line.unread_columns:
            titles = Joined(map(quoted, line.unread_columns[:20]))
            self.scribe.note(msg("these columns were not read: {titles}", titles=titles))
        if line.lacks_count:
            self.scribe.note(msg("this row has no count, and was read as one copy"))
        if line.is_numbered:
            self.scribe.note(msg("the numbers that begin the lines from here on count the lines, not the cards"))
        if line.comment:
            self.scribe.note(msg("the comment {text} was skipped", text=quoted(line.comment)), line.comment)
            if not of_kind(self.words(line.comment), Kind.UNKNOWN):
                self.scribe.mention_edition(line.comment)

    def _sets_aside(self, text: str) -> bool:
        """`Maybe: Smoke`; or `Sideboard`, and the cards under it as far as a heading such as `Main`."""
        key, _, cards = text.partition(":")
        if loosely(_TALLY.sub("", key)) in keywords.SET_ASIDE and not of_kind(self.words(key), Kind.CARD, Kind.GROUP):
            self._is_aside |= not loosely(_TALLY.sub("", cards))
            return True
        if not (self._is_aside and loosely(text)):
            return False
        words = self.words(text)
        if words and words[0].kind is Kind.HEADING and loosely(words[0].text) in keywords.MAIN:
            self._is_aside = False
        elif all(word.kind in (Kind.HEADING, Kind.GROUP, Kind.BREAK) for word in words):
            self.scribe.note(msg('the sideboard goes on under {text}; the heading "Main" ends it', text=quoted(text)))
        return self._is_aside and bool(of_kind(words, Kind.CARD))

    def _take_link(self, address: Address, rest: str) -> str:
        link = own_link(address) or self._players_link(address)
        if link is None:
            why = msg("{link} was skipped: it holds no deck, and links are never opened", link=quoted(address.text))
            self.scribe.note(why)
        if link is None or link == self.listing.link:
            return rest
        if self.listing.link:
            raise invalid(msg("a second link to a deck; give one deck at a time"))
        if link.game not in ("", self.dialect.game):
            raise invalid(msg("this link is for {other}, not {game}", other=quoted(link.game), game=self.dialect.game))
        self.listing.link, self.listing.name = link, self.listing.name or link.name
        self.listing.recognised += 1
        if link.pack in self.dialect.editions:
            self.scribe.state_edition(link.pack)
        elif link.pack not in ("", self.dialect.game):
            self.scribe.note(msg("this link was made with a custom pack, and its cards were found by their ids"))
        # What it holds is read as if it stood in the link's place, and what stood around it is only talk.
        if of_kind(self.words(rest), Kind.UNKNOWN) and not any(addresses(rest)):
            self.scribe.skip(rest)
            rest = ""
        held = [self.take(line) for line in split_lines(link.deck, lambda _: True)]
        return "\t".join(filter(None, [*held, rest]))

    def _players_link(self, address: Address) -> Link | None:
        try:
            return self.dialect.read_link(address.query) if self.dialect.read_link else None
        except InvalidInput:
            self.listing.recognised += 1  # faulty, but this game's
            raise

    def _take_field(self, text: str) -> str:
        """`Title: Rush`, `Edition: shinmaku`, `Author: me`."""
        key, _, value = (part.strip(' \t"*') for part in text.partition(":"))
        key = loosely(key) if value else ""
        if key in keywords.NAME:
            self.scribe.name(value)
        elif key in keywords.DECK and not self._is_a_deck(value):
            self.scribe.entitle(value)
        elif key in keywords.EDITION and self.dialect.editions:
            return self._take_edition(value)
        elif key in keywords.REMARK or key in keywords.EDITION:
            self.scribe.skip(text)
            self.scribe.mention_edition(value if key in ("game", "format") else "")
        else:
            return text
        return ""

    def _is_a_deck(self, value: str) -> bool:
        """What follows `Deck:` may be its name, or its cards."""
        words = self.words(value)
        cards = of_kind(words, Kind.CARD)
        if len(cards) > 1 or self._code_in(value):
            return True
        if len(entries(words)) == 1 and not of_kind(words, Kind.NUMBER):
            return False
        return bool(cards) or (self.scribe.may_compare(words) and self.scribe.strangers.has_a_slip(value, words))

    def _take_edition(self, value: str) -> str:
        named, known = self.dialect.editions_in(value), self.dialect.editions
        if len(named) == 1:
            self.scribe.state_edition(named[0])
            return value if of_kind(self.words(value), Kind.CARD) or self._code_in(value) else ""
        if named or Index(dict.fromkeys(known, ())).nearest(value, 0.6):
            raise invalid(unknown(msg("edition"), value, known))
        self.scribe.note(msg("{text} is no edition that Kettou has, and was skipped", text=quoted(value)))
        return ""

    def _take_code(self, text: str) -> str:
        while code := self._code_in(text):
            if self.listing.code and loosely(self.listing.code.value) != loosely(code):
                raise invalid(msg("a second deck code; give one deck at a time"))
            self.listing.code = Stated(code, self.scribe.number)
            self.listing.recognised += 1
            text = text.replace(code, " ").strip()
        return text

    def _code_in(self, text: str) -> str | None:
        """Among other words, only what is nearly a code; alone, or after `Code:`, whatever was meant as one."""
        if self.dialect.code is None:
            return None
        key, _, value = text.rpartition(":")
        alone = value.strip(" \t'*「」[]()") if not key or loosely(key) in keywords.CODE else ""
        codes = [alone] if self.dialect.code.fullmatch(alone) else _CODE_SIZED.findall(text)
        return next((code for code in codes if not self.dialect.cards.find(code)), None)
