"""Finds a sheet's header among its first rows, and says what each column holds."""

import re
from dataclasses import dataclass

from kettou.core.sheets.grids import Grid
from kettou.core.sheets.layout import Column, Layout
from kettou.core.spelling import loosely, tidy

ROWS_ABOVE_A_HEADER = 30
# The columns that every game's sheets may have.
ROW, ID, VALUE, GROUP, DECK = "row", "id", "value", "group", "deck"
NAME, TEXT, PRINTED, DESCRIPTION = WORDINGS = ("name", "text", "printed", "description")

_SHARED = {
    ROW: "row",
    ID: "id cardid 代號 代号 識別碼",
    VALUE: "value",
    NAME: "name card cardname title 名稱 名称 卡名 名字 卡牌名稱 卡牌名称 卡片名稱 卡片名称 牌名 單位名稱 名前 カード名",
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
_RANK = "(?:第|rank|lv|level)?(?:[123一二三低中高初]|i{1,3})(?:階|阶|級|级)?"
_RANK = "(?:第|rank|lv|level)?(?:[123一二三低中高初]|i{1,3})(?:階|阶|級|级)?"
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
    key = loosely(text[:60])
    if not key:
        return None
    if deck := re.fullmatch(r"(?:deck|牌組|牌组)\s*:\s*(\S+)", tidy(text), re.IGNORECASE):
        return Heading(DECK, deck[1])
    if key in map(loosely, [layout.group, *layout.group_headers.split()]):
        return Heading(GROUP)
    for column in layout.columns:
        if key in column.spellings or (column.parts > 1 and _PART.sub("", key) in column.spellings):
            return Heading(column.key, column=column)
    for shared, spellings in _SHARED.items():
        for spelling in spellings.split():
            rest = key.replace(loosely(spelling), "", 1)
            tag = next((tag for tag, names in _LANGUAGES.items() if rest in map(loosely, names.split())), None)
            if rest != key and (not rest or (tag and shared in WORDINGS)):
                return Heading(shared, tag or "")
    # A unit or a hint in brackets: 星數(1-7).
    bare = re.sub(r"\(.*\)$", "", tidy(text[:60]), flags=re.DOTALL)
    return _heading(bare, layout) if bare != tidy(text[:60]) else None
