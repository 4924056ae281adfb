"""Writes a game's record. `docs/records.md` describes the format."""

import json
from typing import Any

from kettou.core.contract.game import AnyGame, Setup
from kettou.core.engine.event_log import EventLog
from kettou.core.engine.state import SEATS, Json
from kettou.core.view import copied

FORMAT = 1


def write_record(
    game: AnyGame, setup: Setup[Any], moves: list[str], concession: tuple[int, str] | None, log: EventLog
) -> Json:
    decks = zip(SEATS, setup.decks, strict=True)
    pack = json.loads(log.state.pack.source)
    return {
        "format": FORMAT,
        "game": game.id,
        "options": dict(setup.options),
        # As text, because many JSON readers round a large number.
        "seed": str(setup.seed),
        "first": None if setup.first is None else SEATS[setup.first],
        "decks": {seat: {"groups": list(deck.groups), "cards": list(deck.cards)} for seat, deck in decks if deck},
        "position": copied(setup.position),
        "pack": pack,
        # The cards' order decides the shuffles, and many JSON tools reorder a mapping.
        "pack_order": {key: list(value) for key, value in pack.items() if isinstance(value, dict)},
        "moves": moves,
        "concession": concession and {"seat": SEATS[concession[0]], "reason": concession[1]},
        "opening": copied(log.opening),
        "events": copied(log.events()),
    }
