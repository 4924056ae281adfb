"""Internal: the `kettou` command. Module `cli.NAME` holds `NAME`: a function, or a `Typer` of subcommands."""

import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

import kettou
from kettou.cli import translated
from kettou.cli.terminal import REFUSED, own_command, terminal
from kettou.core.text import msg
from kettou.locale import SOURCE_LANGUAGE

COMMANDS = [
    "serve",
    "play",
    "replay",
    "analyse",
    "deck",
    "pack",
    "arena",
    "selfplay",
    "lab",
    "bench",
    "backup",
    "prune",
]
DEFAULT_COMMAND = "serve"
HELP_OPTIONS = ["--help", "-h"]
OWN_OPTIONS = (*HELP_OPTIONS, "--version")


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    terminal.open()
    try:
        arguments = _with_language_taken(arguments)
        if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_OPTIONS):
            arguments = [DEFAULT_COMMAND, *arguments]
        app, program = app_of(_commands_needed(arguments[0])), " ".join(own_command())
        if terminal.language == SOURCE_LANGUAGE:
            app(arguments, prog_name=program)
        else:
            translated.run(app, arguments, program)
    except kettou.KettouError as error:
        terminal.warn(error.message(terminal.language))
        sys.exit(REFUSED)


def _with_language_taken(arguments: list[str]) -> list[str]:
    """Help and refusals come before Typer has read `--language`. With `--help`, every command takes it."""
    for index, argument in enumerate(arguments):
        option, is_joined, tag = argument.partition("=")
        if option == "--language":
            tag = tag if is_joined else "".join(arguments[index + 1 : index + 2])
            terminal.use_language(tag)
            if tag and set(HELP_OPTIONS) & set(arguments):
                return [*arguments[:index], *arguments[index + (1 if is_joined else 2) :]]
    return arguments


def _commands_needed(first: str) -> list[str]:
    """Only what will run is imported, so that no command waits for another's libraries."""
    if first == "--version":
        return []
    return [first] if first in COMMANDS else COMMANDS


def app_of(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": HELP_OPTIONS},
    )
    app.callback()(_kettou)
    for name in names:
        command = getattr(import_module(f"{__name__}.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        engine = msg("compiled engine") if kettou.COMPILED else msg("engine not compiled: it runs as plain Python")
        terminal.say(msg("Kettou {version} ({engine})", version=version("kettou"), engine=engine))
        raise typer.Exit


def _kettou(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Print the version, and whether it is compiled."),
    ] = False,
) -> None:
    """Sakura Arms and End River: Salute. With no command, serves the games and opens the browser."""
