"""Sakura Arms on the analysis board."""

from kettou.core.contract.sketching import Sketching
from kettou.core.engine.state import OMNISCIENT, SEATS, Json
from kettou.core.errors import Problem
from kettou.core.text import msg
from kettou.games.sakura.formats.decks import GODDESSES, normal_faults, special_faults
from kettou.games.sakura.formats.position import THEIR, checked_sides, write_position
from kettou.games.sakura.formats.unknown_cards import PLACES
from kettou.games.sakura.knowledge.view import tables
from kettou.games.sakura.model.pack import SakuraPack
from kettou.games.sakura.model.state import SakuraState
from kettou.games.sakura.rules.turn import MainChoice

_SECRET_PILES = (*PLACES, "specials")
_PILES = (*_SECRET_PILES, "discard", "used", "aside", "sealed")


class SakuraSketching(Sketching[SakuraState, SakuraPack]):
    def blank(self, pack: SakuraPack) -> Json:
        ids = [goddess.id for goddess in pack.goddesses]
        return {
            "A": {"goddesses": ids[:GODDESSES]},
            "B": {"goddesses": ids[: 2 * GODDESSES][-GODDESSES:], "hand": [None] * pack.rules.hand_limit},
        }

    def whole(self, sketch: Json, pack: SakuraPack) -> Json:
        """The dust is left out, since it is whatever the other zones leave."""
        fields, sides = checked_sides({**sketch, "game": "sakura"})
        rules, whole = pack.rules, fields.model_dump(exclude={"dust"})
        whole |= {"rules": rules.edition, "distance": rules.distance if fields.distance is None else fields.distance}
        for seat, side in zip(SEATS, sides, strict=True):
            whole[seat] |= {"goddesses": [], "life": rules.life, "aura": rules.aura} | side.model_dump(
                exclude_none=True
            )
        for seat in SEATS:
            own = whole[seat]
            own |= {pile: [id for id in own[pile] if id] for pile in ("deck", "specials")}
            normals, specials = _counted(whole, seat, pack)
            own["deck"] += [None] * (rules.normals - normals)
            own["specials"] += [None] * (rules.specials - specials)
        return whole

    def doubts(self, sketch: Json, state: SakuraState) -> list[Problem]:
        found = []
        for seat in SEATS:
            normals, specials = _counted(sketch, seat, state.cards)
            faults = normal_faults(normals, state.rules.normals) + special_faults(specials, state.rules.specials)
            if len(sketch[seat]["goddesses"]) != GODDESSES:
                faults.append(msg("a player has two goddesses, not {n}", n=len(sketch[seat]["goddesses"])))
            found += [Problem((seat,), fault) for fault in faults]
        return found

    def hides_cards(self, sketch: Json, seat: str) -> bool:
        return any(None in sketch[seat][pile] for pile in _SECRET_PILES)

    def seen_in(self, sketch: Json, seat: str) -> list[str]:
        return [id for pile in ("seen", *_SECRET_PILES) for id in sketch[seat][pile] if id]

    def as_known(self, state: SakuraState, viewer: int) -> Json:
        sketch = write_position(state)
        for play in state.resolving:
            # A position has no place for a card on its way, so it is put where it would usually end.
            owner = sketch[SEATS[play.card.owner]]
            if play.card.id not in _owned(sketch, SEATS[play.card.owner]):
                owner["used" if play.card.special else "discard"].append(play.card.id)
        if viewer != OMNISCIENT:
            other, player = SEATS[1 - viewer], state.player(1 - viewer)
            known = tables(state).of(viewer)[other]
            sketch[SEATS[viewer]]["deck"].sort()
            sketch[other] |= {field: known[field] for field in (*_SECRET_PILES, "goddesses")}
            sketch[other] |= {each.id: known[each.id] for each in state.cards.mechanics if each.values}
            sketch[other] |= {"deck": known["in_deck"], "goddesses": [id for id in known["goddesses"] if id]}
            named = _owned(sketch, other)
            shown = [card.id for card in player.pool.cards if player.shown >> card.number & 1]
            sketch[other]["seen"] = [id for id in shown if id not in named]
        return sketch

    def tells_all(self, state: SakuraState) -> bool:
        return isinstance(state.decision, MainChoice)

    def without_guesses(self, sketch: Json, state: SakuraState, start: Json) -> Json:
        for index, seat in enumerate(SEATS):
            player = state.player(index)
            real = [*_owned(start, seat), *(card.id for card in player.pool.cards if player.shown >> card.number & 1)]
            sketch[seat] |= {pile: [id for id in sketch[seat][pile] if id in real] for pile in ("deck", "specials")}
        return sketch


def _owned(sketch: Json, seat: str) -> list[str | None]:
    other = sketch[SEATS[seat == "A"]]
    in_play = [name for name in sketch[seat]["enhancements"] if not name.startswith(THEIR)]
    lent = [name.removeprefix(THEIR) for name in other["enhancements"] if name.startswith(THEIR)]
    return [*(id for pile in _PILES for id in sketch[seat].get(pile, ())), *in_play, *lent]


def _counted(sketch: Json, seat: str, pack: SakuraPack) -> tuple[int, int]:
    """The normals and specials of the seat's deck that the sketch has, known or not."""
    owned = _owned(sketch, seat)
    cards = [pack.cards_by_id[id] for id in owned if id in pack.cards_by_id and not pack.cards_by_id[id].extra]
    specials = sum(card.special for card in cards) + sketch[seat]["specials"].count(None)
    return len(cards) + owned.count(None) - specials, specials
