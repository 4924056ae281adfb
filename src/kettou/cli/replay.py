"""`kettou replay`: shows a record as it was played, which needs no rules."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kettou._api import open_replay
from kettou.bots.naming import viewpoint_of
from kettou.cli.options import AsJson, Encoding, Language, encoded
from kettou.cli.render import draw_log, draw_table
from kettou.cli.terminal import terminal
from kettou.core.engine.events import VIEWERS
from kettou.core.engine.state import Json
from kettou.core.errors import invalid, unknown
from kettou.core.text import msg

if TYPE_CHECKING:
    from kettou.core.replay import Replay


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record.", show_default=False)],
    viewer: Annotated[str, typer.Option("--as", help="Whose eyes: A, B, spectator, or all for every card.")] = "all",
    step: Annotated[bool, typer.Option("--step", help="Go one move at a time, with the table.")] = False,
    as_json: AsJson = False,
    encoding: Encoding = None,
    language: Language = "",
) -> None:
    """Print a game's record, or step through it."""
    if step and as_json:
        raise invalid(msg("cannot be used with {option}", option="--json"), "--step")
    eyes = _viewer_index(viewer)
    record = open_replay(encoded(file, encoding))
    players = record.players
    names = viewpoint_of([each.name for each in players], [each.bot for each in players], eyes, language).names
    log, table = record.log(eyes, language, names), record.table(eyes)
    if as_json:
        ending = record.ending or {}
        outcome = {"result": ending.get("result"), "reason": ending.get("reason")}
        about = {"game": record.game.id, "options": record.options, "viewer": VIEWERS[eyes]}
        terminal.print_json({**about, **outcome, "log": log, "table": table})
        return
    terminal.say(record.game.title, "bold")
    if step:
        _step_through(record, eyes, names, log)
        return
    draw_log(log)
    draw_table(record.game.summary(record.pack, table, eyes, names))
    if record.ending is None:
        terminal.say(msg("The record stops here; the game had not ended."))


def _viewer_index(typed: str) -> int:
    for index, name in enumerate(VIEWERS):
        if name.lower() == typed.lower():
            return index
    raise invalid(unknown(msg("viewer"), typed, VIEWERS), "--as")


def _stops(log: list[Json]) -> list[int]:
    """How many entries have passed at the start, and after each move that the log has words for."""
    stops, passed = [0], 0
    for _, entries in groupby(log, key=lambda entry: entry["move"]):
        texts = [entry["text"] for entry in entries]
        passed += len(texts)
        if any(texts) or passed == len(log):
            stops.append(passed)
    return stops


def _step_through(record: "Replay", eyes: int, names: tuple[str, str], log: list[Json]) -> None:
    stops = _stops(log)
    last = len(stops) - 1
    step: int | None = min(1, last)
    while step is not None:
        terminal.say()
        draw_log(log[stops[max(step - 1, 0)] : stops[step]])
        draw_table(record.game.summary(record.pack, record.table(eyes, stops[step]), eyes, names))
        step = _next_step(step, last)


def _next_step(step: int, last: int) -> int | None:
    prompt = msg("Step {n} of {last}. Enter: next, b: back, a number: go there, q: quit > ", n=step, last=last)
    targets = {"": step + 1 if step < last else None, "b": max(step - 1, 0), "q": None, "quit": None}
    targets |= {str(number): number for number in range(last + 1)}
    while True:
        try:
            typed = terminal.ask(prompt).lower()
        except (EOFError, KeyboardInterrupt):
            terminal.say()
            return None
        if typed in targets:
            return targets[typed]
