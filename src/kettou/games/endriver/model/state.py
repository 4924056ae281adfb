# Compiled by mypyc.
"""The table as plain data. Stars are counted in halves, and ranks from 0."""

from __future__ import annotations

from typing import Final

from kettou.core.engine.rng import Rng
from kettou.core.engine.state import DRAW, NOBODY, State
from kettou.core.text import Text
from kettou.games.endriver.model.cards import LOST_WHILE_HIDDEN, EndRiverCard
from kettou.games.endriver.model.moves import LEADER_SLOT
from kettou.games.endriver.model.pack import EndRiverPack

ROUNDS: Final = 3
NO_UNIT: Final = -1
HIDDEN_HALF_STARS: Final = 1
NO_CARDS: Final[list[EndRiverCard]] = []

ANY_MOMENT: Final = -1


class Unit:
    def __init__(self, card: EndRiverCard, seat: int, serial: int, leading: bool, hidden: bool) -> None:
        self.card = card
        self.seat = seat
        self.serial = serial  # its order of arrival, by which a waiting effect finds it in any clone
        self.leading = leading
        self.hidden = hidden
        self.revealed = False  # turned up for scoring, when the rules still treat it as hidden
        self.rank = 0
        self.boost = 0
        self.equipment = NO_CARDS  # replaced, never edited

    def clone(self) -> Unit:
        twin = Unit(self.card, self.seat, self.serial, self.leading, self.hidden)
        twin.rank = self.rank
        twin.boost = self.boost
        twin.equipment = self.equipment
        return twin

    def traits(self) -> int:
        return self.card.traits & ~LOST_WHILE_HIDDEN if self.hidden else self.card.traits

    def half_stars(self) -> int:
        """With its equipment's."""
        if self.hidden:
            return HIDDEN_HALF_STARS
        stars = self.card.stars
        for item in self.equipment:
            stars += item.stars
        return 2 * stars


class Side:
    def __init__(
        self,
        faction: str | None,
        hand: list[EndRiverCard],
        deck: list[EndRiverCard],
        firepower: list[EndRiverCard],
        standby: list[EndRiverCard],
        units: list[Unit],
    ) -> None:
        self.faction = faction
        self.hand = hand  # in the pack's order
        self.deck = deck  # the top card last
        self.firepower = firepower  # oldest first
        self.standby = standby
        self.units = units  # the leader, if there is one, and then the battle zone
        self.environment: EndRiverCard | None = None
        self.playing: EndRiverCard | None = None  # a resource that is acting, or equipment that awaits its bearer
        self.passed = False
        self.awaited = ANY_MOMENT  # at least the moments at which its face-up cards act; most are not among them

    def show(self, card: EndRiverCard) -> None:
        """Notes that this card is now face up on the side."""
        self.awaited |= card.effect.moments | card.leader.moments

    def clone(self) -> Side:
        units = [unit.clone() for unit in self.units]
        twin = Side(self.faction, self.hand.copy(), self.deck.copy(), self.firepower.copy(), self.standby.copy(), units)
        twin.environment = self.environment
        twin.playing = self.playing
        twin.passed = self.passed
        twin.awaited = self.awaited
        return twin

    def leader(self) -> Unit | None:
        for first in self.units:
            return first if first.leading else None
        return None

    def field(self) -> list[Unit]:
        return [unit for unit in self.units if not unit.leading]

    def first_slot(self) -> int:
        """The slot of `units[0]`."""
        return LEADER_SLOT + 1 if self.leader() is None else LEADER_SLOT

    def slot_of(self, unit: Unit) -> int:
        return self.index_of(unit) + self.first_slot()

    def index_of(self, unit: Unit) -> int:
        """`units.index(unit)`, without its slow test of equality."""
        index = 0
        while self.units[index] is not unit:
            index += 1
        return index

    def at(self, slot: int) -> Unit | None:
        index = slot - self.first_slot()
        return self.units[index] if 0 <= index < len(self.units) else None

    def half_stars(self) -> int:
        halves = 0
        for unit in self.units:
            halves += unit.half_stars()
        if self.environment is not None:
            halves += 2 * self.environment.stars
        if self.playing is not None:
            halves += 2 * self.playing.stars
        return halves


class Source:
    """The face-up card that an effect comes from, and the unit that the effect calls `self`."""

    def __init__(self, seat: int, card: EndRiverCard, serial: int) -> None:
        self.seat = seat
        self.card = card
        self.serial = serial


class EndRiverState(State):
    def __init__(self, pack: EndRiverPack, rng: Rng, a: Side, b: Side, first: int) -> None:
        super().__init__(pack, rng)
        self.cards = pack
        self.a = a
        self.b = b
        self.first = first
        self.turn = first
        self.round = 1
        self.scores: list[tuple[int, int]] = []  # replaced, never edited
        self.arrivals = 0
        self.resolving: EndRiverCard | None = None
        self.steps_this_turn = 0
        self.extra_cards = NO_CARDS  # those that a position brought

    def clone(self) -> EndRiverState:
        twin = EndRiverState(self.cards, self.rng.clone(), self.a.clone(), self.b.clone(), self.first)
        twin.copy_flow_from(self)
        twin.turn = self.turn
        twin.round = self.round
        twin.scores = self.scores
        twin.arrivals = self.arrivals
        twin.resolving = self.resolving
        twin.steps_this_turn = self.steps_this_turn
        twin.extra_cards = self.extra_cards
        return twin

    def side(self, seat: int) -> Side:
        return self.a if seat == 0 else self.b

    def room(self, seat: int) -> int:
        """The half stars that a side may still add; below 0 if scout has pushed it past the limit."""
        return 2 * self.cards.rules.star_limit - self.side(seat).half_stars()

    def unit_of(self, source: Source) -> Unit | None:
        for unit in self.side(source.seat).units:
            if unit.serial == source.serial:
                return unit
        return None

    def decided_for(self) -> int:
        """Who wins the match whatever happens from here, or `NOBODY`."""
        return match_winner(self.scores, self.first)

    def resolving_name(self) -> Text | None:
        return None if self.resolving is None else self.resolving.name

    def concede(self, seat: int, reason: str) -> None:
        decided = self.decided_for()
        self.finish(1 - seat if decided == NOBODY else decided, reason)


def round_winner(totals: tuple[int, int]) -> int:
    a, b = totals
    return DRAW if a == b else 0 if a > b else 1


def wins(scores: list[tuple[int, int]], seat: int) -> int:
    count = 0
    for totals in scores:
        if round_winner(totals) == seat:
            count += 1
    return count


def match_winner(scores: list[tuple[int, int]], first: int) -> int:
    """Whom these rounds make the winner, however the rest go; or `NOBODY`. Equal wins go to the first player."""
    lead = wins(scores, first) - wins(scores, 1 - first)
    rounds_left = ROUNDS - len(scores)
    if lead >= rounds_left:
        return first
    return 1 - first if -lead > rounds_left else NOBODY
