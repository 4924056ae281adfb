"""What a game says about its sheets: their columns, and how a cell of each is read."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from kettou.core.engine.state import Json
from kettou.core.errors import did_you_mean, invalid, quoted, unknown
from kettou.core.input.spelling import Index, loosely
from kettou.core.language.syntax import normalized
from kettou.core.text import Text, msg

Reader = Callable[[str], Json]  # from a cell's text, the card's fields that it gives

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\d+月\d+日?|\d+月|\d+[-/ ]({_MONTHS})\w*.*|({_MONTHS})\w*[-/ ]\d+.*"
    rf"|\d{{4}}[-/.年].*|.*[-/.]\d{{4}}( .*)?|[345]\d{{4}}"
)


@dataclass(frozen=True)
class Column:
    key: str  # its header as we write it
    headers: str  # the others that people give it, with spaces between
    read: Reader
    choices: tuple[str, ...] = ()  # for a drop-down
    width: int = 10
    parts: int = 1  # of a value that may be spread over several columns


@dataclass(frozen=True, eq=False)
class Layout:
    groups: str  # the pack's field that lists its goddesses or factions
    group: str  # the card's field that names one
    group_headers: str
    columns: tuple[Column, ...]
    usual_base: str  # what a sheet that says nothing else is laid over
    stands_in_for: str | None = None  # the group whose place a sheet of new cards takes
    example: Json = field(default_factory=dict)  # the pack that `kettou pack new` writes


def refuse_a_date(text: str) -> None:
    if _DATE.fullmatch(normalized(text).strip()):
        raise invalid(turned_into_a_date(text))


def turned_into_a_date(value: object) -> Text:
    return msg(
        "the spreadsheet has turned this into a date, {value}; type it again in square brackets, as [3-4] or [3/1]",
        value=quoted(value),
    )


def whole_number(text: str) -> int:
    refuse_a_date(text)
    found = re.fullmatch(r"([0-9]{1,4})(?:[.,]0+)?", normalized(text).strip())
    if not found:
        raise invalid(msg("must be a whole number, not {value}", value=quoted(text)))
    return int(found[1])


def number(key: str) -> Reader:
    return lambda text: {key: whole_number(text)}


class Words:
    """The values that a field may have, each with what people call it."""

    def __init__(self, key: str, noun: Text, spellings: Mapping[str, str]) -> None:
        self.key = key
        self.noun = noun
        self.values = tuple(spellings)
        self.index = Index({value: others.split() for value, others in spellings.items()})

    def find(self, text: str) -> str | None:
        """`金(英雄)` is read by either of its parts."""
        parts = (text, *re.split(r"[()（）]", text))
        return next((found for part in parts if loosely(part) for found in self.index.find(part)), None)

    def value(self, text: str) -> str:
        if found := self.find(text):
            return found
        if nearest := self.index.nearest(text, cutoff=0.5):
            raise invalid(did_you_mean(self.noun, text, nearest))
        raise invalid(unknown(self.noun, text, self.values))


def any_of(usual: Words, *others: Words) -> Reader:
    """For a header such as "type", under which designers put different things; and a cell may say several."""

    def read(text: str) -> Json:
        fields: Json = {}
        for part in [text] if usual.find(text) else filter(loosely, re.split(r"[,/、，／・·;；\n]", text)):
            words = next((each for each in (usual, *others) if each.find(part)), usual)
            fields[words.key] = words.value(part)
        return fields

    return read


def effect(key: str, verbs: Callable[[], set[str]]) -> Reader:
    """A line of the effect language; or else prose, which is printed on the card and does nothing."""

    def read(text: str) -> Json:
        words = re.findall(r"[^\W\d_]+", normalized(text))
        is_sentence = text.rstrip().endswith(".") or (len(words) >= 4 and words[0] not in verbs())
        return {"printed" if is_sentence or not "".join(words).isascii() else key: text}

    return read
