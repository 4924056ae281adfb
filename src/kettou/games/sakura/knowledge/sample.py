# Compiled by mypyc.
"""Draws afresh all that one seat cannot know. Nothing here depends on where a hidden card really is."""

from typing import Final

from kettou.core.engine.rng import Rng, seeded
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.memory import COVERED, DECK, HAND, count_at, place_of
from kettou.games.sakura.model.question import Question
from kettou.games.sakura.model.state import MULLIGAN, Player, SakuraState
from kettou.games.sakura.rules import draft, piles

LEANING: Final = 20  # another card is this many times likelier than a usual one to be left out of a deck


def sample(state: SakuraState, seat: int, rng: Rng, usual: int = 0) -> SakuraState:
    """`usual` has a bit for each of the opponent's cards that the sample should lean toward."""
    world = state.clone()
    world.rng = rng
    opponent = world.player(1 - seat)
    if world.phase < MULLIGAN:
        _guess_draft(world, 1 - seat, rng)
    else:
        _shuffle_own_deck(world.player(seat), rng)
        _guess_normals(opponent, usual, rng)
        _guess_specials(opponent, usual, rng)
        for mechanic in opponent.pool.mechanics:
            if mechanic.is_secret(opponent.marks):
                opponent.set_mark(mechanic.id, rng.below(len(mechanic.values)))
    question = world.decision
    if isinstance(question, Question) and question.seat != seat:
        question.choose_afresh(world, rng)
        world.ask_again()
    return world


def ahead(state: SakuraState, seat: int) -> SakuraState | None:
    """A sample in which the other seat has finished its secret choice, and this one's of the same kind has come."""
    pending = state.decision
    assert pending is not None
    world = sample(state, seat, seeded(0))
    while world.decision is not None and world.decision.kind == pending.kind:
        if world.to_act == seat:
            return world
        world.apply(world.moves[0])
    return None


def _guess_draft(world: SakuraState, seat: int, rng: Rng) -> None:
    player, rules = world.player(seat), world.rules
    if draft.picks_are_secret(world):
        goddesses = world.cards.goddesses.copy()
        picked = [rng.take(goddesses) for _ in player.goddesses]
        player.goddesses = [goddess for goddess in world.cards.goddesses if goddess in picked]
        if player.brought_deck:
            player.pool = world.cards.pool(seat, player.goddesses)
    if draft.bans_are_secret(world) and player.banned is not None:
        player.banned = rng.choice(world.player(1 - seat).goddesses)
    if player.chosen:
        normals = [card for card in player.pool.normals if not card.extra]
        specials = [card for card in player.pool.specials if not card.extra]
        deck = [rng.take(normals) for _ in range(rules.normals)] + [rng.take(specials) for _ in range(rules.specials)]
        count, player.chosen = len(player.chosen), []
        for _ in range(count):
            piles.insert_in_order(player.chosen, rng.take(deck))


def _shuffle_own_deck(player: Player, rng: Rng) -> None:
    """Its owner knows which cards the deck holds, and the place of any that was put on top or under it."""
    loose: list[SakuraCard] = []
    for index, card in enumerate(player.deck):
        if player.deck_places[index] == DECK:
            piles.insert_in_order(loose, card)
    for index, place in enumerate(player.deck_places):
        if place == DECK:
            player.deck[index] = rng.take(loose)


def _guess_normals(player: Player, usual: int, rng: Rng) -> None:
    layout = _likely_layout(player, rng)
    in_the_open = piles.in_the_open(player)
    hand: list[SakuraCard] = []
    covered: list[SakuraCard] = []
    in_deck: list[SakuraCard] = []
    strangers: list[SakuraCard] = []
    room = len(player.hand) + len(player.covered) + len(player.deck)
    for card in player.pool.normals:
        place = place_of(layout, card.number)
        room -= int(place != 0)
        if place == HAND:
            hand.append(card)
        elif place == COVERED:
            covered.append(card)
        elif place == DECK:
            in_deck.append(card)
        elif place:
            player.deck[player.deck_places.index(place)] = card
        elif not (in_the_open >> card.number) & 1:
            strangers.append(card)
    _thin_out(strangers, room, usual, rng)
    player.hand = _filled(hand, len(player.hand), strangers, rng)
    player.covered = _filled(covered, len(player.covered), strangers, rng)
    _filled(in_deck, player.deck_places.count(DECK), strangers, rng)
    for index, place in enumerate(player.deck_places):
        if place == DECK:
            player.deck[index] = rng.take(in_deck)
        elif count_at(layout, place) == 0:
            player.deck[index] = rng.take(strangers)


def _likely_layout(player: Player, rng: Rng) -> int:
    layouts = player.memory.layouts()
    total = 0.0
    for weight in layouts.values():
        total += weight
    mark = rng.fraction() * total
    drawn = 0
    for layout, weight in layouts.items():
        drawn = layout
        mark -= weight
        if mark < 0.0:
            break
    return drawn


def _guess_specials(player: Player, usual: int, rng: Rng) -> None:
    known = [card for card in player.specials if (player.shown >> card.number) & 1]
    strangers = [card for card in player.pool.specials if not (player.shown >> card.number) & 1]
    _thin_out(strangers, len(player.specials) - len(known), usual, rng)
    player.specials = _filled(known, len(player.specials), strangers, rng)


def _thin_out(strangers: list[SakuraCard], room: int, usual: int, rng: Rng) -> None:
    while usual and len(strangers) > room > 0:
        index = rng.below(len(strangers))
        if not (usual >> strangers[index].number) & 1 or rng.below(LEANING) == 0:
            strangers.pop(index)


def _filled(pile: list[SakuraCard], size: int, strangers: list[SakuraCard], rng: Rng) -> list[SakuraCard]:
    while len(pile) < size:
        piles.insert_in_order(pile, rng.take(strangers))
    return pile
