"""Turns sheets into a pack's fields, remembering the cell that each came from."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from kettou.core.contract.sheet_layout import Layout, whole_number
from kettou.core.engine.state import Json
from kettou.core.errors import InvalidInput, Place, Spot, invalid, quoted, unknown
from kettou.core.input.spelling import exactly, loosely
from kettou.core.packs.sheets import headers
from kettou.core.packs.sheets.grids import Grid
from kettou.core.packs.sheets.headers import Header, find_header
from kettou.core.text import Joined, Text, msg

SETTING, CARD = "setting", "card"
PACK_SETTINGS = ("format", "game", "name", "base", "remove")
_NOTHING = {"-", "—", "–", "/", "無", "无", "なし", "none", "n/a", "x", "×"}


@dataclass
class Entry:
    """One row: a card, a goddess or faction, or a setting."""

    spot: Spot
    kind: str = CARD
    id: str = ""
    value: str = ""
    fields: Json = field(default_factory=dict)
    decks: dict[str, int] = field(default_factory=dict)
    spots: dict[str, Spot] = field(default_factory=dict)  # by field, or by the header of an empty cell


@dataclass
class Reading:
    fields: Json = field(default_factory=dict)
    spots: dict[Place, Spot] = field(default_factory=dict)
    faults: list[tuple[Spot, Text]] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)  # what was passed over or assumed


def read_entries(grids: list[Grid], layout: Layout, source: str, reading: Reading) -> list[Entry]:
    entries: list[Entry] = []
    found = [(grid, find_header(grid, layout)) for grid in grids]
    if not any(header for _, header in found):
        wanted = Joined(["name", *(column.key for column in layout.columns[:4])])
        raise invalid(msg("has no header row; it needs a row with columns such as {columns}", columns=wanted), source)
    for grid, header in found:
        if header is None:
            if any(map(any, grid.rows)):
                reading.notes.append(
                    msg("The sheet {name} has no header of cards, and was passed over.", name=quoted(grid.name))
                )
            continue
        if header.unread:
            reading.notes.append(
                msg("These columns were taken for notes: {names}", names=Joined(map(quoted, header.unread)))
            )
        rows = (
            _Row(grid, header, row, layout, source, reading).entry() for row in range(header.row + 1, len(grid.rows))
        )
        entries += filter(None, rows)
    return entries


def language_of(text: str) -> str:
    """For a column that does not say. Any language falls back on the one that there is, so a rough guess will do."""
    return "ja" if re.search("[\u3040-\u30ff]", text) else "zh-Hant" if re.search("[\u3400-\u9fff]", text) else "en"


class _Row:
    def __init__(self, grid: Grid, header: Header, row: int, layout: Layout, source: str, reading: Reading) -> None:
        self.grid = grid
        self.header = header
        self.row = row
        self.layout = layout
        self.reading = reading
        self.found = Entry(Spot(source, grid.name, row + 1))

    def entry(self) -> Entry | None:
        cells = {index: self._text(index) for index in self.header.headings}
        filled = [index for index, text in cells.items() if text or (self.row, index) in self.grid.faults]
        if not filled or self._is_more_header(cells):
            return None
        if len([index for index in filled if (self.row, index) not in self.grid.merged]) == 1:
            note = msg(
                "{place} has only {text}, and was taken for a heading.",
                place=self.found.spot,
                text=quoted(cells[filled[0]]),
            )
            self.reading.notes.append(note)
            return None
        by_heading: dict[headers.Heading, list[int]] = defaultdict(list)
        for index, heading in self.header.headings.items():
            by_heading[heading].append(index)
        for heading, indexes in by_heading.items():
            is_spread = heading.column is not None and heading.column.parts > 1
            if is_spread:
                self._read_cells(heading, headers.in_order_of_rank(self.grid.rows[self.header.row], indexes))
            else:
                for index in indexes:
                    self._read_cells(heading, [index])
        return self.found

    def _read_cells(self, heading: headers.Heading, indexes: list[int]) -> None:
        faulty = [index for index in indexes if (self.row, index) in self.grid.faults]
        spot, text = self._spot((faulty or indexes)[0]), "\n".join(filter(None, map(self._text, indexes)))
        self.found.spots.setdefault(self.layout.group if heading.key == headers.GROUP else heading.key, spot)
        try:
            if faulty:
                raise invalid(self.grid.faults[self.row, faulty[0]])
            if text:
                self._read(heading, text, spot)
        except InvalidInput as error:
            self.reading.faults.append((spot, error.problems[0].why))

    def _text(self, index: int) -> str:
        cells = self.grid.rows[self.row]
        text = cells[index] if index < len(cells) else ""
        is_blank = self.header.headings[index].key != headers.VALUE and self.header.headings[index].column
        return "" if is_blank and exactly(text) in _NOTHING else text

    def _is_more_header(self, cells: dict[int, str]) -> bool:
        """The header again, further down; or its second line, under a merged cell."""
        titles = self.grid.rows[self.header.row]
        naming = [index for index, heading in self.header.headings.items() if heading.key in (headers.ID, headers.NAME)]
        if all(cells[index] == titles[index] for index in naming):
            return True
        spread = [
            index for index, heading in self.header.headings.items() if heading.column and heading.column.parts > 1
        ]
        return self.row == self.header.row + 1 and all(index in spread for index, text in cells.items() if text)

    def _spot(self, index: int) -> Spot:
        spot, titles = self.found.spot, self.grid.rows[self.header.row]
        letters = (chr(64 + index // 26) if index >= 26 else "") + chr(65 + index % 26)
        return Spot(spot.file, spot.sheet, spot.row, letters, " ".join(titles[index].split())[:30])

    def _read(self, heading: headers.Heading, text: str, spot: Spot) -> None:
        found = self.found
        if heading.column:
            self._keep(heading.column.read(text), spot)
        elif heading.key in headers.WORDINGS:
            wording = " ".join(text.split()) if heading.key == headers.NAME else text
            found.fields.setdefault(heading.key, {})[heading.detail or language_of(text)] = wording
        elif heading.key == headers.DECK:
            found.decks[heading.detail] = whole_number(text)
            found.spots[f"deck {heading.detail}"] = spot
        elif heading.key == headers.GROUP:
            found.fields[self.layout.group] = text
        elif heading.key == headers.ROW:
            kinds = (CARD, SETTING, self.layout.group)
            if loosely(text) not in kinds:
                raise invalid(unknown(msg("kind of row"), text, kinds))
            found.kind = loosely(text)
        elif heading.key == headers.ID:
            found.id = exactly(text)
        else:
            found.value = text

    def _keep(self, fields: Json, spot: Spot) -> None:
        for key, value in fields.items():
            if key == headers.PRINTED:
                printed = self.found.fields.setdefault(key, {})
                language = next(iter(printed), language_of(value))
                printed[language] = "\n".join(filter(None, [printed.get(language), f"{spot.title}: {value}"]))
            else:
                self.found.fields[key] = value
            self.found.spots[key] = spot
