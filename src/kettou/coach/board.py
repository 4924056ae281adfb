"""The analysis board: a table that one person sees, and moves tried on it for both sides.

Where the other side's cards are unknown, any move that it might have is on offer. To make one, the unknown cards are
dealt again until they allow it. Nothing is stored: the board follows from its start, a seed and its moves.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import fmean

from kettou.bots.greedy import Greedy
from kettou.bots.judges import judge_for
from kettou.coach.branching import Story, branch_of, story_of
from kettou.coach.hints import RatedMove, appraise
from kettou.core.engine.event_log import EventLog
from kettou.core.engine.rng import seeded
from kettou.core.engine.state import OMNISCIENT, SEATS, Json, State
from kettou.core.errors import IllegalMove, InvalidInput, quoted
from kettou.core.inside import event_log, game_of, state_of
from kettou.core.match import Match
from kettou.core.text import Joined, Names, Text, msg
from kettou.core.view import log_view

THEIR = "their"  # in any game's moves, the word before a card of the other seat's
DEALS = 500
WORLDS_A_MOVE = 12
LINES = 5
MOST_FORCED_MOVES = 30


@dataclass(frozen=True)
class BoardNode:
    """The table after a move, and after any that were then forced."""

    state: State
    earlier: "BoardNode | None" = None
    made: tuple[tuple[State, str], ...] = ()  # each move, with the state that it was made in

    def path(self) -> list[tuple[State, str]]:
        found, node = list[tuple[State, str]](), self
        while node.earlier:
            found[:0], node = node.made, node.earlier
        return found


class AnalysisBoard:
    """The `viewer` is the seat whose knowledge it shows, or `OMNISCIENT`. Any seed but 0 deals the unknown again."""

    def __init__(self, start: Match, viewer: int, seed: int, language: str) -> None:
        self.start, self.game, self.viewer, self.seed, self.language = start, game_of(start), viewer, seed, language
        state = state_of(start)
        self.root = BoardNode(self.game.sample(state, viewer, seeded(seed)) if seed and viewer != OMNISCIENT else state)

    def is_unknown(self, state: State) -> bool:
        """Whether the seat to act has cards that the board does not know."""
        return state.to_act == 1 - self.viewer

    def after(self, node: BoardNode, move: str) -> BoardNode:
        code = node.state.pack.move_codes.get(move)
        deals = () if code is None else self._deals(node.state)
        state = next((world for world in deals if code in world.moves), None)
        if state is None:
            raise IllegalMove(msg("{move} cannot be played on this table", move=quoted(move)))
        made: list[tuple[State, str]] = []
        due: str | None = move
        while due and len(made) < MOST_FORCED_MOVES:
            made.append((state, due))
            state = state.clone()
            state.apply_named(due)
            due = self._forced_move(state)
        return BoardNode(state, node, tuple(made))

    def label(self, state: State, move: str) -> str:
        """A card that the viewer would not see goes unnamed, so that all such moves read the same."""
        label, language = self.game.prompt(state, state.to_act).labels[move], self.language
        if not (self.is_unknown(state) and self._is_secret(state, move)):
            return label.render(language)
        names = [name.render(language) for name in _names_in(label)]
        is_of_a_card = len(names) == 1 and self.game.deck_format(state.pack).card_names.keys() & set(move.split())
        if is_of_a_card and label.render(language) != names[0]:
            return label.render(language).replace(names[0], msg("a card").render(language))
        return msg("A secret choice").render(language)

    def log(self, node: BoardNode) -> list[Json]:
        events = event_log(self.start).events()
        for state, move in node.path():
            events += self._events(state, move)
        return log_view(self.game, node.state.pack, events, self.viewer, self.language)

    def ranking(self, node: BoardNode, seconds: float) -> list[RatedMove]:
        """The chances are those of the seat to act, or the viewer's if that seat's cards are unknown."""
        state = node.state
        if not state.moves:
            return []
        if self.is_unknown(state):
            return self._possible_moves(state)
        return appraise(Match(self.game, None, state).seat(SEATS[state.to_act]), None, seconds=seconds, lines=LINES)

    def new_game(self, node: BoardNode, seed: int) -> Match:
        """One with a record, that starts here. What the board does not know is dealt afresh."""
        path = node.path()
        states, moves = self._story.states[:-1] + [state for state, _ in path], [move for _, move in path]
        story = Story(self.game, self._story.setup, [*states, node.state], self._story.moves + moves)
        return branch_of(story, self.viewer, seed)

    @cached_property
    def _story(self) -> Story:
        return story_of(self.start)

    def _deals(self, state: State) -> Iterator[State]:
        yield state
        rng = seeded(self.seed)
        for _ in range(DEALS if self.is_unknown(state) else 0):
            yield self.game.sample(state, self.viewer, rng.fork())

    def _possible_moves(self, state: State) -> list[RatedMove]:
        """Each with the viewer's mean chance over a few hands that allow it, and the most dangerous first."""
        greedy = Greedy(judge_for(self.game, state.pack), seeded(0))
        labels: dict[str, str] = {}
        chances: dict[str, list[float]] = {}
        for world in islice(self._deals(state), 1, None):
            for move in world.named_moves():
                if move not in labels:
                    labels[move] = self.label(world, move)
                found = chances.setdefault(labels[move], [])
                if len(found) < WORLDS_A_MOVE:
                    with suppress(InvalidInput):
                        found.append(self._chance_after(world, move, greedy))
        moves = {label: move for move, label in reversed(labels.items())}
        rated = [
            RatedMove(moves[label], Joined([label]), fmean(found), []) for label, found in chances.items() if found
        ]
        return sorted(rated, key=lambda each: each.chance)

    def _chance_after(self, world: State, move: str, greedy: Greedy) -> float:
        """Once the choices that the move asks for have been made."""
        world = world.clone()
        world.apply_named(move)
        for _ in range(MOST_FORCED_MOVES):
            if world.is_midway():
                world.apply(greedy.choose(world))
        return greedy.judge.chance(world, self.viewer)

    def _forced_move(self, state: State) -> str | None:
        """Also one of several that the viewer could not tell apart."""
        moves = state.named_moves()
        if not self.is_unknown(state):
            return self.game.forced_move(moves)
        if len(moves) > 1:
            return moves[0] if state.is_midway() and len({self.label(state, move) for move in moves}) == 1 else None
        return None if self.game.may_have_a_choice(state) else self.game.forced_move(moves)

    def _events(self, state: State, move: str) -> list[Json]:
        return EventLog.begin(self.game.tables, state, 0).after_moves([move]).events()

    def _is_secret(self, state: State, move: str) -> bool:
        """Whether the viewer would not learn what the move names."""
        try:
            events = self._events(state, move)
        except InvalidInput:
            return False
        named = set(move.split()[1:])
        # A card that is played is seen, even if its effect then draws another copy in secret.
        if any(event["facts"]["type"] == "played" and named & _words(event["facts"]) for event in events):
            return False
        if any(named & _words(event.get("secret")) for event in events):
            return True
        # A choice that has no event yet is secret, unless the viewer can see its card.
        owner = SEATS[self.viewer if THEIR in named else state.to_act]
        in_sight = _words([self.game.table(state, self.viewer)[owner], *(event["facts"] for event in events)])
        return not named & self.game.deck_format(state.pack).card_names.keys() <= in_sight


def _names_in(text: object) -> list[Text]:
    if isinstance(text, Names):
        return [text]
    return [name for part in text.parts() for name in _names_in(part)] if isinstance(text, Text) else []


def _words(value: object) -> set[str]:
    """Every string in some JSON's values."""
    if isinstance(value, dict | list):
        return set().union(*map(_words, value.values() if isinstance(value, dict) else value))
    return {value} if isinstance(value, str) else set()
