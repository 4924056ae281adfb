"""End River: Salute, as the rest of Kettou sees it."""

from collections.abc import Mapping
from pathlib import Path

from kettou.core.contract.game import Game, Prompt, Setup
from kettou.core.contract.sheet_layout import Layout
from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.decks.format import DeckFormat
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import Json
from kettou.core.engine.tables import Tables
from kettou.core.text import Term, Text, msg
from kettou.games.endriver.ai.easy import easy_move
from kettou.games.endriver.ai.guide import EndRiverGuide
from kettou.games.endriver.effects.choices import CardChoice
from kettou.games.endriver.formats import decks
from kettou.games.endriver.formats.pack import compile_pack
from kettou.games.endriver.formats.position import read_position, write_position
from kettou.games.endriver.formats.record import STORED
from kettou.games.endriver.formats.sheet import LAYOUT
from kettou.games.endriver.formats.workbench import WORKBENCH, EndRiverWorkbench
from kettou.games.endriver.knowledge.observation import EndRiverObserver
from kettou.games.endriver.knowledge.sample import sample
from kettou.games.endriver.knowledge.view import tables
from kettou.games.endriver.language.glossary import glossary
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.state import EndRiverState
from kettou.games.endriver.rules import events, rounds
from kettou.games.endriver.rules.turn import TurnChoice
from kettou.games.endriver.teaching.coaching import EndRiverCoaching
from kettou.games.endriver.teaching.sketching import EndRiverSketching
from kettou.games.endriver.text import log
from kettou.games.endriver.text.aids import aids
from kettou.games.endriver.text.describe import describe
from kettou.games.endriver.text.prompts import prompt
from kettou.games.endriver.text.refusals import refusal
from kettou.games.endriver.text.summary import summary


class EndRiver(Game[EndRiverState, EndRiverPack]):
    def __init__(self) -> None:
        self.id = "endriver"
        self.title = msg("End River: Salute")
        self.options = {}
        self.packs = {"endriver": Path(__file__).parent / "packs" / "endriver.yaml"}
        self.coaching = EndRiverCoaching()
        self.sketching = EndRiverSketching()
        self.stored = STORED
        self.ends_turn = "pass"

    def pack_name(self, options: Mapping[str, str]) -> str:
        return "endriver"

    def compile(self, source: Json) -> EndRiverPack:
        return compile_pack(source)

    def compile_to_show(self, source: Json) -> EndRiverPack:
        return compile_pack(source, only_to_show=True)

    def describe(self, pack: EndRiverPack, language: str) -> Json:
        return describe(pack, language)

    def glossary(self, pack: EndRiverPack) -> list[Term]:
        return glossary(pack)

    def sheet_layout(self) -> Layout:
        return LAYOUT

    def workbench(self) -> EndRiverWorkbench:
        return WORKBENCH

    def deck_format(self, pack: EndRiverPack) -> DeckFormat:
        return decks.deck_format(pack)

    def start(self, setup: Setup[EndRiverPack], rng: Rng) -> EndRiverState:
        pack, (a, b) = setup.pack, setup.decks
        return rounds.start(pack, decks.chosen_cards(pack, a), decks.chosen_cards(pack, b), setup.first, rng)

    def from_position(self, position: Json, pack: EndRiverPack, rng: Rng) -> EndRiverState:
        return read_position(self, position, pack, rng)

    def position(self, state: EndRiverState) -> Json:
        return write_position(state)

    def sample(self, state: EndRiverState, seat: int, rng: Rng) -> EndRiverState:
        return sample(state, seat, rng)

    def may_have_a_choice(self, state: EndRiverState) -> bool:
        decision = state.decision
        is_among_secrets = isinstance(decision, CardChoice) and decision.picking.is_secret
        return is_among_secrets or isinstance(decision, TurnChoice) or len(state.moves) > 1

    def easy_move(self, world: EndRiverState, rng: Rng) -> int:
        return easy_move(world, rng)

    def guide(self, pack: EndRiverPack) -> EndRiverGuide:
        return EndRiverGuide(pack, Path(__file__).parent / "ai" / "weights.json")

    def tables(self, state: EndRiverState) -> Tables:
        return tables(state)

    def observer(self, pack: EndRiverPack) -> EndRiverObserver:
        return EndRiverObserver(pack)

    def aids(self, state: EndRiverState, seat: int, language: str) -> Json:
        return aids(state, seat, language)

    def prompt(self, state: EndRiverState, viewer: int) -> Prompt:
        return prompt(state, viewer)

    def refusal(self, state: EndRiverState, move: str) -> Text | None:
        return refusal(state, move)

    def narrate(self, pack: EndRiverPack, facts: Json, changes: Json, viewpoint: Viewpoint) -> Text | None:
        return log.narrate(pack, facts, viewpoint)

    def shows_hidden(self, facts: Json, seat: str) -> bool:
        return events.shows_hidden(facts, seat)

    def line_up(self, table: Json, seat: str) -> list[str]:
        return [table[seat]["faction"]] if table[seat]["faction"] else []

    def card_played(self, move: str) -> str | None:
        verb, *rest = move.split()
        return rest[0] if verb in ("place", "lead", "play") else None

    def ending(self, reason: str, winner: Text, loser: Text) -> Text | None:
        return log.ending(reason, winner)

    def summary(
        self, pack: EndRiverPack, table: Json, viewer: int, names: tuple[str, str] = ("", "")
    ) -> list[tuple[Text, list[Text]]]:
        return summary(pack, table, Viewpoint(viewer, names))


GAME = EndRiver()
