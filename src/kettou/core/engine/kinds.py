"""Finds every kind of op or decision, so that nobody has to keep a list of them."""

from typing import TypeVar

T = TypeVar("T")


def kinds_of(base: type[T], declaring: str) -> list[type[T]]:
    """The classes derived from `base` that give this attribute a value of their own."""
    found: list[type[T]] = []
    for kind in base.__subclasses__():
        found += [kind] if declaring in vars(kind) else []
        found += kinds_of(kind, declaring)
    return found
