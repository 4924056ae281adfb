"""A bot's move at a live table. This runs in a worker process, which imports little else."""

from typing import NamedTuple

from kettou._api import bot
from kettou.bots import Bot
from kettou.core.inside import move_count, state_of
from kettou.core.match import Match

SECONDS_A_SECRET_CHOICE = 0.08
MOST_KEPT_MATCHES = 256
RECENT_MOVES = 60  # how far a worker may have fallen behind a game, while others made its bot's moves


class BotTurn(NamedTuple):
    """What a worker that has seen a game before needs for its next move."""

    game: tuple[str, int]  # its id and its era
    moves_made: int
    recent_moves: tuple[str, ...]
    level: str
    seed: int


_kept: dict[tuple[str, int], Match] = {}  # the one longest unused comes first


def take_turn(turn: BotTurn, given: Match | None = None) -> list[str] | None:
    """The bot's moves, or `None` if this worker must be given the match."""
    match = caught_up(turn, given)
    return level_answers(match, turn.level, turn.seed) if match else None


def caught_up(turn: BotTurn, given: Match | None) -> Match | None:
    """A copy of the turn's match, if this worker has it or can work it out."""
    match = _kept.pop(turn.game, None)
    match = given or match
    if match is None or not 0 <= (behind := turn.moves_made - move_count(match)) <= len(turn.recent_moves):
        return None
    for move in turn.recent_moves[len(turn.recent_moves) - behind :]:
        match.play(move)
    _kept[turn.game] = match
    if len(_kept) > MOST_KEPT_MATCHES:
        del _kept[next(iter(_kept))]
    return match.clone()


def secret_kind(match: Match) -> str | None:
    """The pending decision's kind, if it is one that both seats answer unseen."""
    decision = state_of(match).decision
    return decision.kind if decision and decision.is_secret else None


def level_answers(match: Match, level: str, seed: int) -> list[str]:
    # A whole run of secret choices must fit into the pause that one move is given.
    return answers(match, bot(level, seed=seed, seconds=SECONDS_A_SECRET_CHOICE if secret_kind(match) else None))


def answers(match: Match, player: Bot) -> list[str]:
    """A bot's move for the seat to act, or its whole run of secret choices, which it plays on `match`."""
    seat, kind = match.to_act, secret_kind(match)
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
