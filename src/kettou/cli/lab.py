"""`kettou lab`: a balance study."""

from pathlib import Path
from typing import Annotated

import typer

from kettou.cli.options import (
    AsJson,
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
    deck_source,
    encoded,
    given,
    pack_source,
)
from kettou.cli.progress import progress_bar
from kettou.cli.terminal import terminal
from kettou.core.decks.deck import Deck
from kettou.core.errors import invalid
from kettou.core.input.files import read_text
from kettou.core.libraries import install_command
from kettou.core.text import msg
from kettou.lab.entrants import Entrant
from kettou.lab.setup import BatchSetup
from kettou.lab.study.findings import caveat, headlines
from kettou.lab.study.run import run_study, write_game
from kettou.lab.study.trials import Study
from kettou.lab.workers import Workers, all_cores

DEFAULT_GAMES = 2000


def lab(
    game: GameId,
    out: Annotated[Path, typer.Option(metavar="DIR", help="For report.html, games.csv and games.parquet.")] = Path(
        "study"
    ),
    games: Annotated[
        int, typer.Option(min=1, max=10_000_000, help="Twins of these games, and tests of proposals, come on top.")
    ] = DEFAULT_GAMES,
    seed: Seed = 1,
    pack: PackName = None,
    rules: Rules = None,
    bot: StudyBot = "easy",
    simulations: StudySimulations = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="PACK", show_default="its base", help="Compare with this version, on the same seeds."),
    ] = None,
    whole: Annotated[
        bool, typer.Option("--whole", help="Study every card, not only those that differ from the base.")
    ] = False,
    against_seed: Annotated[
        int | None, typer.Option(help="Give that version other seeds, to see what chance does.")
    ] = None,
    deck: Annotated[
        str | None, typer.Option(help="Try this deck against the field: a code, a starter or a file.")
    ] = None,
    opponent: Annotated[
        str | None, typer.Option(metavar="DECK", help="Play only against this deck, or these two goddesses.")
    ] = None,
    replay: Annotated[int | None, typer.Option(min=0, metavar="N", help="Only write the record of this game.")] = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
    language: Language = "",
) -> None:
    """Have bots play many games, and report on the balance. If it is stopped, it resumes."""
    setup = BatchSetup.of(game, pack_source(pack, encoding), given(rules=rules))
    other = BatchSetup.of(game, pack_source(against, encoding), {}) if against else None
    for name, value in (("--deck", deck), ("--opponent", opponent), ("--whole", whole)):
        if value and other:
            raise invalid(msg("cannot be used with {option}", option="--against"), name)
    player = Entrant.for_study(bot, simulations)
    own, theirs = (_deck(setup, typed, encoding) if typed else None for typed in (deck, opponent))
    study = Study(setup, player, games, seed, other, against_seed, own, opponent=theirs)
    if not (other or study.is_one_sided or whole):
        study = study.against_its_base()
    if replay is not None:
        terminal.say(msg("Wrote {path}", path=write_game(study, replay, out)))
        return
    with progress_bar() as progress:
        found = run_study(study, Workers(workers or all_cores(), scheduler, terminal.warn), out, language, progress)
    if as_json:
        said = [
            {"kind": each.kind, "subject": each.subject, "text": each.text.render(language)}
            | ({"fields": each.fields} if each.fields else {})
            for each in found
        ]
        terminal.print_json({"games": games, "bot": bot, "findings": said, "report": str(out / "report.html")})
        return
    if warning := caveat(study):
        terminal.say(warning)
    for finding in headlines(found):
        terminal.say(finding.text)
    if not found:
        terminal.say(msg("Nothing stands out beyond what chance would give. More games would show smaller things."))
    terminal.say(msg("Wrote {path}", path=out / "report.html"), "bold")
    if not (out / "games.parquet").exists():
        terminal.warn(msg("For games.parquet too, install Polars: {command}", command=install_command("polars")))


def _deck(setup: BatchSetup, typed: str, encoding: str | None) -> Deck:
    decks, source = setup.format, deck_source(typed)
    return decks.read(read_text(encoded(source, encoding)) if isinstance(source, Path) else source)
