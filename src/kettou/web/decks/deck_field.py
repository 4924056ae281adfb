"""One side's part of the new-game and Join forms: how that side comes by its deck."""

import secrets
from dataclasses import dataclass
from typing import Any

from starlette.datastructures import ImmutableMultiDict

from kettou.core.decks.deck import Deck
from kettou.core.decks.format import DeckFormat
from kettou.core.engine.state import Json
from kettou.core.errors import invalid
from kettou.core.text import msg
from kettou.lab.study.pairings import line_ups

SURPRISE = "surprise"


@dataclass(frozen=True)
class DeckField:
    name: str
    way: str = "draft"  # or "groups", "surprise" or "typed"
    chosen: str = ""  # what was typed, or the value of a starter or a saved deck
    ticked: tuple[str, ...] = ()

    @classmethod
    def of(cls, form: ImmutableMultiDict[str, Any], name: str) -> "DeckField":
        chosen, way = (value if isinstance(value := form.get(key), str) else "" for key in (name, f"{name}_way"))
        way = SURPRISE if chosen == SURPRISE else way or ("typed" if chosen else "draft")
        return cls(name, way, chosen, tuple(map(str, form.getlist(f"{name}_groups"))))

    @property
    def typed(self) -> str:
        return self.chosen if self.way == "typed" else ""

    @property
    def context(self) -> Json:
        """For the game's `new.html`."""
        own = self.name == "deck"
        return {"field": self.name, "own": own, "way": self.way, "chosen": self.chosen, "ticked": self.ticked}

    def untyped(self, decks: DeckFormat) -> str:
        """The deck, as text, of a side that typed none."""
        if self.way == SURPRISE and decks.starters:
            return secrets.choice(list(decks.starters))
        if self.way not in (SURPRISE, "groups"):
            return ""
        deck = Deck(secrets.choice(line_ups(decks)) if self.way == SURPRISE else self.ticked, ())
        if not decks.is_to_be_built(deck):
            own, other = msg("Tick two goddesses for your side."), msg("Tick two goddesses for the other side.")
            raise invalid(own if self.name == "deck" else other)
        return decks.one_line(deck)
