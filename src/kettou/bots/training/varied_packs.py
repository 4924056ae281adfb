"""Packs made by jumbling a built-in one, so that the network learns what cards do, and not which cards there are."""

import json
import random
import re
from typing import Any

from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import Json, Pack
from kettou.core.errors import InvalidInput
from kettou.core.packs.compile import compile_source, source_of

SHARE_OF_NEW_EFFECTS = 0.4
SHARE_OF_NEW_NUMBERS = 0.4
NUDGES = (-2, -1, -1, 1, 1, 2, 3)


def varied_pack(game: AnyGame, base: Pack, seed: int) -> Any:
    """Cards take other cards' effects, and their numbers move. A card that would be refused stays as it was."""
    dice, source = random.Random(seed), json.loads(base.source)
    printed = source["cards"]
    source["cards"] = {id: _varied(game, card, list(printed.values()), dice) for id, card in printed.items()}
    while True:
        try:
            return compile_source(game, source_of(source))
        except InvalidInput as error:
            changed = [id for id, card in source["cards"].items() if card != printed[id]]
            blamed = [id for id in changed if any(id in problem.place for problem in error.problems)]
            source["cards"] |= {id: printed[id] for id in blamed or [dice.choice(changed)]}


def _varied(game: AnyGame, card: Json, cards: list[Json], dice: random.Random) -> Json:
    card, unused = dict(card), game.workbench().unused_fields
    if dice.random() < SHARE_OF_NEW_EFFECTS:
        lender = dice.choice([other for other in cards if set(unused(other)) == set(unused(card))])
        card |= {field: lender.get(field) for field in game.sheet_layout().effects}
    for dial in game.workbench().dials:
        if card.get(dial.field) is not None and dice.random() < SHARE_OF_NEW_NUMBERS:
            card[dial.field] = _nudged(card[dial.field], dice.choice(NUDGES))
    return {field: value for field, value in card.items() if value is not None}


def _nudged(value: object, by: int) -> object:
    """`value` is a number, a list of them, or a text such as "3/1"."""
    return json.loads(re.sub(r"\d+", lambda number: str(max(0, int(number[0]) + by)), json.dumps(value)))
