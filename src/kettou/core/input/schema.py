"""Checks users' data against pydantic models, and words each fault for a person."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from kettou.core.errors import InvalidInput, Problem, invalid, quoted, unknown
from kettou.core.text import Text, msg, msg_in

MAX_PROBLEMS = 200


class Fields(BaseModel):
    """A mapping with known keys. A key left empty, as YAML allows, counts as left out."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        known = _names_of(cls)
        strangers = [key for key in given if key not in known][:MAX_PROBLEMS]
        if strangers:
            faults = [Problem((quoted(key)[1:-1],), unknown(msg("field"), key, known)) for key in strangers]
            raise ValueError(InvalidInput(*faults))
        return {key: value for key, value in given.items() if value is not None}


@cache
def _names_of(fields: type[Fields]) -> list[str]:
    return [field.alias or name for name, field in fields.model_fields.items()]


class Problems:
    """Gathers faults, so that one reading reports them all."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, why: Text, *place: str | int) -> None:
        self.found.append(Problem(place, why))

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        try:
            yield
        except InvalidInput as error:
            self.found += [problem.within(*place) for problem in error.problems]

    def refuse_if_any(self) -> None:
        if self.found:
            raise InvalidInput(*self.found[:MAX_PROBLEMS])


def refuse(why: Text) -> ValueError:
    """What a field's validator raises, to give its own reason."""
    return ValueError(invalid(why))


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise refuse(msg("must be a whole number, not {value}", value=quoted(value)))
    return value


def known(card: object) -> object:
    """A validator for a card of a position that lies face up."""
    if card is None:
        raise refuse(msg("this card lies face up, so it cannot be unknown"))
    return card


def _by_language(value: object) -> object:
    return {"en": value} if isinstance(value, str) else value


Count = Annotated[int, BeforeValidator(_not_a_truth_value), Field(ge=0, le=99)]
Id = Annotated[str, Field(pattern=r"^[\w][\w-]*$", max_length=60)]
Wording = Annotated[
    dict[Annotated[str, Field(max_length=12)], Annotated[str, Field(min_length=1, max_length=600)]],
    BeforeValidator(_by_language),
    Field(min_length=1, max_length=12),
]

M = TypeVar("M", bound=BaseModel)


def checked(model: type[M], data: object, *place: str | int) -> M:
    """`data` as a `model`, or an `InvalidInput` that lists its faults under `place`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = [problem for fault in error.errors()[:MAX_PROBLEMS] for problem in _problems(fault)]
        raise InvalidInput(*(problem.within(*place) for problem in problems)) from None


def _problems(fault: ErrorDetails) -> list[Problem]:
    place = [key if isinstance(key, int) else quoted(key)[1:-1] for key in fault["loc"] if key != "[key]"]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, ValueError) and cause.args and isinstance(cause.args[0], InvalidInput):
        return [problem.within(*place) for problem in cause.args[0].problems]
    return [Problem(tuple(place), _reason(fault))]


def _reason(fault: ErrorDetails) -> Text:
    limits, value = fault.get("ctx", {}), quoted(fault["input"])
    match fault["type"].split("_"):
        case ["missing"]:
            return msg("is missing")
        case ["greater", "than", "equal"]:
            return msg("must be at least {n}, not {value}", n=limits["ge"], value=value)
        case ["less", "than", "equal"]:
            return msg("must be at most {n}, not {value}", n=limits["le"], value=value)
        case ["int", *_]:
            return msg("must be a whole number, not {value}", value=value)
        case ["bool", *_]:
            return msg("must be true or false, not {value}", value=value)
        case ["literal", *_]:
            some, _, last = limits["expected"].rpartition(" or ")
            choices = msg_in("choices", "{some} or {last}", some=some, last=last) if some else last
            return msg("must be {choices}, not {value}", choices=choices, value=value)
        case ["string", "pattern", *_]:
            return msg("must be letters, digits and hyphens, not {value}", value=value)
        case [*_, "too", "long"]:
            return msg("is too long: the limit is {n}", n=limits["max_length"])
        case [*_, "too", "short"]:
            return msg("is too short: it needs at least {n}", n=limits["min_length"])
        case ["string", *_]:
            return msg("must be text, not {value}", value=value)
        case ["list" | "tuple", *_]:
            return msg("must be a list, not {value}", value=value)
        case ["dict" | "model", *_]:
            return msg("must be a mapping of names to values, not {value}", value=value)
    return msg("cannot be {value}", value=value)
