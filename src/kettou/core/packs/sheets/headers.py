"""Finds a sheet's header among its first rows, and says what each column holds."""

import re
from dataclasses import dataclass
from functools import cache

from kettou.core.contract.sheet_layout import Column, Layout
from kettou.core.input.spelling import loosely, tidy
from kettou.core.packs.sheets.grids import Grid

ROWS_ABOVE_A_HEADER = 30
# The columns that every game's sheets may have.
ROW, ID, VALUE, GROUP, DECK = "row", "id", "value", "group", "deck"
NAME, TEXT, PRINTED, DESCRIPTION = WORDINGS = ("name", "text", "printed", "description")

_SHARED = {
    ROW: "row",
    ID: "id cardid 代號 代号 識別碼",
    VALUE: "value",
    NAME: "name card cardname title 名稱 名称 卡名 名字 卡牌名稱 卡牌名称 "
    "卡片名稱 卡片名称 牌名 單位名稱 名前 カード名",
    TEXT: "text",
    PRINTED: "printed",
    DESCRIPTION: "description",
}
_LANGUAGES = {
    "en": "en english 英文 英語",
    "zh-Hant": "zh-hant zh-tw zh-hk zh chinese 中文 繁中 繁體 繁體中文",
    "zh-Hans": "zh-hans zh-cn 简中 简体 简体中文",
    "ja": "ja jp japanese 日文 日本語",
}
_RANK = "(?:第|rank|lv|level)?([123一二三低中高初]|i{1,3})(?:階|阶|級|级)?"
_RANKS = {
    mark: rank for rank, marks in enumerate(("1 一 低 初 i", "2 二 中 ii", "3 三 高 iii"), 1) for mark in marks.split()
}
_PART = re.compile(f"^{_RANK}|{_RANK}$")


@dataclass(frozen=True)
class Heading:
    key: str
    detail: str = ""  # a wording's language, or a deck's name
    column: Column | None = None


@dataclass(frozen=True)
class Header:
    row: int
    headings: dict[int, Heading]
    unread: list[str]

    @property
    def score(self) -> int:
        keys = {heading.key for heading in self.headings.values()}
        return len(keys) if keys & {ID, NAME} else 0


def find_header(grid: Grid, layout: Layout) -> Header | None:
    filled = [row for row, cells in enumerate(grid.rows) if any(cells)][:ROWS_ABOVE_A_HEADER]
    best = max((_header_at(grid, row, layout) for row in filled), key=lambda header: header.score, default=None)
    return best if best and best.score >= 2 else None


def in_order_of_rank(titles: list[str], indexes: list[int]) -> list[int]:
    """The columns of one spread field: by their numbers if each has one, or else from the left."""
    marks = {index: _PART.search(loosely(titles[index])) for index in indexes}
    ranks = {index: _RANKS[mark[1] or mark[2]] for index, mark in marks.items() if mark}
    return sorted(indexes, key=ranks.__getitem__) if len(ranks) == len(indexes) else indexes


def _header_at(grid: Grid, row: int, layout: Layout) -> Header:
    headings: dict[int, Heading] = {}
    unread = []
    for index, text in enumerate(grid.rows[row]):
        before = headings.get(index - 1)
        if heading := _heading(text, layout):
            headings[index] = heading
        elif text:
            unread.append(text)
        elif before and before.column and list(headings.values()).count(before) < before.column.parts:
            # A header that was merged across its parts is saved over the first alone.
            headings[index] = before
    return Header(row, headings, unread)


def _heading(text: str, layout: Layout) -> Heading | None:
    text, known = tidy(text[:60]), _headings(layout)
    if deck := re.fullmatch(r"(?:deck|牌組|牌组)\s*:\s*(\S+)", text, re.IGNORECASE):
        return Heading(DECK, deck[1])
    # What is in brackets may be a language, a rank, or only a hint: 星數(1-7).
    for key in (loosely(text), loosely(re.sub(r"\(.*\)$", "", text, flags=re.DOTALL))):
        whole = known.get(_PART.sub("", key))
        if heading := known.get(key) or (whole and whole.column and whole.column.parts > 1 and whole):
            return heading
    return None


@cache
def _headings(layout: Layout) -> dict[str, Heading]:
    """By every way of writing them."""
    known: dict[str, Heading] = {}
    for key, spellings in _SHARED.items():
        for word in spellings.split():
            known[loosely(word)] = Heading(key)
            for tag, names in _LANGUAGES.items() if key in WORDINGS else ():
                for name in names.split():
                    known[loosely(word + name)] = known[loosely(name + word)] = Heading(key, tag)
    for column in layout.columns:
        known |= dict.fromkeys(map(loosely, [column.key, *column.headers.split()]), Heading(column.key, column=column))
    return known | dict.fromkeys(map(loosely, [layout.group, *layout.group_headers.split()]), Heading(GROUP))
