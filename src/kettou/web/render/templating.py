"""Jinja, set up once for each language, and the kit of names that a game's templates get."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from jinja2 import Environment, FileSystemLoader
from jinja2.runtime import Macro
from markupsafe import Markup

from kettou.coach.hints import as_chance
from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import Json, Pack
from kettou.core.text import msg, msg_in, plural, render
from kettou.web.render.art import art_in, art_styles
from kettou.web.render.filters import among, by_card, by_subject, each, in_language, known
from kettou.web.render.pictures import Pictures
from kettou.web.render.pieces import Part, Pieces
from kettou.web.render.regions import Regions, region

TEMPLATES = Path(__file__).parent.parent / "templates"
STATIC = Path(__file__).parent.parent / "static"
MAX_KEPT_DRAWINGS = 4096


@cache
def environment(language: str) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"],
        finalize=partial(in_language, language),
    )
    jinja.globals.update(msg=msg, msg_in=msg_in, plural=plural, language=language, region=region, as_chance=as_chance)
    jinja.filters.update(among=among, by_card=by_card, by_subject=by_subject, each=each, known=known)
    jinja.filters["text"] = partial(render, language=language)
    return jinja


def draw(language: str, template: str, context: Mapping[str, Any]) -> Markup:
    return Markup(environment(language).get_template(template).render(context))


class Kit:
    """What stays the same throughout a game: its cards, their drawings, and its own files."""

    def __init__(self, game: AnyGame, pack: Pack, language: str) -> None:
        self.game = game
        self.language = language
        described = game.describe(pack, language)
        glossary = {
            term.id: {"name": term.name.render(language), "meaning": term.meaning.render(language)}
            for term in game.glossary(pack)
        }
        self.context: Json = {
            "game": game,
            "pack": pack,
            "described": described,
            "cards": described["cards"],
            "groups": described["groups"],
            "glossary": glossary,
            "card_html": lru_cache(MAX_KEPT_DRAWINGS)(self._card_html),
            "emblem": lru_cache(MAX_KEPT_DRAWINGS)(self._emblem),
            "pictures": pictures_of(game.id).names,
            "illustrated": art_in(pack.source).keys(),
            "game_styles": styles_of(game) + art_styles(game.id, pack.source),
        }

    def draw(self, name: str, context: Mapping[str, Any]) -> Markup:
        return draw(self.language, f"{self.game.id}/{name}", {**self.context, **context})

    @cached_property
    def library(self) -> Markup:
        """Every card and keyword, for the inspector. It is the same whatever cards the players hold."""
        return draw(self.language, "table/library.html", self.context)

    @cached_property
    def regions(self) -> Regions:
        pieces, parts, folder = Pieces(), SimpleNamespace(), TEMPLATES / self.game.id
        drawn = {
            "card_html": Part(self._card_html, pieces),
            "emblem": Part(self._emblem, pieces),
        }
        context = {**self.context, **drawn, "parts": parts}
        for file in folder.glob("parts.html"):
            vars(parts).update({name: Part(macro, pieces) for name, macro in self._macros(file, context)})
        files = sorted(folder.glob("board/*.html"))
        return Regions({name: macro for file in files for name, macro in self._macros(file, context)}, pieces)

    def _macros(self, file: Path, context: Json) -> list[tuple[str, Macro]]:
        module = environment(self.language).get_template(file.relative_to(TEMPLATES).as_posix()).make_module(context)
        return [(name, value) for name, value in vars(module).items() if isinstance(value, Macro)]

    def _card_html(self, id: str, **extras: object) -> Markup:
        return self.draw("card.html", {"id": id, "card": self.context["cards"].get(id), **extras})

    def _emblem(self, id: str) -> Markup:
        return self.draw("emblem.html", {"id": id, "group": self.context["groups"].get(id)})


kit_for = lru_cache(maxsize=32)(Kit)


@cache
def pictures_of(game_id: str) -> Pictures:
    return Pictures(TEMPLATES / game_id / "art")


def styles_of(game: AnyGame) -> list[str]:
    names = [path.name for path in sorted((STATIC / game.id).glob("*.css"))]
    if (pictures := pictures_of(game.id)).names:
        names.append(f"pictures.css?v={pictures.version}")
    return [f"/static/{game.id}/{name}" for name in names]


def static_file(game: AnyGame, name: str) -> str | None:
    """The address of one of a game's optional files."""
    return f"/static/{game.id}/{name}" if (STATIC / game.id / name).is_file() else None
