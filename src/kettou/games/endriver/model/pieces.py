# Compiled by mypyc.
"""Cards in their places, as effects see them. Stars are counted in halves, and ranks from 0."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from kettou.core.engine.notes import Piece
from kettou.games.endriver.model.cards import LOST_WHILE_HIDDEN, EndRiverCard

ZONES: Final = ("field", "hand", "deck", "firepower", "standby", "environment", "equipment", "playing", "nowhere")
FIELD: Final = 0
HAND: Final = 1
DECK: Final = 2
FIREPOWER: Final = 3
STANDBY: Final = 4
ENVIRONMENT_ZONE: Final = 5
WORN: Final = 6
PLAYING: Final = 7
NOWHERE: Final = 8  # where new cards come from, and banished ones go
# Only a selector names these.
FIELD_AND_ENVIRONMENT: Final = 9
THIS_EQUIPMENT: Final = 10

# How a unit lies, one bit each. Both players can see all of them.
HIDDEN: Final = 1 << 0
FACE_UP: Final = 1 << 1
HAS_EQUIPMENT: Final = 1 << 2
LEADING: Final = 1 << 3
IN_BATTLE_ZONE: Final = 1 << 4
IS_BOOSTED: Final = 1 << 5
IS_WEAKENED: Final = 1 << 6
IS_PROMOTED: Final = 1 << 7

# What can be measured or compared.
BY_POWER: Final = 0
BY_STARS: Final = 1
BY_COST: Final = 2
BY_RANK: Final = 3
BY_BASE_POWER: Final = 4
BY_BOOST: Final = 5
BY_NAME: Final = 6
BY_CLASS: Final = 7
BY_TIER: Final = 8
BY_KIND: Final = 9
BY_FACTION: Final = 10

NO_UNIT: Final = -1
ANYWHERE: Final = -1
HIDDEN_HALF_STARS: Final = 1
NO_CARDS: Final[list[EndRiverCard]] = []


def is_secret(zone: int) -> bool:
    return HAND <= zone <= FIREPOWER


def unit_holder(serial: int) -> str:
    return f"unit {serial}"


@mypyc_attr(acyclic=True)
class Unit(Piece):
    def __init__(self, card: EndRiverCard, seat: int, serial: int, leading: bool, hidden: bool) -> None:
        self.card = card
        self.seat = seat
        self.serial: i64 = serial  # its order of arrival, by which a waiting effect finds it in any clone
        self.leading = leading
        self.hidden = hidden
        self.revealed = False  # turned up for scoring, when the rules still treat it as hidden
        self.rank: i64 = 0
        self.boost: i64 = 0
        self.equipment = NO_CARDS  # replaced, never edited
        self.gained: i64 = 0  # traits that effects have given it
        self.lost: i64 = 0
        self.has_left = False
        self.remains: PileCard | None = None  # its card once it has left, if an effect could ask for that

    def clone(self) -> Unit:
        twin = Unit(self.card, self.seat, self.serial, self.leading, self.hidden)
        twin.revealed = self.revealed
        twin.rank = self.rank
        twin.boost = self.boost
        twin.equipment = self.equipment
        twin.gained = self.gained
        twin.lost = self.lost
        return twin

    def traits(self) -> int:
        return self.own_traits()

    def own_traits(self) -> i64:
        """`traits()`, as the machine's own number."""
        traits = (self.card.traits & ~self.lost) | self.gained
        return traits & ~i64(LOST_WHILE_HIDDEN) if self.hidden else traits

    def ways(self) -> int:
        ways = (HIDDEN if self.hidden else FACE_UP) | (LEADING if self.leading else IN_BATTLE_ZONE)
        ways |= IS_BOOSTED if self.boost > 0 else IS_WEAKENED if self.boost < 0 else 0
        return ways | (HAS_EQUIPMENT if self.equipment else 0) | (IS_PROMOTED if self.rank else 0)

    def is_open(self) -> bool:
        return not self.hidden or self.revealed

    def holder(self) -> str:
        return unit_holder(self.serial)

    def is_same(self, other: Piece) -> bool:
        if isinstance(other, Keepsake):
            return other.zone == FIELD and other.serial == self.serial
        return isinstance(other, Unit) and other.serial == self.serial

    def half_stars(self) -> i64:
        """With its equipment's."""
        if self.hidden:
            return HIDDEN_HALF_STARS
        stars = self.card.stars
        for item in self.equipment:
            stars += item.stars
        return 2 * stars


@mypyc_attr(acyclic=True)
class PileCard(Piece):
    """Any card but a unit on the table. One is made whenever an effect looks, and no state keeps it."""

    def __init__(self, card: EndRiverCard, seat: int, zone: int, place: int = ANYWHERE) -> None:
        self.card = card
        self.seat = seat
        self.zone = zone
        self.place = place  # its index in a deck or in firepower
        self.is_shown = not is_secret(zone)
        self.serial = NO_UNIT  # of the unit that carries it, or that it has just been
        self.power = card.power[0] if card.power else 0  # as it left the table, if it has just been a unit

    def traits(self) -> int:
        return self.card.traits

    def is_open(self) -> bool:
        return self.is_shown

    def holder(self) -> str:
        return "" if self.serial == NO_UNIT or self.zone == WORN else unit_holder(self.serial)

    def is_same(self, other: Piece) -> bool:
        if isinstance(other, Keepsake):
            is_it = other.place == self.place if other.card is None else other.card is self.card
            return is_it and other.seat == self.seat and other.zone == self.zone
        if not isinstance(other, PileCard) or other.seat != self.seat or other.zone != self.zone:
            return False
        return other.card is self.card and other.place == self.place


@mypyc_attr(acyclic=True)
class Keepsake(Piece):
    """What a waiting effect knows of a card. Clones and samples share it, so it names only a card that is open."""

    def __init__(self, seat: int, zone: int, card: EndRiverCard | None, place: int, serial: int, power: int) -> None:
        self.seat = seat
        self.zone = zone
        self.card = card
        self.place = place
        self.serial = serial
        self.power = power


class Clue:
    """A viewer knows that a copy of a card is in one of some secret zones of a side, and perhaps just where."""

    def __init__(self, viewer: int, seat: int, card: EndRiverCard, zones: int, place: int) -> None:
        self.viewer = viewer  # a seat, or `SPECTATOR` for what is public
        self.seat = seat
        self.card = card
        self.zones = zones  # a bit for each; `FIELD` means a hidden unit
        self.place = place  # an index in a deck or in firepower, or a hidden unit's serial; or `ANYWHERE`

    def elsewhere(self, zones: int, place: int) -> Clue:
        return Clue(self.viewer, self.seat, self.card, zones, place)
