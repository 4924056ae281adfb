# Compiled by mypyc.
"""The ops that may have their player pick a card, and the decisions that they ask."""

from __future__ import annotations

from typing import ClassVar, Final

from kettou.core.engine.ops import Op
from kettou.core.engine.state import Decision, Json
from kettou.core.text import Text, msg
from kettou.games.endriver.model.groups import ENEMIES, Group
from kettou.games.endriver.model.moves import (
    TARGET,
    slot_name,
)
from kettou.games.endriver.model.state import EndRiverState, Source, Unit
from kettou.games.endriver.rules.power import influences, is_shielded
from kettou.games.endriver.rules.selectors import members, plainly_covers

UNITS_IN_A_GROUP: Final = 2.0


class Choosing(Op[EndRiverState, Source]):
    """An op that may ask its player to pick a card. It must be given one if there is one."""

    def request(self) -> Text:
        """What its player is asked to do."""
        raise NotImplementedError

    def options(self, state: EndRiverState, source: Source) -> list[int]:
        raise NotImplementedError

    def take(self, state: EndRiverState, source: Source, move: int) -> None:
        raise NotImplementedError

    def ask(self, state: EndRiverState, choice: EffectChoice) -> None:
        state.ask(choice)
        if not state.moves:
            state.decision = None


class EffectChoice(Decision[EndRiverState]):
    def __init__(self, op: Choosing, source: Source) -> None:
        super().__init__(source.seat)
        self.op = op
        self.source = source

    def moves(self, state: EndRiverState) -> list[int]:
        return self.op.options(state, self.source)

    def answer(self, state: EndRiverState, move: int) -> None:
        self.op.take(state, self.source, move)

    def text(self, state: EndRiverState) -> Text:
        return msg("{card}: {request}.", card=self.source.card.name, request=self.op.request())

    def waiting(self, player: Text) -> Text:
        return msg("{player} is choosing for {card}.", player=player, card=self.source.card.name)

    def details(self, state: EndRiverState, viewer: int) -> Json:
        unit = state.unit_of(self.source)
        slot = None if unit is None else slot_name(state.side(unit.seat).slot_of(unit))
        return {"card": self.source.card.id, "slot": slot, "verb": self.op.id}


class AllyChoice(EffectChoice):
    kind: ClassVar[str] = "ally"


class EnemyChoice(EffectChoice):
    kind: ClassVar[str] = "enemy"


class StandbyChoice(EffectChoice):
    kind: ClassVar[str] = "standby"


def targeted(state: EndRiverState, seat: int, code: int) -> Unit:
    """The unit that a seat's `target` move names."""
    move = state.cards.numbering.moves[code]
    unit = state.side(seat if move.kind == TARGET else 1 - seat).at(move.subject)
    assert unit is not None
    return unit


class UnitOp(Choosing):
    """Does something to each unit of a group, or to the one that its player picks."""

    def __init__(self, group: Group) -> None:
        self.group = group

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        raise NotImplementedError

    def spares(self, unit: Unit, source: Source) -> bool:
        return False

    def why_not(self, unit: Unit, source: Source) -> Text | None:
        """Why this face-up unit cannot be picked, if the op has a reason of its own."""
        return None

    def run(self, state: EndRiverState, source: Source) -> None:
        if self.group.chosen:
            self.ask(state, EnemyChoice(self, source) if self.group.reach == ENEMIES else AllyChoice(self, source))
            return
        for unit in members(self.group, state, source):
            if not self.spares(unit, source):
                self.affect(state, source, unit)

    def options(self, state: EndRiverState, source: Source) -> list[int]:
        enemy = self.group.reach == ENEMIES
        side = state.side(1 - source.seat if enemy else source.seat)
        code = (state.cards.numbering.target_their if enemy else state.cards.numbering.target) + side.first_slot()
        at_work = influences(state) if enemy else []
        moves = []
        for unit in side.units:
            if plainly_covers(self.group, unit, source) and not (
                self.spares(unit, source) or is_shielded(unit, at_work)
            ):
                moves.append(code)
            code += 1
        return moves

    def take(self, state: EndRiverState, source: Source, move: int) -> None:
        self.affect(state, source, targeted(state, source.seat, move))

    def usual_units(self) -> float:
        return 1.0 if self.group.is_single() else UNITS_IN_A_GROUP
