# Compiled by mypyc.
"""What a seat may ask for besides a move. The page shows these answers, and the actions hold to them."""

from kettou.core.text import Text, msg
from kettou.web.live.game import LiveGame
from kettou.web.live.room import Room
from kettou.web.settings import Settings


def away_for(room: Room, seat: int) -> float | None:
    """How long a seat has been gone, or `None` while it is connected to a living server."""
    occupant = room.live.history.seats[seat]
    last_seen = occupant.seen
    for server in occupant.servers:
        died_at = room.uptime.died_at(server)
        if died_at is None:
            return None
        last_seen = max(last_seen, died_at)
    return max(room.uptime.now() - last_seen, 0)


def claim_wait(settings: Settings, room: Room, seat: int) -> float | None:
    """The seconds until this seat may claim the win, or `None` if the other is here."""
    history = room.live.history
    away = away_for(room, 1 - seat) if history.mode == "friend" and history.status == "running" else None
    return None if away is None else max(settings.claim_seconds - away, 0)


def may_start_countdown(settings: Settings, room: Room, seat: int) -> bool:
    history = room.live.history
    since = history.stalled_since() if room.live.playable and seat not in history.waiting else None
    return since is not None and room.uptime.now() >= since + settings.stall_seconds


def take_back_point(live: LiveGame, seat: int) -> int | None:
    """Two people at one device take back the last choice that either made."""
    history = live.history
    if history.mode == "device" and history.choices:
        seat = history.choices[-1][1]
    return live.take_back_point(seat)


def take_back_obstacle(live: LiveGame, seat: int) -> Text | None:
    """Why this seat cannot ask to take back a move of its own."""
    history = live.history
    if history.status != "running":
        return msg("The game has not begun") if history.status == "open" else msg("The game is over")
    if history.seats[seat].held:
        return None
    if history.take_back_asked_by == seat:
        return msg("You have asked to take back your last move.")
    if history.take_back_asked_by is not None:
        return msg("Allow or decline the other's request first.")
    if take_back_point(live, seat) is not None:
        return None
    if not any(chooser == seat or history.mode == "device" for _, chooser in history.choices):
        return msg("You have no move to take back.")
    return msg("A hidden card has been seen since your last move, so it cannot be taken back.")
