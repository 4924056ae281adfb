"""Decks: which are legal, the starters, and how they are read and written."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, islice

from kettou.core.decks.aliases import card_index
from kettou.core.decks.deck import Deck
from kettou.core.decks.dialect import Dialect
from kettou.core.decks.format import DeckFormat, DeckReading, Filter, Section
from kettou.core.decks.listing import DeckList
from kettou.core.decks.lists import MAX_PROBLEMS, ListReader
from kettou.core.engine.state import Json
from kettou.core.errors import InvalidInput, Problem, invalid, quoted, unknown
from kettou.core.input.spelling import Index, spellings, tidy
from kettou.core.text import Joined, Text, msg, plural
from kettou.games.endriver.formats import browsing
from kettou.games.endriver.model.cards import TOKEN, EndRiverCard
from kettou.games.endriver.model.pack import EndRiverPack

ADVISED_SIZE = 25

HEADINGS = (
    "end river salute endriver 末日川 faction unit units environment environments resource resources equipment "
    "gold silver bronze melee midrange artillery leader leaders star stars "
    "陣營 阵营 勢力 势力 陣営 單位 单位 作戰單位 作战单位 ユニット 環境 环境 資源 资源 裝備 装备 装備 "
    "金 銀 银 銅 铜 金卡 銀卡 银卡 銅卡 铜卡 英雄 菁英 小兵 近戰 近战 中程 遠攻 远攻"
)


@lru_cache(maxsize=32)
def deck_format(pack: EndRiverPack) -> DeckFormat:
    return EndRiverDecks(pack)


class EndRiverDecks(DeckFormat):
    group_count = 1

    def __init__(self, pack: EndRiverPack) -> None:
        self.pack = pack
        self.smallest = pack.rules.smallest_deck
        self.card_names = {card.id: card.name for card in pack.cards}
        self.group_names = {id: faction.name for id, faction in pack.factions.items()}
        cards = card_index(
            {card.id: spellings(card.name) for card in pack.cards}, {card.id: card.aliases for card in pack.cards}
        )
        factions = Index({id: spellings(faction.name) for id, faction in pack.factions.items()})
        self.reader = ListReader(Dialect("endriver", cards, factions, HEADINGS))
        self.copies = {card.id: card.copies for card in pack.cards}
        self.starters = {name: deck_of(cards) for name, cards in pack.starters.items()}
        self._starter_names = Index(dict.fromkeys(self.starters, ()))

    def starter_in(self, text: str) -> Deck | None:
        """By its own name, or by its faction's in any language."""
        if text in self.starters:
            return self.starters[text]
        name = _only_line(text)
        named = [self.starters[id] for id in self._starter_names.find(name)]
        factions = self.reader.dialect.groups.find(name)
        return next(iter(named or [deck for deck in self.starters.values() if deck.groups[0] in factions]), None)

    def reading(self, text: str) -> DeckReading:
        name = _only_line(text)
        is_one_word = name.replace("-", "").isalnum()
        if is_one_word and not self.starter_in(text) and not self.reader.dialect.cards.nearest(name, 0.7):
            listing = self.reader.scan(name)
            if (listing.problems and not listing.recognised) or self._starter_names.nearest(name, 0.7):
                raise invalid(unknown(msg("starter deck"), name, self.starters))
        return super().reading(text)

    def assemble(self, listing: DeckList) -> Deck:
        cards = self.in_order(listing.counts, self.pack.rules.largest_deck)
        factions = Counter(faction for id in cards if (faction := self.pack.by_id[id].faction))
        return Deck(tuple([faction for faction, _ in factions.most_common(1)] or list(listing.groups)[:1]), cards)

    def faults(self, deck: Deck) -> list[Text]:
        return deck_faults(self.pack, deck)

    def cards_of(self, groups: tuple[str, ...]) -> list[str]:
        return [card.id for card in self.pack.cards if card.faction in groups and not card.traits & TOKEN]

    def sections(self, deck: Deck) -> list[Section]:
        return [Section(deck.groups[0] if deck.groups else None, list(deck.cards))]

    def filters(self) -> list[Filter]:
        return browsing.filters(self.pack)

    def chart(self, deck: Deck) -> Json:
        return browsing.chart(self.pack, deck)


def _only_line(text: str) -> str:
    """What may be a starter's name. In brackets, a faction's name is a deck of no cards yet."""
    name = tidy(text[:200])
    return name if len(text) < 200 and len(name.splitlines()) == 1 and not name.startswith("[") else ""


def legal_deck(pack: EndRiverPack, counts: Mapping[str, int]) -> Deck:
    if faults := _faults(pack, counts):
        raise InvalidInput(*faults)
    return deck_of([card for card in pack.cards for _ in range(counts.get(card.id, 0))])


def deck_of(cards: list[EndRiverCard]) -> Deck:
    return Deck((cards[0].faction or "",), tuple(card.id for card in cards))


def cards_of(pack: EndRiverPack, deck: Deck) -> list[EndRiverCard]:
    by_id = pack.by_id
    return [by_id[card] for card in deck.cards]


def deck_faults(pack: EndRiverPack, deck: Deck) -> list[Text]:
    faults = [fault.why for fault in _faults(pack, Counter(deck.cards))]
    if not faults and deck.groups != (faction := pack.by_id[deck.cards[0]].faction,):
        faults.append(
            msg("its cards are of {faction}, not {given}", faction=faction, given=quoted(" ".join(deck.groups)))
        )
    return faults


def _faults(pack: EndRiverPack, counts: Mapping[str, int]) -> list[Problem]:
    """One that is a single card's has its id for a place."""
    strangers = [id for id in counts if id not in pack.by_id]
    faults = [unknown(msg("card"), id, pack.by_id) for id in strangers[:MAX_PROBLEMS]]
    cards = [card for card in pack.cards if card.id in counts]
    size, rules = sum(counts.values()), pack.rules
    if size < rules.smallest_deck:
        too_few = msg("a deck needs at least {least} cards; this has {n}", least=rules.smallest_deck, n=size)
        faults.append(
            plural(
                "{fault}, so {n} is missing", "{fault}, so {n} are missing", rules.smallest_deck - size, fault=too_few
            )
        )
    if size > rules.largest_deck:
        faults.append(msg("a deck may hold at most {most} cards; this has {n}", most=rules.largest_deck, n=size))
    factions = [faction.name for id, faction in pack.factions.items() if any(card.faction == id for card in cards)]
    if len(factions) > 1:
        faults.append(msg("a deck is of one faction; this mixes {factions}", factions=Joined(factions)))
    problems = [Problem((), fault) for fault in faults]
    for card in cards:
        if card.traits & TOKEN:
            problems.append(Problem((card.id,), msg("{card} is a token, which no deck holds", card=card.name)))
            continue
        if card.faction is None:
            problems.append(Problem((card.id,), msg("{card} belongs to no faction", card=card.name)))
        problems += [Problem((card.id,), fault) for fault in copy_faults(card, counts[card.id])]
    return problems


def copy_faults(card: EndRiverCard, count: int) -> list[Text]:
    too_many = plural(
        "a deck may hold {n} copy of {card}; this has {count}",
        "a deck may hold {n} copies of {card}; this has {count}",
        card.copies,
        card=card.name,
        count=count,
    )
    return [too_many] if count > card.copies else []


def add_missing_starters(pack: EndRiverPack) -> None:
    """Gives a faction with no deck list one of each card, then further copies until the deck is big enough."""
    rules = pack.rules
    served = {cards[0].faction for cards in pack.starters.values()}
    for faction in pack.factions.values():
        if faction.id in served or faction.id in pack.starters:
            continue
        size = min(max(ADVISED_SIZE, rules.smallest_deck, len(faction.cards)), rules.largest_deck)
        usual = (card for copy in range(size) for card in faction.cards if copy < card.usual_copies)
        further = (card for copy in range(size) for card in faction.cards if card.usual_copies <= copy < card.copies)
        layers = chain(usual, further)
        cards = sorted(islice(layers, size), key=lambda card: card.index)
        if len(cards) >= rules.smallest_deck:
            pack.starters[faction.id] = cards
    # The first is the default deck, which stays the first faction's even when that one's list was made here.
    order = [*pack.factions, None]
    pack.starters = dict(sorted(pack.starters.items(), key=lambda starter: order.index(starter[1][0].faction)))


def chosen_cards(pack: EndRiverPack, deck: Deck | None) -> list[EndRiverCard]:
    """A seat's cards: the deck that it brought, or the pack's first starter."""
    if deck is not None:
        return cards_of(pack, deck)
    for starter in pack.starters.values():
        return starter
    raise invalid(msg("no faction of this pack has enough cards for a deck of {n}", n=pack.rules.smallest_deck), "pack")
