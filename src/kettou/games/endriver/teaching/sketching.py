"""End River on the analysis board."""

from collections import Counter

from kettou.core.contract.sketching import Sketching
from kettou.core.engine.state import NOBODY, OMNISCIENT, SEATS, Json
from kettou.core.errors import Problem
from kettou.core.input.schema import checked
from kettou.core.text import msg
from kettou.games.endriver.formats.decks import ADVISED_SIZE, copy_faults
from kettou.games.endriver.formats.position import EndRiverPositionFields, write_position
from kettou.games.endriver.model.cards import TOKEN
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.model.pieces import HAND
from kettou.games.endriver.model.state import EndRiverState
from kettou.games.endriver.rules.auras import influences
from kettou.games.endriver.rules.limits import half_stars_on, star_limit
from kettou.games.endriver.rules.lineup import stars
from kettou.games.endriver.rules.turn import TurnChoice


class EndRiverSketching(Sketching[EndRiverState, EndRiverPack]):
    def blank(self, pack: EndRiverPack) -> Json:
        factions = [faction for faction in pack.factions.values() if faction.cards][:2]
        sketch: Json = {}
        for seat, faction in zip(SEATS, factions[:1] + factions[-1:], strict=False):
            size = min(ADVISED_SIZE, sum(card.usual_copies for card in faction.cards))
            held = min(pack.rules.hand_size, size)
            sketch[seat] = {
                "faction": faction.id,
                "hand": [None] * held * (seat == "B"),
                "deck": [None] * (size - held),
            }
        return sketch

    def whole(self, sketch: Json, pack: EndRiverPack) -> Json:
        fields = checked(EndRiverPositionFields, {**sketch, "game": "endriver"})
        whole = fields.model_dump(exclude={"cards": True, **{seat: {"stars", "score"} for seat in SEATS}})
        return whole | {"turn": fields.turn or ("B" if fields.A.passed else "A")}

    def doubts(self, sketch: Json, state: EndRiverState) -> list[Problem]:
        at_work, found = influences(state), []
        if state.decided_for() != NOBODY:
            found.append(Problem((), msg("these rounds have already decided the match")))
        for index, seat in enumerate(SEATS):
            side, faction = state.side(index), sketch[seat]["faction"]
            table = [card for unit in side.units for card in (unit.card, *unit.equipment)]
            piles = (side.hand, side.deck, side.firepower, side.standby, table, filter(None, [side.environment]))
            counts = Counter(card for pile in piles for card in pile if not card.traits & TOKEN)
            faults = [fault for card, count in counts.items() for fault in copy_faults(card, count)]
            faults += [
                msg("{card} is of another faction", card=card.name)
                for card in counts
                if faction and card.faction != faction
            ]
            held, limit = half_stars_on(state, side, at_work), star_limit(state, index, at_work)
            if held > 2 * limit:
                faults.append(msg("the table holds {n} stars, and the limit is {limit}", n=stars(held), limit=limit))
            found += [Problem((seat,), fault) for fault in faults]
        return found

    def hides_cards(self, sketch: Json, seat: str) -> bool:
        side = sketch[seat]
        return None in side["hand"] or any(unit and not unit["card"] for unit in (side["leader"], *side["field"]))

    def seen_in(self, sketch: Json, seat: str) -> list[str]:
        return [id for id in sketch[seat]["hand"] if id]

    def as_known(self, state: EndRiverState, viewer: int) -> Json:
        sketch = write_position(state)
        for index, seat in enumerate(SEATS):
            side, fields = state.side(index), sketch[seat]
            fields |= {pile: [None] * len(fields[pile]) for pile in ("deck", "firepower")}
            if viewer in (index, OMNISCIENT):
                continue
            clues = [clue for clue in state.clues if (clue.viewer, clue.seat, clue.zones) == (viewer, index, 1 << HAND)]
            fields["hand"] = [clue.card.id for clue in clues] + [None] * (len(side.hand) - len(clues))
            fields["leader"] = _unless_hidden(fields["leader"])
            fields["field"] = [_unless_hidden(unit) for unit in fields["field"]]
            fields["score"] = None
        return sketch

    def tells_all(self, state: EndRiverState) -> bool:
        return isinstance(state.decision, TurnChoice)


def _unless_hidden(unit: str | Json | None) -> str | Json | None:
    if isinstance(unit, dict):
        return unit | {"card": None} if unit.get("hidden") else unit
    return {"card": None, "hidden": True} if unit and unit.endswith(" hidden") else unit
