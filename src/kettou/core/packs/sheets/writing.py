"""Writes a pack's fields as CSV or xlsx, in such a way that a spreadsheet changes none of them."""

import csv
import io
import re
from typing import Any

from kettou.core.contract.sheet_layout import Layout
from kettou.core.engine.state import Json
from kettou.core.packs.sheets import headers
from kettou.core.packs.sheets.grids import ESCAPE, escaped, unescaped
from kettou.core.packs.sheets.reading import PACK_SETTINGS, SETTING
from kettou.locale import LANGUAGES

Row = dict[str, Any]

SPARE_ROWS = 200
_LANGUAGE_ORDER = ["en", "zh-Hant", "zh-Hans", "ja"]


def as_csv(pack: Json, layout: Layout) -> bytes:
    """With a BOM, without which Excel takes UTF-8 for the system's own encoding."""
    cards, others = _card_rows(pack, layout), _other_rows(pack, layout)
    titles = list(dict.fromkeys([*_card_titles(cards, layout), *_other_titles(others)]))
    text = io.StringIO()
    rows = [[inert(row.get(title, "")) for title in titles] for row in cards + others]
    csv.writer(text).writerows([titles, *rows])
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(pack: Json, layout: Layout, groups: list[str]) -> bytes:
    """`groups` are for the drop-down of goddesses or factions."""
    import openpyxl

    book = openpyxl.Workbook()
    cards, others = _card_rows(pack, layout), _other_rows(pack, layout)
    _fill(book.worksheets[0], "cards", _card_titles(cards, layout), cards, layout, groups)
    _fill(book.create_sheet(), "pack", _other_titles(others), others, layout, [])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def inert(value: object) -> object:
    """A CSV cell that a spreadsheet leaves as it is."""
    return escaped(value) if isinstance(value, str) else value


def _xlsx_text(text: str) -> str:
    """Only what would be read back as an escape needs one."""
    text = text if unescaped(text) == text else ESCAPE + text
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)


def _fill(sheet: Any, name: str, titles: list[str], rows: list[Row], layout: Layout, groups: list[str]) -> None:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    sheet.title, sheet.freeze_panes = name, "B2"
    columns = {column.key: column for column in layout.columns}
    for index, title in enumerate(titles, 1):
        head = sheet.cell(1, index, title)
        head.font, head.fill = Font(bold=True), PatternFill("solid", fgColor="F9DDE3")
        whole = sheet.column_dimensions[head.column_letter]
        whole.width = columns[title].width if title in columns else 22 if "(" in title or title == headers.ID else 14
        is_text = not any(type(row.get(title)) is int for row in rows)
        if is_text:
            whole.number_format = "@"  # so that 3-4, typed into a new row, stays text
        for number, row in enumerate(rows, 2):
            cell, value = sheet.cell(number, index), row.get(title)
            cell.value = ILLEGAL_CHARACTERS_RE.sub("", _xlsx_text(value)) if isinstance(value, str) else value
            if isinstance(value, str):
                cell.data_type = "s"  # or one that begins with = would be a formula
            if is_text:
                cell.number_format = "@"
        choices = ",".join(columns[title].choices if title in columns else groups if title == layout.group else ())
        if 0 < len(choices) < 250:
            menu = DataValidation(type="list", formula1=f'"{choices}"', allow_blank=True, showErrorMessage=False)
            menu.add(f"{head.column_letter}2:{head.column_letter}{len(rows) + SPARE_ROWS}")
            sheet.add_data_validation(menu)


def _cells(fields: Json | None, layout: Layout) -> Row:
    parts = {column.key: column.parts for column in layout.columns}
    cells: Row = {}
    for key, value in (fields or {}).items():
        if key in headers.WORDINGS and value:
            cells |= {
                f"{key} ({tag})": text for tag, text in ({"en": value} if isinstance(value, str) else value).items()
            }
        elif parts.get(key, 1) > 1 and value:
            cells |= {f"{key} {number}": part for number, part in enumerate(value, 1)}
        elif key in ("range", "damage") and value is not None:
            cells[key] = f"[{value}]"
        elif value is not None:
            cells[key] = ", ".join(value) if isinstance(value, list) else value
    return cells


def _card_rows(pack: Json, layout: Layout) -> list[Row]:
    decks = pack.get("decks") or {}
    return [
        {headers.ID: id, **_cells(fields, layout), **{f"deck: {name}": deck.get(id) for name, deck in decks.items()}}
        for id, fields in pack["cards"].items()
    ]


def _other_rows(pack: Json, layout: Layout) -> list[Row]:
    settings = {key: pack[key] for key in PACK_SETTINGS if key in pack} | (pack.get("rules") or {})
    if "base" not in pack:
        settings = {"format": 1, **settings}
    groups = []
    for id, fields in (pack.get(layout.groups) or {}).items():
        own = {key: value for key, value in (fields or {}).items() if key not in headers.WORDINGS}
        settings |= {f"{id}.{key}": value for key, value in own.items()}
        wordings = {key: value for key, value in (fields or {}).items() if key not in own}
        groups.append({headers.ROW: layout.group, headers.ID: id, **_cells(wordings, layout)})
    values = _cells({f" {key}": value for key, value in settings.items()}, layout)
    return [
        *({headers.ROW: SETTING, headers.ID: key[1:], headers.VALUE: value} for key, value in values.items()),
        *groups,
    ]


def _wordings(rows: list[Row], key: str, at_least: list[str]) -> list[str]:
    found = {title for row in rows for title in row if title.startswith(f"{key} (")}
    usual = [f"{key} ({tag})" for tag in _LANGUAGE_ORDER]
    return [title for title in dict.fromkeys([*usual, *sorted(found)]) if title in found or title in at_least]


def _card_titles(rows: list[Row], layout: Layout) -> list[str]:
    own = [
        title
        for column in layout.columns
        for title in ([f"{column.key} {n + 1}" for n in range(column.parts)] if column.parts > 1 else [column.key])
    ]
    return [
        headers.ID,
        *_wordings(rows, headers.NAME, [f"name ({tag})" for tag in LANGUAGES]),
        layout.group,
        *own,
        *_wordings(rows, headers.TEXT, []),
        *_wordings(rows, headers.PRINTED, []),
        *dict.fromkeys(title for row in rows for title in row if title.startswith("deck: ")),
    ]


def _other_titles(rows: list[Row]) -> list[str]:
    return [
        headers.ROW,
        headers.ID,
        headers.VALUE,
        *_wordings(rows, headers.NAME, []),
        *_wordings(rows, headers.DESCRIPTION, []),
    ]
