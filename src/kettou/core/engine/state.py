# Compiled by mypyc.
"""The machine under every game: plain data, and a stack of frames that says what follows."""

from __future__ import annotations

from typing import Any, ClassVar, Final, Generic, TypeVar

from mypy_extensions import i64

from kettou.core.engine.notes import NO_NOTES
from kettou.core.engine.rng import Rng
from kettou.core.errors import invalid
from kettou.core.text import Text, msg

Json = dict[str, Any]
S = TypeVar("S")

SEATS: Final = ("A", "B")
NOBODY: Final = -1
DRAW: Final = 2

# Who may look at a table, besides seats 0 and 1.
SPECTATOR: Final = 2
OMNISCIENT: Final = 3

MAX_STEPS_A_MOVE: Final = 10_000


def move_sets(first: int, count: int) -> list[list[int]]:
    """Every subset of some consecutive moves, by a bit for each. Adding one with `+=` costs less than its moves do."""
    return [[first + way for way in range(count) if ways >> way & 1] for ways in range(1 << count)]


def is_among(item: object, items: list[Any]) -> bool:
    """`item in items`, without its slow test of equality."""
    return any(each is item for each in items)


class PackPart:
    """Something that a pack makes only once a game needs it."""

    def __init__(self, key: int) -> None:
        self.key = key


class Pack:
    """A game's cards, compiled. It also numbers every move that a game with them can have."""

    def __init__(self, name: str, source: str, move_names: list[str]) -> None:
        self.name = name
        self.source = source  # JSON, from which the same pack compiles again
        self.move_names = move_names
        self.move_codes = {move: code for code, move in enumerate(move_names)}
        self.takes_notes = False  # some effect speaks of what an earlier step did; otherwise nothing need be noted

    def part(self, key: int) -> PackPart:
        raise NotImplementedError


class Frame(Generic[S]):
    """Something still to happen. Clones share frames, so a frame never changes once it is made."""

    def run(self, state: S) -> None:
        raise NotImplementedError


class Decision(Generic[S]):
    """A question to one seat. Like a frame, it never changes, and it holds no hidden card."""

    kind: ClassVar[str]  # its name in views
    is_secret: ClassVar[bool] = False  # both seats may answer theirs at once, unseen
    is_midway: ClassVar[bool] = True  # it only finishes what a move began, so that move is best judged after it

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def moves(self, state: S) -> list[int]:
        raise NotImplementedError

    def answer(self, state: S, move: int) -> None:
        raise NotImplementedError

    def text(self, state: S) -> Text:
        """What the deciding player is asked."""
        raise NotImplementedError

    def waiting(self, player: Text) -> Text:
        """What everyone else is told meanwhile."""
        return msg("{player} is deciding.", player=player)

    def label(self, state: S, move: int) -> Text | None:
        """A move's wording, where the game's usual one would say too little."""
        return None

    def details(self, state: S, viewer: int) -> Json:
        """What a table needs to draw the question for this viewer."""
        return {}


class EventListener:
    """Hears each event just after it has changed the table."""

    def hear(self, facts: Json, secret: Json | None = None, known_to: tuple[int, ...] = ()) -> None:
        """Everyone learns `facts`, which has a `type`; only the seats in `known_to` learn `secret`."""
        raise NotImplementedError


class State:
    def __init__(self, pack: Pack, rng: Rng) -> None:
        self.pack = pack
        self.rng = rng
        # Only the first `depth` frames count. A list that kept shrinking and growing would keep being reallocated.
        self.stack: list[Frame[Any]] = []
        self.depth: i64 = 0
        self.decision: Decision[Any] | None = None
        self.to_act = NOBODY
        self.moves: list[int] = []  # replaced, never edited, so that clones can share it
        self.winner = NOBODY
        self.reason = ""
        self.notes = NO_NOTES
        self.listener: EventListener | None = None

    def clone(self) -> State:
        """An independent state with the same future, and no listener."""
        raise NotImplementedError

    def copy_flow_from(self, other: State) -> None:
        """The part of `clone` that all games share."""
        self.stack = other.stack[: other.depth]
        self.depth = other.depth
        self.decision = other.decision
        self.to_act = other.to_act
        self.moves = other.moves
        self.winner = other.winner
        self.reason = other.reason
        self.notes = other.notes

    def pack_parts(self) -> list[PackPart]:
        """Those that this state has to do with."""
        return []

    def compact(self) -> None:
        """Drops the traces of what has been worked out about it, so that states which mean the same are the same."""

    def resolving_name(self) -> Text | None:
        """The card to blame if an effect never ends."""
        return None

    def push(self, frame: Frame[Any]) -> None:
        """Makes `frame` the next thing to happen: the last pushed runs first."""
        if self.depth == len(self.stack):
            self.stack.append(frame)
        else:
            self.stack[self.depth] = frame
        self.depth += 1

    def push_all(self, frames: list[Frame[Any]]) -> None:
        """Makes these the next things to happen, from the first to the last."""
        for index in range(len(frames) - 1, -1, -1):
            self.push(frames[index])

    def run_next(self) -> None:
        self.depth -= 1
        self.stack[self.depth].run(self)

    def drop_frames(self) -> None:
        self.depth = 0

    def ask(self, decision: Decision[Any]) -> None:
        """Waits for a move. This is the last thing that a frame or an answer does."""
        self.decision = decision
        self.to_act = decision.seat
        self.moves = decision.moves(self)

    def ask_if_choice(self, decision: Decision[Any]) -> None:
        """Like `ask`, but a lone answer is taken at once and none is skipped. Only for public facts."""
        moves = decision.moves(self)
        if len(moves) > 1:
            self.decision = decision
            self.to_act = decision.seat
            self.moves = moves
        elif moves:
            decision.answer(self, moves[0])

    def is_midway(self) -> bool:
        return self.decision is not None and self.decision.is_midway

    def ask_again(self) -> None:
        """Lists the moves afresh, after hidden cards were exchanged."""
        if self.decision is not None:
            self.moves = self.decision.moves(self)

    def finish(self, winner: int, reason: str) -> None:
        """Ends the game, unless it has ended. No frame runs after this."""
        if self.winner != NOBODY:
            return
        self.winner = winner
        self.reason = reason
        self.decision = None
        self.to_act = NOBODY
        self.moves = []
        if self.listener is not None:
            result = "draw" if winner == DRAW else SEATS[winner]
            self.listener.hear({"type": "ended", "result": result, "reason": reason})

    def concede(self, seat: int, reason: str) -> None:
        self.finish(1 - seat, reason)

    def advance(self) -> None:
        """Runs frames until someone must decide, or the game is over."""
        steps = 0
        while self.decision is None and self.winner == NOBODY:
            steps += 1
            if steps > MAX_STEPS_A_MOVE:
                card = self.resolving_name() or msg("a card")
                raise invalid(msg("the effect of {card} never ends", card=card), "pack")
            self.run_next()

    def apply(self, move: int) -> None:
        """Plays one of `moves`, unchecked."""
        decision = self.decision
        assert decision is not None
        self.decision = None
        decision.answer(self, move)
        self.advance()

    def apply_named(self, name: object) -> bool:
        """Plays the move if it is legal, and says whether it was."""
        if not isinstance(name, str):
            return False
        code = self.pack.move_codes.get(name, NOBODY)
        for move in self.moves:
            if move == code:
                self.apply(code)
                return True
        return False

    def named_moves(self) -> list[str]:
        names = self.pack.move_names
        return [names[move] for move in self.moves]

    def play_out(self, rng: Rng) -> int:
        """Plays random moves to the end, and returns how many."""
        count = 0
        while self.winner == NOBODY:
            moves = self.moves
            self.apply(moves[rng.below(len(moves))])
            count += 1
        return count
