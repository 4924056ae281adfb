# Compiled by mypyc.
"""The easy bot's rough prices for cards, from what they do."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Final

from kettou.core.engine.state import SEATS
from kettou.games.sakura.ai.traits import FaceTraits, gap_to
from kettou.games.sakura.model.cards import ATTACK, ENHANCEMENT, Face, SakuraCard
from kettou.games.sakura.model.pack import Pool, SakuraPack
from kettou.games.sakura.model.state import SakuraState
from kettou.games.sakura.model.strikes import DASH, Strike

FARTHEST: Final = 12
# What is left of an attack's worth, for each step that the distance is off its range.
SHARE_A_STEP: Final = 0.72
COUNTER: Final = 0.5
LASTING: Final = 1.0
MOST_HOARDED: Final = 8


def _power(strike: Strike) -> float:
    """The defender takes whichever hurts less, unless their aura is too thin for it."""
    on_aura, on_life = 0.7 * strike.aura, 1.7 * strike.life
    if strike.aura == DASH or strike.life == DASH:
        return max(on_aura, on_life)
    return 0.7 * min(on_aura, on_life) + 0.3 * max(on_aura, on_life)


def stock_of(state: SakuraState, seat: int) -> float:
    """What a player's counters and lasting effects are worth, in vigor. A large hoard is worth no more."""
    stock = 0.0
    for name, count in state.notes.counters.get(SEATS[seat], {}).items():
        stock += COUNTER * state.cards.counter_worths.get(name, 0.0) * min(count, MOST_HOARDED)
    for each in state.notes.lingering:
        stock += LASTING if each.seat == seat else 0.0
    return stock


class Appraisal:
    def __init__(self, card: SakuraCard, face: Face) -> None:
        traits = FaceTraits(card, face)
        self.utility = 0.0
        for name, amount in traits.general.items():
            self.utility += traits.worths.get(name, 0.0) * amount
        self.power = 0.0
        self.reach = [0.0] * (FARTHEST + 1)  # the worth of its attacks, at each distance
        for strike, odds in traits.strikes:
            power = odds * _power(strike) * (0.5 if face.requires or card.kind != ATTACK else 1.0)
            self.power += power
            for distance in range(FARTHEST + 1):
                self.reach[distance] += power * SHARE_A_STEP ** abs(gap_to(strike, distance))
        self.lasting = self.power + self.utility if card.kind == ENHANCEMENT else 0.0
        # A deck has no room for an attack that is seldom in range.
        self.in_deck = [
            ((reach * reach / self.power if self.power else 0.0) + self.utility)
            * (0.6 if card.full_power else 1.0)
            / (1.0 + 0.15 * card.cost)
            + (0.3 if card.reaction else 0.0)
            for reach in self.reach
        ]


class Appraisals:
    def __init__(self, pack: SakuraPack) -> None:
        self.by_card = [[Appraisal(card, face) for face in card.faces] for card in pack.cards]
        self.rules = pack.rules
        self.usual_decks: dict[Pool, int] = {}

    def first_face(self, card: SakuraCard) -> Appraisal:
        return self.by_card[card.index][0]

    def of(self, state: SakuraState, card: SakuraCard) -> Appraisal:
        return self.by_card[card.index][state.side_of(card)]

    def usual_deck(self, pool: Pool) -> int:
        """A bit for each card of a deck that is built around the distance at which these goddesses hit hardest."""
        if pool not in self.usual_decks:
            distances = range(min(self.rules.distance, FARTHEST) + 1)
            home = max([(self._reach(pool, distance), distance) for distance in distances])[1]
            normals, specials = self._best(pool.normals, home), self._best(pool.specials, home)
            numbers = normals[: self.rules.normals] + specials[: self.rules.specials]
            self.usual_decks[pool] = sum([1 << number for number in numbers])
        return self.usual_decks[pool]

    def _reach(self, pool: Pool, distance: int) -> float:
        return math.fsum([self.first_face(card).reach[distance] for card in pool.cards])

    def _best(self, cards: list[SakuraCard], distance: int) -> list[int]:
        ranked = sorted([(-self.first_face(card).in_deck[distance], card.number) for card in cards if not card.extra])
        return [number for _, number in ranked]


@lru_cache(maxsize=32)
def appraisals_of(pack: SakuraPack) -> Appraisals:
    return Appraisals(pack)
