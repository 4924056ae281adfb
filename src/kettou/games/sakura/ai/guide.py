# Compiled by mypyc.
"""What the bots that search need to know of Sakura Arms."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from kettou.core.contract.guide import NO_FAMILY, Guide, Sink
from kettou.core.decks.deck import Deck
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import NOBODY
from kettou.games.sakura.ai.appraisal import appraisals_of
from kettou.games.sakura.ai.easy import easy_move
from kettou.games.sakura.ai.features import SakuraFeatures
from kettou.games.sakura.ai.traits import FaceTraits
from kettou.games.sakura.knowledge.sample import sample
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.moves import BREAKAWAY, PLAY, verb_of
from kettou.games.sakura.model.pack import SakuraPack
from kettou.games.sakura.model.question import Question
from kettou.games.sakura.model.state import BANNING, BUILDING, MULLIGAN, SakuraState
from kettou.games.sakura.rules import draft

PICKING_VARIETY: Final = 0.3
BUILDING_VARIETY: Final = 0.01
SHARE_OF_ODD_CARDS: Final = 0.15
# More life damage than any bonus adds, and than a card can set off by playing or drawing others.
BONUS_A_CARD: Final = 1
DAMAGE_SET_OFF: Final = 4


class SakuraGuide(Guide[SakuraState]):
    def __init__(self, pack: SakuraPack, weights: Path) -> None:
        super().__init__(str(weights), drafts=True)
        self.pack = pack
        self.appraisals = appraisals_of(pack)
        self.description = SakuraFeatures(self.features, pack)
        traits = [[FaceTraits(card, face) for face in card.faces] for card in pack.cards]
        self.draws = [any(each.is_gamble for each in faces) for faces in traits]
        self.most_damage = [max([_most_damage(each) for each in faces]) for faces in traits]

    def describe(self, state: SakuraState, seat: int, sink: Sink) -> None:
        self.description.describe(state, seat, sink)

    def imagine(self, state: SakuraState, seat: int, rng: Rng) -> SakuraState:
        """A deck of cards drawn blindly is so weak that it would put the seat's chances 20 points too high."""
        return sample(state, seat, rng, self.appraisals.usual_deck(state.player(1 - seat).pool))

    def imagine_for_proof(self, state: SakuraState, seat: int, rng: Rng) -> SakuraState:
        return sample(state, seat, rng)

    def random_deck(self, rng: Rng) -> Deck:
        """What the easy bot builds from two goddesses at random, but for a few cards taken blindly."""
        state = draft.begin(self.pack, rng.fork(), "secret", NOBODY)
        state.advance()
        while state.phase < BUILDING or state.to_act == 0:
            blind = state.phase < BUILDING or rng.fraction() < SHARE_OF_ODD_CARDS
            state.apply(rng.choice(state.moves) if blind else easy_move(state, rng))
        taken = sorted([card.index for card in state.a.chosen])
        goddesses = tuple([goddess.id for goddess in state.a.goddesses])
        return Deck(goddesses, tuple([self.pack.cards[index].id for index in taken]))

    def turn(self, state: SakuraState) -> int:
        return state.turn_number

    def turns_ahead(self, state: SakuraState) -> int:
        return 0 if state.phase <= MULLIGAN else 1

    def turns_beyond(self, state: SakuraState) -> int:
        return 0 if state.phase <= MULLIGAN else 2

    def family(self, move: int) -> int:
        action = verb_of(move) if self.pack.names_card(move) else move
        return action if action <= BREAKAWAY else NO_FAMILY

    def is_gamble(self, state: SakuraState, move: int) -> bool:
        decision = state.decision
        if isinstance(decision, Question) and decision.is_gamble:
            return True
        if state.phase == BUILDING:
            return len(state.a.chosen) + len(state.b.chosen) == 2 * (state.rules.normals + state.rules.specials) - 1
        plays = self.pack.names_card(move) and verb_of(move) == PLAY
        return plays and self.draws[state.card_in(move, state.to_act).index]

    def may_win_this_turn(self, state: SakuraState, seat: int) -> bool:
        if state.turn != seat:
            return False
        player = state.player(seat)
        damage = self._most_from(player.hand) + self._most_from(player.specials)
        for play in state.resolving:
            damage += self.most_damage[play.card.index]
        return damage >= state.player(1 - seat).life

    def _most_from(self, cards: list[SakuraCard]) -> int:
        damage = 0
        for card in cards:
            damage += self.most_damage[card.index]
        return damage

    def variety(self, state: SakuraState) -> float:
        return PICKING_VARIETY if state.phase <= BANNING else BUILDING_VARIETY if state.phase == BUILDING else 0.0


def _most_damage(traits: FaceTraits) -> int:
    damage = DAMAGE_SET_OFF if traits.sets_off_more else 0
    for strike, odds in traits.strikes:
        damage += (max(strike.life, 0) + BONUS_A_CARD) * (1 if odds <= 1.0 else 7)
    return damage
