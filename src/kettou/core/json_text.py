# Compiled by mypyc.
"""JSON as the server stores and sends it."""

import json
from collections.abc import Sequence
from typing import Final

import orjson

ITEMS_AT_ONCE: Final = 300


def json_text(value: object) -> str:
    """A sequence that makes its items on demand is written a slice at a time, so that other threads get their turn."""
    try:
        written: bytes = orjson.dumps(value, _in_slices)  # many times as quick as the standard library
    except TypeError:  # half a surrogate pair, which only an escape can carry, or a number of over 64 bits
        return json.dumps(value, separators=(",", ":"), default=list)
    return written.decode()


def _in_slices(items: Sequence[object]) -> object:
    starts = range(0, len(items), ITEMS_AT_ONCE)
    slices = [json_text(list(items[start : start + ITEMS_AT_ONCE]))[1:-1].encode() for start in starts]
    return orjson.Fragment(b"[" + b",".join(slices) + b"]")
