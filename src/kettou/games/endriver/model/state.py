# Compiled by mypyc.
"""The table as plain data. Stars are counted in halves, and ranks from 0."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from kettou.core.engine.rng import Rng
from kettou.core.engine.state import DRAW, NOBODY, State
from kettou.core.text import Text
from kettou.games.endriver.model.cards import TOKEN, EndRiverCard
from kettou.games.endriver.model.moments import ANY_MOMENT
from kettou.games.endriver.model.moves import LEADER_SLOT
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.pieces import DECK, FIREPOWER, HAND, NO_CARDS, Clue, Unit

NO_CLUES: Final[list[Clue]] = []


@mypyc_attr(acyclic=True)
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
        self.awaited: i64 = ANY_MOMENT  # at least the moments at which its face-up cards act; most are not among them
        self.awaited_of_them: i64 = ANY_MOMENT  # the same, for what happens to the other side
        self.turns: i64 = 0  # that it has begun in this round
        # Cards that it did not bring, and those that it brought and has no more. Both are public, and never edited.
        self.gained = NO_CARDS
        self.lost = NO_CARDS

    def show(self, card: EndRiverCard) -> None:
        """Notes that this card is now face up on the side."""
        effect, leader = card.effect, card.leader
        self.awaited |= effect.watches | leader.watches
        self.awaited_of_them |= effect.watches_theirs | leader.watches_theirs

    def show_equipment(self, item: EndRiverCard) -> None:
        self.show(item)
        self.awaited |= item.effect.moments

    def await_nothing(self) -> None:
        self.awaited = self.awaited_of_them = 0

    def pile(self, zone: int) -> list[EndRiverCard]:
        return (
            self.hand
            if zone == HAND
            else self.deck
            if zone == DECK
            else self.firepower
            if zone == FIREPOWER
            else self.standby
        )

    def put_away(self, card: EndRiverCard) -> None:
        """In standby; but a token is gone."""
        if card.traits & TOKEN:
            self.lose(card)
        else:
            self.standby.append(card)

    def gain(self, card: EndRiverCard) -> None:
        if card in self.lost:
            self.lost = _without(self.lost, card)
        else:
            self.gained = [*self.gained, card]

    def lose(self, card: EndRiverCard) -> None:
        if card in self.gained:
            self.gained = _without(self.gained, card)
        else:
            self.lost = [*self.lost, card]

    def clone(self) -> Side:
        units = [unit.clone() for unit in self.units]
        twin = Side(self.faction, self.hand.copy(), self.deck.copy(), self.firepower.copy(), self.standby.copy(), units)
        twin.environment = self.environment
        twin.playing = self.playing
        twin.passed = self.passed
        twin.awaited = self.awaited
        twin.awaited_of_them = self.awaited_of_them
        twin.turns = self.turns
        twin.gained = self.gained
        twin.lost = self.lost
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
        for other in self.units:
            if other is unit:
                break
            index += 1
        return index

    def at(self, slot: int) -> Unit | None:
        index = slot - self.first_slot()
        return self.units[index] if 0 <= index < len(self.units) else None

    def half_stars(self) -> i64:
        halves: i64 = 0
        for unit in self.units:
            halves += unit.half_stars()
        if self.environment is not None:
            halves += 2 * self.environment.stars
        if self.playing is not None:
            halves += 2 * self.playing.stars
        return halves


def _without(cards: list[EndRiverCard], card: EndRiverCard) -> list[EndRiverCard]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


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
        self.arrivals: i64 = 0
        self.resolving: EndRiverCard | None = None
        self.steps_this_turn: i64 = 0
        self.rations_this_turn: i64 = 0
        self.extra_turns: i64 = 0
        self.clues = NO_CLUES  # replaced, never edited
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
        twin.rations_this_turn = self.rations_this_turn
        twin.extra_turns = self.extra_turns
        twin.clues = self.clues
        twin.extra_cards = self.extra_cards
        return twin

    def side(self, seat: int) -> Side:
        return self.a if seat == 0 else self.b

    def room(self, seat: int) -> i64:
        """The half stars that a side may still add, auras aside; below 0 if scout has pushed it past the limit."""
        return 2 * self.cards.rules.star_limit - self.side(seat).half_stars()

    def awaited(self, seat: int) -> i64:
        """At least the moments at which something acts, when they come to this seat."""
        own, other = (self.a, self.b) if seat == 0 else (self.b, self.a)
        return own.awaited | other.awaited_of_them | self.cards.demands.always_awaited

    def unit(self, serial: i64) -> Unit | None:
        for unit in self.a.units:
            if unit.serial == serial:
                return unit
        for unit in self.b.units:
            if unit.serial == serial:
                return unit
        return None

    def is_last_round(self) -> bool:
        return self.round == self.cards.rules.rounds

    def wins_a_tie(self) -> int:
        """Who wins the match with as many rounds as the other; or `DRAW`."""
        tie_break = self.cards.rules.tie_break
        return self.first if tie_break == "first" else 1 - self.first if tie_break == "second" else DRAW

    def decided_for(self) -> int:
        """Who wins the match whatever happens from here; or `DRAW`, or `NOBODY`."""
        return self.winner_after(self.scores)

    def winner_after(self, scores: list[tuple[int, int]]) -> int:
        """Whom these rounds would make the winner, however the rest went."""
        lead = wins(scores, 0) - wins(scores, 1)
        rounds_left = self.cards.rules.rounds - len(scores)
        ahead = 0 if lead > 0 else 1
        if abs(lead) != rounds_left:
            return ahead if abs(lead) > rounds_left else NOBODY
        favoured = self.wins_a_tie()
        return favoured if lead == 0 or favoured == ahead else NOBODY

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
