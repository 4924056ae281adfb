"""The cards that a position leaves unknown, and those that it says the other player has seen."""

from collections.abc import Collection, Mapping

from kettou.core.engine.rng import Rng
from kettou.core.errors import invalid
from kettou.core.text import msg
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.memory import COVERED, DECK, HAND, Hidden, Shifted
from kettou.games.sakura.model.state import Player

PLACES = {"hand": HAND, "covered": COVERED, "deck": DECK}

Piles = Mapping[str, list[str | None]]


def filled(
    piles: Piles, cards: list[SakuraCard], placed: Collection[str], seen: Collection[str], rng: Rng
) -> dict[str, list[str]]:
    """These piles, with one of `cards` for each unknown. Those that were seen and lie nowhere else are sure to come."""
    spare = [card.id for card in cards if not card.extra and card.id not in placed]
    drawn, strangers = [id for id in spare if id in seen], [id for id in spare if id not in seen]
    wanted = sum(pile.count(None) for pile in piles.values())
    if len(drawn) > wanted:
        why = msg(
            "the seen cards that are in no pile number {n}, and the unknown only {room}", n=len(drawn), room=wanted
        )
        raise invalid(why, "seen")
    if wanted > len(spare):
        why = msg(
            "the unknown cards number {n}, and this player's goddesses have only {left} left", n=wanted, left=len(spare)
        )
        raise invalid(why, next(name for name, pile in piles.items() if None in pile))
    drawn += [rng.take(strangers) for _ in range(wanted - len(drawn))]
    return {name: [id or rng.take(drawn) for id in pile] for name, pile in piles.items()}


def remember(player: Player, given: Piles, seen: Collection[str]) -> None:
    """Lets the opponent know of each seen card: in its pile if the position gave one, or else among the unknown."""
    cards = [card for card in player.pool.cards if card.id in seen and not card.extra]
    for card in cards:
        player.shown |= 1 << card.number
    listed = {id: PLACES[name] for name in PLACES for id in given[name]}
    loose = [card for card in cards if card.id not in listed and player.pile_holding(card) in PLACES.values()]
    if loose:
        # As if every unknown card had been in the deck, and the other piles were dealt from it.
        size = sum(given[name].count(None) for name in PLACES)
        for card in loose:
            player.memory = Hidden(player.memory, card.number, DECK)
        for dealt, place in enumerate(PLACES[name] for name in ("hand", "covered") for id in given[name] if id is None):
            player.memory = Shifted(player.memory, DECK, place, size - dealt)
    for card in cards:
        if card.id in listed:
            player.memory = Hidden(player.memory, card.number, listed[card.id])
