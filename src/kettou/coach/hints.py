"""An analysis in words, for a person: each move's label, and as much of its line as can honestly be told."""

import time
from contextlib import suppress
from dataclasses import dataclass

from kettou.bots.analysis import Analysis, RankedMove
from kettou.bots.budget import Budget
from kettou.bots.greedy import Greedy
from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import State
from kettou.core.errors import InvalidInput
from kettou.core.inside import game_of
from kettou.core.match import Seat
from kettou.core.text import Text, msg

OPTIONS = 3
LONGEST_LINE = 6
WORLDS_A_LINE = 24
FEWEST_AGREEING = 18
LONGEST_REPLY = 12  # decisions
HINT_SIMULATIONS = 1500
HINT_SECONDS = 1.5
WORDING_SECONDS = 0.5


@dataclass(frozen=True)
class RatedMove:
    move: str
    label: Text
    chance: float
    line: list[Text]  # what follows the move


def as_chance(share: float) -> str:
    """A search never knows for certain, so it never says 0% or 100%."""
    return "<1%" if share < 0.01 else ">99%" if share > 0.99 else f"{share:.0%}"


def hint(seat: Seat) -> list[RatedMove]:
    return appraise(seat, HINT_SIMULATIONS, seconds=HINT_SECONDS)[:OPTIONS]


def appraise(
    seat: Seat,
    simulations: int | None,
    *,
    seconds: float | None = None,
    seed: int = 0,
    also: str | None = None,
    lines: int = OPTIONS,
) -> list[RatedMove]:
    """Every move, the best first. The first few have their `lines`. The seat must be the one to act."""
    game, analysis = game_of(seat), Analysis(seat, seed, seconds, simulations, also)
    world, ranked = analysis.world, analysis.ranked()
    analysis.greedy.budget = Budget(seconds and WORDING_SECONDS, None, time.perf_counter)
    whole = world.clone()
    whole.ask_again()  # the analysis took the futile moves out
    labels = game.prompt(whole, world.to_act).labels
    return [
        RatedMove(
            each.move,
            labels[each.move],
            # It led nowhere, and so the best move was still to be had after it.
            ranked[0].chance if each.move == also and also in analysis.futile else each.chance,
            _in_words(game, analysis.greedy, world, each) if place < lines else [],
        )
        for place, each in enumerate(ranked)
    ]


def _in_words(game: AnyGame, greedy: Greedy, world: State, ranked: RankedMove) -> list[Text]:
    """The seat's later choices, and the opponent's main ones.

    The line was found in one imagined world, and is told only as far as most others bear it out, so that it names no
    card that was made up. A reply that they would not share is left unnamed, and each world then makes its own.
    """
    seat, state, steps, told = world.to_act, world.clone(), list[Text](), 0
    others, is_guessing = [greedy.imagine(world) for _ in range(WORLDS_A_LINE)], False
    with suppress(InvalidInput):
        for place, name in enumerate([ranked.move, *ranked.line]):
            move, own = state.pack.move_codes[name], state.to_act == seat
            if len(steps) >= LONGEST_LINE or greedy.is_late():
                break
            if is_guessing and own:
                others, is_guessing = [_after_reply(each, seat, greedy) for each in others], False
            agreeing = [] if is_guessing else [each for each in others if _offers(game, each, state, name)]
            if len(agreeing) >= FEWEST_AGREEING:
                if place and len(state.moves) > 1 and (own or not state.is_midway()):
                    label = game.prompt(state, state.to_act).labels[name]
                    steps.append(label if own else msg("(they might: {move})", move=label))
                    told = len(steps)
                others = agreeing
                for each in others:
                    each.apply(move)
            elif own:
                break
            elif not is_guessing:
                steps += [] if state.is_midway() else [msg("(they reply)")]
                is_guessing = True
            if own and greedy.guide.is_gamble(state, move):
                break
            state.apply(move)
    return steps[:told]


def _offers(game: AnyGame, other: State, state: State, name: str) -> bool:
    """Whether the same seat has this move there, and it is worded the same."""
    if other.to_act != state.to_act or state.pack.move_codes[name] not in other.moves:
        return False
    return len({str(game.prompt(each, each.to_act).labels[name]) for each in (other, state)}) == 1


def _after_reply(world: State, seat: int, greedy: Greedy) -> State:
    for _ in range(LONGEST_REPLY):
        if world.to_act == 1 - seat:
            world.apply(greedy.choose(world))
    return world
