"""`kettou backup`: a whole copy of the server's database."""

from pathlib import Path
from typing import Annotated

import typer

from kettou.cli.options import AsJson, Language
from kettou.cli.serve import DatabaseUrl
from kettou.cli.terminal import terminal
from kettou.core.text import plural


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the copy.")],
    db: DatabaseUrl = None,
    as_json: AsJson = False,
    language: Language = "",
) -> None:
    """Copy the server's SQLite database, whether the server is running or not."""
    from kettou.store.backup import back_up
    from kettou.store.database import database_url

    count = back_up(database_url(db), file.expanduser())
    if as_json:
        terminal.print_json({"file": str(file), "games": count})
        return
    terminal.say(plural("Wrote {file}, which has {n} game.", "Wrote {file}, which has {n} games.", count, file=file))
