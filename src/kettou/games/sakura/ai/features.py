# Compiled by mypyc.
"""A position as one seat knows it, for the bots' evaluation."""

from __future__ import annotations

from typing import Final

from kettou.core.contract.guide import CountFeature, Features, Inputs, Sink, prefixed
from kettou.core.engine.kinds import kinds_of
from kettou.games.sakura.ai.appraisal import stock_of
from kettou.games.sakura.ai.traits import FaceTraits
from kettou.games.sakura.effects.ops import Lose
from kettou.games.sakura.model.cards import ENHANCEMENT, Face, SakuraCard
from kettou.games.sakura.model.pack import Goddess, SakuraPack
from kettou.games.sakura.model.question import Question
from kettou.games.sakura.model.state import MAIN_PHASE, MULLIGAN, PHASES, Player, SakuraState
from kettou.games.sakura.model.strikes import DASH, NO_REACTIONS
from kettou.games.sakura.rules import draft, modifiers, piles
from kettou.games.sakura.rules.enhancement import GAP, ON_DISCARD
from kettou.games.sakura.rules.ongoing import felt_distance

FARTHEST: Final = 11
PLACES: Final = (
    *("hand", "deck", "discard", "covered", "ready special", "dear special", "used", "chosen"),
    *("their seen", "their spent", "my enhancement", "their enhancement", "my resolving", "their resolving"),
    *("next draw", "their likely hand", "their likely special"),
)
HAND: Final = 0
DECK: Final = 1
DISCARD: Final = 2
COVERED: Final = 3
READY: Final = 4
DEAR: Final = 5
USED: Final = 6
CHOSEN: Final = 7
SEEN: Final = 8
SPENT: Final = 9
IN_PLAY: Final = 10  # the opponent's is one more, as for RESOLVING
RESOLVING: Final = 12
NEXT_DRAW: Final = 14
LIKELY_HAND: Final = 15
LIKELY_SPECIAL: Final = 16
LONGEST_WAIT: Final = 5
FLARE_TO_COME: Final = 1
TIMED_TRAITS: Final = ("enhancement", GAP, ON_DISCARD, Lose.id, "life damage", "aura damage", "to distance")


class FaceFeatures:
    def __init__(self, features: Features, card: SakuraCard, face: Face) -> None:
        traits = FaceTraits(card, face)
        self.general = traits.general
        self.from_distance = [traits.at(distance) for distance in range(FARTHEST + 1)]
        self.in_place = [each for place in range(len(PLACES)) for each in self._by_distance(features, place)]
        timed = {name: traits.general.get(name, 0.0) for name in TIMED_TRAITS}
        self.fading = [
            features.of(prefixed(f"{whose} enhancement at {crystals}", timed))
            for whose in (("my", "their") if card.kind == ENHANCEMENT else ())
            for crystals in range(LONGEST_WAIT + 1)
        ]

    def _by_distance(self, features: Features, place: int) -> list[int]:
        """What is learnt of a card in one of its owner's piles also counts in the others."""
        names = [PLACES[place], "mine"] if place < USED else [PLACES[place]]
        found: list[int] = []
        for distance, reach in enumerate(self.from_distance):
            if distance and reach == self.from_distance[distance - 1]:
                found.append(found[-1])
                continue
            inputs: Inputs = {}
            for name in names:
                inputs.update(prefixed(name, self.general))
                inputs.update(prefixed(name, reach))
            found.append(features.of(inputs))
        return found


class PlayerFeatures:
    def __init__(self, features: Features, whose: str) -> None:
        self.life = CountFeature(features, [f"{whose} life"], 0, 11)
        self.aura = CountFeature(features, [f"{whose} aura"], 0, 6)
        self.flare = CountFeature(features, [f"{whose} flare"], 0, 9)
        self.vigor = CountFeature(features, [f"{whose} vigor"], 0, 2)
        self.hand = CountFeature(features, [f"{whose} hand size"], 0, 6)
        self.deck = CountFeature(features, [f"{whose} deck size"], 0, 7)
        self.covered = CountFeature(features, [f"{whose} covered size"], 0, 5)
        self.specials = CountFeature(features, [f"{whose} specials"], 0, 3)
        self.played = CountFeature(features, [f"{whose} cards played"], 0, 3)
        self.flinched = features.flag(f"{whose} flinch")
        self.terminal = features.flag(f"{whose} terminal")
        self.primed = features.flag(f"{whose} next attack")
        self.bruised = features.flag(f"{whose} aura was damaged")
        self.marked = features.flag(f"{whose} mechanic's value")
        self.phases = [features.flag(f"{whose} {phase} phase") for phase in PHASES]
        self.fresh = features.flag(f"{whose} main phase is untouched")
        self.deciding = {
            each.kind: features.flag(f"{whose} {each.kind} decision")
            for each in kinds_of(Question, "kind")
            if each.is_evaluated
        }
        self.distance = CountFeature(features, ["distance", f"distance in {whose} turn"], 0, FARTHEST)
        self.threat_to_aura = CountFeature(features, [f"attack on {whose} aura"], DASH, 6)
        self.threat_to_life = CountFeature(features, [f"attack on {whose} life"], DASH, 5)
        self.life_forced = CountFeature(features, [f"{whose} life after a forced hit"], 0, 8)
        self.unanswerable = features.flag(f"{whose} reaction is barred")


class SakuraFeatures:
    def __init__(self, features: Features, pack: SakuraPack) -> None:
        self.faces = [[FaceFeatures(features, card, face) for face in card.faces] for card in pack.cards]
        self.fronts = [faces[0] for faces in self.faces]
        self.sides = [PlayerFeatures(features, "my"), PlayerFeatures(features, "their")]
        self.dust = CountFeature(features, ["dust"], 0, 7)
        self.close = CountFeature(features, ["steps from close quarters"], -1, 4)
        self.edition = features.flag(pack.rules.edition)
        # By goddess; then whose she is, the side that her cards show, and the distance.
        self.goddesses = {
            goddess.id: [
                self._usual_card(
                    features, whose, [card for card in pack.deck_cards if card.goddess == goddess.id], side
                )
                for whose in ("my", "their")
                for side in range(2)
            ]
            for goddess in pack.goddesses
        }

    def _usual_card(self, features: Features, whose: str, cards: list[SakuraCard], side: int) -> list[int]:
        found: list[int] = []
        for distance in range(FARTHEST + 1):
            usual: Inputs = {}
            for card in cards:
                face = self.faces[card.index][side % len(card.faces)]
                for inputs in (face.general, face.from_distance[distance]):
                    for name, value in inputs.items():
                        usual[name] = usual.get(name, 0.0) + 3 * value / len(cards)
            found.append(features.of(prefixed(f"{whose} goddess", usual)))
        return found

    def describe(self, state: SakuraState, seat: int, sink: Sink) -> None:
        mine, theirs = state.player(seat), state.player(1 - seat)
        distance = min(felt_distance(state), FARTHEST)
        turn = self.sides[int(state.turn == 1 - seat)]
        sink.add(self.edition, 1.0)
        sink.add(turn.phases[state.phase], 1.0)
        if not draft.picks_are_secret(state):
            self.pool(theirs, 1, distance, mine.banned, sink)
        if state.phase < MULLIGAN:
            self.pool(mine, 0, distance, None, sink)
            for card in mine.chosen:
                self.card(state, card, DEAR if card.special else DECK, distance, sink)
            return
        sink.add(turn.distance.at(distance), 1.0)
        sink.add(self.dust.at(state.dust), 1.0)
        if state.rules.close_distance >= 0:
            sink.add(self.close.at(state.distance - state.rules.close_distance), 1.0)
        if state.phase == MAIN_PHASE and not state.main_phase_begun:
            sink.add(turn.fresh, 1.0)
        self.counts(mine, self.sides[0], sink)
        self.counts(theirs, self.sides[1], sink)
        if state.cards.has_own_things:
            self.stock(stock_of(state, seat), self.sides[0], sink)
            self.stock(stock_of(state, 1 - seat), self.sides[1], sink)
        self.my_cards(state, mine, distance, sink)
        self.their_cards(state, theirs, distance, sink)
        self.their_threats(state, seat, distance, sink)
        self.in_the_middle(state, seat, distance, sink)

    def card(self, state: SakuraState, card: SakuraCard, place: int, distance: int, sink: Sink) -> None:
        self.likely(state, card, place, distance, 1.0, sink)

    def likely(self, state: SakuraState, card: SakuraCard, place: int, distance: int, odds: float, sink: Sink) -> None:
        face = self.fronts[card.index] if card.faced_by is None else self.faces[card.index][state.side_of(card)]
        sink.add(face.in_place[place * (FARTHEST + 1) + distance], 0.5 * odds)

    def pool(self, player: Player, whose: int, distance: int, banned: Goddess | None, sink: Sink) -> None:
        for goddess in player.goddesses:
            if goddess is not banned:
                side = 0
                for mechanic in goddess.mechanics:
                    if mechanic.gives_faces:
                        side = player.mark(mechanic.id)
                sink.add(self.goddesses[goddess.id][2 * whose + side][distance], 1.0)

    def counts(self, player: Player, said: PlayerFeatures, sink: Sink) -> None:
        sink.add(said.life.at(player.life), 1.0)
        sink.add(said.aura.at(player.aura), 1.0)
        sink.add(said.flare.at(player.flare), 1.0)
        sink.add(said.vigor.at(player.vigor), 1.0)
        sink.add(said.hand.at(len(player.hand)), 1.0)
        sink.add(said.deck.at(len(player.deck)), 1.0)
        sink.add(said.covered.at(len(player.covered)), 1.0)
        sink.add(said.specials.at(len(player.specials)), 1.0)
        if player.cards_played:
            sink.add(said.played.at(player.cards_played), 1.0)
        if player.flinched:
            sink.add(said.flinched, 1.0)
        if player.terminal:
            sink.add(said.terminal, 1.0)
        if player.next_attack:
            sink.add(said.primed, float(len(player.next_attack)))
        if player.aura_was_damaged:
            sink.add(said.bruised, 1.0)

    def stock(self, vigors: float, said: PlayerFeatures, sink: Sink) -> None:
        """The weights know nothing of a designer's counters, so these count as so many steps from 0 vigor to 1."""
        if vigors:
            sink.add(said.vigor.at(1), vigors)
            sink.add(said.vigor.at(0), -vigors)

    def my_cards(self, state: SakuraState, player: Player, distance: int, sink: Sink) -> None:
        for card in player.hand:
            self.card(state, card, HAND, distance, sink)
        # The sum is of whole numbers, so not even its rounding tells of the deck's order.
        for card in player.deck:
            self.card(state, card, DECK, distance, sink)
            self.likely(state, card, NEXT_DRAW, distance, _share(state.rules.draw, len(player.deck)), sink)
        for card in player.discard:
            self.card(state, card, DISCARD, distance, sink)
        for card in player.covered:
            self.card(state, card, COVERED, distance, sink)
        for card in player.specials:
            self.card(state, card, READY if card.cost <= player.flare else DEAR, distance, sink)
        for card in player.used:
            self.card(state, card, USED, distance, sink)
        for card in player.chosen:
            self.card(state, card, CHOSEN, distance, sink)
        for mechanic in player.pool.mechanics:
            if mechanic.is_secret(player.marks):
                sink.add(self.sides[0].marked, float(player.mark(mechanic.id)))

    def their_cards(self, state: SakuraState, player: Player, distance: int, sink: Sink) -> None:
        hidden_again = player.shown & ~piles.in_the_open(player)
        for card in player.specials:
            hidden_again |= player.shown & (1 << card.number)
        if hidden_again:
            for card in player.pool.cards:
                if (hidden_again >> card.number) & 1:
                    self.card(state, card, SEEN, distance, sink)
        for card in player.discard:
            self.card(state, card, SPENT, distance, sink)
        for card in player.used:
            self.card(state, card, SPENT, distance, sink)

    def their_threats(self, state: SakuraState, seat: int, distance: int, sink: Sink) -> None:
        """Each card that they may be able to play next, by how likely that is."""
        player = state.player(1 - seat)
        hidden = len(player.hand) + len(player.deck) + len(player.covered)
        to_come = min(state.rules.draw, len(player.deck)) if state.turn == seat else 0
        in_hand = _share(len(player.hand) + to_come, hidden)
        hidden_again = player.shown & ~piles.in_the_open(player)
        in_deck = _share_unseen(player.pool.normals, player.shown, hidden_again, hidden)
        for card in player.pool.normals:
            odds = in_hand * _odds_of_holding(card, player.shown, hidden_again, in_deck)
            if odds > 0.0:
                self.likely(state, card, LIKELY_HAND, distance, odds, sink)
        known = 0
        for card in player.specials:
            known |= player.shown & (1 << card.number)
        among_specials = _share_unseen(player.pool.specials, player.shown, known, len(player.specials))
        for card in player.pool.specials:
            odds = _odds_of_holding(card, player.shown, known, among_specials)
            if odds > 0.0 and card.cost <= player.flare + FLARE_TO_COME:
                self.likely(state, card, LIKELY_SPECIAL, distance, odds, sink)

    def in_the_middle(self, state: SakuraState, seat: int, distance: int, sink: Sink) -> None:
        for enhancement in state.enhancements:
            card, whose = enhancement.play.card, int(enhancement.play.seat != seat)
            self.card(state, card, IN_PLAY + whose, distance, sink)
            fading = self.faces[card.index][state.side_of(card)].fading
            sink.add(fading[whose * (LONGEST_WAIT + 1) + min(enhancement.crystals, LONGEST_WAIT)], 1.0)
        for play in state.resolving:
            self.card(state, play.card, RESOLVING + int(play.seat != seat), distance, sink)
        decision = state.decision
        if decision is not None:
            deciding = self.sides[int(decision.seat != seat)].deciding.get(decision.kind)
            if deciding is not None:
                sink.add(deciding, 1.0)
        for attack in state.attacks:
            profile = modifiers.profile(state, attack)
            if not (attack.cancelled or attack.damage_cancelled) and profile.reaches(state):
                defender, said = state.player(1 - attack.play.seat), self.sides[int(attack.play.seat == seat)]
                sink.add(said.threat_to_aura.at(profile.aura), 1.0)
                sink.add(said.threat_to_life.at(profile.life), 1.0)
                if profile.life > 0 and (profile.aura == DASH or profile.aura > defender.aura):
                    sink.add(said.life_forced.at(defender.life - profile.life), 1.0)
                if profile.traits & NO_REACTIONS:
                    sink.add(said.unanswerable, 1.0)


def _share(some: int, among: int) -> float:
    return 1.0 if some >= among else float(some) / float(among)


def _share_unseen(cards: list[SakuraCard], shown: int, known: int, hidden: int) -> float:
    """How likely each card never shown is to be among the `hidden`, of which some are `known`."""
    unseen = 0
    for card in cards:
        hidden -= (known >> card.number) & 1
        unseen += 1 - ((shown >> card.number) & 1)
    return _share(hidden, unseen) if hidden > 0 else 0.0


def _odds_of_holding(card: SakuraCard, shown: int, known: int, if_unseen: float) -> float:
    return float((known >> card.number) & 1) if (shown >> card.number) & 1 else if_unseen
