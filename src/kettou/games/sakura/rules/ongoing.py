# Compiled by mypyc.
"""Ongoing effects: which apply now, and what they make of the distance."""

from typing import Final

from kettou.core.engine.ops import all_hold
from kettou.games.sakura.model.cards import Face
from kettou.games.sakura.model.state import Enhancement, Play, SakuraState

# Exemptions that the shared rules ask after.
ADDS_TO_DISTANCE: Final = "adds to distance"
ARROWS_REVERSED: Final = "arrows reversed"
COVERED_ARROWS_TWO_WAY: Final = "covered arrows two-way"
DISTANCE_HELD: Final = "distance held"


def applies(state: SakuraState, enhancement: Enhancement) -> bool:
    return enhancement.in_play and (enhancement.crystals > 0 or state.rules.empty_enhancements_apply)


def _grants(state: SakuraState, face: Face, play: Play, name: str) -> bool:
    return any(each.name == name and all_hold(each.conditions, state, play) for each in face.exemptions)


def exempt(state: SakuraState, seat: int, name: str) -> bool:
    """Whether a card of this player's changes the named rule."""
    for enhancement in state.enhancements:
        play = enhancement.play
        if play.seat == seat and applies(state, enhancement) and _grants(state, state.face_of(play.card), play, name):
            return True
    for card in state.player(seat).used:
        face = state.face_of(card)
        for each in face.exemptions:
            if each.even_when_used and each.name == name and all_hold(each.conditions, state, Play(card, seat, face)):
                return True
    return False


def felt_distance(state: SakuraState) -> int:
    """The distance as ranges and conditions see it."""
    distance = state.distance
    for enhancement in state.enhancements:
        if enhancement.in_play:
            for exemption in state.face_of(enhancement.play.card).exemptions:
                if exemption.name == ADDS_TO_DISTANCE:
                    distance += enhancement.crystals
    return distance
