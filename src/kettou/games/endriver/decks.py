"""Decks: which are legal, the starters, and plain lists."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import islice

from kettou.core.errors import InvalidInput, Problem, invalid, quoted, unknown
from kettou.core.game import Deck
from kettou.core.text import Joined, Text, msg, plural
from kettou.games.endriver.cards import Card, EndRiverPack

ADVISED_SIZE = 25
MAX_LINES_REPORTED = 20

_LINE = re.compile(r"(?:(\d{1,6})\s+)?(.+)")


def read_deck(pack: EndRiverPack, text: str) -> Deck:
    """A starter by its name, or a list with one `2 card-id` to a line."""
    name = text.strip().lower()
    if starter := pack.starters.get(text.strip()) or pack.starters.get(name):
        return deck_of(starter)
    if len(name.split()) == 1:
        raise invalid(unknown(msg("starter deck"), name, pack.starters))
    counts = Counter[str]()
    problems = []
    for number, line in enumerate(text.splitlines(), 1):
        if found := _LINE.fullmatch(line.strip()):
            count, card = found.groups("1")
            counts[card] += int(count)
            if card not in pack.by_id:
                why = unknown(msg("card"), card, pack.by_id)
                problems.append(Problem((), msg("line {n}: {why}", n=number, why=why)))
                if len(problems) == MAX_LINES_REPORTED:
                    break
    if problems:
        raise InvalidInput(*problems)
    return legal_deck(pack, +counts)


def legal_deck(pack: EndRiverPack, counts: Mapping[str, int]) -> Deck:
    if faults := _faults(pack, counts):
        raise InvalidInput(*(Problem((), fault) for fault in faults))
    return deck_of([card for card in pack.cards for _ in range(counts.get(card.id, 0))])


def deck_of(cards: list[Card]) -> Deck:
    return Deck((cards[0].faction or "",), tuple(card.id for card in cards))


def cards_of(pack: EndRiverPack, deck: Deck) -> list[Card]:
    by_id = pack.by_id
    return [by_id[card] for card in deck.cards]


def deck_faults(pack: EndRiverPack, deck: Deck) -> list[Text]:
    faults = _faults(pack, Counter(deck.cards))
    if not faults and deck.groups != (faction := pack.by_id[deck.cards[0]].faction,):
        faults.append(
            msg("its cards are of {faction}, not {given}", faction=faction, given=quoted(" ".join(deck.groups)))
        )
    return faults


def _faults(pack: EndRiverPack, counts: Mapping[str, int]) -> list[Text]:
    strangers = [id for id in counts if id not in pack.by_id]
    faults = [unknown(msg("card"), id, pack.by_id) for id in strangers[:MAX_LINES_REPORTED]]
    cards = [card for card in pack.cards if card.id in counts]
    size, rules = sum(counts.values()), pack.rules
    if size < rules.smallest_deck:
        faults.append(msg("a deck needs at least {least} cards; this has {n}", least=rules.smallest_deck, n=size))
    if size > rules.largest_deck:
        faults.append(msg("a deck may hold at most {most} cards; this has {n}", most=rules.largest_deck, n=size))
    factions = [faction.name for id, faction in pack.factions.items() if any(card.faction == id for card in cards)]
    if len(factions) > 1:
        faults.append(msg("a deck is of one faction; this mixes {factions}", factions=Joined(factions)))
    for card in cards:
        if card.faction is None:
            faults.append(msg("{card} belongs to no faction", card=card.name))
        if counts[card.id] > card.copies:
            faults.append(
                plural(
                    "a deck may hold {n} copy of {card}; this has {count}",
                    "a deck may hold {n} copies of {card}; this has {count}",
                    card.copies,
                    card=card.name,
                    count=counts[card.id],
                )
            )
    return faults


def add_missing_starters(pack: EndRiverPack) -> None:
    """Gives a faction with no deck list one of each card, then further copies until the deck is big enough."""
    rules = pack.rules
    served = {cards[0].faction for cards in pack.starters.values()}
    for faction in pack.factions.values():
        if faction.id in served or faction.id in pack.starters:
            continue
        size = min(max(ADVISED_SIZE, rules.smallest_deck, len(faction.cards)), rules.largest_deck)
        layers = (card for copy in range(size) for card in faction.cards if copy < card.copies)
        cards = sorted(islice(layers, size), key=lambda card: card.index)
        if len(cards) >= rules.smallest_deck:
            pack.starters[faction.id] = cards


def chosen_cards(pack: EndRiverPack, deck: Deck | None) -> list[Card]:
    """A seat's cards: the deck that it brought, or the pack's first starter."""
    if deck is not None:
        return cards_of(pack, deck)
    for starter in pack.starters.values():
        return starter
    raise invalid(msg("no faction of this pack has enough cards for a deck of {n}", n=pack.rules.smallest_deck), "pack")
