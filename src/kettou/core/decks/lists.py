"""Reads a deck list as people type, paste and save one. It knows no game's rules."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from kettou.core.errors import InvalidInput, Problem, invalid, quoted
from kettou.core.input.spelling import Index, loosely, tidy
from kettou.core.text import Joined, Text, msg

MAX_CHARACTERS = 100_000
MAX_LINES = 5_000
MAX_LINE_LENGTH = 200
MAX_PROBLEMS = 20
NAME_LINE = "Name:"
EDITION_LINE = "Edition:"
TYPO = 0.7  # a line this like a card's name is a slip, not a title

_COMMENT = re.compile(r"^(?:#|//|;|※).*|\s(?:#|//).*|(?<=[^\x00-\x7f])(?:#|//).*")
_BULLET = re.compile(r"^(?:[-*+•・·●○▪‣–—]\s*|\d{1,3}[.)、](?!\d)\s*)")
_CELLS = re.compile(r"[\t,;|、]")
_COUNT = r"(?P<count>\d{1,6})"
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_COUNT}\s*[x×✕✖*]\s+(?P<name>.+)",
        rf"{_COUNT}\s*[張张枚]?\s+(?P<name>.+)",
        rf"{_COUNT}\s*[x×✕✖*張张枚]\s*(?P<name>.+)",
        rf"[x×✕✖]{_COUNT}\s+(?P<name>.+)",
        rf"(?P<name>.+?)\s*[x×✕✖*]\s*{_COUNT}",
        rf"(?P<name>.+?)\s*\([x×]?{_COUNT}\)",
        rf"(?P<name>.+?)[\s:]+{_COUNT}\s*[x×張张枚]?",
        rf"{_COUNT}(?P<name>[^\x00-\x7f].*)",
        rf"(?P<name>.*[^\x00-\x7f]){_COUNT}[張张枚]?",
    )
]
_BARE_COUNT = re.compile(rf"[x×]?{_COUNT}(?:[x×張张枚]|\.0+)?", re.IGNORECASE)
_MARKED_HEADING = re.compile(r".*:|\[.*\]|【.*】|<.*>|[■□◆◇▼▽★☆].*|([-=*_~─])\1.*|sep=.")
_TALLY = re.compile(r"[(\[]?\s*[x×]?\d+(?:\s*/\s*\d+)?\s*(?:cards?|[張张枚])?\s*[)\]]?", re.IGNORECASE)
_JOINERS = re.compile(r"[\t,;|、/&+×・·:]|\s(?:and|x|-)\s", re.IGNORECASE)


def _words(text: str) -> frozenset[str]:
    return frozenset(map(loosely, text.split()))


# What any game's list may have over its cards, or over a spreadsheet's columns.
_HEADINGS = _words(
    "deck decks decklist main maindeck list card cards cardname name id count copies qty quantity amount total "
    "牌組 牌组 卡組 卡组 套牌 牌表 卡牌 卡片 卡名 名稱 名称 數量 数量 張數 张数 合計 合计 共 "
    "デッキ デッキリスト カード カード名 名前 枚数"
)
_FIELDS = {
    "name": _words("name deck deckname title 名稱 名称 牌組 牌组 卡組 卡组 名前 デッキ デッキ名"),
    "edition": _words("edition rules 版本 規則 规则 ルール"),
    "code": _words("code deckcode 代碼 代码 牌組碼 卡组码 コード デッキコード"),
    "note": _words("game author by date note notes 遊戲 游戏 作者 日期 備註 备注 ゲーム メモ"),
}


@dataclass
class DeckList:
    """What a list says, before any rule is applied to it."""

    counts: Counter[str] = field(default_factory=Counter)
    groups: list[str] = field(default_factory=list)  # those that its headings name
    fields: dict[str, str] = field(default_factory=dict)  # its `name`, `edition` and `code`, where it gives them


class ListReader:
    """`headings` are a game's own words for the parts of a deck, and `code` is the shape of its deck codes."""

    def __init__(self, cards: Index, groups: Index, headings: str, code: re.Pattern[str] | None = None) -> None:
        self.cards = cards
        self.groups = groups
        self.headings = _HEADINGS | _words(headings)
        self.code = code

    def read(self, text: str) -> DeckList:
        listing, strangers = self.scan(text)
        problems = [Problem((), at_line(number, self._why_not(line))) for number, line in strangers]
        if problems:
            raise InvalidInput(*problems)
        return listing

    def scan(self, text: str) -> tuple[DeckList, list[tuple[int, str]]]:
        """All that can be understood, and the first few lines that cannot, with their numbers."""
        listing, strangers = DeckList(), []
        typed = _split(text)
        lines = [_bare(line) for line in typed]
        first = next((number for number, line in enumerate(lines, 1) if line), 0)
        for number, line in enumerate(lines, 1):
            if line.startswith(NAME_LINE) and typed[number - 1].startswith(NAME_LINE):
                # As it was written out: a name may hold anything, even what looks like a comment.
                listing.fields["name"] = typed[number - 1].removeprefix(NAME_LINE).strip()
                continue
            if not line or self._take(line, listing):
                continue
            if number == first and self._is_title(line, lines[number:]):
                listing.fields["name"] = line
                continue
            strangers.append((number, line))
            if len(strangers) == MAX_PROBLEMS:
                break
        return listing, strangers

    def _take(self, line: str, listing: DeckList) -> bool:
        if len(line) > MAX_LINE_LENGTH:
            return self._take_cards(line, listing)
        if self.code and self.code.fullmatch(line) and not self.cards.find(line):
            return listing.fields.setdefault("code", line) == line
        if line[0] + line[-1] == "[]" and (groups := self.groups.exact(line[1:-1])):
            listing.groups += groups[:1]
            return True
        if self._take_cards(line, listing) or self._take_field(line, listing):
            return True
        heading = self._heading(line)
        listing.groups += heading or []
        return heading is not None or bool(_MARKED_HEADING.fullmatch(line))

    def _take_field(self, line: str, listing: DeckList) -> bool:
        """`Edition: shinmaku`; or a heading with its cards after it."""
        key, _, value = (part.strip() for part in line.partition(":"))
        for name, words in _FIELDS.items():
            if value and loosely(key) in words:
                listing.fields[name] = value
                return True
        groups = self._heading(key) if value else None
        if groups is None or not self._take_cards(value, listing):
            return False
        listing.groups += groups
        return True

    def _take_cards(self, line: str, listing: DeckList) -> bool:
        """One card with its count; or a spreadsheet's row; or several cards with commas between them."""
        counts, groups, numbers = Counter[str](), [], []
        for cell in [line] if self._card(line) else _cells(line):
            if card := self._card(cell):
                counts[card[0]] += card[1]
            elif number := _BARE_COUNT.fullmatch(cell):
                numbers.append(int(number["count"]))
            elif len(cell) <= MAX_LINE_LENGTH and (heading := self._heading(cell)) is not None:
                groups += heading
            else:
                return False
        if not counts or (numbers and len(numbers) + len(counts) > 2):
            return False
        listing.counts.update(dict.fromkeys(counts, numbers[0]) if numbers else counts)
        listing.groups += groups
        return True

    def _card(self, line: str) -> tuple[str, int] | None:
        if len(line) > MAX_LINE_LENGTH:
            return None
        finders: tuple[Callable[[str], list[str]], ...] = (self.cards.exact, self.cards.loose)
        for find in finders:
            for name, count in _readings(line):
                if ids := find(name):
                    return (ids[0], count) if len(ids) == 1 else None
        return None

    def _heading(self, line: str) -> list[str] | None:
        """The groups that this heading names, perhaps none; `None` if it is no heading."""
        if groups := self.groups.find(line):
            return groups[:1]
        groups = []
        for part in _JOINERS.split(_TALLY.sub(" ", line)):
            for word in [part] if self._is_heading_word(part) else re.split(r"[\s()]", part):
                if not self._is_heading_word(word):
                    return None
                groups += self.groups.find(word)[:1]
        return groups

    def _is_heading_word(self, word: str) -> bool:
        return not loosely(word) or loosely(word) in self.headings or bool(self.groups.find(word))

    def _is_title(self, line: str, rest: list[str]) -> bool:
        """Whether the first line stands apart from the cards, and is nothing like one."""
        apart = any(rest) and not self._take_cards(rest[0], DeckList())
        return apart and len(line) < 100 and not _COUNTED[1].match(line) and not self.cards.nearest(line, TYPO)

    def _why_not(self, line: str) -> Text:
        if self.code and self.code.fullmatch(line):
            return msg("a second deck code; give one deck at a time")
        cells = (cell for cell in _cells(line) if not (_BARE_COUNT.fullmatch(cell) or self._take(cell, DeckList())))
        cell = next(cells, None)
        if cell is None:
            return msg("{line} does not give one count for one card", line=quoted(line))
        if len(cell) > MAX_LINE_LENGTH:
            return msg("is longer than {n} characters", n=MAX_LINE_LENGTH)
        readings = [name for name, _ in _readings(cell)]
        for name in readings:
            if len(ids := self.cards.find(name)) > 1:
                return msg("{name} could be any of {ids}; write its id", name=quoted(name), ids=Joined(ids))
        name = readings[min(1, len(readings) - 1)]
        fault = msg("there is no {noun} {name}", noun=msg("card"), name=quoted(name))
        nearest = self.cards.nearest(name)
        return msg("{fault}; did you mean {nearest}?", fault=fault, nearest=quoted(nearest)) if nearest else fault


def at_line(number: int, why: Text) -> Text:
    return msg("line {n}: {why}", n=number, why=why)


def _split(text: str) -> list[str]:
    if len(text) > MAX_CHARACTERS:
        raise invalid(msg("a deck list may be at most {n} characters long", n=f"{MAX_CHARACTERS:,}"))
    lines = re.split(r"\r*\n|[\r\u2028\u2029\x85]", text)
    if len(lines) > MAX_LINES:
        raise invalid(msg("a deck list may have at most {n} lines", n=f"{MAX_LINES:,}"))
    return lines


def _bare(line: str) -> str:
    """A line without its comment, or the quotes and empty cells that a spreadsheet puts around it."""
    line = re.sub(r"\s+", lambda gap: "\t" if "\t" in gap[0] else " ", tidy(line))
    return _COMMENT.sub("", line.lstrip('", \t')).strip('" \t,;')


def _cells(line: str) -> list[str]:
    return [cell for cell in (cell.strip(" \"'") for cell in _CELLS.split(line)) if cell]


def _readings(line: str) -> Iterator[tuple[str, int]]:
    """The ways to split a line into a name and a count, likeliest first."""
    line = line.strip()
    for text in dict.fromkeys([line, _BULLET.sub("", line)]):
        yield text, 1
        if any(map(str.isdigit, text)) and not _BULLET.match(text):
            for pattern in _COUNTED:
                if found := pattern.fullmatch(text):
                    yield found["name"].strip(), int(found["count"])
