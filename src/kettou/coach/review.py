"""A finished game as one seat lived it: the chance of winning at each move, and the decisions that cost most."""

from collections.abc import Iterator
from dataclasses import dataclass

from kettou.bots.network import Judge
from kettou.bots.search import guide_for, network_for
from kettou.coach.hints import RatedMove, appraise
from kettou.core.engine.state import SEATS
from kettou.core.inside import game_of, move_count, moves_made, setup_of, state_of
from kettou.core.match import Match, begin

# Every decision gets a glance. The worst are then looked at again, since a glance can be wrong by chance.
GLANCE = 60
SECOND_LOOK = 800
SUSPECTS = 6
MISTAKES = 3
LEAST_COST = 0.03


@dataclass(frozen=True)
class Mistake:
    moves_before: int
    played: RatedMove
    better: RatedMove

    @property
    def cost(self) -> float:
        return self.better.chance - self.played.chance


@dataclass(frozen=True)
class Review:
    chances: list[float]  # before each move, and at the end
    mistakes: list[Mistake]  # the costliest first


def review(match: Match, seat: int) -> Review:
    decisions = [(then, move) for then, move in moments(match) if _is_worth_judging(then, seat)]
    suspects = sorted(decisions, key=lambda pair: -_judged(pair[0], pair[1], GLANCE).cost)[:SUSPECTS]
    judged = sorted((_judged(*suspect, SECOND_LOOK) for suspect in suspects), key=lambda mistake: -mistake.cost)
    return Review(chances(match, seat), [mistake for mistake in judged if mistake.cost >= LEAST_COST][:MISTAKES])


def chances(match: Match, seat: int) -> list[float]:
    judge = Judge(network_for(game_of(match), state_of(match).pack))
    return [judge.chance(state_of(each), seat) for each in [*(then for then, _ in moments(match)), match]]


def moments(match: Match) -> Iterator[tuple[Match, str]]:
    """The game before each of its moves, with that move."""
    then = begin(game_of(match), setup_of(match))
    for move in moves_made(match):
        yield then.clone(), move
        then.play(move)


def _is_worth_judging(then: Match, seat: int) -> bool:
    """A draft is not: no search looks ahead from one, and taste has a say in it."""
    state = state_of(then)
    return state.to_act == seat and len(state.moves) > 1 and guide_for(game_of(then), state.pack).turns_ahead(state) > 0


def _judged(then: Match, move: str, simulations: int) -> Mistake:
    options = appraise(then.seat(SEATS[state_of(then).to_act]), simulations, also=move)
    return Mistake(move_count(then), next(option for option in options if option.move == move), options[0])
