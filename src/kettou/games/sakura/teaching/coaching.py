"""What those who teach Sakura Arms need to know of it."""

from pathlib import Path

from kettou.core.contract.coaching import Coaching
from kettou.core.contract.guide import Guide
from kettou.core.engine.state import NOBODY, Json
from kettou.core.text import msg
from kettou.games.sakura.formats.position import write_position
from kettou.games.sakura.knowledge.memory_aid import recollection
from kettou.games.sakura.model.state import SakuraState
from kettou.games.sakura.rules.turn import MainChoice


class SakuraCoaching(Coaching[SakuraState]):
    folder = Path(__file__).parent
    goal = msg("Win this turn")
    remembered = ("in_deck",)

    def recollection(self, state: SakuraState, seat: int) -> Json:
        return recollection(state, seat)

    def as_puzzle(self, state: SakuraState) -> Json | None:
        begins = isinstance(state.decision, MainChoice) and not state.main_phase_begun
        return write_position(state) if begins else None

    def verdict(self, start: SakuraState, state: SakuraState) -> bool | None:
        if state.turn_number != start.turn_number:
            return False
        return None if state.winner == NOBODY else state.winner == start.turn

    def decks(self, state: SakuraState) -> object:
        return state.a.deck, state.b.deck

    def is_hopeless(self, guide: Guide[SakuraState], state: SakuraState, seat: int) -> bool:
        return not guide.may_win_this_turn(state, seat)
