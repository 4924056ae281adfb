"""`kettou play`: a game against a bot, in the terminal."""

import os
import secrets
import shlex
import subprocess
from pathlib import Path
from typing import Annotated, Any

import typer

import kettou
from kettou.bots import LEVELS
from kettou.cli.options import (
    Draft,
    Encoding,
    GameId,
    Language,
    PackName,
    Rules,
    deck_source,
    encoded,
    given,
    pack_source,
)
from kettou.cli.saving import new_record_path, save_record
from kettou.cli.session import Session
from kettou.cli.terminal import own_command, terminal
from kettou.core.engine.state import SEATS
from kettou.core.errors import invalid, quoted
from kettou.core.text import Text, msg
from kettou.core.view import seat_index
from kettou.games import find_game
from kettou.lab.entrants import Entrant, blamed_on
from kettou.lab.play import Competitor

DECK_HELP = "a code, a starter's name or a file."


def play(
    game: GameId,
    bot: Annotated[str, typer.Option(help=f"The opponent: {', '.join(LEVELS)}, or module:factory.")] = "easy",
    seat: Annotated[str, typer.Option(help="Your seat: A or B.")] = "A",
    rules: Rules = None,
    draft: Draft = None,
    deck: Annotated[str | None, typer.Option(help=f"Your deck: {DECK_HELP}")] = None,
    bot_deck: Annotated[str | None, typer.Option(help=f"The bot's deck: {DECK_HELP}")] = None,
    first: Annotated[str | None, typer.Option(help="The seat that begins, instead of a coin.")] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the shuffles and the bot's dice.")] = None,
    pack: PackName = None,
    position: Annotated[Path | None, typer.Option(metavar="FILE", help="Start from a position.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Play on from a record.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the record here, not in your data folder.")
    ] = None,
    encoding: Encoding = None,
    language: Language = "",
) -> None:
    """Play a game against a bot, in the terminal. It is saved as you go."""
    title = find_game(game).title
    mine = seat_index(seat.upper())
    name, opponent = _opponent(bot, seed)
    setup = given(rules=rules, draft=draft, first=first and first.upper())
    decks = given(**{SEATS[mine]: deck, SEATS[1 - mine]: bot_deck})
    if resume:
        _refuse_beside("--resume", **setup, deck=deck, bot_deck=bot_deck, pack=pack, position=position)
        match = kettou.load(encoded(resume, encoding))
    elif position:
        _refuse_beside("--position", **setup, deck=deck, bot_deck=bot_deck)
        match = kettou.from_position(encoded(position, encoding), seed=seed or 0, pack=pack_source(pack, encoding))
    else:
        sources = {owner: encoded(deck_source(typed), encoding) for owner, typed in decks.items()}
        match = kettou.new(game, seed=seed, decks=sources, pack=pack_source(pack, encoding), **setup)
    if match.game != game:
        raise invalid(msg("is a game of {other}, not {game}", other=match.game, game=game), str(resume or position))

    path = _record_path(game, save, resume)
    save_record(match, path)
    opening = msg("{title}: you are player {seat}. Bot: {bot}", title=title, seat=SEATS[mine], bot=name)
    terminal.say(opening, "bold")
    try:
        Session(match, SEATS[mine], opponent, path).play()
    finally:
        if match.result is None:
            command = _command("play", game, "--resume", path, "--seat", SEATS[mine], "--bot", bot)
            terminal.say(msg("To play on: {command}", command=command))
        else:
            terminal.say(msg("To see it again: {command}", command=_command("replay", path)), "dim")


def _opponent(typed: str, seed: int | None) -> tuple[Text | str, Competitor]:
    """What it is called, and the bot. `NAME=module:factory` is taken too, as `kettou serve` has it."""
    name, _, factory = typed.rpartition("=")
    with blamed_on(factory):
        opponent = Competitor(name or factory, Entrant(factory).make(secrets.randbits(32) if seed is None else seed))
    return LEVELS[factory].name if factory in LEVELS else opponent.name, opponent


def _refuse_beside(option: str, **others: Any) -> None:
    for name, value in others.items():
        if value is not None:
            raise invalid(msg("cannot be used with {option}", option=option), f"--{name.replace('_', '-')}")


def _record_path(game: str, save: Path | None, resume: Path | None) -> Path:
    if save is None:
        return resume or new_record_path(game)
    if os.path.lexists(save) and not (resume and save.resolve() == resume.resolve()):
        raise invalid(msg("{file} exists; use --resume to play on, or another name", file=quoted(save.name)), "--save")
    return save


def _command(*arguments: object) -> str:
    """A command line that this system's shell reads back as these arguments."""
    words = [*own_command(), *map(str, arguments)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
