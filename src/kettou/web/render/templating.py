"""Jinja, set up once for each language, and the kit of names that a game's templates get."""

import marshal
from collections.abc import Hashable, Mapping, MutableMapping
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from jinja2.runtime import Context, Macro
from markupsafe import Markup

from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import Json, Pack
from kettou.core.text import Text, msg, msg_in, plural, render
from kettou.web.render.pictures import Pictures

TEMPLATES = Path(__file__).parent.parent / "templates"
STATIC = Path(__file__).parent.parent / "static"
MAX_KEPT_DRAWINGS = 4096
MAX_KEPT_PARTS = 8192


class _PublicVariables(dict[str, Any]):
    """A macro holds its context, so a context that held its macros would be left for the garbage collector."""

    def __setitem__(self, name: str, value: Any) -> None:
        if not name.startswith("_"):
            super().__setitem__(name, value)


class _Context(Context):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.vars = _PublicVariables()

    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        # A board is mostly calls of its parts, and Jinja would first search each for its own decorators.
        if type(function) not in (partial, Macro):
            return super().call(function, *args, **kwargs)
        kwargs.pop("_loop_vars", None)  # Jinja adds these two to calls in a loop or a block
        kwargs.pop("_block_vars", None)
        return function(self.eval_ctx, *args, **kwargs) if type(function) is Macro else function(*args, **kwargs)


class _Environment(Environment):
    context_class = _Context

    def make_globals(self, given: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own chain of mappings is slow to copy, which it does for every drawing and include.
        return {**self.globals, **(given or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Tables are dicts, and Jinja would first fail to find an attribute, which is slow.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


@cache
def environment(language: str) -> Environment:
    jinja = _Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"],
        finalize=lambda value: value.render(language) if isinstance(value, Text) else value,
    )
    jinja.globals.update(msg=msg, msg_in=msg_in, plural=plural, language=language)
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
            "game_styles": styles_of(game),
        }
        self.context["parts"] = self._kept_parts()

    def draw(self, name: str, context: Mapping[str, Any]) -> Markup:
        return draw(self.language, f"{self.game.id}/{name}", {**self.context, **context})

    @cached_property
    def library(self) -> Markup:
        """Every card and keyword, for the inspector. It is the same whatever cards the players hold."""
        return draw(self.language, "table/library.html", self.context)

    def _kept_parts(self) -> Json:
        """The macros of the game's `parts.html`. They see nothing of a match but their arguments, so no drawing that
        is kept for one viewer can tell another anything."""
        parts: Json = {}
        if (TEMPLATES / self.game.id / "parts.html").is_file():
            template = environment(self.language).get_template(f"{self.game.id}/parts.html")
            macros = vars(template.make_module({**self.context, "parts": parts}))
            kept = lru_cache(MAX_KEPT_PARTS)(lambda name, arguments: macros[name](*marshal.loads(arguments)))

            def drawn(name: str, *arguments: object) -> Any:
                return kept(name, marshal.dumps(arguments, 2))  # type: ignore[arg-type]

            parts.update({name: partial(drawn, name) for name in macros if not name.startswith("_")})
        return parts

    def _card_html(self, id: str, **extras: Hashable) -> Markup:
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
