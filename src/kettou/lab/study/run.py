"""Runs a study, and writes its folder: the report, a row for each game, and the odd games' records."""

import csv
import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from kettou.core.engine.state import Json
from kettou.core.errors import invalid
from kettou.core.packs.sheets.writing import inert
from kettou.core.text import msg
from kettou.lab.checkpoint import Checkpoint, Progress, fingerprint
from kettou.lab.study import advice
from kettou.lab.study.figures import Figures
from kettou.lab.study.findings import Finding, findings
from kettou.lab.study.halves import halves
from kettou.lab.study.report import report
from kettou.lab.study.trials import TRIALS_A_TASK, Study
from kettou.lab.workers import Workers

NUMBERS = ("number", "decisions")
COLUMNS = ("number", "a", "b", "first", "result", "reason", "decisions", "a_deck", "b_deck", "against_result")


def run_study(study: Study, workers: Workers, out: Path, language: str, progress: Progress) -> list[Finding]:
    study.game(0)  # whatever can be refused is, before any worker starts
    figures, checkpoints = Figures(), list[Checkpoint]()
    for half in halves(study, figures):
        checkpoints.append(_completed(half, workers, out, partial(_within, progress, half, study)))
        _add_up(checkpoints[-1], figures)
    rows = (trial for checkpoint in checkpoints.copy() for trial in _trials(checkpoint))
    found = findings(figures, study.format)
    if study.deck and not study.against:
        checkpoints.append(_completed(advice.follow_up(study, figures), workers, out, progress))
        found = [each for each in found if each.kind == "broken"] + advice.advice(
            study, figures, _add_up(checkpoints[-1], Figures())
        )
    try:
        _write_rows(study, rows, out)
        for row in figures.odd.values():
            write_game(study, row["number"], out)
        (out / "report.html").write_text(report(study, figures, found, language, has_files=True), "utf-8")
    except OSError as error:
        raise invalid(msg("cannot be written: {cause}", cause=error.strerror), error.filename or str(out)) from None
    for checkpoint in checkpoints:
        checkpoint.discard()
    return found


def write_game(study: Study, number: int, out: Path) -> Path:
    out.mkdir(parents=True, exist_ok=True)
    path = out / f"game-{number}.json"
    path.write_text(json.dumps(study.game(number).record(), ensure_ascii=False), "utf-8")
    return path


def _completed(study: Study, workers: Workers, out: Path, progress: Progress) -> Checkpoint:
    checkpoint = Checkpoint(out / f"unfinished-{fingerprint(study)}.jsonl")
    checkpoint.complete(study.play, study.tasks, workers, progress)
    return checkpoint


def _within(progress: Progress, half: Study, whole: Study, done: int, _: int) -> None:
    progress(half.start // TRIALS_A_TASK + done, whole.tasks)


def _trials(checkpoint: Checkpoint) -> Iterator[Json]:
    return (trial for task in checkpoint.results() for trial in task)


def _add_up(checkpoint: Checkpoint, figures: Figures) -> Figures:
    for trial in _trials(checkpoint):
        figures.add(trial)
    return figures


def _write_rows(study: Study, trials: Iterator[Json], out: Path) -> None:
    columns = COLUMNS if study.against else COLUMNS[:-1]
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
