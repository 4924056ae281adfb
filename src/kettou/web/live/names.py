"""What the people and bots at a table are called. The board, the log, the prompts and the lists all ask here."""

from kettou.bots.naming import viewpoint_of
from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.engine.state import SEATS, SPECTATOR
from kettou.web.live.history import History


def table_viewpoint(history: History, viewer: int, language: str) -> Viewpoint:
    """At a shared device, the screen shows now one seat and now the other, so nobody is "You"."""
    names, bots = [seat.name for seat in history.seats], [seat.bot for seat in history.seats]
    if history.mode != "device":
        return viewpoint_of(names, bots, viewer, language)
    first, second = rendered_names(viewpoint_of(names, bots, SPECTATOR, language), language).values()
    return Viewpoint(viewer, (first, second))


def rendered_names(viewpoint: Viewpoint, language: str) -> dict[str, str]:
    return {seat: viewpoint.name(seat).render(language) for seat in SEATS}
