"""The words of Sakura Arms' effects. `vocabulary` and each goddess's mechanic add theirs to the one `LANGUAGE`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kettou.core.text import Term, Text, msg
from kettou.core.vocabulary import Blank, Meaning, Vocabulary
from kettou.games.sakura import nouns
from kettou.games.sakura.cards import Condition, Modifier, Op
from kettou.games.sakura.strikes import read_bonus, read_damage, read_range


@dataclass(frozen=True)
class Branching:
    """A step with one branch for each of some values: `enact: (divine: …; devious: …)`."""

    text: Text
    values: Mapping[str, Text]
    build: Callable[[list[list[Op]]], Op]


class Language:
    def __init__(self) -> None:
        self.keywords: dict[str, Text] = {}  # stand alone on a card
        self.exemptions: dict[str, Text] = {}  # follow `ongoing:`
        self.events: dict[str, Text] = {}  # follow `resurgence at once:`
        self.triggers: dict[str, Text] = {}  # head some steps, on any kind of card
        self.branchings: dict[str, Branching] = {}
        blanks: dict[str, Blank] = {
            "zone": nouns.zone,
            "quantity": nouns.quantity,
            "comparison": nouns.COMPARISONS.get,
            "piles": nouns.piles,
            "manner": nouns.manner,
            "sort": self._sort,
            "range": read_range,
            "damage": read_damage,
            "bonus": read_bonus,
        }
        self.steps: Vocabulary[Meaning[Op]] = Vocabulary(msg("effect"), blanks)
        self.conditions: Vocabulary[Meaning[Condition]] = Vocabulary(msg("condition"), blanks)
        self.modifiers: Vocabulary[Meaning[Modifier]] = Vocabulary(msg("change to an attack"), blanks)

    def add_step(self, phrase: str, op: Op, text: Text) -> None:
        self.steps.phrase(phrase)(lambda: Meaning(op, text))

    def add_condition(self, phrase: str, condition: Condition, text: Text) -> None:
        self.conditions.phrase(phrase)(lambda: Meaning(condition, text))

    def add_branching(
        self, head: str, text: Text, values: Mapping[str, Text], build: Callable[[list[list[Op]]], Op]
    ) -> None:
        self.branchings[head] = Branching(text, values, build)

    def _sort(self, words: str) -> nouns.Sort | None:
        return nouns.sort(words, {word: text for word, text in self.keywords.items() if isinstance(text, Term)})


LANGUAGE = Language()
