"""A pack's file, in any of its forms. Every problem in it comes with its place in the file."""

import copy
import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePath
from typing import Any

from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import Json
from kettou.core.errors import InvalidInput, Spot, invalid, quoted, unknown
from kettou.core.input.decoding import decode
from kettou.core.input.files import FilePath, encoding_of, parse_yaml, plain, read_bytes, yaml_places
from kettou.core.input.notes import warn_of
from kettou.core.input.schema import MAX_PROBLEMS
from kettou.core.packs.art import without_pictures
from kettou.core.packs.art_files import ImageFiles, encode_art, within_limit
from kettou.core.packs.bases import laid_over
from kettou.core.packs.compile import builtin_pack, compile_pack
from kettou.core.packs.places import located
from kettou.core.packs.review import review
from kettou.core.packs.rewording import reworded
from kettou.core.packs.sheets import writing
from kettou.core.packs.sheets.assembly import Assembly
from kettou.core.packs.sheets.grids import Grid, read_csv
from kettou.core.packs.sheets.headers import titles
from kettou.core.packs.sheets.namesakes import names_in
from kettou.core.packs.sheets.prose import settle_prose
from kettou.core.packs.sheets.reading import KEYWORDS, Reading, read_entries
from kettou.core.packs.sheets.tables import SheetTables
from kettou.core.packs.which_game import game_of_sheets, stated_game
from kettou.core.text import Text, msg
from kettou.locale import SOURCE_LANGUAGE

MAX_PACK_BYTES = 50_000_000  # a workbook's images may be photographs
MAX_TEXT_PACK_BYTES = 5_500_000
MAX_YAML_BYTES = 1_000_000  # apart from its pictures
MAX_BASES = 4
FORMS = (".yaml", ".csv", ".xlsx")
_YAML_SUFFIXES = (".yaml", ".yml", ".json")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class PackFile:
    game: AnyGame
    pack: Any
    notes: Sequence[Text] = ()  # what was passed over, assumed or changed
    cautions: Sequence[Text] = ()  # what will not play as its designer may expect


class FaultyPack(InvalidInput):
    notes: Sequence[Text] = ()  # which may explain its problems


def find_pack(game: AnyGame, pack: object) -> Any:
    """A pack from a built-in one's name, a file, or a mapping of its fields."""
    if isinstance(pack, str) and pack in game.packs:
        return builtin_pack(game, pack)
    if isinstance(pack, os.PathLike) or (isinstance(pack, str) and "." in pack):
        return use_pack([game], pack).pack
    if isinstance(pack, Mapping):
        fields = plain(pack)
        if problems := encode_art(fields, ImageFiles()):
            raise InvalidInput(*problems)
        return compile_pack(game, within_limit(_Bases().whole(game, fields)))
    raise invalid(unknown(msg("pack"), pack, game.packs), "pack")


def use_pack(games: Sequence[AnyGame], path: FilePath) -> PackFile:
    """Opens a pack for a caller that has no place to show its notes, and so warns of them."""
    try:
        opened = open_pack(games, path)
    except FaultyPack as error:
        warn_of(error.notes)
        raise
    warn_of([*opened.notes, *opened.cautions])
    return opened


def open_pack(games: Sequence[AnyGame], path: FilePath, depth: int = 0) -> PackFile:
    """The pack is for one of `games`, and says which by its `game`, its `base` or its columns."""
    data = read_bytes(path, MAX_PACK_BYTES)
    return read_pack(games, data, os.fspath(path), Path(path).parent, depth, encoding_of(path))


def read_pack(
    games: Sequence[AnyGame],
    data: bytes,
    source: str,
    folder: Path | None,
    depth: int = 0,
    encoding: str | None = None,
    images: Mapping[str, bytes] | None = None,
) -> PackFile:
    """With no `folder`, as for an upload, its base can only be a built-in pack, and its images are `images`."""
    reading = Reading(images=ImageFiles(folder, images or {}))
    bases = _Bases(folder, depth, reading.notes)
    try:
        game = _read(games, data, source, encoding, bases, reading)
        pack = compile_pack(game, within_limit(bases.whole(game, reading.fields)))
        if reading.faults:
            raise InvalidInput
    except InvalidInput as error:
        is_read = reading.fields or reading.faults
        faulty = FaultyPack(*(located(reading, error.problems, source) if is_read else error.problems))
        faulty.notes = reading.notes
        raise faulty from None
    # A base's cards are reviewed as part of the pack that rests on it.
    return PackFile(game, pack, [*reading.notes, *reading.changes], review(game, pack, reading) if depth == 0 else ())


@dataclass
class _Bases:
    """Where a pack's base is looked for, and where the notes on its file go."""

    folder: Path | None = None
    depth: int = 0
    notes: list[Text] = field(default_factory=list)
    _sources: dict[str, str] = field(default_factory=dict)

    def whole(self, game: AnyGame, fields: Json) -> Json:
        """A pack's fields, with those of its base under them."""
        if fields.get("base") is None or fields.get("game", game.id) != game.id:
            return fields
        return laid_over(self.fields(game, fields["base"]), fields, game.sheet_layout())

    def fields(self, game: AnyGame, base: object) -> Json:
        if isinstance(base, str) and base in game.packs:
            source = builtin_pack(game, base).source
        elif self.folder is None or not isinstance(base, str) or not PurePath(base).suffix:
            raise invalid(unknown(msg("pack"), base, game.packs), "base")
        else:
            source = self._sources.get(base) or self._sources.setdefault(base, self._open(game, self.folder / base))
        fields: Json = json.loads(source)
        return fields

    def _open(self, game: AnyGame, path: Path) -> str:
        if self.depth >= MAX_BASES:
            raise invalid(msg("a pack may rest on at most {n} others, and never on itself", n=MAX_BASES), "base")
        opened = open_pack([game], path, self.depth + 1)
        self.notes += opened.notes
        return str(opened.pack.source)


def _read(
    games: Sequence[AnyGame], data: bytes, source: str, encoding: str | None, bases: _Bases, reading: Reading
) -> AnyGame:
    if data.startswith(_OLD_OFFICE):
        why = msg("is an old .xls workbook, or has a password; open it, and use Save As to make an .xlsx with none")
        raise invalid(why, source)
    if data.startswith(_ZIP):
        from kettou.core.packs.sheets.workbook import read_workbook

        return _read_sheets(games, read_workbook(data, source), source, bases, reading)
    if len(data) > MAX_TEXT_PACK_BYTES:
        raise invalid(msg("is larger than the limit of {n} bytes", n=f"{MAX_TEXT_PACK_BYTES:,}"), source)
    decoded = decode(data, source, encoding)
    reading.notes += decoded.notes
    if source.lower().endswith(_YAML_SUFFIXES):
        return _read_yaml(games, decoded.text, source, reading)
    return _read_sheets(games, [read_csv(decoded.text, source)], source, bases, reading)


def _read_yaml(games: Sequence[AnyGame], text: str, source: str, reading: Reading) -> AnyGame:
    if len(re.sub(r"(?<=;base64,)[\w+/=]+", "", text).encode()) > MAX_YAML_BYTES:
        raise invalid(msg("is larger than the limit of {n} bytes", n=f"{MAX_YAML_BYTES:,}"), source)
    fields = parse_yaml(text, source)
    if not isinstance(fields, dict) or not fields:
        raise invalid(msg("must be a mapping of names to values, not {value}", value=quoted(fields)), source)
    reading.spots = {place: Spot(source, "", row, str(column)) for place, (row, column) in yaml_places(text).items()}
    reading.fields = {"name": PurePath(source).stem[:100], **fields}
    reading.fields = plain(reading.fields)
    for problem in encode_art(reading.fields, reading.images):
        reading.faults.append((reading.spots.get(problem.place, Spot(source)), problem.why))
    fitting = (game for game in games if game.sheet_layout().groups in fields)
    return stated_game(games, fields) or next(fitting, games[-1])


def _read_sheets(games: Sequence[AnyGame], grids: list[Grid], source: str, bases: _Bases, reading: Reading) -> AnyGame:
    game = game_of_sheets(games, grids, source)
    layout = game.sheet_layout()
    assembly = Assembly(layout, reading, partial(bases.fields, game))
    reading.titles = titles(layout)
    # A card's cell may name a keyword that a later row defines, so the rows that are not cards are read first.
    ground = read_entries(grids, layout, source, Reading(skips_cards=True))
    reading.keywords = assembly.lay_ground(ground, PurePath(source).stem[:100])
    entries = read_entries(grids, layout, source, reading)
    if len(reading.faults) > MAX_PROBLEMS:
        reading.fields = {}
        raise InvalidInput  # the reading stopped there
    assembly.assemble(entries)
    # A sheet is often passed on without its images, and its cards still play.
    for problem in encode_art(reading.fields, reading.images):
        reading.note(reading.spots[problem.place], msg("was passed over: {why}.", why=problem.why))
    settle_prose(
        assembly.cards, reading, lambda: compile_pack(game, without_pictures(bases.whole(game, reading.fields)))
    )
    reading.changes = assembly.changes()
    return game


def template(game: AnyGame, language: str) -> Json:
    """The pack that a designer starts from, with its names in their language alone."""
    fields: Json = copy.deepcopy(game.sheet_layout().example)
    built_in = _Bases().fields(game, fields["base"])["cards"]
    for id, entry in [*fields["cards"].items(), *fields.get(KEYWORDS, {}).items()]:
        entry["name"] = {language: names_in(id, built_in.get(id, entry)).render(language)}
    return fields


def write_pack(game: AnyGame, fields: Json, form: str, language: str = SOURCE_LANGUAGE, art_folder: str = "") -> bytes:
    """`form` is a file's suffix. A CSV file holds no pictures: it names the `picture_files`, in `art_folder`."""
    if form not in (*FORMS, ".yml"):
        raise invalid(unknown(msg("kind of file"), form, FORMS))
    whole = _Bases().whole(game, fields)
    fields = reworded(game, fields, whole, language)
    if form in (".yaml", ".yml"):
        import yaml

        return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, default_flow_style=False, width=120).encode()
    tables = SheetTables(fields, whole, game.sheet_layout(), language)
    return writing.as_csv(tables, art_folder) if form == ".csv" else writing.as_xlsx(tables)
