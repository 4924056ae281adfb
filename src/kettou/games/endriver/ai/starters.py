# Compiled by mypyc.
"""Most people play a starter deck, so the bots mostly imagine one, for as long as the cards that they see allow it."""

from __future__ import annotations

from kettou.core.engine.rng import Rng
from kettou.games.endriver.knowledge.sample import seen_cards
from kettou.games.endriver.model.cards import UNIT, EndRiverCard, add_in_order
from kettou.games.endriver.model.state import EndRiverState, Side


def deal_from_a_starter(world: EndRiverState, side: Side, rng: Rng) -> None:
    """Deals this side's unseen cards in a sample again, from what a starter has left, if one fits."""
    hidden = [unit for unit in side.units if not unit.is_open()]
    size = len(hidden) + len(side.hand) + len(side.firepower) + len(side.deck)
    seen = seen_cards(side)
    starters = [
        cards
        for cards in world.cards.starters.values()
        if len(cards) == size + len(seen) and cards[0].faction == side.faction
    ]
    left = _without(rng.choice(starters), seen, len(world.cards.cards)) if starters else []
    units = [card for card in left if card.kind == UNIT]
    if len(left) != size or len(units) < len(hidden):
        return
    for unit in hidden:
        unit.card = rng.take(units)
    left = units + [card for card in left if card.kind != UNIT]
    rng.shuffle(left)
    held, loaded = len(side.hand), len(side.hand) + len(side.firepower)
    side.hand, side.firepower, side.deck = [], left[held:loaded], left[loaded:]
    for card in left[:held]:
        add_in_order(side.hand, card)


def _without(cards: list[EndRiverCard], seen: list[EndRiverCard], pack_size: int) -> list[EndRiverCard]:
    copies = [0] * pack_size
    for card in seen:
        copies[card.index] += 1
    left: list[EndRiverCard] = []
    for card in cards:
        if copies[card.index]:
            copies[card.index] -= 1
        else:
            left.append(card)
    return left
