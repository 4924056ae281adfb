"""Ranges and damage as people write them: `3-5` and `2/-`."""

import re
from itertools import groupby

from kettou.games.sakura.model.strikes import DASH

MAX_RANGE = 30

_SPAN = re.compile(r"([0-9]{1,2})(?:-([0-9]{1,2}))?")
_DAMAGE = re.compile(r"([0-9]{1,2}|-)/([0-9]{1,2}|-)")
_BONUS = re.compile(r"([+-][0-9]{1,2})/([+-][0-9]{1,2})")


def read_range(words: str) -> int | None:
    """A bit for each distance in `4`, `3-5` or `1,3-4`."""
    bits = 0
    for part in words.split(","):
        span = _SPAN.fullmatch(part)
        if span is None:
            return None
        near, far = int(span[1]), int(span[2] or span[1])
        if not near <= far <= MAX_RANGE:
            return None
        bits |= (2 << far) - (1 << near)
    return bits


def read_damage(words: str) -> tuple[int, int] | None:
    found = _DAMAGE.fullmatch(words)
    if found is None or words == "-/-":
        return None
    aura, life = (DASH if number == "-" else int(number) for number in found.groups())
    return aura, life


def read_bonus(words: str) -> tuple[int, int] | None:
    found = _BONUS.fullmatch(words)
    return found and (int(found[1]), int(found[2]))


def range_text(distances: list[int]) -> str:
    runs = [[distance for _, distance in run] for _, run in groupby(enumerate(distances), lambda at: at[1] - at[0])]
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs) or "-"


def damage_text(aura: int | None, life: int | None) -> str:
    return "/".join("-" if number in (None, DASH) else str(number) for number in (aura, life))
