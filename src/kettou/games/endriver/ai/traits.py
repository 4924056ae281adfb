"""What a card does, as named numbers for the bots' evaluation. Two cards that do the same have the same."""

from collections import defaultdict

from kettou.core.contract.guide import Inputs
from kettou.core.engine.ops import AnyOp, AnyQuantity
from kettou.games.endriver.effects import conditions, ops
from kettou.games.endriver.model import abilities, cards, groups
from kettou.games.endriver.model.abilities import POWER, RANK, Ability
from kettou.games.endriver.model.cards import EndRiverCard
from kettou.games.endriver.model.pack import EndRiverPack

# Power is measured against the pack's usual unit, so that a pack with other numbers reads the same.
USUAL_POWER = 3.2
# No one card may drown out the rest of a position.
LARGEST = 4.0
RANK_IN_POINTS = 2.0
UNITS_IN_A_GROUP = 2.0
USUAL_COUNT = 4.0
ODDS_OF_A_CONDITION = 0.6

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
        self._read_op(card.arrival, "arrival", 1.0, once)
        self._read_ability(card.effect, once, lasting)
        self._read_ability(card.leader, leading, leading)
        self._read_op(card.active, "active", 1.0, lasting)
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
        self.skill = sum(value for name, value in self.lasting.items() if name in ("active boost", "active weaken"))
        self.skill += 2.0 * sum(self.lasting.get(f"active {verb}", 0.0) for verb in ("destroy", "heal", "muster"))

    def in_hand(self) -> Inputs:
        return {**self.once, **self.lasting, "leader skill": min(sum(self.leading.values()), LARGEST)}

    def _read_ability(self, ability: Ability, once: Inputs, lasting: Inputs) -> None:
        for moment, op in ability.triggers.items():
            self._read_op(op, _MOMENTS.get(moment, "rarely"), 1.0, once if moment == abilities.ON_ARRIVAL else lasting)
        for aura in ability.auras:
            odds = ODDS_OF_A_CONDITION if aura.conditions else 1.0
            if aura.gives not in (POWER, RANK):
                lasting["aura shield"] += odds
                continue
            points = _usual(aura.amount) * (self._point if aura.gives == POWER else RANK_IN_POINTS)
            reach = {groups.SELF: "self", groups.EVERYONE: "everyone"}.get(aura.group.reach, "side")
            lasting[f"aura {reach}"] += odds * abs(points) / 3

    def _read_op(self, op: AnyOp | None, when: str, odds: float, into: Inputs) -> None:
        if isinstance(op, ops.Steps):
            for step in op.ops:
                self._read_op(step, when, odds * (ODDS_OF_A_CONDITION if op.conditions else 1.0), into)
        elif op is not None and not isinstance(op, ops.Equip):
            verb, size = self._deed(op)
            into[f"{when} {verb}"] += odds * size

    def _deed(self, op: AnyOp) -> tuple[str, float]:
        if isinstance(op, ops.PileOp):
            return type(op).__name__.lower(), op.count / (1 if isinstance(op, ops.DrawCards) else 2)
        if not isinstance(op, ops.UnitOp):
            return type(op).__name__.lower(), 1.0
        hostile = op.group.reach in (groups.ENEMIES, groups.THEIR_LEADER)
        single = op.group.chosen or op.group.reach in (groups.SELF, groups.OWN_LEADER, groups.THEIR_LEADER)
        units = 1.0 if single else UNITS_IN_A_GROUP
        if isinstance(op, ops.Boost | ops.Promote):
            points = _usual(op.amount) * self._point if isinstance(op, ops.Boost) else op.ranks * RANK_IN_POINTS
            return "weaken" if hostile else "boost", units * (-points if hostile else points) / 3
        if isinstance(op, ops.Destroy):
            return "destroy" if hostile else "sacrifice", units
        return type(op).__name__.lower(), 1.0


def _usual(number: AnyQuantity) -> float:
    if isinstance(number, conditions.Per):
        return number.number * USUAL_COUNT / number.step
    return number.number if isinstance(number, conditions.Fixed) else USUAL_COUNT


def _bounded(inputs: Inputs) -> Inputs:
    return {name: max(-LARGEST, min(value, LARGEST)) for name, value in inputs.items() if value}
