"""`kettou analyse`: ranks the moves of a position, or of one moment of a record."""

import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import kettou
from kettou._api import checked_budget
from kettou.bots import HARD_SECONDS
from kettou.cli.options import AsJson, Encoding, Language, PackName, encoded, pack_source
from kettou.cli.render import draw_ranking, draw_table
from kettou.cli.terminal import terminal
from kettou.coach.hints import appraise
from kettou.core.engine.state import SEATS
from kettou.core.errors import invalid
from kettou.core.input.files import MAX_RECORD_BYTES, FilePath, read_text
from kettou.core.input.game_files import is_record, parse_game_file
from kettou.core.inside import after_moves, game_of, move_count, moves_made, state_of
from kettou.core.match import Match
from kettou.core.text import msg

LINES = 5


def analyse(
    file: Annotated[Path, typer.Argument(help="A position, or a game's record.", show_default=False)],
    move: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", show_default="its end", help="In a record: after this many moves."),
    ] = None,
    seconds: Annotated[float | None, typer.Option(show_default="one second", help="How long to think.")] = None,
    simulations: Annotated[int | None, typer.Option(help="Instead of a time: the figures then repeat.")] = None,
    seed: Annotated[int, typer.Option(help="Of the unknown cards, and of the search.")] = 0,
    pack: PackName = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
    language: Language = "",
) -> None:
    """Rank the moves of the player to act, on what that player knows."""
    checked_budget(seconds, simulations)
    seconds = HARD_SECONDS if seconds is None and simulations is None else seconds
    whole = _opened(encoded(file, encoding), seed, pack_source(pack, encoding))
    match = _moment(whole, move)
    played = moves_made(whole)[move_count(match) :][:1]
    assert match.to_act is not None
    seat = match.seat(match.to_act)
    if as_json:
        ranked = kettou.analyse(seat, seed=seed, seconds=seconds, simulations=simulations)
        about = {"game": match.game, "number": move_count(match), "seat": match.to_act, "played": [*played, None][0]}
        terminal.print_json(about | {"moves": [asdict(each) for each in ranked]})
        return
    game, state = game_of(match), state_of(match)
    view = seat.view(language=language)
    draw_table(game.summary(state.pack, view["table"], state.to_act))
    terminal.say(
        msg("Player {seat}: {question}", seat=SEATS[state.to_act], question=view["decision"]["question"]), "bold"
    )
    draw_ranking(appraise(seat, simulations, seconds=seconds, seed=seed, lines=LINES))
    for each in played:
        terminal.say(msg("In the game: {move}", move=view["decision"]["labels"][each]))


def _opened(file: FilePath, seed: int, pack: FilePath | None) -> Match:
    fields = parse_game_file(read_text(file, MAX_RECORD_BYTES), os.fspath(file))
    if not is_record(fields):
        return kettou.from_position(fields, seed=seed, pack=pack)
    if pack:
        raise invalid(msg("a record carries its own pack"), "--pack")
    return kettou.load(fields)


def _moment(whole: Match, move: int | None) -> Match:
    made = len(moves_made(whole))
    if move is not None and move > made:
        raise invalid(msg("must be at most {n}, not {value}", n=made, value=move), "--move")
    match = after_moves(whole, made if move is None else move)
    if match.result and not made:
        raise invalid(msg("The game is over"))
    if match.result:
        raise invalid(msg("the game is over by then; choose a move from 0 to {n}", n=made - 1), "--move")
    return match
