"""`kettou prune`: the host deletes what nobody has changed for a long time."""

from typing import Annotated

import typer

from kettou.cli.options import AsJson, Language
from kettou.cli.serve import DatabaseUrl
from kettou.cli.terminal import terminal
from kettou.core.errors import invalid, unknown
from kettou.core.text import Text, msg, plural


def prune(
    days: Annotated[
        int, typer.Argument(min=0, max=36_500, metavar="DAYS", help="How long a thing must have lain unchanged.")
    ],
    what: Annotated[
        str, typer.Option(metavar="KIND,…", help="Any of games, damaged, decks, packs and studies; or all.")
    ] = "games",
    yes: Annotated[bool, typer.Option("--yes", help="Delete them. Without this, they are only counted.")] = False,
    db: DatabaseUrl = None,
    as_json: AsJson = False,
    language: Language = "",
) -> None:
    """Delete old games from the server's database, whether the server is running or not."""
    from kettou.store import pruning
    from kettou.store.database import database_url

    kinds = what.lower().replace(",", " ").split()
    for kind in kinds or [""]:
        if kind not in (*pruning.KINDS, "all"):
            raise invalid(unknown(msg("kind"), kind, [*pruning.KINDS, "all"]), "--what")
    chosen = [kind for kind in pruning.KINDS if kind in kinds or ("all" in kinds and kind != "damaged")]
    counts = pruning.prune(database_url(db), chosen, days, is_trial=not yes)
    if as_json:
        terminal.print_json({"counts": counts, "deleted": yes})
    elif any(counts.values()):
        _tell(counts, days, were_deleted=yes)
    else:
        terminal.say(msg("Nothing of that kind is that old."))


def _tell(counts: dict[str, int], days: int, were_deleted: bool) -> None:
    terminal.say(plural("Unchanged for {n} day or more:", "Unchanged for {n} days or more:", days))
    for kind, count in counts.items():
        if count:
            terminal.say(msg("{kind}: {n}", kind=_name(kind), n=count))
    if were_deleted:
        terminal.say(msg("These have been deleted."))
    else:
        terminal.say(msg("Nothing has been deleted. To delete these for good, add --yes."), "bold")


def _name(kind: str) -> Text:
    names = {
        "games": msg("Stored games"),
        "damaged": msg("Damaged games"),
        "decks": msg("Decks"),
        "packs": msg("Packs"),
        "studies": msg("Studies"),
    }
    return names[kind]
