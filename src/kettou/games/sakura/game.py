"""Sakura Arms, as the rest of Kettou sees it."""

from collections.abc import Mapping
from pathlib import Path

from kettou.core.contract.game import Game, Option, OptionValue, Prompt, Setup
from kettou.core.contract.sheet_layout import Layout
from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.decks.format import DeckFormat
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import NOBODY, Json
from kettou.core.engine.tables import Tables
from kettou.core.errors import invalid
from kettou.core.text import Term, Text, msg, msg_in
from kettou.games.sakura.ai.easy import easy_move
from kettou.games.sakura.ai.guide import SakuraGuide
from kettou.games.sakura.formats import decks
from kettou.games.sakura.formats.pack import compile_pack
from kettou.games.sakura.formats.position import read_position, write_position
from kettou.games.sakura.formats.record import STORED
from kettou.games.sakura.formats.sheet import LAYOUT
from kettou.games.sakura.formats.workbench import WORKBENCH, SakuraWorkbench
from kettou.games.sakura.knowledge.observation import SakuraObserver
from kettou.games.sakura.knowledge.sample import ahead, sample
from kettou.games.sakura.knowledge.tells import may_have_a_choice
from kettou.games.sakura.knowledge.view import tables
from kettou.games.sakura.language.glossary import glossary
from kettou.games.sakura.model.pack import SakuraPack
from kettou.games.sakura.model.state import BUILDING, PHASES, SakuraState
from kettou.games.sakura.rules import draft
from kettou.games.sakura.teaching.coaching import SakuraCoaching
from kettou.games.sakura.teaching.sketching import SakuraSketching
from kettou.games.sakura.text import log
from kettou.games.sakura.text.aids import aids
from kettou.games.sakura.text.describe import EDITIONS, describe
from kettou.games.sakura.text.prompts import prompt
from kettou.games.sakura.text.refusals import refusal
from kettou.games.sakura.text.summary import summary

_RULES = {
    "classic": OptionValue(EDITIONS["classic"], msg("The original game, with 8 life.")),
    "shinmaku": OptionValue(EDITIONS["shinmaku"], msg("The later edition (新幕, season 10-2), with 10 life.")),
}
_DRAFTS = {
    "secret": OptionValue(msg_in("draft", "Secret"), msg("Each picks two goddesses unseen. Both may pick the same.")),
    "snake": OptionValue(msg_in("draft", "Snake"), msg("Pick in turns, in the open. No goddess is picked twice.")),
    "ban": OptionValue(msg_in("draft", "Ban"), msg("As in tournaments: each picks three, and the other bans one.")),
}
_GODDESSES_NEEDED = {"secret": 2, "snake": 4, "ban": 3}


class Sakura(Game[SakuraState, SakuraPack]):
    def __init__(self) -> None:
        self.id = "sakura"
        self.title = msg("Sakura Arms")
        self.options = {"rules": Option(msg("Edition"), _RULES), "draft": Option(msg("Draft"), _DRAFTS)}
        self.packs = {edition: Path(__file__).parent / "packs" / f"{edition}.yaml" for edition in EDITIONS}
        self.coaching = SakuraCoaching()
        self.sketching = SakuraSketching()
        self.stored = STORED
        self.ends_turn = "end"

    def pack_name(self, options: Mapping[str, str]) -> str:
        return options["rules"]

    def pack_options(self, pack: SakuraPack) -> dict[str, str]:
        return {"rules": pack.rules.edition}

    def compile(self, source: Json) -> SakuraPack:
        return compile_pack(source)

    def compile_to_show(self, source: Json) -> SakuraPack:
        return compile_pack(source, only_to_show=True)

    def describe(self, pack: SakuraPack, language: str) -> Json:
        return describe(pack, language)

    def glossary(self, pack: SakuraPack) -> list[Term]:
        return glossary(pack)

    def sheet_layout(self) -> Layout:
        return LAYOUT

    def workbench(self) -> SakuraWorkbench:
        return WORKBENCH

    def deck_format(self, pack: SakuraPack) -> DeckFormat:
        return decks.deck_format(pack)

    def start(self, setup: Setup[SakuraPack], rng: Rng) -> SakuraState:
        kind = setup.options["draft"]
        if len(setup.pack.goddesses) < _GODDESSES_NEEDED[kind]:
            raise invalid(msg("this draft needs a pack of {n} goddesses or more", n=_GODDESSES_NEEDED[kind]), "draft")
        state = draft.begin(setup.pack, rng, kind, NOBODY if setup.first is None else setup.first)
        for seat, deck in enumerate(setup.decks):
            if deck is not None:
                draft.bring_deck(state, seat, deck.groups, deck.cards)
        return state

    def from_position(self, position: Json, pack: SakuraPack, rng: Rng) -> SakuraState:
        return read_position(position, pack, rng)

    def position(self, state: SakuraState) -> Json:
        return write_position(state)

    def sample(self, state: SakuraState, seat: int, rng: Rng) -> SakuraState:
        return sample(state, seat, rng)

    def may_have_a_choice(self, state: SakuraState) -> bool:
        return may_have_a_choice(state)

    def ahead(self, state: SakuraState, seat: int) -> SakuraState | None:
        return ahead(state, seat)

    def easy_move(self, world: SakuraState, rng: Rng) -> int:
        return easy_move(world, rng)

    def guide(self, pack: SakuraPack) -> SakuraGuide:
        return SakuraGuide(pack, Path(__file__).parent / "ai" / "weights.json")

    def tables(self, state: SakuraState) -> Tables:
        return tables(state)

    def observer(self, pack: SakuraPack) -> SakuraObserver:
        return SakuraObserver(pack)

    def aids(self, state: SakuraState, seat: int, language: str) -> Json:
        return aids(state, seat, language)

    def prompt(self, state: SakuraState, viewer: int) -> Prompt:
        return prompt(state, viewer)

    def refusal(self, state: SakuraState, move: str) -> Text | None:
        return refusal(state, move)

    def narrate(self, pack: SakuraPack, facts: Json, changes: Json, viewpoint: Viewpoint) -> Text | None:
        return log.narrate(pack, facts, changes, viewpoint)

    def shows_hidden(self, facts: Json, seat: str) -> bool:
        return bool(facts.get("reveals")) or facts.get("shows", seat) != seat

    def line_up(self, table: Json, seat: str) -> list[str]:
        return table[seat]["goddesses"] if PHASES.index(table["phase"]) >= BUILDING else []

    def card_played(self, move: str) -> str | None:
        verb, _, card = move.partition(" ")
        return card if verb in ("play", "reveal") and " " not in card else None

    def ending(self, reason: str, winner: Text, loser: Text) -> Text | None:
        return log.ending(reason, winner, loser)

    def summary(
        self, pack: SakuraPack, table: Json, viewer: int, names: tuple[str, str] = ("", "")
    ) -> list[tuple[Text, list[Text]]]:
        return summary(pack, table, Viewpoint(viewer, names))


GAME = Sakura()
