"""Keeps a terminal game's record on disk."""

import json
import os
import secrets
from datetime import datetime
from pathlib import Path

from kettou.core.errors import invalid
from kettou.core.match import Match
from kettou.core.text import msg


def new_record_path(game: str) -> Path:
    from platformdirs import user_data_path

    name = f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.json"
    return user_data_path("kettou", appauthor=False) / "records" / name


def save_record(match: Match, path: Path) -> None:
    """Whatever stops this, the file is whole: the record before, or this one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(json.dumps(match.record(), ensure_ascii=False), "utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise invalid(msg("cannot be written: {cause}", cause=error.strerror), str(path)) from None
