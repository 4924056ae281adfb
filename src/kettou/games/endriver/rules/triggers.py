# Compiled by mypyc.
"""How effects come to run: each step waits on the stack, so the last one set off resolves first."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.ops import AnyOp
from kettou.core.engine.state import Frame
from kettou.core.errors import invalid
from kettou.core.text import msg
from kettou.games.endriver.model.abilities import Ability
from kettou.games.endriver.model.cards import EndRiverCard
from kettou.games.endriver.model.state import NO_UNIT, EndRiverState, Source, Unit

# Core limits the steps of one move, but a loop that asks a question each time round takes many moves.
MAX_STEPS_A_TURN: Final = 2_000


class Resolve(Frame[EndRiverState]):
    def __init__(self, op: AnyOp, source: Source) -> None:
        self.op = op
        self.source = source

    def run(self, state: EndRiverState) -> None:
        card = state.resolving = self.source.card
        state.steps_this_turn += 1
        if state.steps_this_turn > MAX_STEPS_A_TURN:
            raise invalid(msg("the effect of {card} never ends", card=card.name), "pack")
        self.op.run(state, self.source)


def set_off(state: EndRiverState, ability: Ability, moment: int, seat: int, card: EndRiverCard, serial: int) -> None:
    if ability.moments & moment:
        state.push(Resolve(ability.triggers[moment], Source(seat, card, serial)))


def alert_unit(state: EndRiverState, unit: Unit, moment: int) -> None:
    """Sets off what a face-up unit does at this moment: its leader skill, its own effect, then its equipment's."""
    if unit.hidden:
        return
    for item in reversed(unit.equipment):
        set_off(state, item.effect, moment, unit.seat, item, unit.serial)
    card = unit.card
    set_off(state, card.effect, moment, unit.seat, card, unit.serial)
    if unit.leading:
        set_off(state, card.leader, moment, unit.seat, card, unit.serial)


def alert_side(state: EndRiverState, seat: int, moment: int, but: Unit | None = None) -> None:
    """Sets off what a side's cards do at this moment, in the order of their slots, the environment last."""
    side = state.side(seat)
    if not side.awaited & moment:
        return
    if side.environment is not None:
        set_off(state, side.environment.effect, moment, seat, side.environment, NO_UNIT)
    for unit in reversed(side.units):
        if unit is not but:
            alert_unit(state, unit, moment)
