# Compiled by mypyc.
"""Moves cards between piles, and notes what the opponent can tell from each move."""

from mypy_extensions import i64

from kettou.core.engine.state import SEATS, is_among
from kettou.games.sakura.model import events
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.memory import (
    COVERED,
    DECK,
    FIRST_PIN,
    HAND,
    IN_TRANSIT,
    LAST_PIN,
    Hidden,
    OneOf,
    Revealed,
    Shifted,
    Shuffled,
)
from kettou.games.sakura.model.state import ASIDE, DISCARD, SPECIALS, USED, Player, SakuraState
from kettou.games.sakura.rules import moments


def insert_in_order(pile: list[SakuraCard], card: SakuraCard) -> None:
    index: i64 = len(pile)
    pile.append(card)
    while index > 0 and pile[index - 1].number > card.number:
        pile[index] = pile[index - 1]
        index -= 1
    pile[index] = card


def remove(pile: list[SakuraCard], card: SakuraCard) -> None:
    for index in range(len(pile)):
        if pile[index] is card:
            pile.pop(index)
            return


def take_out(state: SakuraState, card: SakuraCard) -> int:
    """Takes a card from its pile, in plain sight, and says which pile that was."""
    owner = state.player(card.owner)
    source = owner.pile_holding(card)
    if source <= COVERED:
        owner.memory = Revealed(owner.memory, card.number, source, len(owner.pile(source)))
    elif source == DECK:
        place, size = place_and_size(owner, source, card)
        owner.memory = Revealed(owner.memory, card.number, place, size)
    elif source == USED:
        drop_counters(state, card)
    owner.shown |= 1 << card.number
    lift(owner, source, card)
    return source


def lift(player: Player, source: int, card: SakuraCard) -> None:
    if source == DECK:
        player.deck_places.pop(player.deck.index(card))
    remove(player.pile(source), card)


def place_and_size(player: Player, source: int, card: SakuraCard) -> tuple[int, int]:
    """Where a hidden card is, as `memory` names it, and how many cards are there."""
    if source != DECK:
        return source, len(player.pile(source))
    place = player.deck_places[player.deck.index(card)]
    return place, player.deck_places.count(place)


def drop_counters(state: SakuraState, card: SakuraCard) -> None:
    if state.cards.has_own_things:
        state.notes = state.notes.with_counts(card.key(), {})


def put(state: SakuraState, card: SakuraCard, target: int) -> None:
    """Puts a card that is in plain sight into a pile of its owner's; in the deck, on top."""
    owner = state.player(card.owner)
    drop_counters(state, card)
    if target == DECK:
        place = free_pin(owner)
        owner.deck.insert(0, card)
        owner.deck_places.insert(0, place)
        owner.memory = Hidden(owner.memory, card.number, place)
    elif target in (DISCARD, USED):
        owner.pile(target).append(card)
    elif target == ASIDE:
        owner.aside = owner.aside.copy()
        insert_in_order(owner.aside, card)
    else:
        insert_in_order(owner.pile(target), card)
        if target != SPECIALS:
            owner.memory = Hidden(owner.memory, card.number, target)


def move_openly(state: SakuraState, card: SakuraCard, target: int, audience: int = events.EVERYONE) -> None:
    source = take_out(state, card)
    put(state, card, target)
    events.cards_moved(state, "cards", [card], source, target, audience, source == HAND)
    moment = moments.DISCARDED if target == DISCARD else moments.COVERED_A_CARD
    moments.announce(state, moment, card.owner, card if audience == events.EVERYONE else None)


def restore(state: SakuraState, card: SakuraCard) -> None:
    """A used special becomes unused."""
    take_out(state, card)
    put(state, card, SPECIALS)
    events.card_did(state, "restored", card.owner, card)
    moments.announce(state, moments.RESTORED, card.owner, card)


def resurge_on(state: SakuraState, seat: int, event: str) -> None:
    for card in state.player(seat).used.copy():
        if event in state.face_of(card).resurges_on:
            restore(state, card)


def cover_from_hand(state: SakuraState, card: SakuraCard) -> None:
    player = state.player(card.owner)
    player.memory = Shifted(player.memory, HAND, COVERED, len(player.hand))
    remove(player.hand, card)
    insert_in_order(player.covered, card)
    moments.announce(state, moments.COVERED_A_CARD, card.owner)


def deal(player: Player, count: int, target: int) -> list[SakuraCard]:
    """Moves up to `count` cards from the top of the deck to the hand or the covered pile, unseen."""
    dealt: list[SakuraCard] = []
    while player.deck and len(dealt) < count:
        place = player.deck_places[0]
        size = 0
        for other in player.deck_places:
            if other == place:
                size += 1
        player.memory = Shifted(player.memory, place, target, size)
        player.deck_places.pop(0)
        card = player.deck.pop(0)
        insert_in_order(player.pile(target), card)
        dealt.append(card)
    return dealt


def put_chosen_under_deck(state: SakuraState, seat: int) -> None:
    """The opponent sees which piles the cards leave, but not their order."""
    player = state.player(seat)
    cards, player.chosen = player.chosen, []
    from_discard = [card for card in player.discard if is_among(card, cards)]
    for card in from_discard:
        remove(player.discard, card)
        player.memory = Hidden(player.memory, card.number, IN_TRANSIT)
    for source in (HAND, COVERED):
        pile = player.pile(source)
        for card in [card for card in pile if is_among(card, cards)]:
            player.memory = Shifted(player.memory, source, IN_TRANSIT, len(pile))
            remove(pile, card)
    for index, card in enumerate(cards):
        place = free_pin(player)
        player.memory = Shifted(player.memory, IN_TRANSIT, place, len(cards) - index)
        player.deck.append(card)
        player.deck_places.append(place)
    if state.listener is not None:
        facts = {"type": "under", "seat": SEATS[seat], "n": len(cards), "discard": [card.id for card in from_discard]}
        state.listener.hear(facts, {"cards": [card.id for card in cards]}, (seat,))


def shuffle_into_deck(state: SakuraState, player: Player) -> None:
    discarded = 0
    for card in player.discard:
        discarded |= 1 << card.number
    player.memory = Shuffled(player.memory, discarded)
    player.deck = [*player.deck, *player.discard, *player.covered]
    player.discard = []
    player.covered = []
    player.deck_places = [DECK] * len(player.deck)
    state.rng.shuffle(player.deck)


def show(state: SakuraState, seat: int, source: int, cards: list[SakuraCard], audience: int = events.EVERYONE) -> None:
    """Shows some cards of a hidden pile, which stay where they are."""
    player = state.player(seat)
    for card in cards:
        if source != SPECIALS:
            place, size = place_and_size(player, source, card)
            player.memory = Hidden(Revealed(player.memory, card.number, place, size), card.number, place)
        player.shown |= 1 << card.number
    events.cards_moved(state, "shown", cards, source, source, audience, True)
    moments.announce(state, moments.SHOWED, seat, None, len(cards))


def prove_one_of(player: Player, source: int, cards: list[SakuraCard]) -> None:
    """The player's move was legal only because one of these cards is in this hidden pile."""
    elsewhere = in_the_open(player)
    suspects = [card.number for card in cards if not (elsewhere >> card.number) & 1]
    player.memory = OneOf(player.memory, suspects, source, len(player.pile(source)))


def in_the_open(player: Player) -> int:
    """A bit for each of the player's normals that is face up, wherever it is."""
    cards = player.shown
    for pile in range(HAND, DECK + 1):
        for card in player.pile(pile):
            cards &= ~(1 << card.number)
    return cards


def free_pin(player: Player) -> int:
    for pin in range(FIRST_PIN, LAST_PIN + 1):
        if pin not in player.deck_places:
            return pin
    return DECK
