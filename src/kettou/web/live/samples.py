"""What `kettou.remote` needs of a live game, to give its bot a seat that can be sampled."""

from kettou.core.engine.state import SEATS, Json
from kettou.core.inside import move_count, world_for
from kettou.core.packs.art import without_art
from kettou.core.snapshot import write_snapshot
from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.live.game import LiveGame


def sample_for(live: LiveGame, player: str) -> Json:
    """One world that fits what the player's seat knows. Its seed is fixed, so it can tell nothing more."""
    seat = _seat_of(live, player)
    match = live.seat_games[seat].match
    return {
        "number": live.history.number(seat),
        "moves": live.legal_moves(seat) if live.history.status == "running" else [],
        "moves_made": move_count(match),
        "snapshot": write_snapshot(world_for(match.seat(SEATS[seat]), 0)),
    }


def pack_for(live: LiveGame, player: str) -> Json:
    _seat_of(live, player)
    return {"source": without_art(live.pack.source)}


def _seat_of(live: LiveGame, player: str) -> int:
    seat = live.history.acting_seat(player)
    if seat is None:
        raise Refusal("forbidden", msg("You have no seat in this game"))
    if not all(occupant.is_taken for occupant in live.history.seats):
        raise Refusal("forbidden", msg("No card is dealt until both seats are taken"))
    return seat
