# Compiled by mypyc.
"""JSON as the server stores and sends it."""

import json

import orjson


def json_text(value: object) -> str:
    try:
        written: bytes = orjson.dumps(value)  # many times as quick as the standard library
    except TypeError:  # half a surrogate pair, which only an escape can carry, or a number of over 64 bits
        return json.dumps(value, separators=(",", ":"))
    return written.decode()
