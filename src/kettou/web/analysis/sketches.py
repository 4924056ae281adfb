"""The form in which a table is set up. The page changes the sketch at each tap, and this draws it again."""

from kettou.core.engine.rng import seeded
from kettou.core.engine.state import Json
from kettou.core.errors import InvalidInput, Problem
from kettou.web.decks.card_sets import CardSet
from kettou.web.render.templating import draw
from kettou.web.request import WebRequest


def drawn_sketch(request: WebRequest, card_set: CardSet, given: Json | None, side: str) -> Json:
    game, pack = card_set.game, card_set.pack
    sketch = game.sketching.whole(game.sketching.blank(pack) if given is None else given, pack)
    state, faults, doubts = None, list[Problem](), list[Problem]()
    try:
        state = game.from_position(sketch, pack, seeded(0))
        doubts = game.sketching.doubts(sketch, state)
    except InvalidInput as error:
        faults = list(error.problems)
    context = {"sketch": sketch, "side": side, "state": state, "decks": card_set.decks}
    return {
        "position": sketch,
        "form": request.kit(game, pack).draw("sketch.html", context),
        "verdict": draw(request.language, "analysis/verdict.html", {"faults": faults, "doubts": doubts, "side": side}),
    }
