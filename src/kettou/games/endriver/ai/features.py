# Compiled by mypyc.
"""A position as one seat knows it, for the bots' evaluation."""

from __future__ import annotations

from typing import Final

from kettou.core.contract.guide import CountFeature, Features, Inputs, Sink, prefixed
from kettou.games.endriver.ai.traits import USUAL_POWER, CardTraits, point_of
from kettou.games.endriver.effects.choices import EffectChoice
from kettou.games.endriver.model.cards import OWN_TEXT, TENACITY, UNIT, EndRiverCard, Keyword
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.state import EndRiverState, Side, wins
from kettou.games.endriver.rules.auras import Influence, influences
from kettou.games.endriver.rules.power import power_of

# What the round means to the seat, and who can still act in it.
STAKES: Final = ("opening", "can finish", "must hold", "last")
PLAYS: Final = ("my move", "their move", "I passed", "they passed")
LAST: Final = 3
I_PASSED: Final = 2
THEY_PASSED: Final = 3

# Hidden units tend to be the stronger ones.
USUAL_HIDDEN_POWER: Final = 1.25 * USUAL_POWER
OUT_OF_REACH: Final = 6
MOST_SPENT: Final = 30  # a larger standby would drown out the rest


class CardFeatures:
    def __init__(self, features: Features, card: EndRiverCard, point: float, keywords: list[Keyword]) -> None:
        traits = CardTraits(card, point, keywords)
        self.held = traits.in_hand()
        self.in_hand = [features.of(prefixed(zone, self.held)) for zone in ("hand", "last hand")]
        self.hidden = features.of(prefixed("my hidden", traits.lasting))
        self.face_up = [features.of(prefixed(zone, traits.lasting)) for zone in ("my field", "their field")]
        self.leading = [features.of(prefixed(zone, traits.leading)) for zone in ("my leader", "their leader")]
        self.acting = [features.of(prefixed(zone, traits.once)) for zone in ("my effect", "their effect")]
        self.spent = [features.of(prefixed(zone, self.held)) for zone in ("my standby", "their standby")]
        self.skill = traits.skill


class Situation:
    """The counts whose meaning turns on the stakes and on who has passed."""

    def __init__(self, features: Features, stakes: str, play: str) -> None:
        both = f"{stakes}, {play}"
        self.flag = features.of({stakes: 1.0, play: 1.0, both: 1.0})
        self.lead = CountFeature(features, ["lead", f"{play}: lead"], -14, 14)
        self.points = features.flag(f"{both}: points")
        self.ahead = CountFeature(features, [f"{both}: ahead"], -1, 1)
        self.cards = CountFeature(features, ["extra cards", f"{stakes}: extra cards"], -5, 5)
        self.to_overtake = CountFeature(
            features, [f"{play}: cards to overtake", f"{stakes}: cards to overtake"], 0, OUT_OF_REACH
        )
        self.hand_power = features.of({f"{stakes}: hand power": 1.0, f"{play}: hand power": 1.0})
        self.their_hand = features.of({f"{stakes}: their hand": 1.0, f"{play}: their hand": 1.0})
        self.all_in = features.flag(f"{both}: all in")


class SideFeatures:
    def __init__(self, features: Features, whose: str) -> None:
        self.hand = CountFeature(features, [f"{whose} hand size"], 0, 11)
        self.firepower = CountFeature(features, [f"{whose} firepower"], 0, 10)
        self.deck = CountFeature(features, [f"{whose} deck"], 0, 6)
        self.standby = CountFeature(features, [f"{whose} standby"], 0, 6)
        self.room = CountFeature(features, [f"{whose} room"], 0, 14)
        self.hidden = CountFeature(features, [f"{whose} hidden units"], 0, 5)
        self.face_up = CountFeature(features, [f"{whose} face-up units"], 0, 5)
        self.leaderless = features.flag(f"{whose} leader slot is empty")
        self.strongest = features.flag(f"{whose} strongest face-up unit")
        self.weakest = CountFeature(features, [f"{whose} weakest face-up unit"], 0, 8)
        self.staying = features.flag(f"{whose} power that stays")
        self.skills = features.flag(f"{whose} skills in reach")


class EndRiverFeatures:
    def __init__(self, features: Features, pack: EndRiverPack) -> None:
        self.point = point_of(pack)
        self.cards = [CardFeatures(features, card, self.point, pack.keywords) for card in pack.cards]
        self.situations = [Situation(features, stakes, play) for stakes in STAKES for play in PLAYS]
        self.sides = [SideFeatures(features, "my"), SideFeatures(features, "their")]
        self.first = features.flag("I win a tied match")
        self.level = features.flag("a round was drawn")
        self.my_hidden_power = features.flag("my hidden power")
        self.fitting = CountFeature(features, ["cards that fit face up"], 0, 6)
        self.their_factions: dict[str | None, int] = {None: features.of(self.usual_card(pack.cards))}
        for id, faction in pack.factions.items():
            self.their_factions[id] = features.of(self.usual_card(faction.cards))

    def usual_card(self, cards: list[EndRiverCard]) -> Inputs:
        usual: Inputs = {}
        for card in cards:
            for name, value in self.cards[card.index].held.items():
                usual[name] = usual.get(name, 0.0) + value / len(cards)
        return prefixed("their usual card", usual)

    def describe(self, state: EndRiverState, seat: int, sink: Sink) -> None:
        mine, theirs = state.side(seat), state.side(1 - seat)
        at_work = influences(state)
        stakes = _stakes(state, seat)
        play = I_PASSED if mine.passed else THEY_PASSED if theirs.passed else 0 if state.turn == seat else 1
        situation = self.situations[stakes * len(PLAYS) + play]
        sink.add(situation.flag, 1.0)
        if state.wins_a_tie() == seat:
            sink.add(self.first, 1.0)
        if wins(state.scores, 0) + wins(state.scores, 1) < len(state.scores):
            sink.add(self.level, 1.0)

        lead = self.side(state, seat, 0, at_work, sink) - self.side(state, 1 - seat, 1, at_work, sink)
        sink.add(situation.lead.at(int(max(-99.0, min(lead, 99.0)) + 99.5) - 99), 1.0)
        sink.add(situation.points, _tamed(lead / 8))
        sink.add(situation.ahead.at(1 if lead > 0.0 else -1 if lead < 0.0 else 0), 1.0)
        sink.add(situation.cards.at(len(mine.hand) - len(theirs.hand)), 1.0)
        sink.add(situation.their_hand, _tamed(len(theirs.hand) / 5))
        sink.add(self.their_factions[theirs.faction], _tamed(len(theirs.hand) / 3))
        if not mine.passed:
            sink.add(self.fitting.at(_fitting(mine, state.room(seat))), 1.0)
        hand_power = self.hand(mine, stakes, situation, lead, sink)
        still_to_come = (0.0 if mine.passed else hand_power) - (
            0.0 if theirs.passed else USUAL_POWER * len(theirs.hand)
        )
        sink.add(situation.all_in, _tamed((lead + still_to_come) / 8))

        choice = state.decision
        if isinstance(choice, EffectChoice):
            sink.add(self.cards[choice.source.card.index].acting[int(choice.seat != seat)], 1.0)

    def hand(self, side: Side, stakes: int, situation: Situation, lead: float, sink: Sink) -> float:
        """Returns the power that its cards would add, roughly."""
        powers: list[int] = []
        total = 0.0
        for card in side.hand:
            sink.add(self.cards[card.index].in_hand[int(stakes == LAST)], 0.5)
            if card.kind == UNIT:
                powers.append(card.power[0])
            total += card.power[0] * self.point if card.kind == UNIT else USUAL_POWER
        sink.add(situation.hand_power, _tamed(total / 15))
        needed = 0
        if lead <= 0.0:
            powers.sort()
            while lead <= 0.0 and powers:
                lead += powers.pop() * self.point
                needed += 1
        sink.add(situation.to_overtake.at(needed if lead > 0.0 else OUT_OF_REACH), 1.0)
        return total

    def side(self, state: EndRiverState, seat: int, whose: int, at_work: list[Influence], sink: Sink) -> float:
        """Returns its total, with a guess for each unit that is hidden from the viewer."""
        side, said = state.side(seat), self.sides[whose]
        hidden = 0
        face_up_power = hidden_power = strongest = staying = skills = 0.0
        weakest = 99.0
        # Abilities count for less once their player can no longer act.
        live = 0.3 if side.passed else 1.0
        for unit in side.units:
            if unit.hidden and whose:
                hidden += 1
                hidden_power += max(0.0, USUAL_HIDDEN_POWER + int(unit.boost + 2 * unit.rank) * self.point)
                continue
            power, card = power_of(state, unit, at_work) * self.point, self.cards[unit.card.index]
            if unit.hidden:
                hidden += 1
                hidden_power += power
                sink.add(card.hidden, 0.5)
                continue
            face_up_power += power
            strongest, weakest = max(strongest, power), min(weakest, power)
            has_its_text = not unit.lost & OWN_TEXT
            if has_its_text:
                sink.add(card.face_up[whose], live)
            if has_its_text and unit.leading:
                sink.add(card.leading[whose], live)
            for item in unit.equipment:
                sink.add(self.cards[item.index].face_up[whose], live)
            if unit.traits() & TENACITY and not state.is_last_round():
                staying += unit.card.power[0] * self.point
            if unit.card.cost and has_its_text and not side.passed:
                turns = min(len(side.deck), len(side.hand) + 1)
                skills = max(skills, card.skill * int((len(side.firepower) + turns) // unit.card.cost))
        if side.environment is not None:
            sink.add(self.cards[side.environment.index].face_up[whose], live)
        if len(side.standby) <= MOST_SPENT:
            for spent in side.standby:
                sink.add(self.cards[spent.index].spent[whose], 0.25)
        if side.leader() is None:
            sink.add(said.leaderless, 1.0)
        if not side.passed:
            sink.add(said.room.at(state.room(seat)), 1.0)
        sink.add(said.hand.at(len(side.hand)), 1.0)
        sink.add(said.firepower.at(len(side.firepower)), 1.0)
        sink.add(said.deck.at((len(side.deck) + 1) // 2), 1.0)
        sink.add(said.standby.at((len(side.standby) + 2) // 3), 1.0)
        sink.add(said.hidden.at(hidden), 1.0)
        sink.add(said.face_up.at(len(side.units) - hidden), 1.0)
        sink.add(said.strongest, _tamed(strongest / 6))
        sink.add(said.weakest.at(int(weakest)), 1.0)
        sink.add(said.staying, _tamed(staying / 4))
        sink.add(said.skills, _tamed(skills / 2))
        if not whose:
            sink.add(self.my_hidden_power, _tamed(hidden_power / 8))
        return face_up_power + hidden_power


def _fitting(side: Side, room: int) -> int:
    count = 0
    for card in side.hand:
        count += int(2 * card.stars <= room)
    return count


def _stakes(state: EndRiverState, seat: int) -> int:
    if state.is_last_round():
        return LAST
    if state.cards.rules.rounds - state.round > 1:
        return 0
    lead = wins(state.scores, seat) - wins(state.scores, 1 - seat)
    return 1 if lead > 0 or (lead == 0 and state.wins_a_tie() == seat) else 2


def _tamed(value: float) -> float:
    """Much the same near 0, and never beyond 8, so that a freak card still compares rightly with others."""
    return value / (1.0 + abs(value) / 8)
