"""Holds the words of Sakura Arms' effects. `phrases` adds the shared ones, and each goddess's mechanic its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kettou.core.engine.ops import AnyCondition, AnyOp
from kettou.core.language.vocabulary import Blank, Meaning, Vocabulary
from kettou.core.text import Term, Text, msg
from kettou.games.sakura.language import blanks
from kettou.games.sakura.language.notation import read_bonus, read_damage, read_range
from kettou.games.sakura.model.strikes import Modifier


@dataclass(frozen=True)
class Branching:
    """A step with one branch for each of some values: `enact: (divine: …; devious: …)`."""

    text: Text
    values: Mapping[str, Text]
    build: Callable[[list[list[AnyOp]]], AnyOp]


class Language:
    def __init__(self) -> None:
        self.keywords: dict[str, Text] = {}  # stand alone on a card
        self.exemptions: dict[str, Text] = {}  # follow `ongoing:`
        self.events: dict[str, Text] = {}  # follow `resurgence at once:`
        self.triggers: dict[str, Text] = {}  # head some steps, on any kind of card
        self.branchings: dict[str, Branching] = {}
        readers: dict[str, Blank] = {
            "zone": blanks.zone,
            "quantity": blanks.quantity,
            "comparison": blanks.COMPARISONS.get,
            "piles": blanks.piles,
            "manner": blanks.manner,
            "sort": self._sort,
            "range": read_range,
            "damage": read_damage,
            "bonus": read_bonus,
        }
        self.steps: Vocabulary[Meaning[AnyOp]] = Vocabulary(msg("effect"), readers)
        self.conditions: Vocabulary[Meaning[AnyCondition]] = Vocabulary(msg("condition"), readers)
        self.modifiers: Vocabulary[Meaning[Modifier]] = Vocabulary(msg("change to an attack"), readers)

    def add_step(self, phrase: str, op: AnyOp, text: Text) -> None:
        self.steps.phrase(phrase)(lambda: Meaning(op, text))

    def add_condition(self, phrase: str, condition: AnyCondition, text: Text) -> None:
        self.conditions.phrase(phrase)(lambda: Meaning(condition, text))

    def add_branching(
        self, head: str, text: Text, values: Mapping[str, Text], build: Callable[[list[list[AnyOp]]], AnyOp]
    ) -> None:
        self.branchings[head] = Branching(text, values, build)

    def _sort(self, words: str) -> blanks.Sort | None:
        return blanks.sort(words, {word: text for word, text in self.keywords.items() if isinstance(text, Term)})
