"""`kettou arena`: bots against each other."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer
from rich.box import SIMPLE
from rich.table import Table

from kettou.bots import HARD_SECONDS, LEVELS, NORMAL_SECONDS
from kettou.cli.options import (
    AsJson,
    Draft,
    Encoding,
    GameId,
    Language,
    PackName,
    Rules,
    Seed,
    WorkerCount,
    given,
    pack_source,
)
from kettou.cli.progress import progress_bar
from kettou.cli.terminal import terminal
from kettou.core.engine.state import Json
from kettou.core.errors import invalid
from kettou.core.text import msg, plural
from kettou.lab.arena import Arena
from kettou.lab.entrants import Entrant
from kettou.lab.setup import BatchSetup
from kettou.lab.workers import Workers, all_cores

MOST_BOTS = 32

BotName = Annotated[str, typer.Argument(help=f"{', '.join(LEVELS)}, or module:factory.", show_default=False)]


def arena(
    game: GameId,
    bot: BotName,
    other_bots: Annotated[
        list[str],
        typer.Argument(help="Its rival. With several, each bot plays each, and is rated.", show_default=False),
    ],
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="Of each pairing, half from each seat.")] = 100,
    seed: Seed = 1,
    seconds: Annotated[float | None, typer.Option(help="For each decision; normal gets a tenth of it.")] = None,
    simulations: Annotated[int | None, typer.Option(help="For each decision, instead: the games then repeat.")] = None,
    own_decks: Annotated[
        bool, typer.Option("--own-decks", help="Each drafts and builds; else decks are equal.")
    ] = False,
    rules: Rules = None,
    draft: Draft = None,
    pack: PackName = None,
    keep: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help="Keep the games: as a new folder of records, or as decisions in FILE.parquet."
        ),
    ] = None,
    workers: WorkerCount = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
    language: Language = "",
) -> None:
    """Play bots against each other, on paired seeds from both seats. If it is stopped, it resumes."""
    if len(other_bots) >= MOST_BOTS:
        raise invalid(msg("an arena takes at most {n} bots", n=MOST_BOTS))
    entrants = tuple(
        Entrant(name, seconds and seconds * (NORMAL_SECONDS / HARD_SECONDS if name == "normal" else 1), simulations)
        for name in (bot, *other_bots)
    )
    setup = BatchSetup.of(game, pack_source(pack, encoding), given(rules=rules, draft=draft))
    plan = Arena(setup, entrants, games, seed, equal_decks=not (own_decks or draft), keep_in=keep)
    with progress_bar() as progress:
        report = plan.run(
            Workers(workers or all_cores(), warn=terminal.warn),
            platformdirs.user_cache_path("kettou", appauthor=False),
            progress,
        )
    if as_json:
        terminal.print_json(report)
        return
    if "pairings" in report:
        _print_round_robin(report)
    else:
        _print_duel(report)
    for each in report["bots"]:
        mean, longest = (f"{1000 * each[key]:.1f}" for key in ("mean_seconds", "longest_seconds"))
        terminal.say(
            msg("{bot}: {mean} ms a decision, and at most {longest} ms", bot=each["name"], mean=mean, longest=longest)
        )
    if keep:
        terminal.say(msg("Wrote {path}", path=keep))


def _print_round_robin(report: Json) -> None:
    bots, scores = report["bots"], {}
    for pairing in report["pairings"]:
        first, second = pairing["bots"]
        scores[first, second], scores[second, first] = f"{pairing['score']:.0%}", f"{1 - pairing['score']:.0%}"
    ranked = sorted(range(len(bots)), key=lambda index: -bots[index]["rating"])
    titles = [title.render(terminal.language) for title in (msg("Bot"), msg("Rating"), msg("95% interval"))]
    places = [str(place) for place in range(1, len(bots) + 1)]
    table = Table("", *titles, *places, box=SIMPLE)
    for place, index in zip(places, ranked, strict=True):
        bot = bots[index]
        low, high = (f"{round(bound):+}" for bound in bot["interval"])
        cells = [bot["name"], f"{round(bot['rating']):+}", msg("{low} to {high}", low=low, high=high)]
        table.add_row(place, *map(terminal.styled, cells), *(scores.get((index, other), "") for other in ranked))
    terminal.show(table)
    terminal.say(
        msg(
            "{games} games of {pack}. A numbered column has the scores against the bot of that place.",
            games=report["games"],
            pack=report["pack"],
        )
    )


def _print_duel(report: Json) -> None:
    first, second = (each["name"] for each in report["bots"])
    low, high = (f"{bound:.1%}" for bound in report["interval"])
    score = f"{report['score']:.1%}"
    terminal.say(
        msg(
            "{bot} scores {score} against {other} (95%: {low} to {high})",
            bot=first,
            other=second,
            score=score,
            low=low,
            high=high,
        ),
        "bold",
    )
    terminal.say(
        plural(
            "{n} game of {pack}: {wins} won, {draws} drawn, {losses} lost",
            "{n} games of {pack}: {wins} won, {draws} drawn, {losses} lost",
            report["games"],
            **{key: report[key] for key in ("pack", "wins", "draws", "losses")},
        )
    )
