"""Writes a pack's tables as CSV or xlsx, in such a way that a spreadsheet changes none of their cells."""

import csv
import io
import re
from pathlib import PurePosixPath
from typing import Any

from kettou.core.packs.art import ART, file_name
from kettou.core.packs.images import picture_in
from kettou.core.packs.sheets import headers
from kettou.core.packs.sheets.grids import ESCAPE, escaped, unescaped
from kettou.core.packs.sheets.headers import Heading
from kettou.core.packs.sheets.tables import ID, RowsAndColumns, SheetTables
from kettou.core.text import msg_in

SPARE_ROWS = 200
PICTURE_WIDTH, PICTURE_HEIGHT = 96, 72  # in pixels, which fit the column and the row that they are given
PICTURE_ROW_POINTS = 58
EMUS_A_PIXEL = 9525
_ART = Heading(ART)


def as_csv(tables: SheetTables, art_folder: str) -> bytes:
    """With a BOM, without which Excel takes UTF-8 for the system's own encoding."""
    cards, rest = tables.cards(), tables.rest()
    for row in cards.rows:
        if _ART in row:
            row[_ART] = str(PurePosixPath(art_folder, file_name(row[ID])))
    headings = list(dict.fromkeys([*cards.headings, *rest.headings]))
    text = io.StringIO()
    rows = [[inert(row.get(heading, "")) for heading in headings] for row in cards.rows + rest.rows]
    csv.writer(text).writerows([map(tables.title, headings), *rows])
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(tables: SheetTables) -> bytes:
    import openpyxl

    book = openpyxl.Workbook()
    book.worksheets[0].title = msg_in("sheet", "cards").render(tables.language)
    _fill(book.worksheets[0], tables.cards(), tables)
    _fill(book.create_sheet(msg_in("sheet", "pack").render(tables.language)), tables.rest(), tables)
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


def _fill(sheet: Any, table: RowsAndColumns, tables: SheetTables) -> None:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font, PatternFill

    sheet.freeze_panes = "C2"
    wrapped = Alignment(wrap_text=True, vertical="center")
    for index, heading in enumerate(table.headings, 1):
        head = sheet.cell(1, index, ILLEGAL_CHARACTERS_RE.sub("", tables.title(heading)))
        head.font, head.fill = Font(bold=True), PatternFill("solid", fgColor="F9DDE3")
        whole = sheet.column_dimensions[head.column_letter]
        whole.width = max(_width(heading, tables), (len(head.value) + len(head.value.encode())) // 2 + 2)
        is_text = not any(type(row.get(heading)) is int for row in table.rows)
        if is_text:
            whole.number_format = "@"  # so that 3-4, typed into a new row, stays text
        for number, row in enumerate(table.rows, 2):
            cell, value = sheet.cell(number, index), row.get(heading)
            cell.alignment = wrapped
            if heading == _ART and value:
                _paste(sheet, cell, picture_in(value))
            elif isinstance(value, str):
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", _xlsx_text(value))
                cell.data_type = "s"  # or one that begins with = would be a formula
            else:
                cell.value = value
            if is_text:
                cell.number_format = "@"
        _add_drop_down(sheet, head.column_letter, len(table.rows) + SPARE_ROWS, tables.choices(heading))


def _width(heading: Heading, tables: SheetTables) -> int:
    if heading.key in tables.columns:
        return tables.columns[heading.key].width
    return {headers.ID: 26, headers.NAME: 22, ART: 15}.get(heading.key, 50 if heading.key in headers.WORDINGS else 14)


def _add_drop_down(sheet: Any, column: str, last_row: int, choices: list[str]) -> None:
    from openpyxl.worksheet.datavalidation import DataValidation

    if 0 < len(listed := ",".join(choices)) < 250:
        menu = DataValidation(type="list", formula1=f'"{listed}"', allow_blank=True, showErrorMessage=False)
        menu.add(f"{column}2:{column}{last_row}")
        sheet.add_data_validation(menu)


def _paste(sheet: Any, cell: Any, picture: bytes) -> None:
    """Wholly inside its cell, so that it goes with its row when the rows are sorted."""
    from openpyxl.drawing.image import Image
    from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor

    image = Image(io.BytesIO(picture))
    scale = min(PICTURE_WIDTH / image.width, PICTURE_HEIGHT / image.height)
    start, end = (
        AnchorMarker(
            cell.column - 1, round(EMUS_A_PIXEL * (2 + x * scale)), cell.row - 1, round(EMUS_A_PIXEL * (2 + y * scale))
        )
        for x, y in ((0, 0), (image.width, image.height))
    )
    sheet.add_image(image, TwoCellAnchor("oneCell", start, end))
    sheet.row_dimensions[cell.row].height = PICTURE_ROW_POINTS
