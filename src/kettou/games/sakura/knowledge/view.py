# Compiled by mypyc.
"""The table as one viewer may know it."""

from kettou.core.effects.triggers import Awaited
from kettou.core.engine.state import NOBODY, SEATS, Json
from kettou.core.engine.tables import Secrets, Tables
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.memory import COVERED, DECK, HAND, place_of
from kettou.games.sakura.model.state import MULLIGAN, PHASES, Attack, Lasting, Play, Player, SakuraState
from kettou.games.sakura.rules import draft, modifiers
from kettou.games.sakura.rules.attack import numbers
from kettou.games.sakura.rules.ongoing import felt_distance


def tables(state: SakuraState) -> Tables:
    return Tables(_public(state), _secrets(state, state.a), _secrets(state, state.b))


def _secrets(state: SakuraState, player: Player) -> Secrets:
    own = _own_secrets(state, player)
    whole = own.copy()
    whole["deck"] = ids(player.deck)
    return Secrets(own, _remembered(player), whole)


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


def _own_secrets(state: SakuraState, player: Player) -> Json:
    fields: Json = {
        "goddesses": [goddess.id for goddess in player.goddesses],
        "banned": None if player.banned is None else player.banned.id,
        "chosen": ids(player.chosen),
        "hand": ids(player.hand),
        "covered": ids(player.covered),
        "deck": _deck(player, True, 0),
        "in_deck": [card.id for card in player.pool.normals if card in player.deck],
        "specials": ids(player.specials),
    }
    for mechanic in state.cards.mechanics:
        if mechanic.values and player.has(mechanic):
            fields[mechanic.id] = mechanic.value(player.marks)
    return fields


def _remembered(player: Player) -> Json:
    """What this player's opponent can be sure of."""
    known = player.memory.certain()
    if not known:
        return {}
    return {
        "hand": _padded(known_at(player, known, HAND), len(player.hand)),
        "covered": _padded(known_at(player, known, COVERED), len(player.covered)),
        "deck": _deck(player, False, known),
        "in_deck": [card.id for card in player.pool.normals if place_of(known, card.number) >= DECK],
    }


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
