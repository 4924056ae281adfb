"""The cards that a position leaves unknown."""

from collections import Counter
from collections.abc import Iterable

from kettou.core.engine.rng import Rng
from kettou.core.errors import invalid
from kettou.core.text import msg
from kettou.games.endriver.model.cards import UNIT
from kettou.games.endriver.model.pack import EndRiverPack


def faction_of(pack: EndRiverPack, named: Iterable[str]) -> str:
    factions = Counter(faction for id in named if id in pack.by_id and (faction := pack.by_id[id].faction))
    if not factions:
        raise invalid(msg("is missing, and the unknown cards are drawn from it"), "faction")
    return factions.most_common(1)[0][0]


def drawn(pack: EndRiverPack, faction: str, named: Iterable[str], units: int, others: int, rng: Rng) -> list[str]:
    """The units first, and then the others, from the copies that a deck could hold beside those named."""
    cards, taken = pack.factions[faction].cards, Counter(named)
    spare = [card for card in cards for _ in range(card.usual_copies - taken[card.id])]
    if not pack.rules.copy_limits:
        spare = cards * (units + others)
    spare_units = [card for card in spare if card.kind == UNIT]
    if units > len(spare_units) or units + others > len(spare):
        wanted, left = (units, len(spare_units)) if units > len(spare_units) else (units + others, len(spare))
        why = msg("the unknown cards number {n}, and this faction has only {left} left for them", n=wanted, left=left)
        raise invalid(why, "faction")
    found = [rng.take(spare_units) for _ in range(units)]
    spare = spare_units + [card for card in spare if card.kind != UNIT]
    return [card.id for card in found + [rng.take(spare) for _ in range(others)]]
