"""Cuts a line into its words: cards, counts, headings, and whatever is none of these."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from kettou.core.decks import keywords
from kettou.core.decks.dialect import Dialect
from kettou.core.input.spelling import CJK, loosely, tidy


class Kind(Enum):
    CARD = auto()
    GROUP = auto()
    EDITION = auto()
    HEADING = auto()
    LABEL = auto()
    COST = auto()  # a number that is no count, as in 2★
    NUMBER = auto()
    BREAK = auto()  # what parts one entry from the next
    UNKNOWN = auto()


@dataclass(frozen=True)
class Word:
    kind: Kind
    text: str
    start: int
    ids: tuple[str, ...] = ()  # what it names; more than one card if it is ambiguous

    @property
    def end(self) -> int:
        return self.start + len(self.text)


NUMERALS = {"一": 1, "二": 2, "两": 2, "兩": 2, "三": 3}
_UNIT = "[張张枚]"
_SPELT_COUNT = f"各?[{''.join(NUMERALS)}]{_UNIT}"
_DIGITS = r"\d{1,6}(?!\d)"
_LETTER = rf"[^\W_{CJK}]"
_COUNT = rf"""
    (?:各\s*)?(?:
        [x×✕✖*]\ *{_DIGITS}(?:\ *{_UNIT})?
      | {_DIGITS}\ *(?:{_UNIT}|(?:cop(?:y|ies)|cards?)\b(?:\ of\b)?)
      | {_DIGITS}(?:[x×✕✖*](?!\d)|\ +(?:x\b|[×✕✖*])(?!\ *\d))
      | {_SPELT_COUNT}
      | (?<=各){_DIGITS}
    )(?:\ each\b|ずつ)?
  | {_DIGITS}\ each\b"""
# The smallest pieces of a line. A name is one or more whole pieces, so none is ever found inside a longer word.
_PIECES = re.compile(
    rf"""(?P<stars>\b\d\ ?(?:stars?\b(?!\ \w)|星(?!\w))|\d[★☆]|(?<=\w\ )[★☆]\d\b)
      | (?P<count>{_COUNT})
      | (?P<number>{_DIGITS}(?:\.0+\b|\ ?/\ ?\d+\b(?![\w\ ]))?(?![-_.]?{_LETTER}))
      | (?P<letters>(?:(?!{_SPELT_COUNT}|各\ *[x×*]?\d)(?=\w)[{CJK}])+|{_LETTER}(?:(?!x\d)[-_.']?{_LETTER})*)
      | (?P<symbol>\t|\S)""",
    re.VERBOSE | re.IGNORECASE,
)
_ONE_ENTRY = (
    re.compile(rf"(?:[-*•] )?(?P<count>{_DIGITS}(?: ?[x×*])?) (?P<name>.{{1,200}})"),
    re.compile(rf"(?:[-*•] )?(?P<name>.{{1,200}}?)(?P<count>(?: ?[x×*] ?| ){_DIGITS})"),
)
_LIST_MARKS = "\t,;|、"
# Where a count would swallow the start of a name: `2x1000 Cuts`, or `3 X`.
_RUN_ON = re.compile(
    rf"(?P<count>{_DIGITS}(?: ?[x×*](?=\d)|(?= x)))\ ?(?P<name>[^{_LIST_MARKS}]{{1,200}})", re.IGNORECASE
)
_BREAKS = _LIST_MARKS + "/・·•‧&+:。→"
_MOST_SYMBOLS_IN_A_NAME = 3  # side by side
_MOST_ANDS_IN_A_NAME = 3
_LONGEST_HEADING = 40
_LONGEST_JOINED = 400
_AND = re.compile(f"[{keywords.CJK_ANDS}]")

_Piece = re.Match[str]
_key = lru_cache(maxsize=1024)(loosely)


class Lexicon:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self._exact: dict[tuple[str, ...], dict[str, None]] = {}
        self._loose: dict[str, tuple[Kind, tuple[str, ...]]] = {}
        for id, names in dialect.cards.names.items():
            for name in names:
                pieces = tuple(piece[0].casefold() for piece in _PIECES.finditer(tidy(name)))
                self._exact.setdefault(pieces, {})[id] = None
        # From the weakest claim on a word to the strongest.
        for kind, keys in (
            (Kind.BREAK, keywords.JOINERS),
            (Kind.HEADING, keywords.HEADINGS | keywords.keys(dialect.headings)),
            (Kind.LABEL, keywords.keys(dialect.labels)),
        ):
            self._loose |= dict.fromkeys(keys, (kind, ()))
        cards = dialect.cards.loose_names()
        self._loose |= {
            key: (Kind.CARD, ids)
            for key, ids in _in_the_plural(dialect).items()
            if key not in self._loose  # a heading, such as Units, is no card's plural
        }
        self._loose |= {key: (Kind.GROUP, ids[:1]) for key, ids in dialect.groups.loose_names().items()}
        self._loose |= {key: (Kind.CARD, ids) for key, ids in cards.items()}
        self._exact_starts = {pieces[:n] for pieces in self._exact for n in range(1, len(pieces) + 1)}
        self._loose_starts = {key[: n + 1] for key in self._loose for n in range(len(key))}

    def words(self, line: str) -> list[Word]:
        """Brackets, bullets and other ornaments are left out."""
        if entry := self._one_entry(line):
            return entry
        pieces = list(_PIECES.finditer(line))
        keys = [_key(piece[0]) if piece.lastgroup in ("letters", "number") else "" for piece in pieces]
        words: list[Word] = []
        at = 0
        while at < len(pieces):
            name = self._exact_name(pieces, at) or self._loose_name(pieces, keys, at)
            if name and not (name[0] == at and _is_a_count(pieces, at, words)):
                last, kind, ids = name
                words.append(Word(kind, line[pieces[at].start() : pieces[last].end()], pieces[at].start(), ids))
                at = last
            elif entry := self._run_on(line, pieces[at], words):
                words += entry
                at = bisect_left(pieces, entry[-1].end, key=re.Match.end)
            elif self.dialect.singles and _is_a_cost(line, pieces[at], words):
                words.append(Word(Kind.COST, f"({pieces[at][0]})", pieces[at].start() - 1))
            else:
                words += self._unnamed(pieces[at])
            at += 1
        return _without_labels(words)

    def _one_entry(self, line: str) -> list[Word] | None:
        """A count and an exact name, even one that looks like part of a count, as X or 7 does."""
        for found in filter(None, (pattern.fullmatch(line) for pattern in _ONE_ENTRY)):
            if (entry := self._counted(found)) and not self.dialect.cards.exact(line):
                return entry
        return None

    def _run_on(self, line: str, piece: _Piece, before: list[Word]) -> list[Word] | None:
        """The same, among other entries. After a card, a count is that card's."""
        found = _RUN_ON.match(line, piece.start())
        return self._counted(found) if found and not of_kind(before[-1:], Kind.CARD) else None

    def _counted(self, found: re.Match[str]) -> list[Word] | None:
        name = found["name"].rstrip()
        card = Word(Kind.CARD, name, found.start("name"), tuple(self.dialect.cards.exact(name)))
        count = Word(Kind.NUMBER, found["count"], found.start("count"))
        return sorted([card, count], key=lambda word: word.start) if card.ids else None

    def _exact_name(self, pieces: list[_Piece], first: int) -> tuple[int, Kind, tuple[str, ...]] | None:
        """The longest card's name that begins here, letter for letter; and its last piece."""
        found, key = None, tuple[str, ...]()
        for last in range(first, len(pieces)):
            key += (pieces[last][0].casefold(),)
            if key not in self._exact_starts:
                break
            if key in self._exact:
                is_id = last == first and pieces[first][0] in self.dialect.cards.names
                found = last, Kind.CARD, (pieces[first][0],) if is_id else tuple(self._exact[key])
        return found

    def _loose_name(
        self, pieces: list[_Piece], keys: list[str], first: int
    ) -> tuple[int, Kind, tuple[str, ...]] | None:
        """The longest known word that begins here, whatever its spaces and punctuation."""
        found, key, symbols = None, "", 0
        for last in range(first, len(pieces)):
            key += keys[last]
            symbols = 0 if keys[last] else symbols + 1
            is_parted = pieces[last].lastgroup == "count" or pieces[last][0] in _LIST_MARKS
            if is_parted or key not in self._loose_starts or symbols > _MOST_SYMBOLS_IN_A_NAME:
                break
            if keys[last] and key in self._loose:
                found = last, *self._loose[key]
        return found

    def _unnamed(self, piece: _Piece) -> list[Word]:
        text, start = piece[0], piece.start()
        if piece.lastgroup in ("count", "number"):
            return [Word(Kind.NUMBER, text, start)]
        if piece.lastgroup == "stars":
            return [Word(Kind.COST, text, start)]
        if piece.lastgroup == "symbol":
            return [Word(Kind.BREAK, text, start)] if text in _BREAKS else []
        return self._run_together(text, start) or self._joined(text, start) or [Word(Kind.UNKNOWN, text, start)]

    def _joined(self, text: str, start: int) -> list[Word] | None:
        """`斬と一閃`, if any part is a card. A name may have a と or a 和 of its own."""
        if len(text) > _LONGEST_JOINED or not _AND.search(text):
            return None
        ends = [*(found.start() for found in _AND.finditer(text)), len(text)]
        words: list[Word] = []
        at = 0
        while at <= len(text):
            later = ends[bisect_left(ends, at) :][: _MOST_ANDS_IN_A_NAME + 1]
            end = next((end for end in reversed(later) if _key(text[at:end]) in self._loose), later[0])
            kind, ids = self._loose.get(_key(text[at:end]), (Kind.UNKNOWN, ()))
            if kind is Kind.UNKNOWN and words and words[-2].kind is kind and words[-2].text:
                at = words[-2].start - start  # one wrong name, not two
                del words[-2:]
            words += [Word(kind, text[at:end], start + at, ids), Word(Kind.BREAK, text[end : end + 1], start + end)]
            at = end + 1
        return [word for word in words if word.text] if of_kind(words, Kind.CARD) else None

    def _run_together(self, text: str, start: int) -> list[Word] | None:
        """Headings with no spaces between, as in 新幕ユリナ通常札. Never cards: 居合斬 is not 居合 and 斬."""
        if len(text) > _LONGEST_HEADING:
            return None
        words, at = [], 0
        while at < len(text):
            sizes = [len(text)] if text.isascii() else range(len(text) - at, 0, -1)
            word = next((word for size in sizes for word in self._heading(text[at : at + size], start + at)), None)
            if word is None:
                return None
            words.append(word)
            at += len(word.text)
        return words

    def _heading(self, text: str, start: int) -> Iterator[Word]:
        for id, edition in self.dialect.editions.items():
            if edition.pattern.fullmatch(text):
                yield Word(Kind.EDITION, text, start, (id,))
        kind, ids = self._loose.get(loosely(text), (Kind.CARD, ()))
        if kind is not Kind.CARD:
            yield Word(kind, text, start, ids)


def _is_a_count(pieces: list[_Piece], at: int, before: list[Word]) -> bool:
    """In a pack whose ids are numbers, one that stands beside a name is still its count."""
    leads = at + 1 < len(pieces) and pieces[at + 1].lastgroup in ("letters", "number")
    return pieces[at].lastgroup == "number" and (leads or bool(before and before[-1].kind is Kind.CARD))


def _is_a_cost(line: str, piece: _Piece, before: list[Word]) -> bool:
    """`月影落 (7)`, in a game whose decks hold no card twice."""
    is_bracketed = piece.lastgroup == "number" and line[piece.start() - 1 : piece.end() + 1] == f"({piece[0]})"
    return is_bracketed and piece[0] != "1" and bool(before) and before[-1].kind is Kind.CARD


def _without_labels(words: list[Word]) -> list[Word]:
    """A label such as N1 adds nothing to a card's name, but cannot stand in for it."""
    if len(of_kind(words, Kind.LABEL)) <= len(of_kind(words, Kind.CARD, Kind.UNKNOWN)):
        return [word for word in words if word.kind is not Kind.LABEL]
    return [replace(word, kind=Kind.UNKNOWN) if word.kind is Kind.LABEL else word for word in words]


def _in_the_plural(dialect: Dialect) -> dict[str, tuple[str, ...]]:
    """`Grey Runners`, `Reed Lynxes`, `She-Wolves of the Ford`."""
    plurals: dict[str, dict[str, None]] = {}
    for id, names in dialect.cards.names.items():
        for name in filter(str.isascii, names):
            noun, of, rest = name.lower().partition(" of ")
            for ending, plural in (("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men")):
                if noun.endswith(ending) and noun[-1:].isalpha():
                    plurals.setdefault(loosely(noun.removesuffix(ending) + plural + of + rest), {})[id] = None
    return {key: tuple(ids) for key, ids in plurals.items()}


def of_kind(words: list[Word], *kinds: Kind) -> list[Word]:
    return [word for word in words if word.kind in kinds]


def value_of(number: Word) -> int:
    digits = re.search(r"\d+", number.text)
    return int(digits[0]) if digits else next(NUMERALS[letter] for letter in number.text if letter in NUMERALS)


def entries(words: list[Word]) -> list[list[Word]]:
    """The stretches between a line's commas and other breaks."""
    found: list[list[Word]] = [[]]
    for word in words:
        if word.kind is Kind.BREAK:
            found.append([])
        else:
            found[-1].append(word)
    return [entry for entry in found if entry]
