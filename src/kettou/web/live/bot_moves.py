"""A bot's move at a live table. This runs in a worker process, which imports little else."""

from kettou._api import bot
from kettou.core.inside import state_of
from kettou.core.match import Match

SECONDS_A_SECRET_CHOICE = 0.08


def secret_kind(match: Match) -> str | None:
    """The pending decision's kind, if it is one that both seats answer unseen."""
    decision = state_of(match).decision
    return decision.kind if decision and decision.is_secret else None


def answers(match: Match, level: str, seed: int) -> list[str]:
    """A bot's move for the seat to act, or its whole run of secret choices, which it plays on `match`."""
    seat, kind = match.to_act, secret_kind(match)
    # A whole run must fit into the pause that one move is given.
    player = bot(level, seed=seed, seconds=SECONDS_A_SECRET_CHOICE if kind else None)
    assert seat is not None
    moves = [player.choose(match.seat(seat))]
    while kind:
        match.play(moves[-1])
        if match.to_act != seat or secret_kind(match) != kind:
            break
        moves.append(player.choose(match.seat(seat)))
    return moves


def warm_up(match: Match, level: str) -> None:
    """Has a worker load this game and its pack while the person is still looking at the table."""
    if match.to_act:
        bot(level, simulations=1).choose(match.seat(match.to_act))
