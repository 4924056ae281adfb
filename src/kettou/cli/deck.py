"""`kettou deck`: reads a deck, and prints it in canonical form."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from kettou._api import pack_and_options
from kettou.cli.options import AsJson, Encoding, Language, PackName, Rules, deck_source, encoded, given, pack_source
from kettou.cli.terminal import terminal
from kettou.core.decks.choosing import best_fit
from kettou.core.decks.format import TO_BE_BUILT
from kettou.core.errors import InvalidInput, Problem, invalid
from kettou.core.input.decoding import decode
from kettou.core.input.files import MAX_TEXT_BYTES, read_text
from kettou.core.packs.compile import builtin_pack
from kettou.core.text import Text, msg
from kettou.games import GAME_IDS, find_game

deck = typer.Typer(help="Read and check decks.", no_args_is_help=True)


@deck.command()
def check(
    file: Annotated[
        str,
        typer.Argument(
            help="A list's file, or - for standard input; or a code, a link or a starter's name.", show_default=False
        ),
    ],
    game_id: Annotated[str, typer.Option("--game", help=f"One of {', '.join(GAME_IDS)}.", show_default=False)],
    rules: Rules = None,
    pack_name: PackName = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
    language: Language = "",
) -> None:
    """Read a deck, and print it in canonical form. One that is not legal is refused, with the reasons."""
    game = find_game(game_id)
    pack, _ = pack_and_options(game, pack_source(pack_name, encoding), given(rules=rules))
    source = deck_source(file)
    text = _text(source, encoding)
    try:
        assumed: tuple[Text, ...] = ()
        if rules is None and pack_name is None:
            packs = [pack, *(builtin_pack(game, name) for name in game.packs if name != pack.name)]
            fit = best_fit([game.deck_format(each) for each in packs], text)
            pack, assumed = packs[fit.place], fit.notes
            terminal.note(*assumed)
        decks = game.deck_format(pack)
        reading = decks.legal_reading(text)
    except InvalidInput as error:
        raise (_in_file(error, source) if isinstance(source, Path) else error) from None
    found, name, notes = reading.deck, reading.name, (*assumed, *reading.notes)
    terminal.note(*reading.notes)
    if decks.is_to_be_built(found):
        notes += (TO_BE_BUILT,)
        terminal.note(TO_BE_BUILT)
    if as_json:
        about = {"game": game.id, "pack": pack.name, "name": name or None, "code": decks.code(found)}
        said = [note.render(language) for note in notes]
        terminal.print_json({**about, "groups": found.groups, "cards": found.cards, "notes": said})
        return
    listed = decks.write(found, language, name)
    # A console that lacks some letter would print a list that cannot be read back.
    terminal.say((listed if terminal.can_show(listed) else decks.write(found, None)).removesuffix("\n"))


def _text(source: str | Path, encoding: str | None) -> str:
    if isinstance(source, Path):
        return read_text(encoded(source, encoding))
    if source != "-":
        return source
    data = sys.stdin.buffer.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise invalid(msg("is larger than the limit of {n} bytes", n=f"{MAX_TEXT_BYTES:,}"), source)
    decoded = decode(data, source, encoding)
    terminal.note(*decoded.notes)
    return decoded.text


def _in_file(error: InvalidInput, path: Path) -> InvalidInput:
    return InvalidInput(*(Problem((), problem).within(str(path)) for problem in error.problems))
