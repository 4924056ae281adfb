# Compiled by mypyc.
"""The table as each viewer knows it, and how it changes for each."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kettou.core.engine.state import OMNISCIENT, SEATS, SPECTATOR, Json


class Secrets:
    """The fields of one seat that some viewers see otherwise than a spectator does."""

    def __init__(self, own: Json, opponents: Json, whole: Json) -> None:
        self.own = own
        self.opponents = opponents
        self.whole = whole


class Tables:
    """Those of one moment. They share parts, and so are never edited."""

    def __init__(self, public: Json, first: Secrets, second: Secrets) -> None:
        self.public = public
        self.secrets = [first, second]

    def of(self, viewer: int) -> Json:
        if viewer == SPECTATOR:
            return self.public
        table = self.public.copy()
        for seat in range(2):
            if known := self._known(viewer, seat):
                fields: Json = table[SEATS[seat]]
                fields = table[SEATS[seat]] = fields.copy()
                fields.update(known)
        return table

    def public_changes(self, before: Tables) -> Json:
        """The fields that differ, going one level down into each seat's."""
        changes: Json = {}
        for key, value in self.public.items():
            old = before.public[key]
            if key in SEATS:
                if inner := _difference(old, value):
                    changes[key] = inner
            elif value is not old and value != old:
                changes[key] = value
        return changes

    def changes(self, before: Tables, viewer: int, public_changes: Json) -> Json:
        """The public changes, corrected wherever the viewer knew or knows better."""
        changes = public_changes.copy()
        for seat in range(2):
            letter, knew, knows = SEATS[seat], before._known(viewer, seat), self._known(viewer, seat)
            if knew or knows:
                inner: Json = changes[letter].copy() if letter in changes else {}
                if inner or knows != knew:  # most events leave one seat as it was
                    _correct(inner, knew, knows, before.public[letter], self.public[letter])
                if inner:
                    changes[letter] = inner
                elif letter in changes:
                    del changes[letter]
        return changes

    def _known(self, viewer: int, seat: int) -> Json:
        secrets = self.secrets[seat]
        return secrets.whole if viewer == OMNISCIENT else secrets.own if viewer == seat else secrets.opponents


EveryTable = Callable[[Any], Tables]  # from a state


def _correct(changes: Json, knew: Json, knows: Json, was_public: Json, public: Json) -> None:
    """Turns the changes to one seat's public fields into those of a viewer who knows more."""
    for key, value in knows.items():
        _note(changes, key, knew[key] if key in knew else was_public[key], value)
    for key, value in knew.items():
        if key not in knows:
            _note(changes, key, value, public[key])


def _note(changes: Json, key: str, old: object, new: object) -> None:
    if new != old:
        changes[key] = new
    elif key in changes:
        del changes[key]


def _difference(old: Json, new: Json) -> Json:
    changed: Json = {}
    for key, value in new.items():
        before = old[key]
        if value is not before and value != before:
            changed[key] = value
    return changed
