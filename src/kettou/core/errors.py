"""Every refusal. The message says why, in a player's words, and nothing has changed."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from kettou.core.text import Joined, Text, msg, render

Place = tuple[str | int, ...]


class KettouError(Exception):
    """The base of every error that Kettou raises on purpose."""

    def __init__(self, why: Text | str) -> None:
        super().__init__(why)
        self._why = why

    def message(self, language: str = "en") -> str:
        """The reason, in one of Kettou's languages."""
        return render(self._why, language)

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.message()!r})"


class IllegalMove(KettouError):
    """The rules do not allow this move now."""


class OutdatedRecord(KettouError):
    """Today's rules play this record's moves differently. Its replay still opens."""


@dataclass(frozen=True)
class Problem(Text):
    """One fault in some input, and the keys that lead to it, such as `("A", "hand", 0)`."""

    place: Place
    why: Text

    def render(self, language: str) -> str:
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.place)
        why = self.why.render(language)
        return f"{path.removeprefix('.')}: {why}" if path else why

    def within(self, *outer: str | int) -> "Problem":
        return Problem((*outer, *self.place), self.why)


@dataclass(frozen=True)
class Spot(Text):
    """A place in a file that a person can find: a cell of a sheet, or a line of YAML."""

    file: str
    sheet: str = ""
    row: int = 0
    column: str = ""
    title: str = ""  # the column's

    def render(self, language: str) -> str:
        parts: list[object] = [self.file]
        parts += [msg("sheet {name}", name=quoted(self.sheet))] if self.sheet else []
        parts += [msg("row {n}", n=self.row)] if self.row else []
        parts += (
            [msg("column {name}", name=self.column + (f" ({self.title})" if self.title else ""))] if self.column else []
        )
        return Joined(parts, ", ").render(language)


@dataclass(frozen=True)
class Located(Problem):
    spot: Spot

    def render(self, language: str) -> str:
        return f"{self.spot.render(language)}: {super().render(language)}"

    def within(self, *outer: str | int) -> "Located":
        return self


class InvalidInput(KettouError):
    """An option, position, deck, pack or record is wrong. The message names each faulty field."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(Joined(problems, "\n"))
        self.args = self.problems = problems


def reason_for(error: KettouError) -> Text | str:
    """Its message, not yet in any language, for quoting in another."""
    return error._why


def invalid(why: Text, *place: str | int) -> InvalidInput:
    return InvalidInput(Problem(place, why))


def quoted(value: object) -> str:
    """A user's value, made short and printable enough to repeat in a message."""
    shown = str(value) if isinstance(value, str | bool | float | None) else _sketch(value)
    printable = "".join(letter if letter.isprintable() else "?" for letter in shown[:60])
    return f'"{printable}{"…" if len(shown) > 60 else ""}"'


def _sketch(value: object) -> str:
    if isinstance(value, int):
        return str(value) if value.bit_length() <= 256 else "…"
    return f"<{type(value).__name__}>"


def did_you_mean(noun: object, name: object, nearest: str) -> Text:
    fault = msg("there is no {noun} {name}", noun=noun, name=quoted(name))
    return msg("{fault}; did you mean {nearest}?", fault=fault, nearest=quoted(nearest))


def unknown(noun: Text, name: object, known: Iterable[str]) -> Text:
    """Says that there is no such thing, and offers the nearest name, or all of them if they are few."""
    names = list(known)
    fault = msg("there is no {noun} {name}", noun=noun, name=quoted(name))
    nearest = get_close_matches(name[:100].lower(), names, n=1) if isinstance(name, str) else []
    if nearest:
        return did_you_mean(noun, name, nearest[0])
    if 0 < len(names) <= 12:
        return msg("{fault}; choose from {names}", fault=fault, names=Joined(names))
    return fault
