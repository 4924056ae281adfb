"""What the people and bots at a table are called. The board, the log, the prompts and the lists all ask here."""

from collections.abc import Sequence

from kettou.bots import LEVELS
from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.engine.state import SEATS, SPECTATOR
from kettou.core.text import msg
from kettou.web.live.history import History


def viewpoint_of(names: Sequence[str], bots: Sequence[str | None], viewer: int, language: str) -> Viewpoint:
    first, second = (
        msg("{level} bot", level=LEVELS[bot].name if bot in LEVELS else bot).render(language) if bot else name
        for name, bot in zip(names, bots, strict=True)
    )
    return Viewpoint(viewer, (f"{first} (A)", f"{second} (B)") if first and first == second else (first, second))


def table_viewpoint(history: History, viewer: int, language: str) -> Viewpoint:
    """At a shared device, the screen shows now one seat and now the other, so nobody is "You"."""
    names, bots = [seat.name for seat in history.seats], [seat.bot for seat in history.seats]
    if history.mode != "device":
        return viewpoint_of(names, bots, viewer, language)
    first, second = rendered_names(viewpoint_of(names, bots, SPECTATOR, language), language).values()
    return Viewpoint(viewer, (first, second))


def rendered_names(viewpoint: Viewpoint, language: str) -> dict[str, str]:
    return {seat: viewpoint.name(seat).render(language) for seat in SEATS}
