# Compiled by mypyc.
"""JSON as the server stores and sends it."""

import json

import orjson

from kettou.core.on_demand import OnDemand


def json_text(value: object) -> str:
    """A list that makes its items on demand is written a slice at a time, so that other threads get their turn."""
    try:
        written: bytes = orjson.dumps(value, _in_slices)  # many times as quick as the standard library
    except TypeError:  # half a surrogate pair, which only an escape can carry, or a number of over 64 bits
        return json.dumps(value, separators=(",", ":"), default=_whole)
    return written.decode()


def _in_slices(value: object) -> object:
    slices = [json_text(items)[1:-1].encode() for items in _on_demand(value).slices()]
    return orjson.Fragment(b"[" + b",".join(slices) + b"]")


def _whole(value: object) -> object:
    return list(_on_demand(value))


def _on_demand(value: object) -> OnDemand:
    if not isinstance(value, OnDemand):
        raise TypeError(f"JSON cannot hold {type(value).__name__}")
    return value
