"""What a designer should know of a pack that compiles: the cards that will not do what they say, or never be played."""

import json
from typing import Any

from kettou.core.contract.game import AnyGame
from kettou.core.errors import Located, Place
from kettou.core.packs.compile import builtin_pack
from kettou.core.packs.sheets.namesakes import names_in
from kettou.core.packs.sheets.reading import Reading
from kettou.core.text import Text, msg


def review(game: AnyGame, pack: Any, reading: Reading | None = None) -> list[Text]:
    """With the `reading` of its file, each note has its place there."""
    reading, layout = reading or Reading(), game.sheet_layout()

    def placed(text: Text, place: Place) -> Text:
        spot = reading.spots.get(place) or reading.spots.get(place[:2])
        return Located((), text, spot) if spot else text

    notes: list[Text] = []
    for id, card in json.loads(pack.source)["cards"].items():
        name = names_in(id, card)
        if id in reading.prose:
            said = [
                (spot, msg("{name} is not automated: {why}", name=name, why=why)) for spot, why in reading.prose[id]
            ]
            notes += [Located((), text, spot) for spot, text in said]
        elif card.get("printed"):
            text = msg("{name} is not automated: its printed text does nothing in play.", name=name)
            notes.append(placed(text, ("cards", id, "printed")))
        elif card.get("text") and not any(card.get(key) for key in layout.effects):
            text = msg("{name} has a text and no effect; a text does nothing in play.", name=name)
            notes.append(placed(text, ("cards", id, "text")))
    if layout.unplayed:
        notes += layout.unplayed(pack, builtin_pack(game, layout.usual_base))
    return notes
