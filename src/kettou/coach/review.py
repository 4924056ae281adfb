"""A finished game as one seat lived it: the chance of winning at each move, and the decisions that cost most."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from kettou.bots.judges import guide_for, network_for
from kettou.bots.network import Judge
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
    opens_at: int  # the count of moves at which there is most to see


def review(match: Match, seat: int, progress: Callable[[float], None] = lambda share: None) -> Review:
    played = list(moments(match))
    decisions = [(then, move) for then, move in played if _is_worth_judging(then, seat)]
    done, work = 0, GLANCE * len(decisions) + SECOND_LOOK * min(SUSPECTS, len(decisions))

    def judged(decision: tuple[Match, str], simulations: int, lines: int) -> Mistake:
        nonlocal done
        progress(done / work)
        done += simulations
        return _judged(*decision, simulations, lines)

    suspects = sorted(decisions, key=lambda decision: -judged(decision, GLANCE, lines=0).cost)[:SUSPECTS]
    looked_at = sorted((judged(each, SECOND_LOOK, lines=1) for each in suspects), key=lambda mistake: -mistake.cost)
    mistakes = [mistake for mistake in looked_at if mistake.cost >= LEAST_COST][:MISTAKES]
    first_decision = move_count(decisions[0][0]) if decisions else len(played)
    opens_at = mistakes[0].moves_before if mistakes else first_decision
    return Review(chances([*(then for then, _ in played), match], seat), mistakes, opens_at)


def chances(matches: list[Match], seat: int) -> list[float]:
    """The seat's chance of winning at each of these moments of one game."""
    judge = Judge(network_for(game_of(matches[0]), state_of(matches[0]).pack))
    return [judge.chance(state_of(each), seat) for each in matches]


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


def _judged(then: Match, move: str, simulations: int, lines: int) -> Mistake:
    options = appraise(then.seat(SEATS[state_of(then).to_act]), simulations, also=move, lines=lines)
    return Mistake(move_count(then), next(option for option in options if option.move == move), options[0])
