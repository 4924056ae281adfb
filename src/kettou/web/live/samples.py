"""What `kettou.remote` needs of a live game, to give its bot a seat that can be sampled."""

from kettou.core.engine.state import SEATS, Json
from kettou.core.inside import move_count, world_for
from kettou.core.packs.art import without_art
from kettou.core.snapshot import write_snapshot
from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.http.identity import Caller
from kettou.web.live.actions import acting_seat
from kettou.web.live.game import ONLY_SHOWN, LiveGame


def sample_for(live: LiveGame, caller: Caller) -> Json:
    """One world that fits what the caller's seat knows. Its seed is fixed, so it can tell nothing more."""
    seat = _seat_of(live, caller)
    match = live.seat_games[seat].match
    return {
        "number": live.history.number(seat),
        "moves": live.legal_moves(seat) if live.history.status == "running" else [],
        "moves_made": move_count(match),
        "snapshot": write_snapshot(world_for(match.seat(SEATS[seat]), 0)),
    }


def pack_for(live: LiveGame, caller: Caller) -> Json:
    _seat_of(live, caller)
    return {"source": without_art(live.pack.source)}


def _seat_of(live: LiveGame, caller: Caller) -> int:
    seat = acting_seat(live, caller)
    if not live.history.is_dealt:
        is_upload = live.history.mode == "upload"
        raise Refusal("forbidden", ONLY_SHOWN if is_upload else msg("No card is dealt until both seats are taken"))
    return seat
