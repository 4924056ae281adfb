"""The analysis board: a table that one person sees, and moves tried on it for both sides.

Where the other side's cards are unknown, any move that it might have is on offer. To make one, the unknown cards are
dealt again until they allow it. Nothing is stored: the board follows from its start, a seed and its moves.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import fmean
from time import perf_counter

from kettou.bots.budget import Budget
from kettou.bots.decide import weigh_moves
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
from kettou.core.text import Joined, Text, msg
from kettou.core.view import log_view

DEALS = 500
WORLDS_A_MOVE = 4
LINES = 5
MOST_FORCED_MOVES = 30


@dataclass(frozen=True)
class Node:
    """The table after a move, and after any that were then forced."""

    state: State
    earlier: "Node | None" = None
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
        self.root = Node(self.game.sample(state, viewer, seeded(seed)) if seed and viewer != OMNISCIENT else state)

    def is_unknown(self, state: State) -> bool:
        """Whether the seat to act has cards that the board does not know."""
        return state.to_act == 1 - self.viewer

    def after(self, node: Node, move: str) -> Node:
        code = node.state.pack.move_codes.get(move)
        state = next((world for world in self._deals(node.state) if code in world.moves), None)
        if state is None:
            raise IllegalMove(msg("{move} cannot be played on this table", move=quoted(move)))
        made, forced = list[tuple[State, str]](), [move]
        while forced and len(made) < MOST_FORCED_MOVES:
            made.append((state, forced[0]))
            state = state.clone()
            state.apply_named(forced[0])
            is_telling = self.is_unknown(state) and self.game.may_have_a_choice(state)
            forced = state.named_moves() if self.game.forced_move(state.named_moves()) and not is_telling else []
        return Node(state, node, tuple(made))

    def label(self, state: State, move: str) -> Text:
        """A move that names an unknown card is told as the viewer would see it, so all such moves read the same."""
        if self.is_unknown(state) and (told := self._as_told(state, move)):
            return told
        return self.game.prompt(state, state.to_act).labels[move]

    def log(self, node: Node) -> list[Json]:
        events = event_log(self.start).events()
        for state, move in node.path():
            events += self._events(state, move)
        return log_view(self.game, node.state.pack, events, self.viewer, self.language)

    def ranking(self, node: Node, seconds: float) -> list[RatedMove]:
        """The chances are those of the seat to act, on what it knows."""
        state = node.state
        if not state.moves:
            return []
        if self.is_unknown(state):
            return self._possible_moves(state, seconds)
        return appraise(Match(self.game, None, state).seat(SEATS[state.to_act]), None, seconds=seconds, lines=LINES)

    def new_game(self, node: Node, seed: int) -> Match:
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

    def _possible_moves(self, state: State, seconds: float) -> list[RatedMove]:
        """Each with its mean chance over a few hands that allow it."""
        tried: dict[str, int] = {}
        worlds = []
        for world in islice(self._deals(state), 1, None):
            if any(tried.get(move, 0) < WORLDS_A_MOVE for move in world.named_moves()):
                tried |= {move: tried.get(move, 0) + 1 for move in world.named_moves()}
                worlds.append(world)
        greedy, labels = Greedy(judge_for(self.game, state.pack), seeded(0)), dict[str, str]()
        chances: dict[str, list[float]] = {}
        for world in worlds:
            for branch in weigh_moves(greedy.imagine(world), greedy, Budget(seconds / len(worlds), None, perf_counter)):
                move = world.pack.move_names[branch.move]
                if move not in labels:
                    labels[move] = self.label(world, move).render(self.language)
                chances.setdefault(labels[move], []).append(branch.chance)
        moves = {label: move for move, label in reversed(labels.items())}
        rated = [RatedMove(moves[label], Joined([label]), fmean(found), []) for label, found in chances.items()]
        return sorted(rated, key=lambda each: -each.chance)

    def _events(self, state: State, move: str) -> list[Json]:
        return EventLog.begin(self.game.tables, state, 0).after_moves([move]).events()

    def _as_told(self, state: State, move: str) -> Text | None:
        """`None` for a move that keeps nothing secret."""
        try:
            events = self._events(state, move)
        except InvalidInput:
            return None
        named = set(move.split()[1:])
        if any(event["facts"]["type"] == "played" and named & _words(event["facts"]) for event in events):
            return None
        for event in events:
            if named & _words(event.get("secret") or {}):
                (entry,) = log_view(self.game, state.pack, [event], self.viewer, self.language)
                return Joined([entry["text"]]) if entry["text"] else msg("A secret choice")
        cards = named & self.game.deck_format(state.pack).card_names.keys()
        is_shown = not cards or any(cards & _words(event["facts"]) for event in events) or " their " in move
        return None if is_shown else msg("A secret choice")


def _words(facts: Json) -> set[str]:
    values = [each for value in facts.values() for each in (value if isinstance(value, list) else [value])]
    return {value for value in values if isinstance(value, str)}
