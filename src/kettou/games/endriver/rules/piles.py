# Compiled by mypyc.
"""The everyday ways in which cards go from one of a side's piles to another."""

from __future__ import annotations

from kettou.core.engine.notes import Piece
from kettou.games.endriver.model.cards import EndRiverCard, add_in_order
from kettou.games.endriver.model.pieces import DECK, FIREPOWER, HAND, STANDBY, PileCard
from kettou.games.endriver.model.state import EndRiverState
from kettou.games.endriver.rules import clues, events
from kettou.games.endriver.rules.clues import EVERYONE, IN_SIGHT, Whereabouts
from kettou.games.endriver.rules.source import Source
from kettou.games.endriver.rules.triggers import announce


def take_top(state: EndRiverState, seat: int, zone: int, place: int = -1) -> EndRiverCard:
    """For the caller to put in this zone of the same side."""
    deck = state.side(seat).deck
    card = deck.pop()
    if state.clues:
        clues.moved(state, card, Whereabouts(seat, DECK, len(deck)), Whereabouts(seat, zone, place))
    return card


def draw(state: EndRiverState, seat: int, count: int) -> int:
    """Returns how many were drawn."""
    side = state.side(seat)
    count = min(count, len(side.deck))
    # With nobody to tell, the short way is much quicker.
    if state.clues or state.listener is not None:
        drawn = [take_top(state, seat, HAND) for _ in range(count)]
        for card in drawn:
            add_in_order(side.hand, card)
        events.drew(state, seat, drawn)
    else:
        for _ in range(count):
            add_in_order(side.hand, side.deck.pop())
    return count


def gain_firepower(state: EndRiverState, seat: int, count: int) -> int:
    """Returns how much was gained: none after passing, and no more than the deck holds."""
    side = state.side(seat)
    gained = 0 if side.passed else min(count, len(side.deck))
    for _ in range(gained):
        # This happens every turn, so the call is spared where there are no clues to keep.
        side.firepower.append(take_top(state, seat, FIREPOWER, len(side.firepower)) if state.clues else side.deck.pop())
    return gained


def spend_firepower(state: EndRiverState, seat: int, count: int) -> list[EndRiverCard]:
    side = state.side(seat)
    spent = side.firepower[:count]
    side.firepower = side.firepower[count:]
    for card in spent:
        side.put_away(card)
        if state.clues:
            clues.moved(state, card, Whereabouts(seat, FIREPOWER, 0), IN_SIGHT)
    return spent


def bury(state: EndRiverState, seat: int, count: int) -> list[EndRiverCard]:
    side = state.side(seat)
    buried = [take_top(state, seat, STANDBY) for _ in range(min(count, len(side.deck)))]
    for card in buried:
        side.put_away(card)
    return buried


def announce_each(
    state: EndRiverState, moment: int, seat: int, cards: list[EndRiverCard], cause: Source | None
) -> None:
    """Of cards that have just gone to standby."""
    if state.cards.demands.moments & moment:
        for index in range(len(cards) - 1, -1, -1):
            announce(state, moment, seat, PileCard(cards[index], seat, STANDBY), 1, cause)


def in_standby(seat: int, cards: list[EndRiverCard]) -> list[Piece]:
    return [PileCard(card, seat, STANDBY) for card in cards]


def shuffle(state: EndRiverState, seat: int, zone: int) -> None:
    """The result depends on the cards and on chance, and not on the order that they had."""
    pile = state.side(seat).pile(zone)
    pile[:] = [state.cards.cards[index] for index in sorted([card.index for card in pile])]
    state.rng.shuffle(pile)
    clues.mixed(state, EVERYONE, seat, zone)
