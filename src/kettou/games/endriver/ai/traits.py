"""What a card does, as named numbers for the bots' evaluation. Two cards that do the same have the same."""

from collections import defaultdict
from collections.abc import Iterable

from kettou.core.contract.guide import Inputs
from kettou.core.effects.selectors import BOTH, ITSELF
from kettou.core.effects.triggers import Trigger
from kettou.core.engine.ops import ODDS_OF_A_CONDITION, AnyOp, likely_steps
from kettou.games.endriver.effects import players, sending, units
from kettou.games.endriver.effects.units import RANK_IN_POINTS
from kettou.games.endriver.model import cards, moments
from kettou.games.endriver.model.abilities import MULTIPLY, POWER, RANK, SET_POWER, Ability
from kettou.games.endriver.model.cards import EndRiverCard, Keyword
from kettou.games.endriver.model.pack import EndRiverPack

# Power is measured against the pack's usual unit, so that a pack with other numbers reads the same.
USUAL_POWER = 3.2
# No one card may drown out the rest of a position.
LARGEST = 4.0

# An active skill's traits that change the score: by points of power, and by whole units.
_POWER_SKILLS = [f"active {op.id}" for op in (units.Boost, units.Weaken)]
_UNIT_SKILLS = [f"active {op.id}" for op in (sending.Destroy, sending.Heal, players.Muster)]

_OFTEN = moments.TURN_BEGAN | moments.TURN_ENDED | moments.ARRIVED | moments.PLACED_HIDDEN
# These come once, and surely or nearly so, as an arrival does.
_ONCE = moments.ARRIVED | moments.TURNED_UP | moments.ROUND_ENDED


def _when(trigger: Trigger) -> str:
    moment, is_of_itself = trigger.cue.moment, trigger.cue.is_of_itself()
    if (is_of_itself and moment & _ONCE) or moment & moments.ROUND_ENDED:
        return "arrival"
    if is_of_itself and moment & (moments.FELL | moments.LEFT | moments.SNIPED):
        return "fall"
    return "skill" if moment & moments.USED_SKILL else "often" if moment & _OFTEN else "rarely"


def point_of(pack: EndRiverPack) -> float:
    """What one point of this pack's power is worth, in the points that the evaluation was learnt on."""
    powers = [card.power[0] for card in pack.cards if card.kind == cards.UNIT]
    ratio = USUAL_POWER * len(powers) / sum(powers) if sum(powers) else 1.0
    return 1.0 if 0.75 < ratio < 1.33 else ratio


class CardTraits:
    """`lasting` is what a card goes on doing from the table, `leading` what it adds as leader, `once` the rest."""

    def __init__(self, card: EndRiverCard, point: float, keywords: Iterable[Keyword] = ()) -> None:
        self._point = point
        once, lasting, leading = (
            defaultdict[str, float](float),
            defaultdict[str, float](float),
            defaultdict[str, float](float),
        )
        once[cards.KINDS[card.kind]] = 1.0
        once["stars"] = card.stars / 3
        for steps in card.arrival:
            self._read_steps(steps, "arrival", once)
        for keyword in keywords:
            if card.traits & keyword.bit:
                self._read_ability(keyword.ability, once, lasting)
        self._read_ability(card.effect, once, lasting)
        self._read_ability(card.leader, leading, leading)
        self._read_steps(card.active, "active", lasting)
        for passive in card.passives:
            if passive in ("formation", "morale", "valor", "ambush", "tenacity"):
                lasting[passive] = 1.0
        # Traits tell only roughly what an effect does. For a wording that training met, the rest has been learnt too.
        for field, text in card.lines:
            (leading if field == "leader" else lasting)[f"says {text}"] = 1.0
        once[f"tier {card.tier}"] = 1.0
        if card.kind == cards.UNIT:
            lasting[str(card.unit_class)] = 1.0
            once["power"] = card.power[0] * point / 3
            lasting["promotion"] = (card.power[1] - card.power[0]) * point / 3
            lasting["gold"] = float(card.tier == "gold")
            for passive in ("ambush", "valor"):
                once[f"{passive} promotion"] = lasting["promotion"] * (passive in card.passives)
        if card.traits & cards.HAS_SKILL:
            lasting["active"] = 1.0
            lasting["cost"] = card.cost / 3
        self.once, self.lasting, self.leading = _bounded(once), _bounded(lasting), _bounded(leading)
        self.skill = sum(value for name, value in self.lasting.items() if name in _POWER_SKILLS)
        self.skill += 2.0 * sum(self.lasting.get(name, 0.0) for name in _UNIT_SKILLS)

    def in_hand(self) -> Inputs:
        wordings = {name: value for name, value in self.leading.items() if name.startswith("says ")}
        leader_skill = min(sum(self.leading.values()) - len(wordings), LARGEST)
        return {**self.once, **self.lasting, **wordings, "leader skill": leader_skill}

    def _read_ability(self, ability: Ability, once: Inputs, lasting: Inputs) -> None:
        for trigger in ability.triggers:
            if trigger.replaces:
                lasting["aura shield"] += 1.0
            self._read_steps(trigger.ops, _when(trigger), once if _when(trigger) == "arrival" else lasting)
        for aura in ability.auras:
            odds = ODDS_OF_A_CONDITION if aura.conditions else 1.0
            if aura.gives not in (POWER, RANK, MULTIPLY, SET_POWER):
                lasting["aura shield"] += odds
                continue
            points = aura.amount.usual() * (self._point if aura.gives == POWER else RANK_IN_POINTS)
            reach = "self" if aura.selector.zone == ITSELF else "everyone" if aura.selector.whose == BOTH else "side"
            lasting[f"aura {reach}"] += odds * abs(points) / 3

    def _read_steps(self, steps: list[AnyOp], when: str, into: Inputs) -> None:
        for step, odds in likely_steps(steps):
            for trait in step.traits():
                into[f"{when} {trait.name}"] += odds * trait.amount * (self._point if trait.is_power else 1.0)


def _bounded(inputs: Inputs) -> Inputs:
    return {name: max(-LARGEST, min(value, LARGEST)) for name, value in inputs.items() if value}
