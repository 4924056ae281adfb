# Compiled by mypyc.
"""The table as one viewer may know it."""

from kettou.core.effects.triggers import Awaited
from kettou.core.engine.state import NOBODY, OMNISCIENT, SEATS, SPECTATOR, Json
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.memory import COVERED, DECK, HAND, place_of
from kettou.games.sakura.model.state import MULLIGAN, PHASES, Attack, Lasting, Play, Player, SakuraState
from kettou.games.sakura.rules import draft, modifiers
from kettou.games.sakura.rules.attack import numbers
from kettou.games.sakura.rules.ongoing import felt_distance


def table(state: SakuraState, viewer: int) -> Json:
    return _seen_by(state, viewer, _public(state))


def tables(state: SakuraState) -> list[Json]:
    public = _public(state)
    return [_seen_by(state, viewer, public) for viewer in (0, 1, SPECTATOR, OMNISCIENT)]


def _seen_by(state: SakuraState, viewer: int, public: Json) -> Json:
    if viewer == SPECTATOR:
        return public
    seen = public.copy()
    for seat in range(2):
        player, fields = state.player(seat), public[SEATS[seat]].copy()
        if viewer == 1 - seat:
            _add_what_is_remembered(player, fields)
        else:
            _add_own_secrets(state, player, fields)
        if viewer == OMNISCIENT:
            fields["deck"] = ids(player.deck)
        seen[SEATS[seat]] = fields
    return seen


def _public(state: SakuraState) -> Json:
    return {
        "edition": state.rules.edition,
        "phase": PHASES[state.phase],
        "turn_number": state.turn_number,
        "turn": None if state.turn == NOBODY else SEATS[state.turn],
        "first": None if state.first == NOBODY else SEATS[state.first],
        "distance": state.distance,
        "felt_distance": felt_distance(state),
        "dust": state.dust,
        "resolving": [_play(play) for play in state.resolving],
        "attacks": [_attack(state, attack) for attack in state.attacks],
        "A": _player(state, 0),
        "B": _player(state, 1),
    }


def ids(cards: list[SakuraCard]) -> list[str]:
    return [card.id for card in cards]


def _play(play: Play) -> Json:
    card = play.card
    return {"card": card.id, "owner": SEATS[card.owner], "seat": SEATS[play.seat], "face": card.faces.index(play.face)}


def _attack(state: SakuraState, attack: Attack) -> Json:
    return {
        **_play(attack.play),
        **numbers(modifiers.profile(state, attack)),
        "by_effect": attack.card_number == 0,
        "cancelled": attack.cancelled or attack.damage_cancelled,
    }


def _player(state: SakuraState, seat: int) -> Json:
    player = state.player(seat)
    goddesses_seen, ban_seen = not draft.picks_are_secret(state), not draft.bans_are_secret(state)
    fields: Json = {
        "goddesses": [goddess.id if goddesses_seen else None for goddess in player.goddesses],
        "banned": player.banned.id if player.banned is not None and ban_seen else None,
        "chosen": _unknown(player.chosen),
        "life": player.life,
        "aura": player.aura,
        "flare": player.flare,
        "vigor": player.vigor,
        "flinched": player.flinched,
        "terminal": player.terminal,
        "cards_played": player.cards_played,
        "hand": _unknown(player.hand),
        "covered": _unknown(player.covered),
        "deck": _unknown(player.deck),
        "in_deck": [],
        "discard": ids(player.discard),
        "specials": _padded(shown_among(player, player.specials), len(player.specials)),
        "used": ids(player.used),
        "enhancements": [
            {"card": each.play.card.id, "owner": SEATS[each.play.card.owner], "crystals": each.crystals}
            for each in state.enhancements
            if each.play.seat == seat
        ],
        "sealed": [
            {"card": seal.card.id, "under": seal.under.id, "under_owner": SEATS[seal.under.owner]}
            for seal in state.seals
            if seal.card.owner == seat
        ],
        "next_attack": [waiting.play.card.id for waiting in player.next_attack],
    }
    for mechanic in state.cards.mechanics:
        if mechanic.values:
            seen = goddesses_seen and player.has(mechanic) and not mechanic.is_secret(player.marks)
            fields[mechanic.id] = mechanic.value(player.marks) if seen else None
    if state.cards.has_own_things:
        fields["counters"] = counters_of(state, seat) if state.phase >= MULLIGAN else {}
        fields["counters_on"] = [
            {"card": card.id, "counters": counts} for card, counts in counters_on_cards(state, seat)
        ]
        fields["aside"] = ids(player.aside)
        fields["lasting"] = ids(lasting_cards(state, seat))
    return fields


def counters_of(state: SakuraState, seat: int) -> dict[str, int]:
    """A player's own gauges are there even when they are empty."""
    return {**{gauge.id: 0 for gauge in state.player(seat).pool.gauges}, **state.notes.counters.get(SEATS[seat], {})}


def counters_on_cards(state: SakuraState, seat: int) -> list[tuple[SakuraCard, dict[str, int]]]:
    cards = [each.play.card for each in state.enhancements if each.play.seat == seat] + state.player(seat).used
    return [(card, state.notes.counters[card.key()].copy()) for card in cards if card.key() in state.notes.counters]


def lasting_cards(state: SakuraState, seat: int) -> list[SakuraCard]:
    """The cards whose effects this seat has left behind."""
    cards: list[SakuraCard] = []
    for each in state.notes.lingering:
        play = each.play if isinstance(each, Lasting) else each.source if isinstance(each, Awaited) else None
        if each.seat == seat and isinstance(play, Play):
            cards.append(play.card)
    return cards


def _add_own_secrets(state: SakuraState, player: Player, fields: Json) -> None:
    fields["goddesses"] = [goddess.id for goddess in player.goddesses]
    fields["banned"] = None if player.banned is None else player.banned.id
    fields["chosen"] = ids(player.chosen)
    fields["hand"] = ids(player.hand)
    fields["covered"] = ids(player.covered)
    fields["deck"] = _deck(player, True, 0)
    fields["in_deck"] = [card.id for card in player.pool.normals if card in player.deck]
    fields["specials"] = ids(player.specials)
    for mechanic in state.cards.mechanics:
        if mechanic.values and player.has(mechanic):
            fields[mechanic.id] = mechanic.value(player.marks)


def _add_what_is_remembered(player: Player, fields: Json) -> None:
    """What this player's opponent can be sure of."""
    known = player.memory.certain()
    if known:
        fields["hand"] = _padded(known_at(player, known, HAND), len(player.hand))
        fields["covered"] = _padded(known_at(player, known, COVERED), len(player.covered))
        fields["deck"] = _deck(player, False, known)
        fields["in_deck"] = [card.id for card in player.pool.normals if place_of(known, card.number) >= DECK]


def _unknown(cards: list[SakuraCard]) -> list[None]:
    return [None] * len(cards)


def known_at(player: Player, known: int, place: int) -> list[SakuraCard]:
    return [card for card in player.pool.normals if place_of(known, card.number) == place]


def shown_among(player: Player, cards: list[SakuraCard]) -> list[SakuraCard]:
    return [card for card in cards if (player.shown >> card.number) & 1]


def _padded(known: list[SakuraCard], size: int) -> list[str | None]:
    return [known[index].id if index < len(known) else None for index in range(size)]


def _deck(player: Player, own: bool, known: int) -> list[str | None]:
    """Only a card that was put on top or underneath has a place that anyone knows."""
    deck: list[str | None] = []
    for index, card in enumerate(player.deck):
        place = player.deck_places[index]
        deck.append(card.id if place != DECK and (own or place_of(known, card.number) == place) else None)
    return deck
