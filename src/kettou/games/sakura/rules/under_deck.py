# Compiled by mypyc.
"""Choosing cards for the bottom of the deck, in the mulligan or for an effect."""

from typing import ClassVar

from kettou.core.engine.rng import Rng
from kettou.core.engine.state import is_among
from kettou.core.text import Text, msg, msg_in
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.moves import CHOOSE, PASS
from kettou.games.sakura.model.question import Question
from kettou.games.sakura.model.state import SakuraState
from kettou.games.sakura.rules import piles


class UnderDeckChoice(Question):
    """Cards for the bottom of the deck, one at a time. They move together after the last."""

    kind: ClassVar[str] = "under deck"
    slot: ClassVar[int] = 16

    def __init__(self, seat: int, sources: list[int], limit: int) -> None:
        super().__init__(seat)
        self.sources = sources
        self.limit = limit

    def candidates(self, state: SakuraState) -> list[SakuraCard]:
        player = state.player(self.seat)
        return [card for source in self.sources for card in player.pile(source) if not is_among(card, player.chosen)]

    def moves(self, state: SakuraState) -> list[int]:
        return [*[card.first_move + CHOOSE for card in self.candidates(state)], PASS]

    def answer(self, state: SakuraState, move: int) -> None:
        chosen = state.player(self.seat).chosen
        if move != PASS:
            chosen.append(state.card_in(move, self.seat))
            if len(chosen) < self.limit and self.candidates(state):
                state.ask(self)
                return
        self.finish(state)

    def finish(self, state: SakuraState) -> None:
        piles.put_chosen_under_deck(state, self.seat)

    def choose_afresh(self, state: SakuraState, rng: Rng) -> None:
        player = state.player(self.seat)
        count, player.chosen = len(player.chosen), []
        candidates = self.candidates(state)
        player.chosen = [rng.take(candidates) for _ in range(count)]

    def text(self, state: SakuraState) -> Text:
        return msg("Choose up to {n} cards to put under your deck. A later one goes further down.", n=self.limit)

    def label(self, state: SakuraState, move: int) -> Text | None:
        if move != PASS:
            return None
        return msg_in("choosing", "Done") if state.player(self.seat).chosen else msg("Keep them all")
