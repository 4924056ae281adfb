# Compiled by mypyc.
"""What a player's opponent can tell about where that player's hidden normal cards are.

Play only notes each public step, which is cheap. When someone asks, the notes are worked through into every
*layout* that fits them, each with its likelihood. A layout has one hex digit for each card that the player could
own, giving its place; 0 is a card that is in the open or has never been shown.
"""

from __future__ import annotations

from typing import Final

HAND: Final = 1
COVERED: Final = 2
DECK: Final = 3  # anywhere in its shuffled part
IN_TRANSIT: Final = 4
# A card put on top of the deck or under it keeps a place of its own until the next shuffle.
FIRST_PIN: Final = 5
LAST_PIN: Final = 15

# A real deck stays far below this. Past it, which takes an oversized position, cards are forgotten.
MAX_LAYOUTS: Final = 6000

Layouts = dict[int, float]


def place_of(layout: int, card: int) -> int:
    return (layout >> (4 * card)) & 15


def _with(layout: int, card: int, place: int) -> int:
    return layout + ((place - place_of(layout, card)) << (4 * card))


def count_at(layout: int, place: int) -> int:
    count = 0
    while layout:
        if layout & 15 == place:
            count += 1
        layout >>= 4
    return count


def _add(layouts: Layouts, layout: int, weight: float) -> None:
    layouts[layout] = layouts.get(layout, 0.0) + weight


def _chance_in(layout: int, card: int, place: int, size: int) -> float:
    """How well a layout agrees with this card being among the `size` cards of a place."""
    known = place_of(layout, card)
    if known:
        return 1.0 if known == place else 0.0
    return (size - count_at(layout, place)) / size


class Memory:
    """One note, and through `earlier` all before it. Its meaning never changes, so clones share it."""

    def __init__(self, earlier: Memory | None) -> None:
        self.earlier = earlier
        self.worked_out: Layouts | None = None
        self.agreed = -1

    def update(self, layout: int, weight: float, after: Layouts) -> None:
        raise NotImplementedError

    def layouts(self) -> Layouts:
        notes: list[Memory] = []
        note: Memory | None = self
        layouts: Layouts = {0: 1.0}
        while note is not None:
            # Read in this order, a note that another thread has just worked out is still whole.
            earlier, worked_out = note.earlier, note.worked_out
            if worked_out is not None:
                layouts = worked_out
                break
            notes.append(note)
            note = earlier
        while notes:
            layouts = notes.pop().applied_to(layouts)
            forgotten = 0
            while len(layouts) > MAX_LAYOUTS:
                layouts = Hidden(None, forgotten, 0).applied_to(layouts)
                forgotten += 1
        self.worked_out = layouts
        self.earlier = None
        return layouts

    def applied_to(self, before: Layouts) -> Layouts:
        after: Layouts = {}
        for layout, weight in before.items():
            self.update(layout, weight, after)
        return after

    def certain(self) -> int:
        """The layout of just those cards whose place is the same in every layout."""
        if self.agreed < 0:
            layouts = self.layouts()
            first = next(iter(layouts))
            differing = 0
            for layout in layouts:
                differing |= layout ^ first
            card = 0
            while differing:
                if differing & 15:
                    first = _with(first, card, 0)
                differing >>= 4
                card += 1
            self.agreed = first
        return self.agreed


class Hidden(Memory):
    """A card in plain sight went to a hidden place."""

    def __init__(self, earlier: Memory | None, card: int, place: int) -> None:
        super().__init__(earlier)
        self.card = card
        self.place = place

    def update(self, layout: int, weight: float, after: Layouts) -> None:
        _add(after, _with(layout, self.card, self.place), weight)


class Revealed(Memory):
    """A card came into plain sight from a place that held `size`."""

    def __init__(self, earlier: Memory, card: int, place: int, size: int) -> None:
        super().__init__(earlier)
        self.card = card
        self.place = place
        self.size = size

    def update(self, layout: int, weight: float, after: Layouts) -> None:
        chance = _chance_in(layout, self.card, self.place, self.size)
        if chance > 0.0:
            _add(after, _with(layout, self.card, 0), weight * chance)


class Shifted(Memory):
    """One of the `size` cards in a place went to another, unseen."""

    def __init__(self, earlier: Memory, source: int, target: int, size: int) -> None:
        super().__init__(earlier)
        self.source = source
        self.target = target
        self.size = size

    def update(self, layout: int, weight: float, after: Layouts) -> None:
        strangers, card, rest = self.size, 0, layout
        while rest:
            if rest & 15 == self.source:
                _add(after, _with(layout, card, self.target), weight / self.size)
                strangers -= 1
            rest >>= 4
            card += 1
        if strangers:
            _add(after, layout, weight * strangers / self.size)


class Shuffled(Memory):
    """Every hidden card outside the hand was shuffled into the deck, and so were those with a bit in `discarded`."""

    def __init__(self, earlier: Memory, discarded: int) -> None:
        super().__init__(earlier)
        self.discarded = discarded

    def update(self, layout: int, weight: float, after: Layouts) -> None:
        card, rest = 0, layout
        while rest or self.discarded >> card:
            if rest & 15 > HAND or (self.discarded >> card) & 1:
                layout = _with(layout, card, DECK)
            rest >>= 4
            card += 1
        _add(after, layout, weight)


class DeckShuffled(Memory):
    """The deck was shuffled by itself."""

    def update(self, layout: int, weight: float, after: Layouts) -> None:
        card, rest = 0, layout
        while rest:
            if rest & 15 > DECK:
                layout = _with(layout, card, DECK)
            rest >>= 4
            card += 1
        _add(after, layout, weight)


class OneOf(Memory):
    """A move proved that at least one of these cards is in a place that holds `size`."""

    def __init__(self, earlier: Memory, cards: list[int], place: int, size: int) -> None:
        super().__init__(earlier)
        self.cards = cards
        self.place = place
        self.size = size

    def update(self, layout: int, weight: float, after: Layouts) -> None:
        if any(place_of(layout, card) == self.place for card in self.cards):
            _add(after, layout, weight)
            return
        for card in self.cards:
            chance = _chance_in(layout, card, self.place, self.size)
            if chance > 0.0:
                _add(after, _with(layout, card, self.place), weight * chance / len(self.cards))


def summed_up(layouts: Layouts) -> Memory:
    memory = Memory(None)
    memory.worked_out = layouts
    return memory


NOTHING_SEEN: Final = summed_up({0: 1.0})
