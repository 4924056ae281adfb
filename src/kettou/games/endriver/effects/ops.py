# Compiled by mypyc.
"""What the verbs of the effect language do. The three arrival passives are made of them too."""

from __future__ import annotations

from typing import ClassVar, Final

from kettou.core.engine.ops import ODDS_OF_A_CONDITION, AnyCondition, AnyOp, AnyQuantity, Op, Trait, all_hold
from kettou.core.text import Text, msg
from kettou.games.endriver.effects.choices import Choosing, StandbyChoice, UnitOp
from kettou.games.endriver.model.abilities import ON_ARRIVAL
from kettou.games.endriver.model.cards import GOLD, EndRiverCard, take_out
from kettou.games.endriver.model.groups import ENEMIES, FACE_UP, HIDDEN, OWN, Group
from kettou.games.endriver.model.moves import (
    CHOOSE,
    TARGET_ENVIRONMENT,
)
from kettou.games.endriver.model.state import EndRiverState, Source, Unit
from kettou.games.endriver.rules import board, events
from kettou.games.endriver.rules.board import strip
from kettou.games.endriver.rules.triggers import Resolve, set_off

RANK_IN_POINTS: Final = 2.0


class Steps(Op[EndRiverState, Source]):
    """Ops in order, if the conditions hold when the first would run."""

    id: ClassVar[str] = "steps"

    def __init__(self, ops: list[AnyOp], conditions: list[AnyCondition]) -> None:
        self.ops = ops
        self.conditions = conditions

    def run(self, state: EndRiverState, source: Source) -> None:
        if all_hold(self.conditions, state, source):
            for index in range(len(self.ops) - 1, -1, -1):
                state.push(Resolve(self.ops[index], source))

    def branches(self) -> list[tuple[list[AnyOp], float]]:
        return [(self.ops, ODDS_OF_A_CONDITION if self.conditions else 1.0)]

    def traits(self) -> list[Trait]:
        return []


def _change_of_power(op: UnitOp, points: float, is_power: bool) -> Trait:
    """To the bots, any change to an enemy's power is a weakening, and any other a boost."""
    if op.group.is_hostile():
        return Trait(Weaken.id, op.usual_units() * -points / 3, is_power=is_power)
    return Trait(Boost.id, op.usual_units() * points / 3, is_power=is_power)


class Boost(UnitOp):
    id: ClassVar[str] = "boost"

    def __init__(self, group: Group, amount: AnyQuantity) -> None:
        super().__init__(group)
        self.amount = amount

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        board.boost(state, unit, self.amount.value(state, source), source)

    def request(self) -> Text:
        return msg("choose a unit to strengthen")

    def traits(self) -> list[Trait]:
        return [_change_of_power(self, self.amount.usual(), True)]


class Weaken(Boost):
    """A boost by an amount below 0."""

    id: ClassVar[str] = "weaken"

    def request(self) -> Text:
        return msg("choose a unit to weaken")


class Promote(UnitOp):
    id: ClassVar[str] = "promote"

    def __init__(self, group: Group, ranks: int = 1) -> None:
        super().__init__(group)
        self.ranks = ranks

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        board.promote(state, unit, self.ranks, source)

    def request(self) -> Text:
        return msg("choose a unit to promote")

    def traits(self) -> list[Trait]:
        return [_change_of_power(self, self.ranks * RANK_IN_POINTS, False)]


class Demote(Promote):
    id: ClassVar[str] = "demote"

    def __init__(self, group: Group) -> None:
        super().__init__(group, -1)

    def request(self) -> Text:
        return msg("choose a unit to lose a promotion")


class Purge(UnitOp):
    """Takes away a unit's promotions, boosts and equipment."""

    id: ClassVar[str] = "purge"

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        if unit.rank or unit.boost or unit.equipment:
            strip(state, unit)
            events.changed(state, "purged", unit, 0, source)

    def request(self) -> Text:
        return msg("choose a unit to strip of promotions, boosts and equipment")


def gold_is_safe(card: EndRiverCard) -> Text:
    return msg("{card} is gold and face up, so it cannot be chosen", card=card.name)


class Destroy(UnitOp):
    id: ClassVar[str] = "destroy"

    def spares(self, unit: Unit, source: Source) -> bool:
        return unit.seat != source.seat and not unit.hidden and bool(unit.card.traits & GOLD)

    def why_not(self, unit: Unit, source: Source) -> Text | None:
        return gold_is_safe(unit.card) if self.spares(unit, source) else None

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        board.fall(state, unit, self.id, source)

    def request(self) -> Text:
        return msg("choose an enemy unit to send to standby")

    def traits(self) -> list[Trait]:
        return [Trait(Destroy.id if self.group.is_hostile() else Sacrifice.id, self.usual_units())]


class Sacrifice(Destroy):
    """Destroys units of its own player's."""

    id: ClassVar[str] = "sacrifice"

    def request(self) -> Text:
        return msg("choose one of your units to send to standby")


class Snipe(Destroy):
    """Destroys an enemy unit, or the enemy's environment."""

    id: ClassVar[str] = "snipe"

    def __init__(self) -> None:
        super().__init__(Group(ENEMIES, True))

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

    def request(self) -> Text:
        return msg("choose an enemy card to snipe")


class Scout(UnitOp):
    id: ClassVar[str] = "scout"

    def __init__(self, chosen: bool) -> None:
        super().__init__(Group(ENEMIES, chosen, 0, HIDDEN))

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        unit.hidden = False
        state.side(unit.seat).show(unit.card)
        events.changed(state, "scouted", unit, 0, source)

    def why_not(self, unit: Unit, source: Source) -> Text:
        return msg("{card} is already face up", card=unit.card.name)

    def request(self) -> Text:
        return msg("choose a hidden enemy unit to turn face up")


class Heal(Choosing):
    id: ClassVar[str] = "heal"

    def __init__(self, traits: int) -> None:
        self.wanted = traits

    def run(self, state: EndRiverState, source: Source) -> None:
        self.ask(state, StandbyChoice(self, source))

    def wants(self, card: EndRiverCard) -> bool:
        return card.traits & self.wanted == self.wanted

    def options(self, state: EndRiverState, source: Source) -> list[int]:
        room = state.room(source.seat)
        standby = state.side(source.seat).standby
        fitting = {card.first_move + CHOOSE for card in standby if board.can_arrive(card, room) and self.wants(card)}
        return sorted(fitting)

    def take(self, state: EndRiverState, source: Source, move: int) -> None:
        card = state.cards.cards[state.cards.numbering.moves[move].subject]
        take_out(state.side(source.seat).standby, card)
        board.enter(state, source.seat, card, False, "standby")

    def request(self) -> Text:
        return msg("choose a unit to bring back from your standby")


class Muster(Op[EndRiverState, Source]):
    """Turns up the top card of the deck: a unit that fits arrives, and anything else goes to standby."""

    id: ClassVar[str] = "muster"

    def run(self, state: EndRiverState, source: Source) -> None:
        deck = state.side(source.seat).deck
        if deck and board.can_arrive(deck[-1], state.room(source.seat)):
            board.enter(state, source.seat, deck.pop(), False, "deck")
        else:
            bury(state, source, 1)


class Dispel(Op[EndRiverState, Source]):
    id: ClassVar[str] = "dispel"

    def run(self, state: EndRiverState, source: Source) -> None:
        environment = state.side(1 - source.seat).environment
        if environment is not None and not environment.traits & GOLD:
            board.end_environment(state, 1 - source.seat, source)


class PileOp(Op[EndRiverState, Source]):
    """Moves a number of cards from one pile to another."""

    def __init__(self, count: int) -> None:
        self.count = count

    def traits(self) -> list[Trait]:
        return [Trait(self.id, self.count / 2)]


class DrawCards(PileOp):
    id: ClassVar[str] = "draw"

    def run(self, state: EndRiverState, source: Source) -> None:
        board.draw(state, source.seat, self.count)

    def traits(self) -> list[Trait]:
        return [Trait(self.id, float(self.count))]


class Load(PileOp):
    id: ClassVar[str] = "load"

    def run(self, state: EndRiverState, source: Source) -> None:
        events.loaded(state, source, board.gain_firepower(state, source.seat, self.count))


class Burn(PileOp):
    id: ClassVar[str] = "burn"

    def run(self, state: EndRiverState, source: Source) -> None:
        enemy = 1 - source.seat
        events.discarded(state, "burned", enemy, board.spend_firepower(state, enemy, self.count), source)


class Bury(PileOp):
    id: ClassVar[str] = "bury"

    def run(self, state: EndRiverState, source: Source) -> None:
        bury(state, source, self.count)


def bury(state: EndRiverState, source: Source, count: int) -> None:
    side = state.side(source.seat)
    buried = board.take_top(side.deck, count)
    side.standby.extend(buried)
    events.discarded(state, "buried", source.seat, buried, source)


class Equip(UnitOp):
    """What playing equipment does."""

    id: ClassVar[str] = "equip"

    def __init__(self) -> None:
        super().__init__(Group(OWN, True, 0, FACE_UP))

    def affect(self, state: EndRiverState, source: Source, unit: Unit) -> None:
        state.side(source.seat).playing = None
        unit.equipment = [*unit.equipment, source.card]
        events.changed(state, "equipped", unit, 0, source)
        set_off(state, source.card.effect, ON_ARRIVAL, source.seat, source.card, unit.serial)

    def request(self) -> Text:
        return msg("choose a unit to equip")

    def traits(self) -> list[Trait]:
        """The bots read what the equipment does once it is worn."""
        return []
