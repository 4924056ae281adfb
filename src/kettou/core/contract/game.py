"""What a game gives to the rest of Kettou. Nothing outside `games/` needs to know more of one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from kettou.core.contract.coaching import Coaching
from kettou.core.contract.guide import Guide
from kettou.core.contract.observer import Observer
from kettou.core.contract.sketching import Sketching
from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.decks.deck import Deck
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import Json, Pack, State
from kettou.core.engine.tables import Tables
from kettou.core.errors import invalid, unknown
from kettou.core.text import Term, Text, msg

if TYPE_CHECKING:
    from kettou.core.contract.sheet_layout import Layout
    from kettou.core.contract.stored import StoredForms
    from kettou.core.contract.workbench import Workbench
    from kettou.core.decks.format import DeckFormat

S = TypeVar("S", bound=State)
P = TypeVar("P", bound=Pack)


@dataclass(frozen=True)
class OptionValue:
    name: Text
    description: Text


@dataclass(frozen=True)
class Option:
    """A setting of a new game. Its first choice is the default."""

    name: Text
    choices: Mapping[str, OptionValue]


@dataclass(slots=True)
class Setup(Generic[P]):
    """All that a game starts from. With its moves, this fixes the whole game."""

    pack: P
    seed: int
    options: Mapping[str, str]
    decks: tuple[Deck | None, Deck | None] = (None, None)
    first: int | None = None
    position: Json | None = None


@dataclass(frozen=True)
class Prompt:
    """The pending decision, as one viewer may know it."""

    question: Text
    labels: Mapping[str, Text] = field(default_factory=dict)  # one for each legal move, for the decider alone
    details: Json = field(default_factory=dict)


class Game(ABC, Generic[S, P]):
    """A `viewer` is seat 0 or 1, `SPECTATOR` or `OMNISCIENT`. What is built for one holds only what it knows."""

    id: str
    title: Text
    options: Mapping[str, Option]
    packs: Mapping[str, Path]  # the built-in ones, by name
    coaching: Coaching[S]
    sketching: Sketching[S, P]
    stored: "StoredForms"
    ends_turn: str  # the move that does so

    def __reduce__(self) -> str:
        """Pickles by name: each game's module holds its one instance as `GAME`."""
        return "GAME"

    def chosen_options(self, given: Mapping[str, object]) -> dict[str, str]:
        chosen = self._usual_options.copy()
        for key, value in given.items():
            if key not in chosen:
                raise invalid(unknown(msg("option"), key, chosen), key)
            if not isinstance(value, str) or value not in self.options[key].choices:
                raise invalid(unknown(msg("choice"), value, self.options[key].choices), key)
            chosen[key] = value
        return chosen

    @cached_property
    def _usual_options(self) -> dict[str, str]:
        return {key: next(iter(option.choices)) for key, option in self.options.items()}

    def forced_move(self, moves: list[str]) -> str | None:
        """The move that is made for a player who has no other. Ending a turn is always left to the player."""
        return moves[0] if len(moves) == 1 and moves[0] != self.ends_turn else None

    # Packs and decks

    @abstractmethod
    def pack_name(self, options: Mapping[str, str]) -> str:
        """The built-in pack that these options play with."""

    def pack_options(self, pack: P) -> dict[str, str]:
        """The options that a pack settles by itself, such as its rule set."""
        return {}

    @abstractmethod
    def compile(self, source: Json) -> P:
        """Checks a pack's fields and compiles its effects. `InvalidInput` lists every problem."""

    @abstractmethod
    def compile_to_show(self, source: Json) -> P:
        """The same for an old game's pack, which is never played: an effect that cannot be read stays as written."""

    @abstractmethod
    def describe(self, pack: P, language: str) -> Json:
        """`{"groups": {id: …}, "cards": {id: …}}`. Each card has at least `name`, `group`, `text`, `terms`."""

    @abstractmethod
    def glossary(self, pack: P) -> list[Term]: ...

    @abstractmethod
    def sheet_layout(self) -> "Layout": ...

    @abstractmethod
    def workbench(self) -> "Workbench[P]": ...

    @abstractmethod
    def deck_format(self, pack: P) -> "DeckFormat": ...

    # States. The first two come back before their first frame has run.

    @abstractmethod
    def start(self, setup: Setup[P], rng: Rng) -> S: ...

    @abstractmethod
    def from_position(self, position: Json, pack: P, rng: Rng) -> S:
        """`position` is unchecked. The state may have a wider pack, if the position brings cards."""

    @abstractmethod
    def position(self, state: S) -> Json: ...

    @abstractmethod
    def sample(self, state: S, seat: int, rng: Rng) -> S:
        """A clone with all that `seat` cannot know drawn afresh. It keeps `rng` as its own."""

    @abstractmethod
    def may_have_a_choice(self, state: S) -> bool:
        """Whether, for all that the other seat knows, the seat to act could have a second answer.

        If so, to answer for it at once would give a hidden card away. The result depends on no hidden card.
        """

    def ahead(self, state: S, seat: int) -> S | None:
        """During the other seat's secret choice: a sample in which `seat`'s own has come, if it has one."""
        return None

    @abstractmethod
    def easy_move(self, world: S, rng: Rng) -> int:
        """A sensible move for the seat to act, chosen quickly. `world` is a sample, and may be changed."""

    @abstractmethod
    def guide(self, pack: P) -> Guide[S]:
        """What the bots that search need to know. It is slow to make, so keep it."""

    # What viewers see and read

    @abstractmethod
    def tables(self, state: S) -> Tables:
        """Fresh JSON in no language, with the same keys at every moment; each seat's are under "A" and "B"."""

    def table(self, state: S, viewer: int) -> Json:
        return self.tables(state).of(viewer)

    @abstractmethod
    def observer(self, pack: P) -> Observer[S]:
        """What writes a viewer's table and the pending decision as numbers."""

    @abstractmethod
    def aids(self, state: S, seat: int, language: str) -> Json:
        """What a seat could work out for itself, such as why a card cannot be played."""

    @abstractmethod
    def prompt(self, state: S, viewer: int) -> Prompt: ...

    @abstractmethod
    def refusal(self, state: S, move: str) -> Text | None:
        """Why the seat to act cannot make this move, if there is more to say than that it is not on offer."""

    @abstractmethod
    def narrate(self, pack: P, facts: Json, changes: Json, viewpoint: Viewpoint) -> Text | None:
        """The log's line for an event, if it deserves one.

        It reads the facts, the public `changes` to the table and the cards, and never the rules.
        """

    @abstractmethod
    def shows_hidden(self, facts: Json, seat: str) -> bool:
        """Whether this event showed `seat` a card that it had not seen, so that it may not take a move back past it."""

    @abstractmethod
    def line_up(self, table: Json, seat: str) -> list[str]:
        """The seat's goddesses or faction, once they are settled."""

    @abstractmethod
    def card_played(self, move: str) -> str | None:
        """The card of the mover's own that this move plays, if any."""

    @abstractmethod
    def ending(self, reason: str, winner: Text, loser: Text) -> Text | None:
        """Why the game ended, for a reason that the game itself gave."""

    @abstractmethod
    def summary(
        self, pack: P, table: Json, viewer: int, names: tuple[str, str] = ("", "")
    ) -> list[tuple[Text, list[Text]]]:
        """A table in words, as headings with their lines, for terminals and screen readers."""


AnyGame = Game[Any, Any]
