# Compiled by mypyc.
"""Draws afresh all that one seat cannot know. Of the true cards, only those that the seat has seen are read."""

from __future__ import annotations

from kettou.core.engine.rng import Rng
from kettou.games.endriver.model.cards import UNIT, EndRiverCard, add_in_order
from kettou.games.endriver.model.state import EndRiverState, Side


def sample(state: EndRiverState, seat: int, rng: Rng) -> EndRiverState:
    world = state.clone()
    world.rng = rng
    _reshuffle(world, world.side(seat), rng)
    _imagine(world, world.side(1 - seat), rng)
    world.ask_again()
    return world


def _reshuffle(state: EndRiverState, side: Side, rng: Rng) -> None:
    """A player knows which cards their deck and firepower hold between them, and no more."""
    cards = state.cards.cards
    unseen = [cards[index] for index in sorted([card.index for card in side.deck + side.firepower])]
    rng.shuffle(unseen)
    size = len(side.deck)
    side.deck, side.firepower = unseen[:size], unseen[size:]


def _imagine(state: EndRiverState, side: Side, rng: Rng) -> None:
    possible = possible_cards(state, side)
    unseen = unseen_copies(state, side, possible)

    # Hidden units go first, since only a unit can be one.
    units = [card for card in unseen if card.kind == UNIT]
    others = [card for card in unseen if card.kind != UNIT]
    for unit in side.units:
        if unit.hidden:
            unit.card = _take(units, rng) if units else rng.choice(possible_units(state, side))
    unseen = units + others

    # A position may hold more cards than the copy limits allow; then the limits give way.
    hand: list[EndRiverCard] = []
    for _ in range(len(side.hand)):
        add_in_order(hand, _take(unseen, rng) if unseen else rng.choice(possible))
    side.hand = hand
    side.firepower = [_take(unseen, rng) if unseen else rng.choice(possible) for _ in range(len(side.firepower))]
    side.deck = [_take(unseen, rng) if unseen else rng.choice(possible) for _ in range(len(side.deck))]


def possible_cards(state: EndRiverState, side: Side) -> list[EndRiverCard]:
    """What a side's unseen cards are taken to come from: its faction, a position's own cards, or the whole pack."""
    cards = state.extra_cards if side.faction is None else state.cards.factions[side.faction].cards
    return cards or state.cards.cards


def seen_cards(side: Side) -> list[EndRiverCard]:
    cards = side.standby.copy()
    for unit in side.units:
        if not unit.hidden:
            cards.append(unit.card)
            cards.extend(unit.equipment)
    for shown in (side.environment, side.playing):
        if shown is not None:
            cards.append(shown)
    return cards


def unseen_copies(state: EndRiverState, side: Side, possible: list[EndRiverCard]) -> list[EndRiverCard]:
    seen = [0] * len(state.cards.cards)
    for card in seen_cards(side):
        seen[card.index] += 1
    return [card for card in possible for _ in range(card.copies - seen[card.index])]


def possible_units(state: EndRiverState, side: Side) -> list[EndRiverCard]:
    units = [card for card in possible_cards(state, side) if card.kind == UNIT]
    return units or [card for card in state.cards.cards if card.kind == UNIT]


def _take(cards: list[EndRiverCard], rng: Rng) -> EndRiverCard:
    """Like `Rng.take`, but at the same cost for any number of cards."""
    index = rng.below(len(cards))
    card = cards[index]
    cards[index] = cards[-1]
    cards.pop()
    return card
