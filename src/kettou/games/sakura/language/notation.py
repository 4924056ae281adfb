"""Ranges and damage as people write them: `3-5`, `2/-` and `X+1/2`."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from kettou.core.effects.numbers import MINUS, PLUS, Arithmetic, Fixed
from kettou.core.engine.ops import AnyQuantity
from kettou.games.sakura.model.strikes import DASH, MAX_RANGE, Strike, VariableStrike

_END = r"(?:[0-9]{1,2}|[xyz](?:\+[0-9])?)"
_HARM = r"(?:[0-9]{1,2}|[xyz](?:[+-][0-9])?|-)"
_CHANGE = r"[+-](?:[0-9]{1,2}|[xyz])"
SPAN = rf"{_END}(?:-{_END})?"
DAMAGE = rf"(?!-/-){_HARM}/{_HARM}"
BONUS = rf"{_CHANGE}/{_CHANGE}"

Letters = Callable[[str], AnyQuantity]  # what each stands for


def read_range(words: str) -> str | None:
    """As a card prints it, if it is a range such as `4`, `3-5`, `1,3-4` or `x-5`."""
    parts = words.split(",")
    if not all(re.fullmatch(SPAN, part) for part in parts):
        return None
    if _has_letter(words):
        return ", ".join(parts).upper()
    spans = [(int(near), int(far)) for near, far in _spans(words)]
    if not all(near <= far <= MAX_RANGE for near, far in spans):
        return None
    return range_text(sorted({distance for near, far in spans for distance in range(near, far + 1)}))


def read_damage(words: str) -> str | None:
    """As a card prints it, if it is a damage."""
    if not re.fullmatch(DAMAGE, words):
        return None
    return "/".join(str(int(part)) if part.isdigit() else part.upper() for part in words.split("/"))


def strike_of(reach: str, damage: str, letters: Letters) -> Strike:
    """From a range and a damage as a card prints them."""
    spans = [(quantity_of(near, letters), quantity_of(far, letters)) for near, far in _spans(reach)]
    strike = VariableStrike(spans, [None if part == "-" else quantity_of(part, letters) for part in damage.split("/")])
    strike.range_text, strike.damage_text = reach, damage
    return strike if _has_letter(reach + damage) else strike.usual()


def quantity_of(words: str, letters: Letters) -> AnyQuantity:
    """From `2`, `-2`, `X`, `-X` or `X+1`."""
    if not _has_letter(words):
        return Fixed(int(words))
    if words[0] in "+-":
        return Arithmetic(Fixed(0), PLUS if words[0] == "+" else MINUS, letters(words[1]))
    return Arithmetic(letters(words[0]), PLUS, Fixed(int(words[1:]))) if words[1:] else letters(words)


def _spans(reach: str) -> list[tuple[str, str]]:
    ends = [part.strip().split("-") for part in reach.split(",")]
    return [(each[0], each[-1]) for each in ends]


def _has_letter(words: str) -> bool:
    return any(letter.isalpha() for letter in words)


def range_text(distances: list[int]) -> str:
    return _range_text(tuple(distances))


@lru_cache(maxsize=1024)
def _range_text(distances: tuple[int, ...]) -> str:
    runs = [[distance for _, distance in run] for _, run in groupby(enumerate(distances), lambda at: at[1] - at[0])]
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs) or "-"


def damage_text(aura: int | None, life: int | None) -> str:
    return f"{'-' if aura in (None, DASH) else aura}/{'-' if life in (None, DASH) else life}"


def strike_texts(strike: Strike) -> tuple[str, str]:
    """Its range and its damage, as they are printed."""
    if isinstance(strike, VariableStrike):
        return strike.range_text, strike.damage_text
    reach = [distance for distance in range(MAX_RANGE + 1) if strike.range >> distance & 1]
    return range_text(reach), damage_text(strike.aura, strike.life)
