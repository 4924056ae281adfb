"""`kettou arena`: two bots against each other."""

from typing import Annotated

import platformdirs
import typer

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
from kettou.core.text import msg
from kettou.lab.arena import Arena
from kettou.lab.entrants import Entrant
from kettou.lab.setup import BatchSetup
from kettou.lab.workers import Workers, all_cores

BotName = Annotated[str, typer.Argument(help=f"{', '.join(LEVELS)}, or module:factory.", show_default=False)]


def arena(
    game: GameId,
    bot: BotName,
    other_bot: BotName,
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="Half from each seat.")] = 100,
    seed: Seed = 1,
    seconds: Annotated[float | None, typer.Option(help="For each decision; normal gets a tenth of it.")] = None,
    simulations: Annotated[int | None, typer.Option(help="For each decision, instead: the games then repeat.")] = None,
    own_decks: Annotated[
        bool, typer.Option("--own-decks", help="Each drafts and builds; else decks are equal.")
    ] = False,
    rules: Rules = None,
    draft: Draft = None,
    pack: PackName = None,
    workers: WorkerCount = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
    language: Language = "",
) -> None:
    """Play two bots against each other, on paired seeds from both seats. If it is stopped, it resumes."""
    first, second = (
        Entrant(name, seconds and seconds * (NORMAL_SECONDS / HARD_SECONDS if name == "normal" else 1), simulations)
        for name in (bot, other_bot)
    )
    setup = BatchSetup.of(game, pack_source(pack, encoding), given(rules=rules, draft=draft))
    plan = Arena(setup, (first, second), games, seed, equal_decks=not (own_decks or draft))
    with progress_bar() as progress:
        report = plan.run(
            Workers(workers or all_cores()), platformdirs.user_cache_path("kettou", appauthor=False), progress
        )
    if as_json:
        terminal.print_json(report)
    else:
        _print(report)


def _print(report: Json) -> None:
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
    counts = {key: report[key] for key in ("games", "pack", "wins", "draws", "losses")}
    terminal.say(msg("{games} games of {pack}: {wins} won, {draws} drawn, {losses} lost", **counts))
    for each in report["bots"]:
        mean, longest = (f"{1000 * each[key]:.1f}" for key in ("mean_seconds", "longest_seconds"))
        terminal.say(
            msg("{bot}: {mean} ms a decision, and at most {longest} ms", bot=each["name"], mean=mean, longest=longest)
        )
