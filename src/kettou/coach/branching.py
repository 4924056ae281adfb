"""A new game that looks to one seat like a moment of an old one, with all that the seat could not know dealt afresh.

A sample would be such a game, but it has no record. So the new game starts from a position, as any record may: a
sample of the last moment that a position tells in full, such as the start of a turn. From there the old moves are
made again, and samples are drawn until one lets the seat see all that it saw.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from kettou.bots.judges import guide_for
from kettou.core.contract.game import AnyGame, Setup
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import NOBODY, OMNISCIENT, SEATS, Json, State
from kettou.core.errors import InvalidInput
from kettou.core.inside import game_of, moves_made, setup_of, state_of
from kettou.core.match import Match, begin

MOST_DEALS = 600
MOVES_COMPARED = 40


@dataclass(frozen=True)
class Story:
    """A game so far. On the analysis board, a state's unknown cards need not follow from those of the one before."""

    game: AnyGame
    setup: Setup[Any]
    states: list[State]  # before each move, and after the last
    moves: list[str]


class _Eyes:
    """A viewer's table, but for what a position cannot carry over, such as the number of the turn."""

    def __init__(self, game: AnyGame, viewer: int, state: State, twin: State) -> None:
        self._game, self._viewer = game, viewer
        old, new = self._fields(state), self._fields(twin)
        forgotten = {
            (seat, key) for index, seat in enumerate(SEATS) if index != viewer for key in game.coaching.remembered
        }
        self._kept = [place for place in old if old[place] == new.get(place) and place not in forgotten]

    def sight(self, state: State) -> list[object]:
        return list(map(self._fields(state).get, self._kept))

    def _fields(self, state: State) -> dict[tuple[str, str], object]:
        table = self._game.table(state, self._viewer)
        if self._viewer == OMNISCIENT:  # but for the order of the decks, which is dealt again
            table |= {seat: self._game.table(state, index)[seat] for index, seat in enumerate(SEATS)}
        shared = {("", key): value for key, value in table.items() if key not in SEATS}
        return shared | {(seat, key): value for seat in SEATS for key, value in table[seat].items()}


def story_of(match: Match) -> Story:
    game, setup, moves = game_of(match), setup_of(match), moves_made(match)
    states = [state_of(begin(game, setup))]
    for move in moves:
        states.append(states[-1].clone())
        states[-1].apply_named(move)
    return Story(game, setup, states, moves)


def branch(match: Match, seat: int, seed: int) -> Match:
    return branch_of(story_of(match), seat, seed)


def branch_of(story: Story, viewer: int, seed: int) -> Match:
    """The new game, at the story's end. If no deal gets that far, it is the one that came nearest."""
    game, setup, states = story.game, story.setup, story.states
    start, twin = _last_footing(game, setup, states)
    eyes, codes = _Eyes(game, viewer, states[start], twin or states[start]), states[0].pack.move_codes
    sights = [(codes[move], eyes.sight(state)) for move, state in zip(story.moves, states[1:], strict=True)][start:]

    attempts = []
    for each_seed in range(seed * MOST_DEALS, (seed + 1) * MOST_DEALS):
        # Someone who has seen every card of a game's opening can only have the same deal again.
        deal = setup if viewer == OMNISCIENT and not twin else replace(setup, seed=each_seed)
        if twin:
            deal = replace(
                deal, decks=(None, None), first=None, position=_dealt(game, states[start], viewer, each_seed)
            )
        followed = list(_follow(state_of(begin(game, deal)), sights, eyes, viewer))
        attempts.append((deal, followed))
        if len(followed) == len(sights):
            break

    deal, followed = max(attempts, key=lambda attempt: len(attempt[1]))
    fresh = begin(game, deal)
    for move in followed:
        fresh.play(move)
    return fresh


def _dealt(game: AnyGame, state: State, viewer: int, seed: int) -> Json:
    """The position of a sample. For a viewer who knows both sides, each side is as it knows itself."""
    rng = seeded(seed).fork()
    if viewer == OMNISCIENT:
        own_sides = {seat: game.position(game.sample(state, index, rng))[seat] for index, seat in enumerate(SEATS)}
        return game.position(state) | own_sides
    world, other = game.sample(state, viewer, rng), SEATS[1 - viewer]
    position, sketch = game.position(world), game.sketching.as_known(world, viewer)
    # Only the cards whose place is known: in a whole position, to list any other would tell where it was dealt.
    if placed := game.sketching.seen_in(sketch | {other: sketch[other] | {"seen": []}}, other):
        position[other]["seen"] = placed
    return position


def _last_footing(game: AnyGame, setup: Setup[Any], states: list[State]) -> tuple[int, State | None]:
    """Its count of moves, and the state that its position gives. With none, the game is set up again."""
    guide = guide_for(game, states[0].pack)
    turns = [list(counts) for _, counts in groupby(range(len(states)), lambda count: guide.turn(states[count]))]
    for turn in reversed(turns):
        # A position forgets what has been done this turn, so the turn's earliest moment is the safest.
        for count in turn:
            if twin := _twin_by_position(game, setup, states[count]):
                return count, twin
    return 0, None


def _twin_by_position(game: AnyGame, setup: Setup[Any], state: State) -> State | None:
    """The state that its own position gives, if that plays on in the same way."""
    try:
        twin: State = game.from_position(game.position(state), setup.pack, state.rng.clone())
    except InvalidInput:
        return None
    twin.advance()
    one, other, rng = state.clone(), twin.clone(), seeded(0)
    for _ in range(MOVES_COMPARED):
        if (one.to_act, one.moves, game.position(one)) != (other.to_act, other.moves, game.position(other)):
            return None
        if one.winner != NOBODY:
            break
        move = rng.choice(one.moves)
        one.apply(move)
        other.apply(move)
    return twin


def _follow(state: State, sights: list[tuple[int, list[object]]], eyes: _Eyes, viewer: int) -> Iterator[str]:
    """Moves that show the viewer the same tables, for as long as there are any."""
    for made, sight in sights:
        # A move of the opponent's may have named a card that the viewer never saw, and that they no longer hold.
        may_differ = state.to_act != viewer and made not in state.moves
        for move in state.moves if may_differ else {made}.intersection(state.moves):
            after = state.clone()
            after.apply(move)
            if eyes.sight(after) == sight:
                break
        else:
            return
        yield state.pack.move_names[move]
        state = after
