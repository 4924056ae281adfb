# Compiled by mypyc.
"""The card that an effect comes from, and the frames in which its steps wait on the stack."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from kettou.core.effects.realm import Cause
from kettou.core.engine.notes import Piece
from kettou.core.engine.ops import AnyOp
from kettou.core.engine.state import Frame
from kettou.core.errors import invalid
from kettou.core.text import msg
from kettou.games.endriver.model.cards import EndRiverCard
from kettou.games.endriver.model.pieces import ANYWHERE, FIELD, NO_UNIT, WORN, Keepsake, PileCard, Unit
from kettou.games.endriver.model.state import EndRiverState

# Core limits the steps of one move, but a loop that asks a question each time round takes many moves.
MAX_STEPS_A_TURN: Final = 2_000
# Of triggers that are set off and cards that are put into play. Past it they do nothing, which ends most loops.
RATIONS_A_TURN: Final = 60


@mypyc_attr(acyclic=True)
class Source(Cause):
    """An open card, and the unit that its effect calls `self`."""

    def __init__(self, seat: int, card: EndRiverCard, serial: int) -> None:
        self.seat = seat
        self.card = card
        self.serial = serial
        self.remains: Keepsake | None = None  # where "self" lies, if not on the table
        self.is_aura = False  # so it weighs power without auras, which would go round in a circle
        self.is_replacing = False  # so nothing happens instead of what it does

    def step(self, op: AnyOp) -> Frame[Any]:
        return Resolve(op, self)

    def for_seat(self, seat: int) -> Source:
        other = Source(seat, self.card, self.serial)
        other.remains, other.is_replacing = self.remains, self.is_replacing
        return other

    def is_piece(self, piece: Piece) -> bool:
        if isinstance(piece, Unit):
            return piece.serial == self.serial
        if not isinstance(piece, PileCard) or piece.card is not self.card or piece.seat != self.seat:
            return False
        return self.serial == NO_UNIT or (piece.serial == self.serial and piece.zone != WORN)

    def key(self) -> str:
        return f"{self.seat} {self.card.id} {self.serial}"


class Resolve(Frame[EndRiverState]):
    def __init__(self, op: AnyOp, source: Source) -> None:
        self.op = op
        self.source = source

    def run(self, state: EndRiverState) -> None:
        take_step(state, self.op, self.source)


def take_step(state: EndRiverState, op: AnyOp, source: Source) -> None:
    card = state.resolving = source.card
    state.steps_this_turn += 1
    if state.steps_this_turn > MAX_STEPS_A_TURN:
        raise invalid(msg("the effect of {card} never ends", card=card.name), "pack")
    op.run(state, source)


def take_ration(state: EndRiverState) -> bool:
    state.rations_this_turn += 1
    return state.rations_this_turn <= RATIONS_A_TURN


def keepsake_of(piece: Piece) -> Keepsake | None:
    if isinstance(piece, Unit):
        if piece.remains is None:
            return Keepsake(piece.seat, FIELD, None, ANYWHERE, piece.serial, 0)
        piece = piece.remains
    assert isinstance(piece, PileCard)
    if piece.is_shown:
        return Keepsake(piece.seat, piece.zone, piece.card, piece.place, piece.serial, piece.power)
    # Where it lies is no secret, though what it is may be.
    return None if piece.place == ANYWHERE else Keepsake(piece.seat, piece.zone, None, piece.place, NO_UNIT, 0)
