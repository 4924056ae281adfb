# Compiled by mypyc.
"""Words that are put into a language only when someone reads them."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from string import Formatter

from mypy_extensions import mypyc_attr

from kettou.locale import SOURCE_LANGUAGE, catalogue
from kettou.locale.spacing import SEAM, close_seams

MOST_KEPT_TEMPLATES = 8_192


@mypyc_attr(native_class=False)  # so that plain classes can extend it, dataclasses too
class Text:  # not an ABC, whose `isinstance` is slow; mypy still checks the abstract method
    @abstractmethod
    def render(self, language: str) -> str: ...

    def parts(self) -> Iterable[object]:
        return ()

    def terms(self) -> Iterator["Term"]:
        """The keywords that appear anywhere in this text."""
        for part in self.parts():
            if isinstance(part, Text):
                yield from part.terms()

    def __str__(self) -> str:
        return self.render(SOURCE_LANGUAGE)

    def __format__(self, spec: str) -> str:
        return self.render(SOURCE_LANGUAGE)


def render(value: object, language: str) -> str:
    return value.render(language) if isinstance(value, Text) else str(value)


@mypyc_attr(serializable=True)
class Message(Text):
    """English with `{named}` blanks. Build one with `msg`, `msg_in` or `plural`, so that it is extracted."""

    def __init__(self, key: tuple[str | None, str], english: str, blanks: Mapping[str, object]) -> None:
        self.key = key
        self.english = english
        self.blanks = blanks

    def render(self, language: str) -> str:
        if language == SOURCE_LANGUAGE:
            return self._filled(self.english, language, "") if self.blanks else self.english
        template = catalogue(language).get(self.key, self.english)
        return close_seams(self._filled(template, language, SEAM)) if self.blanks else template

    def _filled(self, template: str, language: str, seam: str) -> str:
        words, blanks = "", self.blanks
        for literal, name in _parsed(template):
            words += literal if name is None else f"{literal}{seam}{render(blanks[name], language)}{seam}"
        return words

    def parts(self) -> Iterable[object]:
        return self.blanks.values()


@lru_cache(MOST_KEPT_TEMPLATES)
def _parsed(template: str) -> list[tuple[str, str | None]]:
    """Each stretch of words, with the blank that follows it."""
    return [(literal, name) for literal, name, _, _ in Formatter().parse(template)]


def msg(english: str, /, **blanks: object) -> Message:
    return Message((None, english), english, blanks)


def msg_in(context: str, english: str, /, **blanks: object) -> Message:
    """For short English that is translated differently in different places, such as "Pass"."""
    return Message((context, english), english, blanks)


def plural(one: str, many: str, n: object, /, **blanks: object) -> Message:
    return Message((None, one), one if n == 1 else many, {"n": n, **blanks})


@mypyc_attr(serializable=True)
class Names(Text):
    """What a pack calls something, by language. A missing language falls back on the nearest one."""

    def __init__(self, by_language: Mapping[str, str]) -> None:
        self.by_language = dict(by_language)

    def render(self, language: str) -> str:
        names = self.by_language
        if language in names:
            return names[language]
        related = [name for other, name in names.items() if other[:2] == language[:2]]
        return related[0] if related else names.get(SOURCE_LANGUAGE) or next(iter(names.values()))


@mypyc_attr(serializable=True)
class Term(Text):
    """A keyword of the rules, which can explain itself."""

    def __init__(self, id: str, name: Text, meaning: Text) -> None:
        self.id = id
        self.name = name
        self.meaning = meaning

    def render(self, language: str) -> str:
        return self.name.render(language)

    def terms(self) -> Iterator["Term"]:
        yield self


@mypyc_attr(serializable=True)
class Joined(Text):
    def __init__(self, items: Iterable[object], separator: object = None) -> None:
        self.items = tuple(items)
        self.separator = msg_in("list separator", ", ") if separator is None else separator

    def render(self, language: str) -> str:
        separator, items = render(self.separator, language), [render(item, language) for item in self.items]
        return close_seams(f"{SEAM} ".join(items)) if separator == " " else separator.join(items)

    def parts(self) -> Iterable[object]:
        return self.items


@mypyc_attr(serializable=True)
class Capitalized(Text):
    def __init__(self, text: Text) -> None:
        self.text = text

    def render(self, language: str) -> str:
        words = self.text.render(language)
        return words[:1].upper() + words[1:]

    def parts(self) -> Iterable[object]:
        return (self.text,)


@mypyc_attr(serializable=True)
class Remembered(Text):
    """For a text that is kept and read again and again: it is put into each language once."""

    def __init__(self, text: Text) -> None:
        self.text = text
        self._by_language: dict[str, str] = {}

    def render(self, language: str) -> str:
        if language not in self._by_language:
            self._by_language[language] = self.text.render(language)
        return self._by_language[language]

    def parts(self) -> Iterable[object]:
        return (self.text,)


@mypyc_attr(serializable=True)
class Quoted(Text):
    """For our own words. A user's are made safe by `errors.quoted`."""

    def __init__(self, text: Text) -> None:
        self.text = text

    def render(self, language: str) -> str:
        return f'"{self.text.render(language)}"'


def sentence(clause: Text) -> Text:
    return Capitalized(msg_in("sentence", "{clause}.", clause=clause))
