"""The parts from which a game declares its tables and events, as records store them.

A field's default is its neutral value: what is shown of a record that was written before the field existed. A field
with no default is one that every record has. A field that today's release does not know is kept as it is.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from textwrap import shorten
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo

from kettou.core.engine.state import Json
from kettou.core.errors import invalid, quoted
from kettou.core.input.schema import Problems
from kettou.core.text import Text, msg

T = TypeVar("T")

MAX_COUNT = 10_000
MAX_EFFECT_SHOWN = 600


@dataclass(frozen=True)
class _Circumstances:
    options: Mapping[str, str]
    described: Json | None


def _one_of(part: str, noun: Text) -> AfterValidator:
    def check(id: str, info: ValidationInfo) -> str:
        if (described := pack_described(info)) and id not in described[part]:
            raise invalid(msg("there is no {noun} {name}", noun=noun, name=quoted(id)))
        return id

    return AfterValidator(check)


CardId = Annotated[str, _one_of("cards", msg("card"))]
GroupId = Annotated[str, _one_of("groups", msg("goddess or faction"))]
SeatName = Literal["A", "B"]
Result = Literal["A", "B", "draw"]
Tally = Annotated[int, Field(ge=0, le=MAX_COUNT)]  # a page may draw one thing for each
Several = Annotated[list[T], Field(default_factory=list, max_length=MAX_COUNT)]  # empty, unless stored


def pack_described(info: ValidationInfo) -> Json | None:
    """For a validator: the record's pack, as `Game.describe` gives it. Without it, ids are taken on trust."""
    return info.context.described if info.context else None


def game_options(info: ValidationInfo) -> Mapping[str, str]:
    return info.context.options if info.context else {}


def unread_effect(effect: str) -> Text:
    """What a card says in place of an effect that cannot be compiled any more."""
    return msg("As written, in words that this release cannot read: {effect}", effect=shorten(effect, MAX_EFFECT_SHOWN))


def forgive(problems: Problems, *fields: str) -> None:
    """Drops the faults of these fields of a card, for a pack that is only to be shown."""
    problems.found = [problem for problem in problems.found if problem.place[0] not in fields]


class Stored(BaseModel):
    model_config = ConfigDict(extra="allow", strict=True, defer_build=True)


class StoredFacts(Stored):
    """The facts that must be right wherever they occur. An event has only some of them."""

    seat: SeatName = "A"
    card: CardId = ""
    cards: Several[CardId]
    result: Result = "draw"
    reason: str = ""


@dataclass(frozen=True)
class StoredForms:
    """Its methods raise `ValueError` or `InvalidInput` for what could not be shown."""

    table: type[Stored]  # a change to a table must fit it too, and so its own fields and each seat's have defaults
    facts: type[StoredFacts]
    neutral_facts: dict[str, Json]  # by the event's type; a fact whose absence says something is not among them

    def whole_table(self, table: Json, options: Mapping[str, str], described: Json | None = None) -> Json:
        return self.table.model_validate(table, context=_Circumstances(options, described)).model_dump()

    def check_facts(self, facts: Json, described: Json) -> None:
        self.facts.model_validate(facts, context=_Circumstances({}, described))
