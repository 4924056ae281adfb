# Compiled by mypyc.
"""Effects that wait for something to happen. A game numbers its moments, one bit each, and announces them."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from kettou.core.effects.flow import Holding, can_start
from kettou.core.effects.realm import Cause
from kettou.core.effects.selectors import BOTH, ITSELF, NOTED, OWN, Selector
from kettou.core.engine.notes import NO_PIECES, Lingering, Piece
from kettou.core.engine.ops import ODDS_OF_A_CONDITION, AnyCondition, AnyOp, Quantity, admit
from kettou.core.engine.state import NOBODY, State

MAX_LINGERING: Final = 50
USUAL_TIMES: Final = 2.0


class Occasion:
    """Something that has happened, or is about to: to a seat, perhaps to one of its cards, perhaps by an effect."""

    def __init__(self, moment: int, seat: int, piece: Piece | None, amount: int, cause: Cause | None) -> None:
        self.moment: i64 = moment
        self.seat = seat
        self.piece = piece
        self.amount = amount
        self.cause = cause


class Cue:
    """The occasions that an effect waits for."""

    def __init__(self, moment: int, whose: int = OWN, subject: Selector | None = None) -> None:
        self.moment = moment
        self.whose = whose if subject is None else BOTH if subject.zone < 0 else subject.whose
        self.subject = subject
        self.by = NOBODY  # whose effect must bring it about, if that matters: `OWN` or `THEIRS`
        self.by_itself = False
        self.is_rare = False  # a card says "when", and not "whenever"

    def is_of_itself(self) -> bool:
        return self.subject is not None and self.subject.zone == ITSELF

    def fits(self, state: State, source: Cause, occasion: Occasion, noted: list[Piece] = NO_PIECES) -> bool:
        if not occasion.moment & self.moment or (self.whose != BOTH and occasion.seat != source.seat ^ self.whose):
            return False
        if self.by != NOBODY:
            cause = occasion.cause
            if cause is None or cause.seat != source.seat ^ self.by or (self.by_itself and cause.key() != source.key()):
                return False
        subject, piece = self.subject, occasion.piece
        if subject is None or piece is None:
            return subject is None
        if subject.zone == ITSELF:
            return source.is_piece(piece)
        if subject.zone == NOTED:
            return any(piece.is_same(keepsake) for keepsake in noted)
        return subject.holds(state, source, piece)


class Trigger:
    def __init__(self, cue: Cue, ops: list[AnyOp], replaces: bool = False) -> None:
        self.cue = cue
        self.ops = ops
        self.replaces = replaces  # its steps happen instead, and only if they can start
        self.conditions: list[AnyCondition] = []
        self.zone = ITSELF  # where its card must lie, if not face up on the table

    def answers(self, state: State, source: Cause, occasion: Occasion, noted: list[Piece] = NO_PIECES) -> bool:
        """Whether it is set off. If so, that counts as its one time."""
        if not self.cue.fits(state, source, occasion, noted):
            return False
        if not self.replaces:
            return not self.conditions or admit(self.conditions, state, source)
        # What it would do is weighed with "it" and "that many" as they will be.
        before, piece = state.notes, occasion.piece
        subject = self.cue.subject
        kept = None if piece is None or subject is None else subject.realm.keepsake(state, piece)
        state.notes = before.about(NO_PIECES if kept is None else [kept], occasion.amount)
        is_set_off = can_start(self.ops, state, source) and admit(self.conditions, state, source)
        state.notes = state.notes.about(before.pieces, before.amount)
        return is_set_off


class Awaited(Lingering):
    """A trigger that an effect has left behind. It does not need its card any more."""

    def __init__(self, span: str, trigger: Trigger, source: Cause, noted: list[Piece], is_once: bool) -> None:
        super().__init__(source.seat, span)
        self.trigger = trigger
        self.source = source
        self.noted = noted  # what "it" meant then
        self.is_once = is_once


def leave_behind(state: State, lingering: Lingering) -> None:
    if len(state.notes.lingering) < MAX_LINGERING:
        state.notes = state.notes.with_lingering([*state.notes.lingering, lingering])


def due(state: State, occasion: Occasion, replaces: bool) -> list[Awaited]:
    """Those left behind that this sets off, oldest first; only the oldest, if they replace it."""
    found: list[Awaited] = []
    for each in state.notes.lingering:
        if not isinstance(each, Awaited) or each.trigger.replaces != replaces or (replaces and found):
            continue
        if each.trigger.answers(state, each.source, occasion, each.noted):
            found.append(each)
            if each.is_once:
                state.notes = state.notes.with_lingering([kept for kept in state.notes.lingering if kept is not each])
    return found


class Await(Holding):
    id: ClassVar[str] = "await"

    def __init__(self, trigger: Trigger, span: str, is_once: bool) -> None:
        self.trigger = trigger
        self.span = span
        self.is_once = is_once

    def run(self, state: State, source: Cause) -> None:
        leave_behind(state, Awaited(self.span, self.trigger, source, state.notes.pieces, self.is_once))

    def branches(self) -> list[tuple[list[AnyOp], float]]:
        return [(self.trigger.ops, ODDS_OF_A_CONDITION if self.is_once else 1.0)]


class Times(Quantity[State, Cause]):
    """How often something has happened in a span. The game keeps count for both seats, whatever is on the table."""

    def __init__(self, cue: Cue, span: str, name: str) -> None:
        self.cue = cue
        self.span = span
        self.name = name  # the same for the same cue

    def value(self, state: State, source: Cause) -> int:
        return state.notes.count(self.span, f"{source.seat} {self.name}")

    def usual(self) -> float:
        return USUAL_TIMES

    def keep_count(self, state: State, onlooker: Cause, occasion: Occasion) -> None:
        if self.cue.fits(state, onlooker, occasion):
            count = self.value(state, onlooker) + 1
            state.notes = state.notes.with_count(self.span, f"{onlooker.seat} {self.name}", count)
