"""Reads a workbook or a CSV file into rows of text, within limits."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from dataclasses import dataclass, field
from typing import Any

from kettou.core.contract.sheet_layout import turned_into_a_date
from kettou.core.errors import InvalidInput, invalid
from kettou.core.text import Text, msg

MAX_ROWS = 5_000
MAX_COLUMNS = 100
MAX_SHEETS = 30
MAX_UNPACKED_BYTES = 30_000_000
ESCAPE = "'"

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MERGE = re.compile(rb'<(?:\w+:)?mergeCell [^>]*?ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_FILLED = re.compile(rb'<(?:\w+:)?c [^>]*?r="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)><(?:\w+:)?(?:v|f|is)[ >]')

Place = tuple[int, int]  # a row and a column, from 0


@dataclass
class Grid:
    name: str  # empty for a CSV file
    rows: list[list[str]]
    faults: dict[Place, Text] = field(default_factory=dict)  # cells that have no text to read
    merged: set[Place] = field(default_factory=set)  # cells that repeat the one to their left


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes, source: str) -> list[Grid]:
    if data.startswith(_OLD_OFFICE):
        why = msg("is an old .xls workbook, or has a password; open it, and use Save As to make an .xlsx with none")
        raise invalid(why, source)
    return _read_workbook(data, source)


def _too_large(source: str) -> InvalidInput:
    why = msg(
        "is too large: a pack may have {sheets} sheets of {rows} rows and {columns} columns",
        sheets=MAX_SHEETS,
        rows=MAX_ROWS,
        columns=MAX_COLUMNS,
    )
    return invalid(why, source)


def read_csv(text: str, source: str) -> Grid:
    if stated := re.match(r'"?sep=(.)"?\r?\n', text):
        delimiters, text = stated[1], "\n" + text[stated.end() :]
    else:
        delimiters = ",;\t，"
    try:
        rows = max((_split(text, delimiter) for delimiter in delimiters), key=_regularity)
    except csv.Error as error:
        raise invalid(msg("cannot be read: {cause}", cause=error), source) from None
    while rows and not any(rows[-1]):
        rows.pop()
    if len(rows) > MAX_ROWS or any(any(row[MAX_COLUMNS:]) for row in rows):
        raise _too_large(source)
    return Grid("", [[cell.removeprefix(ESCAPE) for cell in row[:MAX_COLUMNS]] for row in rows])


def _split(text: str, delimiter: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    return [[_trimmed(cell) for cell in row] for row in reader]


def _regularity(rows: list[list[str]]) -> int:
    """The right delimiter gives many rows of the same good width."""
    widths = [len(row) for row in rows[:50]]
    return max(((width - 1) * widths.count(width) for width in widths), default=0)


def _trimmed(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip().strip("\ufeff\u200b\x1a")


def _read_workbook(data: bytes, source: str) -> list[Grid]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise _too_large(source)
            warnings.simplefilter("ignore")  # about features of Excel's that we have no use for
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only).worksheets
                for only in (True, False)
            )
            if len(values) > MAX_SHEETS:
                raise _too_large(source)
            pairs: list[tuple[Any, Any]] = list(zip(values, formulas, strict=True))
            return [_read_sheet(sheet, twin, archive.read(sheet._worksheet_path), source) for sheet, twin in pairs]
    except InvalidInput:
        raise
    except Exception:  # a damaged file can fail in any way, deep in the library
        raise invalid(msg("is not a workbook that can be read; save it as .xlsx or .csv"), source) from None


def _read_sheet(sheet: Any, formulas: Any, xml: bytes, source: str) -> Grid:
    from openpyxl.utils.cell import column_index_from_string, range_boundaries

    # A sheet's stated size may be wrong, or count a million cells that have only a colour.
    filled = [(int(row), column_index_from_string(column.decode())) for column, row in _FILLED.findall(xml)]
    height, width = (max(sizes) for sizes in zip(*filled, strict=True)) if filled else (MAX_ROWS, MAX_COLUMNS // 2)
    if height > MAX_ROWS or width > MAX_COLUMNS:
        raise _too_large(source)
    grid = Grid(sheet.title, [])
    both = (each.iter_rows(max_row=height, max_col=width) for each in (sheet, formulas))
    for row, (cells, written) in enumerate(zip(*both, strict=False)):
        grid.rows.append([_text_of(cell.value) for cell in cells])
        for column, (cell, twin) in enumerate(zip(cells, written, strict=False)):
            if fault := _fault_of(cell, twin):
                grid.faults[row, column] = fault
    for reference in _MERGE.findall(xml)[:MAX_ROWS]:
        left, top, right, bottom = (bound or 1 for bound in range_boundaries(reference.decode()))
        _spread(grid, range(top - 1, min(bottom, len(grid.rows))), range(left - 1, min(right, width)))
    return grid


def _spread(grid: Grid, rows: range, columns: range) -> None:
    """Every cell of a merged block says what the first does."""
    if rows and columns and (rows[-1], columns[-1]) not in grid.merged:
        for row in rows:
            grid.rows[row][columns.start : columns.stop] = [grid.rows[rows[0]][columns[0]]] * len(columns)
            grid.merged.update((row, column) for column in columns[1:])


def _text_of(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else _trimmed(str(value))


def _fault_of(cell: Any, written: Any) -> Text | None:
    if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
        return turned_into_a_date(str(cell.value).removesuffix(" 00:00:00"))
    if cell.data_type == "e":
        return msg("its formula gives the error {error}", error=cell.value)
    if cell.value is None and written.data_type == "f" and cell.data_type != "str":
        return msg("its formula has no saved result; open the workbook in a spreadsheet, and save it again")
    return None
