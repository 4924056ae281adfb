"""Finds the phrase that a designer most likely meant: one that they could type as it stands."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher, get_close_matches

NEAR = 0.65
MAX_WORDS = 9  # a longer phrase is prose, and slow to compare
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_ONE_OF_MANY = re.compile(r"\b(1 [a-z]+)s\b")
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def nearest_phrase(typed: str, patterns: Iterable[str], examples: Iterable[str], works: Callable[[str], bool]) -> str:
    """Empty if none is near. `patterns` hold the language's words, and `examples` are whole phrases."""
    if len(typed.split()) > MAX_WORDS or len(typed) > 80:
        return ""
    known = list(dict.fromkeys(examples))
    words = {word for phrase in [*known, *patterns] for word in _WORD.findall(re.sub(r"{.*?}", " ", phrase))}
    respelt = [_respelt(word, words) for word in typed.split()]
    meant = " ".join(respelt)
    alike = get_close_matches(meant, known, n=8, cutoff=0.4)
    alike += [phrase for phrase in known if phrase.split()[:1] == respelt[:1]][:8]
    candidates = dict.fromkeys(
        [*_repairs(typed.split(), respelt, words), *(_renumbered(each, meant) for each in alike)]
    )
    likeness = {each: SequenceMatcher(None, meant, each).ratio() for each in candidates if each}
    ranked = sorted(likeness, key=likeness.__getitem__, reverse=True)
    near = [each for each in ranked if likeness[each] >= NEAR or each.split()[0] == respelt[0]]
    # One that belongs elsewhere on a card is still worth showing: the next message will say where.
    elsewhere = (each for each in near if each in known and each != typed and likeness[each] >= NEAR)
    forms = (form for each in near for form in (_ONE_OF_MANY.sub(r"\1", each), each))
    return next(filter(works, dict.fromkeys(forms)), "") or next(elsewhere, "")


def _respelt(word: str, words: set[str]) -> str:
    if word in _NUMBERS:
        return str(_NUMBERS[word])
    if word in words or not word.isalpha():
        return word
    return next(iter(get_close_matches(word, words, n=1, cutoff=0.7)), word)


def _repairs(typed: list[str], respelt: list[str], words: set[str]) -> Iterator[str]:
    """With words respelt, a word left out, or a number added."""
    familiar = [word for word in respelt if word in words or not word.isalpha()]
    for index in range(len(typed)):
        yield " ".join([*typed[:index], respelt[index], *typed[index + 1 :]])
    for kept in (respelt, familiar):
        yield from (" ".join(kept), " ".join([*kept, "1"]))
        yield from (" ".join(kept[:index] + kept[index + 1 :]) for index in range(len(kept)))


def _renumbered(phrase: str, meant: str) -> str:
    """An example, with the designer's own number if they gave one."""
    numbers = re.findall(r"(?<!\S)\d+(?!\S)", meant)
    return re.sub(r"(?<!\S)\d+(?!\S)", numbers[0] if numbers else "1", phrase, count=1)
