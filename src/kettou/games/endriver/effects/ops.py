# Compiled by mypyc.
"""What the verbs of the effect language do. The three arrival passives are made of them too."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.ops import AnyCondition, AnyOp, AnyQuantity, Op, all_hold
from kettou.core.engine.state import Decision
from kettou.games.endriver.model.abilities import ON_ARRIVAL
from kettou.games.endriver.model.cards import GOLD, TOP_RANK, EndRiverCard, take_out
from kettou.games.endriver.model.groups import ENEMIES, FACE_UP, HIDDEN, OWN, Group
from kettou.games.endriver.model.moves import (
    CHOOSE,
    TARGET,
    TARGET_ENVIRONMENT,
)
from kettou.games.endriver.model.state import EndRiverState, Source, Unit
from kettou.games.endriver.rules import board, events
from kettou.games.endriver.rules.board import strip
from kettou.games.endriver.rules.power import influences, is_shielded
from kettou.games.endriver.rules.selectors import members, plainly_covers
from kettou.games.endriver.rules.triggers import Resolve, set_off

# Keeps a boost that a pack repeats without end a small number.
MAX_BOOST: Final = 999


class Steps(Op[EndRiverState, Source]):
    """Ops in order, if the conditions hold when the first would run."""

    def __init__(self, ops: list[AnyOp], conditions: list[AnyCondition]) -> None:
        self.ops = ops
        self.conditions = conditions

    def run(self, state: EndRiverState, source: Source) -> None:
        if all_hold(self.conditions, state, source):
            for op in reversed(self.ops):
                state.push(Resolve(op, source))


class Choosing(Op[EndRiverState, Source]):
    """An op that may ask its player to pick a card. It must be given one if there is one."""

    def __init__(self, verb: str) -> None:
        self.verb = verb

    def options(self, state: EndRiverState, source: Source) -> list[int]:
        raise NotImplementedError

    def take(self, state: EndRiverState, source: Source, move: int) -> None:
        raise NotImplementedError

    def ask(self, state: EndRiverState, source: Source, kind: str) -> None:
        state.ask(EffectChoice(self, source, kind))
        if not state.moves:
            state.decision = None


class EffectChoice(Decision[EndRiverState]):
    def __init__(self, op: Choosing, source: Source, kind: str) -> None:
        super().__init__(source.seat, kind)
        self.op = op
        self.source = source

    def moves(self, state: EndRiverState) -> list[int]:
        return self.op.options(state, self.source)

    def answer(self, state: EndRiverState, move: int) -> None:
        self.op.take(state, self.source, move)


def targeted(state: EndRiverState, seat: int, code: int) -> Unit:
    """The unit that a seat's `target` move names."""
    move = state.cards.numbering.moves[code]
    unit = state.side(seat if move.kind == TARGET else 1 - seat).at(move.subject)
    assert unit is not None
    return unit


class UnitOp(Choosing):
    """Does something to each unit of a group, or to the one that its player picks."""

    def __init__(self, verb: str, group: Group) -> None:
        super().__init__(verb)
        self.group = group

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        raise NotImplementedError

    def spares(self, unit: Unit, source: Source) -> bool:
        return False

    def run(self, state: EndRiverState, source: Source) -> None:
        if self.group.chosen:
            self.ask(state, source, "enemy" if self.group.reach == ENEMIES else "ally")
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


class Boost(UnitOp):
    def __init__(self, verb: str, group: Group, amount: AnyQuantity) -> None:
        super().__init__(verb, group)
        self.amount = amount

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        before = unit.boost
        unit.boost = max(-MAX_BOOST, min(before + self.amount.value(state, source), MAX_BOOST))
        if unit.boost != before:
            events.changed(state, "boosted", unit, unit.boost - before, source)


class Promote(UnitOp):
    def __init__(self, verb: str, group: Group, ranks: int) -> None:
        super().__init__(verb, group)
        self.ranks = ranks

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        before = unit.rank
        unit.rank = max(0, min(before + self.ranks, TOP_RANK))
        if unit.rank != before:
            events.changed(state, "promoted", unit, unit.rank - before, source)


class Purge(UnitOp):
    """Takes away a unit's promotions, boosts and equipment."""

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        if unit.rank or unit.boost or unit.equipment:
            strip(state, unit)
            events.changed(state, "purged", unit, 0, source)


class Destroy(UnitOp):
    def spares(self, unit: Unit, source: Source) -> bool:
        return unit.seat != source.seat and not unit.hidden and bool(unit.card.traits & GOLD)

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        board.fall(state, unit, self.verb, source)


class Snipe(Destroy):
    """Destroys an enemy unit, or the enemy's environment."""

    def __init__(self) -> None:
        super().__init__("snipe", Group(ENEMIES, True))

    def options(self, state: EndRiverState, source: Source) -> list[int]:
        moves = super().options(state, source)
        environment = state.side(1 - source.seat).environment
        if environment is not None and not environment.traits & GOLD:
            moves.append(TARGET_ENVIRONMENT)
        return moves

    def take(self, state: EndRiverState, source: Source, move: int) -> None:
        if move == TARGET_ENVIRONMENT:
            board.end_environment(state, 1 - source.seat, source)
        else:
            super().take(state, source, move)


class Scout(UnitOp):
    def __init__(self, chosen: bool) -> None:
        super().__init__("scout", Group(ENEMIES, chosen, 0, HIDDEN))

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        unit.hidden = False
        state.side(unit.seat).show(unit.card)
        events.changed(state, "scouted", unit, 0, source)


class Heal(Choosing):
    def __init__(self, traits: int) -> None:
        super().__init__("heal")
        self.traits = traits

    def run(self, state: EndRiverState, source: Source) -> None:
        self.ask(state, source, "standby")

    def wants(self, card: EndRiverCard) -> bool:
        return card.traits & self.traits == self.traits

    def options(self, state: EndRiverState, source: Source) -> list[int]:
        room = state.room(source.seat)
        standby = state.side(source.seat).standby
        fitting = {card.first_move + CHOOSE for card in standby if board.can_arrive(card, room) and self.wants(card)}
        return sorted(fitting)

    def take(self, state: EndRiverState, source: Source, move: int) -> None:
        card = state.cards.cards[state.cards.numbering.moves[move].subject]
        take_out(state.side(source.seat).standby, card)
        board.enter(state, source.seat, card, False, "standby")


class Muster(Op[EndRiverState, Source]):
    """Turns up the top card of the deck: a unit that fits arrives, and anything else goes to standby."""

    def run(self, state: EndRiverState, source: Source) -> None:
        deck = state.side(source.seat).deck
        if deck and board.can_arrive(deck[-1], state.room(source.seat)):
            board.enter(state, source.seat, deck.pop(), False, "deck")
        else:
            bury(state, source, 1)


class Dispel(Op[EndRiverState, Source]):
    def run(self, state: EndRiverState, source: Source) -> None:
        environment = state.side(1 - source.seat).environment
        if environment is not None and not environment.traits & GOLD:
            board.end_environment(state, 1 - source.seat, source)


class PileOp(Op[EndRiverState, Source]):
    """Moves a number of cards from one pile to another."""

    def __init__(self, count: int) -> None:
        self.count = count


class DrawCards(PileOp):
    def run(self, state: EndRiverState, source: Source) -> None:
        board.draw(state, source.seat, self.count)


class Load(PileOp):
    def run(self, state: EndRiverState, source: Source) -> None:
        events.loaded(state, source, board.gain_firepower(state, source.seat, self.count))


class Burn(PileOp):
    def run(self, state: EndRiverState, source: Source) -> None:
        enemy = 1 - source.seat
        events.discarded(state, "burned", enemy, board.spend_firepower(state, enemy, self.count), source)


class Bury(PileOp):
    def run(self, state: EndRiverState, source: Source) -> None:
        bury(state, source, self.count)


def bury(state: EndRiverState, source: Source, count: int) -> None:
    side = state.side(source.seat)
    buried = board.take_top(side.deck, count)
    side.standby.extend(buried)
    events.discarded(state, "buried", source.seat, buried, source)


class Equip(UnitOp):
    """What playing equipment does."""

    def __init__(self) -> None:
        super().__init__("equip", Group(OWN, True, 0, FACE_UP))

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        state.side(source.seat).playing = None
        unit.equipment = [*unit.equipment, source.card]
        events.changed(state, "equipped", unit, 0, source)
        set_off(state, source.card.effect, ON_ARRIVAL, source.seat, source.card, unit.serial)
