"""What a card does, as named numbers for the bots' evaluation. Two cards that do the same have the same."""

from collections import defaultdict

from kettou.core.contract.guide import Inputs
from kettou.core.engine.ops import ODDS_OF_A_CONDITION, AnyOp, likely_steps
from kettou.games.endriver.effects import ops
from kettou.games.endriver.effects.ops import RANK_IN_POINTS
from kettou.games.endriver.model import abilities, cards, groups
from kettou.games.endriver.model.abilities import POWER, RANK, Ability
from kettou.games.endriver.model.cards import EndRiverCard
from kettou.games.endriver.model.pack import EndRiverPack

# Power is measured against the pack's usual unit, so that a pack with other numbers reads the same.
USUAL_POWER = 3.2
# No one card may drown out the rest of a position.
LARGEST = 4.0

# An active skill's traits that change the score: by points of power, and by whole units.
_POWER_SKILLS = [f"active {op.id}" for op in (ops.Boost, ops.Weaken)]
_UNIT_SKILLS = [f"active {op.id}" for op in (ops.Destroy, ops.Heal, ops.Muster)]

_MOMENTS = {
    abilities.ON_ARRIVAL: "arrival",
    abilities.ON_FALL: "fall",
    abilities.ON_TURN: "often",
    abilities.ON_ALLY_ARRIVAL: "often",
    abilities.ON_ALLY_HIDDEN: "often",
    abilities.ON_ENEMY_ARRIVAL: "often",
    abilities.ON_SKILL: "skill",
}


def point_of(pack: EndRiverPack) -> float:
    """What one point of this pack's power is worth, in the points that the evaluation was learnt on."""
    powers = [card.power[0] for card in pack.cards if card.kind == cards.UNIT]
    ratio = USUAL_POWER * len(powers) / sum(powers) if sum(powers) else 1.0
    return 1.0 if 0.75 < ratio < 1.33 else ratio


class CardTraits:
    """`lasting` is what a card goes on doing from the table, `leading` what it adds as leader, `once` the rest."""

    def __init__(self, card: EndRiverCard, point: float) -> None:
        self._point = point
        once, lasting, leading = (
            defaultdict[str, float](float),
            defaultdict[str, float](float),
            defaultdict[str, float](float),
        )
        once[cards.KINDS[card.kind]] = 1.0
        once["stars"] = card.stars / 3
        self._read_op(card.arrival, "arrival", once)
        self._read_ability(card.effect, once, lasting)
        self._read_ability(card.leader, leading, leading)
        self._read_op(card.active, "active", lasting)
        for passive in card.passives:
            if passive in ("formation", "morale", "valor", "ambush", "tenacity"):
                lasting[passive] = 1.0
        if card.kind == cards.UNIT:
            once["power"] = card.power[0] * point / 3
            lasting["promotion"] = (card.power[1] - card.power[0]) * point / 3
            lasting["gold"] = float(card.tier == "gold")
            for passive in ("ambush", "valor"):
                once[f"{passive} promotion"] = lasting["promotion"] * (passive in card.passives)
        if card.active is not None:
            lasting["active"] = 1.0
            lasting["cost"] = card.cost / 3
        self.once, self.lasting, self.leading = _bounded(once), _bounded(lasting), _bounded(leading)
        self.skill = sum(value for name, value in self.lasting.items() if name in _POWER_SKILLS)
        self.skill += 2.0 * sum(self.lasting.get(name, 0.0) for name in _UNIT_SKILLS)

    def in_hand(self) -> Inputs:
        return {**self.once, **self.lasting, "leader skill": min(sum(self.leading.values()), LARGEST)}

    def _read_ability(self, ability: Ability, once: Inputs, lasting: Inputs) -> None:
        for moment, op in ability.triggers.items():
            self._read_op(op, _MOMENTS.get(moment, "rarely"), once if moment == abilities.ON_ARRIVAL else lasting)
        for aura in ability.auras:
            odds = ODDS_OF_A_CONDITION if aura.conditions else 1.0
            if aura.gives not in (POWER, RANK):
                lasting["aura shield"] += odds
                continue
            points = aura.amount.usual() * (self._point if aura.gives == POWER else RANK_IN_POINTS)
            reach = {groups.SELF: "self", groups.EVERYONE: "everyone"}.get(aura.group.reach, "side")
            lasting[f"aura {reach}"] += odds * abs(points) / 3

    def _read_op(self, op: AnyOp | None, when: str, into: Inputs) -> None:
        for step, odds in likely_steps([op] if op else []):
            for trait in step.traits():
                into[f"{when} {trait.name}"] += odds * trait.amount * (self._point if trait.is_power else 1.0)


def _bounded(inputs: Inputs) -> Inputs:
    return {name: max(-LARGEST, min(value, LARGEST)) for name, value in inputs.items() if value}
