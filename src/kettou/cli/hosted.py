"""Reads `--bot NAME=module:factory`, and makes each bot once, so that a fault shows before anyone plays."""

from concurrent.futures.process import BrokenProcessPool

from kettou.bots import LEVELS
from kettou.core.errors import invalid, quoted
from kettou.core.text import msg
from kettou.lab.entrants import Entrant
from kettou.lab.workers import process_pool
from kettou.web.settings import MAX_NAME_LENGTH


def hosted_bots(typed: list[str]) -> dict[str, str]:
    """Each factory, by its bot's name."""
    bots: dict[str, str] = {}
    for each in typed:
        name, _, factory = (part.strip() for part in each.rpartition("="))
        if not name or ":" not in factory:
            raise invalid(msg("must be NAME=module:factory, not {value}", value=quoted(each)), "--bot")
        if len(name) > MAX_NAME_LENGTH or not name.isprintable():
            raise invalid(msg("a name must be one line of 1 to {n} characters", n=MAX_NAME_LENGTH), "--bot")
        if name.casefold() in map(str.casefold, [*LEVELS, *bots]):
            raise invalid(msg("there is already a bot called {name}", name=quoted(name)), "--bot")
        bots[name] = factory
    for factory in bots.values():
        _check_apart(factory)
    return bots


def _check_apart(factory: str) -> None:
    """In another process, so that the server never holds a bot's code or its libraries."""
    with process_pool(1) as pool:
        try:
            pool.submit(Entrant(factory).check).result()
        except (BrokenProcessPool, SystemExit):
            raise invalid(msg("ends its process as it loads"), factory) from None
