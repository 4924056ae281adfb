"""A pack may name a `base` and give only what differs. It is laid over that base before it is compiled."""

from collections.abc import Mapping

from kettou.core.contract.sheet_layout import Layout
from kettou.core.engine.state import Json
from kettou.core.errors import invalid, quoted, unknown
from kettou.core.text import msg


def laid_over(base: Json, changes: Json, layout: Layout) -> Json:
    """`remove` lists cards, and goddesses or factions, that are taken out of the base first."""
    changes = dict(changes)
    del changes["base"]
    merged = _merged(_without(base, changes.pop("remove", None) or [], layout), {"name": "custom", **changes})
    if isinstance(decks := merged.get("decks"), dict):
        merged["decks"] = {
            name: {id: n for id, n in cards.items() if n != 0} if isinstance(cards, dict) else cards
            for name, cards in decks.items()
        }
    return merged


def _merged(old: Json, new: Json) -> Json:
    """A value left empty changes nothing."""
    merged = dict(old)
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            merged[key] = _merged(old[key], value)
        elif value is not None or key not in old:
            merged[key] = value
    return merged


def _without(base: Json, removed: object, layout: Layout) -> Json:
    if not isinstance(removed, list):
        raise invalid(msg("must be a list, not {value}", value=quoted(removed)), "remove")
    cards: Mapping[str, Json] = base["cards"]
    known = [*cards, *base.get(layout.groups, ())]
    for index, id in enumerate(removed):
        if id not in known:
            raise invalid(unknown(msg("card"), id, known), "remove", index)
    kept = {id: card for id, card in cards.items() if id not in removed and card.get(layout.group) not in removed}
    decks = {name: {id: n for id, n in deck.items() if id in kept} for name, deck in base.get("decks", {}).items()}
    return {**base, "cards": kept, **({"decks": {name: deck for name, deck in decks.items() if deck}} if decks else {})}
