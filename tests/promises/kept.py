"""Reads what a release wrote down, and tells whether today's answer keeps to it."""

import json
import lzma
from pathlib import Path

RELEASES = sorted((Path(__file__).parent / "releases").glob("*/"))

# These stand in a release's answer for what was never promised, such as the wording of a line.
SOMETHING = "<something>"
ANYTHING = "<anything>"
CLOCK_SLACK = 300  # seconds; a stored game's clock runs on while it is tested


def read(file):
    data = file.read_bytes()
    return json.loads(lzma.decompress(data) if file.suffix == ".xz" else data)


def cases(file_name):
    """Every release's cases in the files of this name, by a name that tells them apart."""
    return {
        f"{release.name}: {name}": (release, case)
        for release in RELEASES
        for name, case in read(release / file_name).items()
    }


def breaks(then, now, place=""):
    """Each place where `now` lacks or contradicts `then`. A mapping may have gained keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from breaks(value, now[key], f"{place}.{key}") if key in now else [f"{place}.{key} is gone"]
    elif isinstance(then, list) and isinstance(now, list):
        for index, (old, new) in enumerate(zip(then, now, strict=False)):
            yield from breaks(old, new, f"{place}[{index}]")
        if len(then) != len(now):
            yield f"{place} had {len(then)} entries, and has {len(now)}"
    elif not _is_same(then, now, place):
        yield f"{place} was {then!r}, and is {now!r}"


def _is_same(then, now, place):
    if then in (SOMETHING, ANYTHING):
        return then == ANYTHING or bool(now)
    if ".clocks." in place and now is not None:
        return abs(then - now) < CLOCK_SLACK
    return then == now and isinstance(then, bool) == isinstance(now, bool)


def assert_kept(then, now):
    first = next(breaks(then, now), None)
    assert first is None, first
