"""Reads and writes positions. `docs/positions.md` describes their fields."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kettou.core.effects.realm import MAX_AMOUNT
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import NOBODY, SEATS, Json
from kettou.core.errors import Place, unknown
from kettou.core.input.placeholders import no_such_card
from kettou.core.input.schema import Count, Fields, Problems, checked, known
from kettou.core.text import Text, msg
from kettou.games.sakura.formats import unknown_cards
from kettou.games.sakura.knowledge.view import counters_of, counters_on_cards, ids
from kettou.games.sakura.mechanics import MECHANICS
from kettou.games.sakura.model.cards import ENHANCEMENT, SakuraCard
from kettou.games.sakura.model.memory import COVERED, DECK, HAND, Hidden
from kettou.games.sakura.model.pack import SakuraPack
from kettou.games.sakura.model.state import ASIDE, MAIN_PHASE, Enhancement, Play, Player, SakuraState, Seal, new_state
from kettou.games.sakura.rules import history, piles, turn
from kettou.games.sakura.rules.enhancement import DiscardEmpty

TURN_NUMBER = 3
THEIR = "their "
_NORMAL_PILES = ("hand", "deck", "discard", "covered")
_SPECIAL_PILES = ("specials", "used")
_ONLY_SPOKEN_OF = ("sealing", "seen")  # roles that put a card nowhere
_MECHANIC_FIELDS = {mechanic.id: mechanic for mechanic in MECHANICS if mechanic.values}

Names = Annotated[list[Annotated[str, BeforeValidator(known)]], Field(default_factory=list, max_length=200)]
Secrets = Annotated[list[str | None], Field(default_factory=list, max_length=200)]
Counts = Annotated[dict[Annotated[str, Field(max_length=70)], Count], Field(max_length=60)]


class _SeatFields(Fields):
    goddesses: Annotated[list[str], Field(max_length=30)] | None = None
    life: Annotated[Count, Field(ge=1)] | None = None
    aura: Count | None = None
    flare: Count = 0
    vigor: Count = 0
    hand: Secrets
    deck: Secrets
    discard: Names
    covered: Secrets
    specials: Secrets
    seen: Names
    used: Names
    enhancements: Annotated[dict[str, Count], Field(default_factory=dict, max_length=60)]
    sealed: Annotated[dict[str, str], Field(default_factory=dict, max_length=60)]
    flinched: bool = False
    aside: Names
    counters: Counts = Field(default_factory=dict)
    counters_on: Annotated[dict[str, Counts], Field(default_factory=dict, max_length=60)]


class _SakuraPositionFields(Fields):
    game: str
    rules: str = ""
    turn: Literal["A", "B"] = "A"
    distance: Count | None = None
    dust: Count | None = None
    A: dict[str, Any] = Field(default_factory=dict)
    B: dict[str, Any] = Field(default_factory=dict)


def checked_sides(position: Json) -> tuple[_SakuraPositionFields, list[_SeatFields]]:
    """Checks the position's shape, and none of its names."""
    fields, problems = checked(_SakuraPositionFields, position), Problems()
    given, sides = (fields.A, fields.B), []
    for seat, name in enumerate(SEATS):
        with problems.at(name):
            sides.append(checked(_SeatFields, {k: v for k, v in given[seat].items() if k not in _MECHANIC_FIELDS}))
    problems.refuse_if_any()
    return fields, sides


def read_position(position: Json, pack: SakuraPack, rng: Rng) -> SakuraState:
    (fields, sides), problems = checked_sides(position), Problems()
    state, given, drawn = new_state(pack, rng), (fields.A, fields.B), []
    _choose_goddesses(state, sides, problems)
    problems.refuse_if_any()
    for seat, name in enumerate(SEATS):
        with problems.at(name):
            drawn.append(_secret_piles(state, seat, sides))
    problems.refuse_if_any()
    for seat in range(2):
        state.set_out_own_things(seat)
    for seat in range(2):
        _lay_cards(state, seat, sides[seat], drawn[seat])
        unknown_cards.remember(state.player(seat), dict(sides[seat]), sides[seat].seen)
        _remember_extras(state.player(seat))
        _set_counters(state, seat, sides[seat], problems)
        _set_numbers(state, seat, sides[seat], problems)
        _set_mechanics(state, seat, given[seat], problems)
    _set_shared_zones(state, fields, problems)
    problems.refuse_if_any()
    state.first = state.turn = SEATS.index(fields.turn)
    state.turn_number, state.phase = TURN_NUMBER, MAIN_PHASE
    history.note_numbers(state)
    state.push(turn.CONTINUE_MAIN_PHASE)
    if empty := [each.play.card for each in state.enhancements if each.crystals == 0]:
        state.push(DiscardEmpty(empty))
    return state


def _owner_and_id(seat: int, name: str) -> tuple[int, str]:
    return (1 - seat if name.startswith(THEIR) else seat), name.removeprefix(THEIR)


def _mentions(sides: list[_SeatFields]) -> Iterator[tuple[int, str, str, Place]]:
    """Each card that the position names: its owner, its id, what it is named as, and where."""
    for seat, side in enumerate(sides):
        for pile in (*_NORMAL_PILES, *_SPECIAL_PILES, "aside", "seen"):
            for index, id in enumerate(getattr(side, pile)):
                if id is not None:
                    yield seat, id, pile, (SEATS[seat], pile, index)
        for name in side.enhancements:
            yield *_owner_and_id(seat, name), "enhancements", (SEATS[seat], "enhancements", name[:70])
        for id, under in side.sealed.items():
            yield seat, id, "sealed", (SEATS[seat], "sealed", id[:70])
            yield *_owner_and_id(seat, under), "sealing", (SEATS[seat], "sealed", id[:70])


def _choose_goddesses(state: SakuraState, sides: list[_SeatFields], problems: Problems) -> None:
    """Checks every card on the way, since the goddesses may have to be told from them."""
    pack = state.cards
    chosen = [set(side.goddesses or ()) for side in sides]
    placed: set[tuple[int, str]] = set()
    for seat, side in enumerate(sides):
        for index, id in enumerate(side.goddesses or ()):
            if id not in pack.goddesses_by_id:
                problems.add(unknown(msg("goddess"), id, pack.goddesses_by_id), SEATS[seat], "goddesses", index)
            elif id in (side.goddesses or [])[:index]:
                problems.add(msg("{key} is given twice", key=id), SEATS[seat], "goddesses", index)
    for owner, id, role, place in _mentions(sides):
        card = pack.cards_by_id.get(id)
        if card is None or (card.is_rule and role != "sealing"):
            problems.add(no_such_card(id, pack.cards_by_id), *place)
            continue
        if sides[owner].goddesses is None and not card.is_gift:
            chosen[owner].add(card.goddess)
        if card.goddess not in chosen[owner] and not card.is_gift:
            goddess = pack.goddesses_by_id[card.goddess].name
            problems.add(
                msg("{card} needs {goddess} among its owner's goddesses", card=card.name, goddess=goddess), *place
            )
        elif fault := _misplaced(card, role):
            problems.add(fault, *place)
        elif role not in _ONLY_SPOKEN_OF:
            if (owner, id) in placed:
                problems.add(msg("a player has only one {card}", card=card.name), *place)
            placed.add((owner, id))
    for seat in range(2):
        player = state.player(seat)
        player.goddesses = [goddess for goddess in pack.goddesses if goddess.id in chosen[seat]]
        player.pool = pack.pool(seat, player.goddesses)


def _misplaced(card: SakuraCard, role: str) -> Text | None:
    if card.special and role in (*_NORMAL_PILES, "sealed"):
        return msg('{card} is a special, so it belongs in "specials" or "used"', card=card.name)
    if not card.special and role in _SPECIAL_PILES:
        return msg("{card} is not a special", card=card.name)
    if role == "enhancements" and card.kind != ENHANCEMENT:
        return msg("{card} is not an enhancement", card=card.name)
    return None


def _secret_piles(state: SakuraState, seat: int, sides: list[_SeatFields]) -> dict[str, list[str]]:
    """With the unknown cards drawn."""
    side, pool = sides[seat], state.player(seat).pool
    placed = {id for owner, id, role, _ in _mentions(sides) if owner == seat and role not in _ONLY_SPOKEN_OF}
    normals = {pile: getattr(side, pile) for pile in unknown_cards.PLACES}
    return {
        **unknown_cards.filled(normals, pool.normals, placed, side.seen, state.rng),
        **unknown_cards.filled({"specials": side.specials}, pool.specials, placed, side.seen, state.rng),
    }


def _remember_extras(player: Player) -> None:
    """A deck is never built with an extra card, so the opponent must have seen it come."""
    for place in (HAND, COVERED, DECK):
        for card in player.pile(place):
            player.memory = Hidden(player.memory, card.number, place) if card.extra else player.memory


def _lay_cards(state: SakuraState, seat: int, side: _SeatFields, secret: dict[str, list[str]]) -> None:
    def card_named(name: str) -> SakuraCard:
        owner, id = _owner_and_id(seat, name)
        return state.player(owner).pool.by_id[id]

    def laid(name: str) -> SakuraCard:
        card = card_named(name)
        owner = state.player(card.owner)
        owner.aside = [other for other in owner.aside if other is not card]
        return card

    def face_up(name: str) -> SakuraCard:
        card = laid(name)
        state.player(card.owner).shown |= 1 << card.number
        return card

    player = state.player(seat)
    for pile, field in ((player.hand, "hand"), (player.covered, "covered"), (player.specials, "specials")):
        for name in secret[field]:
            piles.insert_in_order(pile, laid(name))
    player.deck = [laid(name) for name in secret["deck"]]
    player.deck_places = [DECK] * len(player.deck)
    for name in side.aside:
        piles.put(state, face_up(name), ASIDE)
    player.discard = [face_up(name) for name in side.discard]
    player.used = [face_up(name) for name in side.used]
    for name, count in side.enhancements.items():
        card = face_up(name)
        state.enhancements.append(Enhancement(Play(card, seat, card.faces[0]), count, True))
    state.seals = [*state.seals, *(Seal(face_up(name), card_named(under)) for name, under in side.sealed.items())]


def _set_counters(state: SakuraState, seat: int, side: _SeatFields, problems: Problems) -> None:
    pack, bearers = state.cards, {name: _owner_and_id(seat, name) for name in (*side.enhancements, *side.used)}
    for name, count in side.counters.items():
        if name not in pack.counter_names:
            problems.add(unknown(msg("gauge or counter"), name, pack.counter_names), SEATS[seat], "counters", name)
        elif name in pack.gauges:
            _limited(count, pack.gauges[name].most, problems, SEATS[seat], "counters", name)
        state.notes = state.notes.with_count(SEATS[seat], name, count)
    for card, counts in side.counters_on.items():
        place = (SEATS[seat], "counters_on", card[:70])
        for name in counts.keys() - pack.counter_names:
            problems.add(unknown(msg("gauge or counter"), name, pack.counter_names), *place)
        if card not in bearers:
            problems.add(msg("only an enhancement in play or a used special can hold counters"), *place)
            continue
        owner, id = bearers[card]
        key = state.player(owner).pool.by_id[id].key()
        state.notes = state.notes.with_counts(key, {name: count for name, count in counts.items() if count})


def _limited(value: int, most: int, problems: Problems, *place: str) -> int:
    if value > most:
        problems.add(msg("must be at most {n}, not {value}", n=most, value=value), *place)
    return value


def _set_numbers(state: SakuraState, seat: int, side: _SeatFields, problems: Problems) -> None:
    player, rules = state.player(seat), state.rules
    spare = MAX_AMOUNT if state.cards.has_standing else 0  # an ongoing effect may have raised a limit
    player.life = side.life or rules.life
    player.aura = _limited(
        rules.aura if side.aura is None else side.aura, rules.max_aura + spare, problems, SEATS[seat], "aura"
    )
    player.vigor = _limited(side.vigor, rules.max_vigor + spare, problems, SEATS[seat], "vigor")
    player.flare, player.flinched = side.flare, side.flinched


def _set_mechanics(state: SakuraState, seat: int, given: Json, problems: Problems) -> None:
    player = state.player(seat)
    for field, mechanic in _MECHANIC_FIELDS.items():
        value = next(iter(mechanic.values)) if given.get(field) is None else given[field]
        if not isinstance(value, str) or value not in mechanic.values:
            problems.add(unknown(mechanic.term, value, mechanic.values), SEATS[seat], field)
        elif player.has(mechanic):
            player.marks = player.marks | mechanic.marks_for(value)


def _set_shared_zones(state: SakuraState, fields: _SakuraPositionFields, problems: Problems) -> None:
    rules = state.rules
    state.distance = _limited(
        rules.distance if fields.distance is None else fields.distance, rules.distance, problems, "distance"
    )
    held = state.distance + sum(each.crystals for each in state.enhancements)
    held += sum(player.life + player.aura + player.flare for player in (state.a, state.b))
    state.dust = max(0, rules.crystals() - held) if fields.dust is None else fields.dust
    if held + state.dust != rules.crystals() and not problems.found:
        why = msg(
            "the game has {total} crystals, but these zones hold {n}", total=rules.crystals(), n=held + state.dust
        )
        problems.add(why, "dust")


def write_position(state: SakuraState) -> Json:
    return {
        "game": "sakura",
        "rules": state.rules.edition,
        "turn": None if state.turn == NOBODY else SEATS[state.turn],
        "distance": state.distance,
        "dust": state.dust,
        **{name: _write_seat(state, seat) for seat, name in enumerate(SEATS)},
    }


def _write_seat(state: SakuraState, seat: int) -> Json:
    def named(card: SakuraCard) -> str:
        return card.id if card.owner == seat else THEIR + card.id

    player = state.player(seat)
    building = player.chosen if state.turn == NOBODY and not player.specials else []
    own_things: Json = {}
    if state.cards.has_own_things:
        on_cards = {named(card): counts for card, counts in counters_on_cards(state, seat)}
        own_things = {"aside": ids(player.aside), "counters": counters_of(state, seat), "counters_on": on_cards}
    return {
        "goddesses": [goddess.id for goddess in player.goddesses],
        "life": player.life,
        "aura": player.aura,
        "flare": player.flare,
        "vigor": player.vigor,
        "hand": ids(player.hand),
        "deck": ids(player.deck + [card for card in building if not card.special]),
        "discard": ids(player.discard),
        "covered": ids(player.covered),
        "specials": ids(player.specials + [card for card in building if card.special]),
        "used": ids(player.used),
        "enhancements": {named(each.play.card): each.crystals for each in state.enhancements if each.play.seat == seat},
        "sealed": {seal.card.id: named(seal.under) for seal in state.seals if seal.card.owner == seat},
        **{field: mechanic.value(player.marks) for field, mechanic in _MECHANIC_FIELDS.items()},
        "flinched": player.flinched,
        **own_things,
    }
