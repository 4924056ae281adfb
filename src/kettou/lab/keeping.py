"""Keeps games between bots: in a Parquet file, with a row for each decision, or as a folder of records."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from kettou.core.engine.state import SEATS
from kettou.core.errors import KettouError, invalid
from kettou.core.libraries import install_command
from kettou.core.text import msg
from kettou.lab.play import KeptGame


def is_parquet(path: Path) -> bool:
    return path.suffix.lower() == ".parquet"


def check_place(path: Path) -> None:
    """Refuses now what would otherwise fail only after all the games."""
    if is_parquet(path) and (missing := [name for name in ("numpy", "pyarrow") if not find_spec(name)]):
        raise KettouError(msg("Parquet needs PyArrow and NumPy. Install: {command}", command=install_command(*missing)))
    if os.path.lexists(path):
        raise invalid(msg("exists already; remove it, or give another name"), str(path))
    with _drafting(path):
        pass


def keep(games: Iterable[KeptGame], path: Path) -> None:
    """It appears whole, or not at all."""
    with _drafting(path) as draft:
        if is_parquet(path):
            from kettou.lab.decisions import write_decisions

            write_decisions(games, draft)
        else:
            _write_records(games, draft)
        draft.rename(path)


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    folder = path.with_name(f".{path.name}.draft")
    shutil.rmtree(folder, ignore_errors=True)
    try:
        folder.mkdir(parents=True)
        yield folder / path.name
    except OSError as error:
        raise invalid(msg("cannot be written: {cause}", cause=error.strerror or error), str(path)) from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _write_records(games: Iterable[KeptGame], folder: Path) -> None:
    folder.mkdir()
    for number, (match, bots, turns) in enumerate(games):
        for move, _ in turns:
            match.play(move)
        record = match.record()
        record["opening"]["players"] = {seat: {"name": "", "bot": bot} for seat, bot in zip(SEATS, bots, strict=True)}
        (folder / f"game-{number}.json").write_text(json.dumps(record, ensure_ascii=False), "utf-8")
