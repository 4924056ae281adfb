# Compiled by mypyc.
"""Keeps drawings by what they show. `lru_cache` would not do, since a drawing is made from more than its key."""

from collections.abc import Hashable
from typing import Final, Generic, TypeVar

T = TypeVar("T")

HALF_OF_THOSE_KEPT: Final = 8_192


class Recent(Generic[T]):
    """When its newer half is full, it forgets the older, but for those that have been asked for since."""

    def __init__(self) -> None:
        self._newer: dict[Hashable, T] = {}
        self._older: dict[Hashable, T] = {}

    def get(self, key: Hashable) -> T | None:
        value = self._newer.get(key)
        if value is None and (older := self._older.get(key)) is not None:
            return self.keep(key, older)
        return value

    def keep(self, key: Hashable, value: T) -> T:
        if len(self._newer) >= HALF_OF_THOSE_KEPT:
            self._older, self._newer = self._newer, {}
        self._newer[key] = value
        return value
