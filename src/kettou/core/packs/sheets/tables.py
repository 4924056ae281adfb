"""A pack's fields as rows and columns, with headers and values in one language."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from kettou.core.contract.sheet_layout import TRUTHS, Layout
from kettou.core.engine.state import Json
from kettou.core.packs.art import ART
from kettou.core.packs.sheets import headers, settings
from kettou.core.packs.sheets.headers import Heading
from kettou.core.packs.sheets.namesakes import index_of, names_in
from kettou.core.packs.sheets.reading import KEYWORD, KEYWORDS, SETTING, row_kinds
from kettou.core.text import Joined
from kettou.locale import LANGUAGES, SOURCE_LANGUAGE

Row = dict[Heading, Any]

ROW, ID, VALUE, EFFECT = map(Heading, (headers.ROW, headers.ID, headers.VALUE, "effect"))
_LANGUAGE_ORDER = {tag: place for place, tag in enumerate(LANGUAGES)}


@dataclass(frozen=True)
class RowsAndColumns:
    headings: list[Heading]
    rows: list[Row]


class SheetTables:
    """`whole` is the pack with its base under it."""

    def __init__(self, pack: Json, whole: Json, layout: Layout, language: str) -> None:
        self.pack = pack
        self.layout = layout
        self.language = language
        self.columns = {column.key: column for column in layout.columns}
        self.groups = self._called(whole.get(layout.groups) or {})
        self.keywords = self._called(whole.get(KEYWORDS) or {})

    def title(self, heading: Heading) -> str:
        return headers.title_of(heading, self.layout, self.language)

    def choices(self, heading: Heading) -> list[str]:
        """For a drop-down."""
        if heading.key == self.layout.group:
            return list(self.groups.values())
        column = self.columns.get(heading.key)
        words = row_kinds(self.layout) if heading == ROW else column.words if column else None
        own = self.keywords.values() if column and column.read_with_keywords else ()
        return [*(name.render(self.language) for name in words.names.values()), *own] if words else []

    def cards(self) -> RowsAndColumns:
        # Only over a base does a deck's column find its starter by a faction's name.
        decks = {
            Heading(headers.DECK, self.groups.get(name, name) if "base" in self.pack else name): counts
            for name, counts in (self.pack.get("decks") or {}).items()
        }
        rows = [
            {ID: id, **self._cells(fields), **{deck: counts.get(id) for deck, counts in decks.items()}}
            for id, fields in self.pack["cards"].items()
        ]
        own = [
            Heading(column.key, str(rank) if column.parts > 1 else "")
            for column in self.layout.columns
            for rank in range(1, column.parts + 1)
        ]
        name, *other_names = self._wordings(rows, headers.NAME, self.language)
        wordings = [*self._wordings(rows, headers.TEXT), *self._wordings(rows, headers.PRINTED)]
        # Fields that no column reads are written too, so that an export never loses one without a note.
        headings = [ID, name, Heading(self.layout.group), *own, Heading(ART), *wordings, *decks, *other_names]
        return RowsAndColumns(list(dict.fromkeys([*headings, *(each for row in rows for each in row)])), rows)

    def rest(self) -> RowsAndColumns:
        """The settings, the goddesses or factions, and the keywords."""
        own = {key: self.pack[key] for key in settings.PACK_SETTINGS.names if key in self.pack}
        own = ({} if "base" in own else {"format": 1}) | own | (self.pack.get("rules") or {})
        own_columns = [column.key for column in self.layout.group_columns]
        values, entries = list(settings.written(own, self.layout, self.language)), []
        for id, fields in (self.pack.get(self.layout.groups) or {}).items():
            flat = _flattened(fields or {})
            in_row = {key: flat.pop(key) for key in list(flat) if key in (*headers.WORDINGS, *own_columns)}
            values += settings.written(flat, self.layout, self.language, id)
            entries.append(self._row(self.layout.group, id, self._cells(in_row)))
        for id, fields in (self.pack.get(KEYWORDS) or {}).items():
            named = {} if id == id.lower() else {"name": id}  # a sheet's ids have no capitals
            given = {"effect": fields} if isinstance(fields, str) else fields or {}
            entries.append(self._row(KEYWORD, id, self._cells(named | given)))
        rows = [*(self._row(SETTING, id, {VALUE: value}) for id, value in values), *entries]
        name, *other_names = self._wordings(rows, headers.NAME, self.language)
        headings = [ROW, ID, VALUE, name, EFFECT]
        for heading in map(Heading, own_columns):
            headings += self._wordings(rows, heading.key, self.language) if heading.is_wording else [heading]
        headings += [*other_names, *self._wordings(rows, headers.DESCRIPTION)]
        return RowsAndColumns(list(dict.fromkeys(headings)), rows)

    def _row(self, kind: str, id: str, cells: Row) -> Row:
        return {ROW: row_kinds(self.layout).names[kind].render(self.language), ID: id, **cells}

    def _called(self, entries: Json) -> dict[str, str]:
        """What cells call each goddess, faction or keyword: its name, if that would find it again."""
        if self.language == SOURCE_LANGUAGE:
            return {id: id for id in entries}
        known, names = index_of(entries), {id: names_in(id, entries[id]).render(self.language) for id in entries}
        return {
            id: name if known.find(name) == [id] and name.replace(" ", "").isalnum() else id
            for id, name in names.items()
        }

    def _cells(self, fields: Json | None) -> Row:
        cells: Row = {}
        for key, value in (fields or {}).items():
            if Heading(key).is_wording and value:
                wordings = {SOURCE_LANGUAGE: value} if isinstance(value, str) else value
                cells |= {Heading(key, tag): text for tag, text in wordings.items()}
            elif key in self.columns and self.columns[key].parts > 1 and value:
                cells |= {Heading(key, str(rank)): part for rank, part in enumerate(value, 1)}
            elif value is not None:
                cells[Heading(key)] = self._value(key, value)
        return cells

    def _value(self, key: str, value: Any) -> object:
        if key in ("range", "damage") or (value in ("X", "x") and key in self.columns and self.columns[key].may_be_x):
            return f"[{value}]"
        if isinstance(value, bool):
            return TRUTHS.names[str(value).lower()].render(self.language)
        if key == self.layout.group:
            return self.groups.get(value, value)
        words = self.columns[key].words if key in self.columns else None
        if isinstance(value, list):
            return Joined((self._value(key, each) for each in value), None if words else ", ").render(self.language)
        if words is None:
            return value
        return words.names[value].render(self.language) if value in words.names else self.keywords.get(value, value)

    def _wordings(self, rows: Iterable[Row], key: str, *at_least: str) -> list[Heading]:
        """The designer's own language comes first."""
        tags = {*at_least, *(heading.detail for row in rows for heading in row if heading.key == key)}
        order = _LANGUAGE_ORDER | {self.language: -1}
        return [Heading(key, tag) for tag in sorted(tags, key=lambda tag: (order.get(tag, len(order)), tag))]


def _flattened(fields: Json) -> Json:
    """A mapping's own fields get keys such as `gauge.start`."""
    flat: Json = {}
    for key, value in fields.items():
        is_nested = isinstance(value, dict) and key not in headers.WORDINGS
        flat |= {f"{key}.{inner}": each for inner, each in value.items()} if is_nested else {key: value}
    return flat
