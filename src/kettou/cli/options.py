"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, TypeVar

import typer

from kettou.bots import LEVELS
from kettou.cli.terminal import terminal
from kettou.core.decks.links import addresses
from kettou.core.input.decoding import checked_encoding
from kettou.core.input.files import EncodedPath
from kettou.games import GAME_IDS, all_games
from kettou.locale import LANGUAGES

Given = TypeVar("Given")


def given(**options: str | None) -> dict[str, str]:
    """The game's options that the user set."""
    return {name: value for name, value in options.items() if value is not None}


def deck_source(typed: str) -> str | Path:
    """A deck as `kettou.new` takes it: a file, if this names one or looks as if it should; else the text itself."""
    if "\n" in typed or len(typed) > 250 or any(addresses(typed)):
        return typed
    path = Path(typed)
    return path if path.suffix or len(path.parts) > 1 or path.is_file() else typed


def encoded(source: Given, encoding: str | None) -> Given | EncodedPath:
    """A file with its `--encoding`. What is not a file, such as a deck's code, is left as it is."""
    return EncodedPath(source, encoding) if encoding and isinstance(source, Path) else source


def pack_source(typed: str | None, encoding: str | None) -> str | EncodedPath | None:
    """A pack as `kettou.new` takes it."""
    if typed and encoding and not any(typed in game.packs for game in all_games()):
        return EncodedPath(typed, encoding)
    return typed


# Give this one the default "", and the command gets the language to use.
Language = Annotated[
    str,
    typer.Option(
        callback=terminal.use_language,
        is_eager=True,
        show_default="the system's",
        help=f"One of {', '.join(LANGUAGES)}.",
    ),
]
GameId = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAME_IDS)}.", show_default=False)]
Rules = Annotated[str | None, typer.Option(help="The rule set, in a game that has several: classic or shinmaku.")]
Draft = Annotated[str | None, typer.Option(help="The draft, in a game that has one: secret, snake or ban.")]
PackName = Annotated[
    str | None, typer.Option("--pack", metavar="PATH", help="A card pack's file, or a built-in pack's name.")
]
Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        callback=lambda name: name and checked_encoding(name),
        show_default="detected",
        help="What your text files are in, such as utf-8, big5, gbk, shift-jis or cp1252.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same deals.")]
StudyBot = Annotated[str, typer.Option(help=f"planner, {', '.join(LEVELS)}, or module:factory.")]
StudySimulations = Annotated[
    int | None, typer.Option(show_default="4 for planner, 40 for normal, 400 for hard", help="For each decision.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
WorkerCount = Annotated[int | None, typer.Option(min=1, max=256, show_default="every core", help="Processes to use.")]
