"""`kettou selfplay`: decisions to learn from."""

from pathlib import Path
from typing import Annotated

import typer

from kettou.cli.options import (
    Draft,
    Encoding,
    GameId,
    Language,
    PackName,
    Rules,
    Scheduler,
    Seed,
    StudyBot,
    StudySimulations,
    WorkerCount,
    given,
    pack_source,
)
from kettou.cli.progress import progress_bar
from kettou.cli.terminal import terminal
from kettou.core.errors import invalid
from kettou.core.text import msg
from kettou.lab.entrants import PLANNER, Entrant
from kettou.lab.keeping import is_parquet
from kettou.lab.selfplay import SelfPlayRun
from kettou.lab.setup import BatchSetup
from kettou.lab.workers import Workers, all_cores


def selfplay(
    game: GameId,
    out: Annotated[Path, typer.Option(metavar="FILE.parquet", help="It gets a row for each decision.")],
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many to play.")] = 100,
    bot: StudyBot = PLANNER,
    simulations: StudySimulations = None,
    seed: Seed = 1,
    rules: Rules = None,
    draft: Draft = None,
    pack: PackName = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    encoding: Encoding = None,
    language: Language = "",
) -> None:
    """Have a bot play itself, and keep every decision to learn from. If it is stopped, it resumes."""
    if not is_parquet(out):
        raise invalid(msg("must end in .parquet"), "--out")
    setup = BatchSetup.of(game, pack_source(pack, encoding), given(rules=rules, draft=draft))
    plan = SelfPlayRun(setup, Entrant.for_study(bot, simulations), games, seed)
    with progress_bar() as progress:
        plan.run(Workers(workers or all_cores(), scheduler, terminal.warn), out, progress)
    terminal.say(msg("Wrote {path}", path=out))
