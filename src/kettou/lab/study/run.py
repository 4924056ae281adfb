"""Runs a study, and writes its folder: the report, a row for each game, and the odd games' records."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kettou.core.engine.state import Json
from kettou.core.errors import invalid
from kettou.core.packs.sheets.writing import inert
from kettou.core.text import msg
from kettou.lab.checkpoint import Checkpoint, Progress, fingerprint
from kettou.lab.entrants import Entrant
from kettou.lab.study.conduct import conduct
from kettou.lab.study.findings import Finding
from kettou.lab.study.games import GameBatch
from kettou.lab.study.report import report
from kettou.lab.study.trials import Study
from kettou.lab.workers import Workers

NUMBERS = ("number", "decisions")
COLUMNS = ("number", "a", "b", "first", "result", "reason", "decisions", "a_deck", "b_deck", "against_result")
STEPS_OF_PROGRESS = 1000
LEFT_BY_A_STUDY = re.compile(r"game-\d+\.json|games\.parquet")


@dataclass
class ResumablePlay:
    """Plays batches on workers, and keeps each in a checkpoint."""

    bot: Entrant
    workers: Workers
    out: Path
    progress: Progress
    share_done: float = 0
    checkpoints: list[tuple[GameBatch, Checkpoint]] = field(default_factory=list)

    def __call__(self, batch: GameBatch, share: float) -> Iterator[Json]:
        def report_progress(done: int, total: int) -> None:
            self.progress(round(STEPS_OF_PROGRESS * (self.share_done + share * done / total)), STEPS_OF_PROGRESS)

        checkpoint = Checkpoint(self.out / f"unfinished-{fingerprint(batch, self.bot)}.jsonl")
        checkpoint.complete(batch.play, batch.tasks, self.workers, report_progress)
        self.share_done += share
        self.checkpoints.append((batch, checkpoint))
        return _rows(checkpoint)

    def trials(self) -> Iterator[Json]:
        """Those of the study itself, and not of what followed it up."""
        for batch, checkpoint in self.checkpoints:
            if isinstance(batch, Study) and not batch.swaps:
                yield from _rows(checkpoint)


def run_study(study: Study, workers: Workers, out: Path, language: str, progress: Progress) -> list[Finding]:
    study.check()
    play = ResumablePlay(study.bot, workers, out, progress)
    figures, found = conduct(study, play)
    try:
        _clear_earlier_study(out)
        _write_rows(study, play.trials(), out)
        for row in figures.odd.values():
            write_game(study, row["number"], out)
        (out / "report.html").write_text(report(study, figures, found, language), "utf-8")
    except OSError as error:
        raise invalid(msg("cannot be written: {cause}", cause=error.strerror), error.filename or str(out)) from None
    for _, checkpoint in play.checkpoints:
        checkpoint.discard()
    return found


def write_game(study: Study, number: int, out: Path) -> Path:
    out.mkdir(parents=True, exist_ok=True)
    path = out / f"game-{number}.json"
    path.write_text(json.dumps(study.game(number).record(), ensure_ascii=False), "utf-8")
    return path


def _rows(checkpoint: Checkpoint) -> Iterator[Json]:
    return (row for task in checkpoint.results() for row in task)


def _clear_earlier_study(out: Path) -> None:
    """Its records would pass for this one's. In a folder that no study has used, such files are the user's own."""
    if (out / "games.csv").exists():
        for path in out.iterdir():
            if LEFT_BY_A_STUDY.fullmatch(path.name):
                path.unlink()


def _write_rows(study: Study, trials: Iterator[Json], out: Path) -> None:
    columns = COLUMNS if study.against and study.plays_both else COLUMNS[:-1]
    with (out / "games.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        for trial in trials:
            row = {**trial, "against_result": trial.get("against", {}).get("result")}
            for seat, groups, cards in zip("ab", trial["groups"], trial["cards"], strict=True):
                row |= {seat: "+".join(groups), f"{seat}_deck": ",".join([*groups, *cards])}
            writer.writerow(inert(row[column]) for column in columns)
    try:
        import polars
    except ImportError:
        return
    schema = {column: polars.Int64 if column in NUMBERS else polars.String for column in columns}
    polars.scan_csv(out / "games.csv", schema=schema, glob=False).sink_parquet(
        out / "games.parquet", row_group_size=10_000
    )
