# Compiled by mypyc.
"""What the bots that search need to know of End River."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from kettou.core.contract.guide import Guide, Sink
from kettou.core.decks.deck import Deck
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import NOBODY
from kettou.games.endriver.ai.features import EndRiverFeatures
from kettou.games.endriver.ai.starters import deal_from_a_starter
from kettou.games.endriver.formats import decks
from kettou.games.endriver.knowledge.sample import sample
from kettou.games.endriver.model.cards import AMBUSH, UNIT, EndRiverCard, add_in_order
from kettou.games.endriver.model.moments import FELL
from kettou.games.endriver.model.moves import LEAD, LEAD_HIDDEN, NO, PASS
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.state import EndRiverState, Side
from kettou.games.endriver.rules.mulligan import Exchange

SHARE_OF_STARTERS: Final = 0.7
SHARE_OF_IMAGINED_STARTERS: Final = 0.8
# Enough that a close choice between hiding a unit and showing it goes either way.
VARIETY: Final = 0.01


class EndRiverGuide(Guide[EndRiverState]):
    def __init__(self, pack: EndRiverPack, weights: Path) -> None:
        super().__init__(str(weights), drafts=False)
        self.pack = pack
        self.description = EndRiverFeatures(self.features, pack)

    def describe(self, state: EndRiverState, seat: int, sink: Sink) -> None:
        self.description.describe(state, seat, sink)

    def imagine(self, state: EndRiverState, seat: int, rng: Rng) -> EndRiverState:
        world = sample(state, seat, rng)
        if not world.clues and rng.fraction() < SHARE_OF_IMAGINED_STARTERS:
            deal_from_a_starter(world, world.side(1 - seat), rng)
        if world.to_act == seat and not world.clues:
            _hide_likelier_units(world.side(1 - seat), rng)
        return world

    def random_deck(self, rng: Rng) -> Deck:
        starters = list(self.pack.starters.values())
        starter = rng.choice(starters) if starters else decks.chosen_cards(self.pack, None)
        faction = starter[0].faction
        if faction is None or not self.pack.rules.copy_limits or rng.fraction() < SHARE_OF_STARTERS:
            return decks.deck_of(starter)
        copies = [card for card in self.pack.factions[faction].cards for _ in range(card.copies)]
        cards: list[EndRiverCard] = []
        for _ in starter:
            add_in_order(cards, rng.take(copies))
        return decks.deck_of(cards)

    def turn(self, state: EndRiverState) -> int:
        """A player who goes on alone has one long turn."""
        return 2 * state.round + state.turn

    def turns_ahead(self, state: EndRiverState) -> int:
        return 3

    def turns_beyond(self, state: EndRiverState) -> int:
        return 9

    def is_gamble(self, state: EndRiverState, move: int) -> bool:
        if isinstance(state.decision, Exchange):
            return move != NO
        theirs = state.side(1 - state.to_act)
        return move == PASS and theirs.passed and _hides_units(theirs)

    def may_win_this_turn(self, state: EndRiverState, seat: int) -> bool:
        theirs = state.side(1 - seat)
        if not theirs.passed or _hides_units(theirs):
            return False
        won = (1, 0) if seat == 0 else (0, 1)
        return state.is_last_round() or state.winner_after([*state.scores, won]) == seat

    def variety(self, state: EndRiverState) -> float:
        return VARIETY

    def candidates(self, state: EndRiverState) -> list[int]:
        """A leader is replaced only for a leader skill, for room, or for what its fall sets off."""
        side = state.side(state.to_act)
        leader = side.leader()
        if leader is None or (not leader.hidden and _minds_its_fall(leader.card)):
            return state.moves
        room = -1 if self.pack.demands.bends_rules else state.room(state.to_act)
        moves: list[int] = []
        for code in state.moves:
            move = self.pack.numbering.moves[code]
            if move.kind == LEAD:
                card = self.pack.cards[move.subject]
                if 2 * card.stars <= room and not (card.leader.auras or card.leader.moments):
                    continue
            if move.kind != LEAD_HIDDEN or room <= 0:
                moves.append(code)
        return moves

    def winner(self, state: EndRiverState) -> int:
        return state.decided_for() if state.winner == NOBODY and state.scores else state.winner


def _minds_its_fall(card: EndRiverCard) -> bool:
    return any(each.cue.moment & FELL and each.cue.is_of_itself() for each in card.effect.triggers)


def _hides_units(side: Side) -> bool:
    return any(unit.hidden for unit in side.units)


def _hide_likelier_units(side: Side, rng: Rng) -> None:
    """In a sample, each hidden unit changes places with a card of the deck that would have gained more by hiding."""
    for unit in side.units:
        if not unit.is_open() and side.deck:
            place = rng.below(len(side.deck))
            other = side.deck[place]
            if other.kind == UNIT and _gain_by_hiding(other) > _gain_by_hiding(unit.card):
                side.deck[place] = unit.card
                unit.card = other


def _gain_by_hiding(card: EndRiverCard) -> int:
    return card.power[1 if card.traits & AMBUSH else 0] - (0 if not card.arrival else card.power[0])
