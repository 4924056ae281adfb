"""Decks: which are legal, and how they are read and written."""

from collections import Counter
from functools import lru_cache

from kettou.core.decks.deck import Deck
from kettou.core.decks.format import DeckFormat, Filter, Section
from kettou.core.decks.listing import DeckList
from kettou.core.decks.lists import ListReader
from kettou.core.engine.state import Json
from kettou.core.errors import invalid, unknown
from kettou.core.text import Joined, Text, msg, plural
from kettou.games.sakura.formats import browsing
from kettou.games.sakura.formats.codes import read_code, write_code
from kettou.games.sakura.formats.dialect import PLAYERS_EDITION, dialect_of
from kettou.games.sakura.model.pack import SakuraPack

GODDESSES = 2
LARGEST_DRAFT = 1000


@lru_cache(maxsize=32)
def deck_format(pack: SakuraPack) -> DeckFormat:
    return SakuraDecks(pack)


class SakuraDecks(DeckFormat):
    group_count = GODDESSES
    edition_of_codes = PLAYERS_EDITION

    def __init__(self, pack: SakuraPack) -> None:
        self.pack = pack
        self.edition = pack.rules.edition
        self.smallest = pack.rules.normals + pack.rules.specials
        self.starters = {}
        self.copies = {card.id: 0 if card.extra else 1 for card in pack.cards}
        self.card_names = {card.id: card.name for card in pack.cards}
        self.group_names = {goddess.id: goddess.name for goddess in pack.goddesses}
        self.reader = ListReader(dialect_of(pack))

    def cards_of(self, groups: tuple[str, ...]) -> list[str]:
        return [card.id for card in self.pack.deck_cards if card.goddess in groups]

    def draft_moves(self, groups: tuple[str, ...]) -> list[str]:
        return [f"pick {goddess}" for goddess in groups]

    def assemble(self, listing: DeckList) -> Deck:
        cards = self.in_order(listing.counts, LARGEST_DRAFT)
        if listing.code:
            deck = read_code(self.pack, listing.code.value)
            if cards and cards != deck.cards:
                raise invalid(msg("the code and the cards listed are different decks; keep one or the other"))
            return deck
        # One goddess can fill a deck by herself. Then only a heading can name the other.
        named = {self.pack.cards_by_id[id].goddess for id in cards}
        if len(named) < GODDESSES:
            named.update(listing.groups)
        return Deck(tuple(goddess.id for goddess in self.pack.goddesses if goddess.id in named), cards)

    def faults(self, deck: Deck) -> list[Text]:
        pack = self.pack
        strangers = [
            unknown(msg("goddess"), id, pack.goddesses_by_id)
            for id in deck.groups[:10]
            if id not in pack.goddesses_by_id
        ]
        strangers += [
            unknown(msg("card"), id, pack.cards_by_id) for id in deck.cards[:20] if id not in pack.cards_by_id
        ]
        if strangers:
            return strangers
        cards = [pack.cards_by_id[id] for id in deck.cards if id in pack.cards_by_id]
        specials = sum(card.special for card in cards)
        faults = self._goddess_faults(deck)
        for card, count in Counter(cards).items():
            if card.goddess not in deck.groups:
                goddess = pack.goddesses_by_id[card.goddess].name
                faults.append(msg("{card} is {goddess}'s, who is not in this deck", card=card.name, goddess=goddess))
            if card.extra:
                faults.append(msg("{card} is an extra card, so it starts outside the deck", card=card.name))
            if count > 1:
                faults.append(msg("a deck may hold {card} only once; this has it {n} times", card=card.name, n=count))
        faults += normal_faults(len(deck.cards) - specials, pack.rules.normals)
        return faults + special_faults(specials, pack.rules.specials)

    def is_to_be_built(self, deck: Deck) -> bool:
        known = set(deck.groups) & self.group_names.keys()
        return not deck.cards and len(known) == len(deck.groups) == GODDESSES

    def _goddess_faults(self, deck: Deck) -> list[Text]:
        names = [self.pack.goddesses_by_id[id].name for id in dict.fromkeys(deck.groups)]
        if len(deck.groups) > GODDESSES:
            return [msg("too many goddesses: a deck has two, and this has {names}", names=Joined(names))]
        if len(names) == 1:
            return [
                msg(
                    "a second goddess is missing: name one beside {name}, even if you take none of her cards",
                    name=names[0],
                )
            ]
        return [] if names else [msg("two goddesses are missing")]

    def sections(self, deck: Deck) -> list[Section]:
        by_id = self.pack.cards_by_id
        return [
            Section(goddess.id, [id for id in deck.cards if by_id[id].goddess == goddess.id])
            for goddess in self.pack.goddesses
            if goddess.id in deck.groups or any(by_id[id].goddess == goddess.id for id in deck.cards)
        ]

    def filters(self) -> list[Filter]:
        return browsing.filters(self.pack)

    def chart(self, deck: Deck) -> Json:
        return browsing.chart(self.pack, deck)

    def code(self, deck: Deck) -> str | None:
        return None if self.faults(deck) else write_code(self.pack, deck)


def normal_faults(held: int, needed: int) -> list[Text]:
    if held < needed:
        return [
            plural(
                "{n} normal card is missing: a deck has {needed}, and this has {held}",
                "{n} normal cards are missing: a deck has {needed}, and this has {held}",
                needed - held,
                needed=needed,
                held=held,
            )
        ]
    if held > needed:
        return [
            plural(
                "{n} normal card too many: a deck has {needed}, and this has {held}",
                "{n} normal cards too many: a deck has {needed}, and this has {held}",
                held - needed,
                needed=needed,
                held=held,
            )
        ]
    return []


def special_faults(held: int, needed: int) -> list[Text]:
    if held < needed:
        return [
            plural(
                "{n} special card is missing: a deck has {needed}, and this has {held}",
                "{n} special cards are missing: a deck has {needed}, and this has {held}",
                needed - held,
                needed=needed,
                held=held,
            )
        ]
    if held > needed:
        return [
            plural(
                "{n} special card too many: a deck has {needed}, and this has {held}",
                "{n} special cards too many: a deck has {needed}, and this has {held}",
                held - needed,
                needed=needed,
                held=held,
            )
        ]
    return []
