# Compiled by mypyc.
"""A board is made of regions, and a region is drawn again only when something that it shows has changed.

A region is a macro in the game's `board` folder, whose parameters name what it shows; `docs/tables.md` lists
the names. It holds other regions by placeholders. These are HTML comments, which no escaped text can imitate.
"""

import re
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any, Final

from jinja2.runtime import Macro
from markupsafe import Markup

from kettou.core.engine.state import SEATS, SPECTATOR, Json
from kettou.core.json_text import json_text
from kettou.web.render.pieces import KeptPiece, Pieces, filled_in
from kettou.web.render.recent import Recent

ROOT: Final = "board"
MOST_KEPT_REGIONS: Final = 1_024
MOST_PIECES_SENT: Final = 2_000
_UNLIKE_ANY: Final = object()
_INNER: Final = re.compile(r"<!--@(.+?)-->")


@lru_cache(maxsize=4096)
def region(name: str, owner: str = "", *more_fields: str) -> Markup:
    """A placeholder. With an `owner`, the region can name that seat's fields, and gets any more as `varargs`."""
    return Markup("<!--@{}-->").format("/".join((name, owner, *more_fields)).rstrip("/"))


class _Region:
    def __init__(self, key: str, macros: Mapping[str, Macro]) -> None:
        name, *owner_and_fields = key.split("/")
        self.key = key  # what its placeholder says
        self.macro = macros[name]
        self.owner = owner_and_fields[0] if owner_and_fields else ""
        self.fields: list[str] = [*self.macro.arguments, *owner_and_fields[1:]]
        self.watched = self.fields + [f"{self.owner}.{field}" for field in self.fields if self.owner]
        self.shows_table, self.shows_aids = "table" in self.fields, "aids" in self.fields


class _Drawing:
    def __init__(self, html: str, inner: list[_Region], pieces: list[KeptPiece]) -> None:
        self.html = html
        self.inner = inner
        self.pieces = pieces


class Regions:
    """Those of one game, pack and language. Like a piece, a drawing is kept for every table that shows the same."""

    def __init__(self, macros: Mapping[str, Macro], pieces: Pieces) -> None:
        self._pieces = pieces
        self._region = lru_cache(MOST_KEPT_REGIONS)(partial(_Region, macros=macros))
        self._kept: Recent[_Drawing] = Recent()
        self.root = self._region(ROOT)

    def drawing(self, region: _Region, scene: "_Scene") -> _Drawing:
        values = [scene.value(field, region.owner) for field in region.fields]
        if region.shows_table or (region.shows_aids and scene.values["aids"]):  # it is seldom the same twice
            return self._draw(region, values)
        key = region.key + json_text(values)
        return self._kept.get(key) or self._kept.keep(key, self._draw(region, values))

    def _draw(self, region: _Region, values: list[Any]) -> _Drawing:
        html = str(region.macro(*values))
        inner = [self._region(key) for key in _INNER.findall(html)] if "<!--@" in html else []
        return _Drawing(html, inner, self._pieces.named_in(html))


class _Scene:
    """All that a region may name, and which of it has changed since the scene before."""

    def __init__(self, viewer: int, table: Json, given: Json) -> None:
        decision = given["decision"]
        self.table = table
        self.bottom = SEATS[viewer == 1]
        self.values = given.copy()
        self.values["seat"] = SEATS[viewer] if viewer < SPECTATOR else None
        self.values["bottom"] = self.bottom
        self.values["top"] = SEATS[viewer != 1]
        self.values["to_act"] = decision and decision["seat"]
        self.values["kind"] = decision["kind"] if given["moves"] else None
        self.changed: set[str] | None = None  # such as "distance" and "A.life"; None if anything may have

    def outline(self) -> Json:
        """What the next scene is compared with. What a deciding seat is offered is large, and never the same twice."""
        outline = self.values.copy()
        if outline["moves"]:
            outline["decision"] = outline["moves"] = outline["aids"] = _UNLIKE_ANY
        return outline

    def follow(self, before: Json, changes: list[Json]) -> None:
        changed = self.changed = {name for name, value in self.values.items() if value != before[name]}
        for patch in changes:
            for name, value in patch.items():
                changed.add("table")
                changed.add(name)
                if name in SEATS:
                    fields: Json = value
                    for field in fields:
                        changed.add(f"{name}.{field}")

    def touches(self, region: _Region) -> bool:
        changed = self.changed
        return changed is None or any(name in changed for name in region.watched)

    def value(self, field: str, owner: str) -> object:
        if field in self.values:
            return self.values[field]
        if field == "table":
            return self.table
        if owner and field in ("owner", "side"):
            return owner if field == "owner" else "near" if owner == self.bottom else "far"
        fields: Json = self.table if field in self.table or not owner else self.table[owner]
        return fields.get(field)


class _News:
    """HTML by name."""

    def __init__(self) -> None:
        self.regions: dict[str, str] = {}
        self.pieces: dict[str, str] = {}


class Board:
    """The board as one page has it."""

    def __init__(self, regions: Regions) -> None:
        self._regions = regions
        self._sent: dict[str, _Drawing] = {}  # by region; the page keeps the last of each, even while it is not placed
        self._inner: dict[str, list[_Region]] = {}  # of those that have any, so that no other drawing need be fetched
        self._outline: Json | None = None  # of the last scene
        self._pieces_sent: set[str] = set()

    def redraw(self, viewer: int, table: Json, given: Json, changes: list[Json] | None = None) -> Json:
        """The `board`'s regions that now look different, and the `pieces` of them that the page lacks.

        With the `changes` that lead from the last table to this one, only the regions that they touch are looked at.
        """
        scene = _Scene(viewer, table, given)
        if changes is not None and self._outline is not None:
            scene.follow(self._outline, changes)
        if len(self._pieces_sent) > MOST_PIECES_SENT:
            self._pieces_sent.clear()
        news = _News()
        self._visit(self._regions.root, scene, news, is_newly_placed=False)
        self._outline = scene.outline()
        return {"board": news.regions, "pieces": news.pieces}

    def whole(self, key: str = ROOT) -> str:
        drawing = self._sent[key]
        return _INNER.sub(lambda found: self.whole(found[1]), filled_in(drawing.html, drawing.pieces))

    def _visit(self, region: _Region, scene: _Scene, news: _News, is_newly_placed: bool) -> None:
        inner = was_inner = self._inner.get(region.key)
        if is_newly_placed or scene.touches(region):
            drawing, last = self._regions.drawing(region, scene), self._sent.get(region.key)
            if last is None or drawing.html != last.html:
                self._sent[region.key], news.regions[region.key] = drawing, drawing.html
                self._add_unsent(drawing.pieces, news.pieces)
                if inner or drawing.inner:
                    inner = self._inner[region.key] = drawing.inner
        if inner is not None:
            for each in inner:
                was_there = was_inner is not None and (inner is was_inner or each in was_inner)
                self._visit(each, scene, news, is_newly_placed or not was_there)

    def _add_unsent(self, needed: list[KeptPiece], pieces: dict[str, str]) -> None:
        for piece in needed:
            if piece.name not in self._pieces_sent:
                self._pieces_sent.add(piece.name)
                pieces[piece.name] = piece.html
                self._add_unsent(piece.inner, pieces)
