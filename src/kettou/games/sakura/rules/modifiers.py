# Compiled by mypyc.
"""An attack's range, damage and traits, worked out afresh each time that they are needed."""

from mypy_extensions import mypyc_attr

from kettou.core.engine.ops import all_hold
from kettou.games.sakura.model.pieces import CardPiece
from kettou.games.sakura.model.settings import UNLIMITED
from kettou.games.sakura.model.state import NO_PILE, Attack, NextAttack, Play, SakuraState
from kettou.games.sakura.model.strikes import (
    BOTH_RANGES,
    DASH,
    NO_REACTIONS,
    OVERWHELM,
    SWAPPED,
    Modifier,
    Scope,
    Strike,
)
from kettou.games.sakura.rules.ongoing import applies, beyond_enhancements, felt_distance


@mypyc_attr(acyclic=True)
class Profile:
    """An attack as it stands at one moment."""

    def __init__(self, range: int, aura: int, life: int, traits: int) -> None:
        self.range = range
        self.aura = aura
        self.life = life
        self.traits = traits

    def reaches(self, state: SakuraState) -> bool:
        return (self.range >> felt_distance(state)) & 1 == 1


def distances(range_bits: int) -> list[int]:
    return [distance for distance in range(range_bits.bit_length()) if (range_bits >> distance) & 1]


def card_attack(state: SakuraState, play: Play) -> Attack:
    """The attack that playing this card now would make, with the bonuses that it would spend."""
    attack = Attack(play, play.face.strike.now(state, play), state.attack_cards_played + 1)
    if play.no_reactions:
        attack.bound.append(Modifier(NO_REACTIONS))
    bind_waiting_bonuses(state, attack)
    return attack


def bind_waiting_bonuses(state: SakuraState, attack: Attack) -> None:
    if state.player(attack.play.seat).next_attack:
        for waiting in bonuses_for(state, attack):
            attack.bound.extend(waiting.bonus.modifiers)


def bonuses_for(state: SakuraState, attack: Attack) -> list[NextAttack]:
    """Those of its player's bonuses for "your next attack" that this attack takes."""
    modifiers = _modifiers(state, attack)
    aura = _printed(attack, modifiers).life if _traits(modifiers) & SWAPPED else _printed(attack, modifiers).aura
    return [
        waiting
        for waiting in state.player(attack.play.seat).next_attack
        if _covers(state, waiting.bonus.scope, waiting.play, attack)
        and (waiting.bonus.scope.max_aura_damage == UNLIMITED or 0 <= aura <= waiting.bonus.scope.max_aura_damage)
    ]


def has_ongoing_bonuses(state: SakuraState) -> bool:
    """Whether anything on the table might change an attack."""
    return state.cards.has_standing or any(state.face_of(each.play.card).ongoing_bonuses for each in state.enhancements)


def profile(state: SakuraState, attack: Attack) -> Profile:
    if not (attack.bound or attack.play.face.own_bonuses or has_ongoing_bonuses(state)):
        plain = attack.strike
        return Profile(plain.range, min(plain.aura, state.rules.max_aura_damage), plain.life, 0)
    modifiers = _modifiers(state, attack)
    strike, traits = _printed(attack, modifiers), _traits(modifiers)
    aura, life = (strike.life, strike.aura) if traits & SWAPPED else (strike.aura, strike.life)
    aura_bonus = life_bonus = 0
    for modifier in modifiers:
        aura_bonus += modifier.aura
        life_bonus += modifier.life
    if aura != DASH:
        aura = min(max(0, aura + aura_bonus), UNLIMITED if traits & OVERWHELM else state.rules.max_aura_damage)
    if life != DASH:
        life = max(0, life + life_bonus)
    range_bits = strike.range
    if traits & BOTH_RANGES and attack.card_number:
        for face in attack.play.card.faces:
            range_bits |= face.strike.now(state, attack.play).range
    return Profile(_reshaped(range_bits, modifiers), aura, life, traits)


def _modifiers(state: SakuraState, attack: Attack) -> list[Modifier]:
    modifiers = attack.bound.copy()
    if attack.card_number:
        for bonus in attack.play.face.own_bonuses:
            if all_hold(bonus.conditions, state, attack.play):
                modifiers.extend(bonus.now(state, attack.play))
    for enhancement in state.enhancements:
        source = enhancement.play
        if applies(state, enhancement):
            for bonus in state.face_of(source.card).ongoing_bonuses:
                if _covers(state, bonus.scope, source, attack) and all_hold(bonus.conditions, state, source):
                    modifiers.extend(bonus.now(state, source))
    if state.cards.has_standing:
        for face, source in beyond_enhancements(state):
            for bonus in face.ongoing_bonuses:
                if _covers(state, bonus.scope, source, attack) and all_hold(bonus.conditions, state, source):
                    modifiers.extend(bonus.now(state, source))
    return modifiers


def _covers(state: SakuraState, scope: Scope, source: Play, attack: Attack) -> bool:
    return (
        (scope.yours if attack.play.seat == source.seat else scope.theirs)
        and attack.play.card.goddess != scope.except_goddess
        and (attack.card_number > 1 or not scope.cards_after_first)
        and (
            scope.cards is None
            or scope.cards.accepts(state, source, CardPiece(attack.play.card, NO_PILE, attack.play.seat, True))
        )
    )


def _printed(attack: Attack, modifiers: list[Modifier]) -> Strike:
    strike = attack.strike
    for modifier in modifiers:
        if modifier.becomes is not None:
            strike = modifier.becomes
    return strike


def _traits(modifiers: list[Modifier]) -> int:
    traits = swaps = 0
    for modifier in modifiers:
        traits |= modifier.traits
        swaps ^= modifier.traits & SWAPPED
    return traits & ~SWAPPED | swaps


def _reshaped(range_bits: int, modifiers: list[Modifier]) -> int:
    """Every extension first, then every shrinking. An empty range stays empty."""
    for modifier in modifiers:
        for _ in range(modifier.extend_near):
            range_bits |= (range_bits & -range_bits) >> 1
        for _ in range(modifier.extend_far):
            range_bits |= _farthest(range_bits) << 1
    for modifier in modifiers:
        for _ in range(modifier.shrink_near):
            range_bits &= range_bits - 1
        for _ in range(modifier.shrink_far):
            range_bits ^= _farthest(range_bits)
    return range_bits


def _farthest(range_bits: int) -> int:
    return (1 << range_bits.bit_length()) >> 1
