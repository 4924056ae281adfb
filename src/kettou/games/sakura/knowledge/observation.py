# Compiled by mypyc.
"""A viewer's table as numbers, for learning agents. `docs/environments.md` describes the parts."""

from __future__ import annotations

from mypy_extensions import i64

from kettou.core.contract.observer import UNKNOWN, Observer, Vector, VectorLayout
from kettou.core.engine.state import OMNISCIENT, SEATS
from kettou.games.sakura.knowledge.view import known_at, lasting_cards, shown_among
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.memory import COVERED, DECK, HAND, place_of
from kettou.games.sakura.model.pack import SakuraPack
from kettou.games.sakura.model.question import NO_SLOT, SLOTS, Question
from kettou.games.sakura.model.state import MULLIGAN, PHASES, Attack, Player, SakuraState
from kettou.games.sakura.model.strikes import BOTH_DAMAGES, DASH, NO_REACTIONS
from kettou.games.sakura.rules import draft, modifiers
from kettou.games.sakura.rules.ongoing import felt_distance


class SakuraObserver(Observer[SakuraState]):
    def __init__(self, pack: SakuraPack) -> None:
        super().__init__()
        layout = self.layout
        self.phase = layout.part("phase", len(PHASES))
        self.decision = layout.part("decision", SLOTS)
        self.turn = layout.part("turn", 3)
        self.zones = layout.part("zones", 3)
        self.resolving = layout.part("resolving", len(pack.cards))
        self.attack = layout.part_like("attack", [0.0, 0.0, UNKNOWN, UNKNOWN, 0.0, 0.0, 0.0])
        self.attack_range = layout.part("attack range", pack.rules.distance + 1)
        self.mine = PlayerParts(layout, pack, "my")
        self.theirs = PlayerParts(layout, pack, "their")

    def describe(self, state: SakuraState, seat: int, viewer: int, vector: Vector) -> None:
        vector.flag(self.phase + state.phase)
        question = state.decision
        if isinstance(question, Question) and question.slot != NO_SLOT:
            vector.flag(self.decision + question.slot)
        vector.flag(self.turn, state.turn == seat)
        vector.flag(self.turn + 1, state.first == seat)
        vector.put(self.turn + 2, float(state.turn_number))
        vector.put(self.zones, float(state.distance))
        vector.put(self.zones + 1, float(felt_distance(state)))
        vector.put(self.zones + 2, float(state.dust))
        for play in state.resolving:
            vector.flag(self.resolving + play.card.index)
        if state.attacks:
            self._attack(state, state.attacks[-1], seat, vector)
        self.mine.describe(state, seat, viewer, vector)
        self.theirs.describe(state, 1 - seat, viewer, vector)

    def _attack(self, state: SakuraState, attack: Attack, seat: int, vector: Vector) -> None:
        profile = modifiers.profile(state, attack)
        vector.flag(self.attack)
        vector.flag(self.attack + 1, attack.play.seat == seat)
        vector.put(self.attack + 2, UNKNOWN if profile.aura == DASH else float(profile.aura))
        vector.put(self.attack + 3, UNKNOWN if profile.life == DASH else float(profile.life))
        vector.flag(self.attack + 4, profile.traits & BOTH_DAMAGES != 0)
        vector.flag(self.attack + 5, profile.traits & NO_REACTIONS != 0)
        vector.flag(self.attack + 6, attack.cancelled or attack.damage_cancelled)
        for distance in range(state.rules.distance + 1):
            vector.flag(self.attack_range + distance, (profile.range >> distance) & 1 == 1)


class PlayerParts:
    def __init__(self, layout: VectorLayout, pack: SakuraPack, whose: str) -> None:
        cards = len(pack.cards)
        self.counts = layout.part(f"{whose} counts", 7)
        self.pile_sizes = layout.part(f"{whose} pile sizes", 5)
        self.goddesses = layout.part(f"{whose} goddesses", len(pack.goddesses))
        first = int(layout.part(f"{whose} mechanics", sum([len(each.values) for each in pack.mechanics])))
        self.mechanics: dict[str, int] = {}  # the first place of each that has values
        for mechanic in pack.mechanics:
            if mechanic.values:
                self.mechanics[mechanic.id] = first
                first += len(mechanic.values)
        self.hand = layout.part(f"{whose} hand", cards)
        self.in_deck = layout.part(f"{whose} in_deck", cards)
        self.covered = layout.part(f"{whose} covered", cards)
        self.discard = layout.part(f"{whose} discard", cards)
        self.specials = layout.part(f"{whose} specials", cards)
        self.used = layout.part(f"{whose} used", cards)
        self.chosen = layout.part(f"{whose} chosen", cards)
        self.next_attack = layout.part(f"{whose} next_attack", cards)
        self.top_card = layout.part(f"{whose} top card", cards)
        self.enhancements = layout.part(f"{whose} enhancements", cards)
        self.sealed = layout.part(f"{whose} sealed", cards)
        self.own_things = OwnThingParts(layout, pack, whose) if pack.has_own_things else None

    def describe(self, state: SakuraState, seat: int, viewer: int, vector: Vector) -> None:
        player, is_own = state.player(seat), viewer in (seat, OMNISCIENT)
        self._numbers(player, vector)
        self._open_cards(state, seat, vector)
        if is_own or not draft.picks_are_secret(state):
            self._goddesses(state.cards, player, is_own, vector)
        if is_own:
            self._own_secrets(player, viewer == OMNISCIENT, vector)
        else:
            _flag_each(shown_among(player, player.specials), self.specials, vector)
        if viewer == 1 - seat:
            self._what_is_remembered(player, vector)
        if self.own_things is not None:
            self.own_things.describe(state, seat, vector)

    def _numbers(self, player: Player, vector: Vector) -> None:
        vector.put(self.counts, float(player.life))
        vector.put(self.counts + 1, float(player.aura))
        vector.put(self.counts + 2, float(player.flare))
        vector.put(self.counts + 3, float(player.vigor))
        vector.flag(self.counts + 4, player.flinched)
        vector.flag(self.counts + 5, player.terminal)
        vector.put(self.counts + 6, float(player.cards_played))
        vector.put(self.pile_sizes, float(len(player.hand)))
        vector.put(self.pile_sizes + 1, float(len(player.deck)))
        vector.put(self.pile_sizes + 2, float(len(player.covered)))
        vector.put(self.pile_sizes + 3, float(len(player.specials)))
        vector.put(self.pile_sizes + 4, float(len(player.chosen)))

    def _open_cards(self, state: SakuraState, seat: int, vector: Vector) -> None:
        player = state.player(seat)
        _flag_each(player.discard, self.discard, vector)
        _flag_each(player.used, self.used, vector)
        for waiting in player.next_attack:
            vector.flag(self.next_attack + waiting.play.card.index)
        for enhancement in state.enhancements:
            if enhancement.play.seat == seat:
                vector.put(self.enhancements + enhancement.play.card.index, float(enhancement.crystals + 1))
        for seal in state.seals:
            vector.flag(self.sealed + seal.card.index, seal.card.owner == seat)

    def _goddesses(self, pack: SakuraPack, player: Player, is_own: bool, vector: Vector) -> None:
        for goddess in player.goddesses:
            vector.flag(self.goddesses + pack.place_of(goddess))
        for mechanic in player.pool.mechanics:
            if mechanic.id in self.mechanics and (is_own or not mechanic.is_secret(player.marks)):
                vector.flag(self.mechanics[mechanic.id] + player.mark(mechanic.id))

    def _own_secrets(self, player: Player, knows_the_order: bool, vector: Vector) -> None:
        _flag_each(player.hand, self.hand, vector)
        _flag_each(player.covered, self.covered, vector)
        _flag_each(player.specials, self.specials, vector)
        _flag_each(player.chosen, self.chosen, vector)
        _flag_each(player.deck, self.in_deck, vector)
        if player.deck and (knows_the_order or player.deck_places[0] != DECK):
            vector.flag(self.top_card + player.deck[0].index)

    def _what_is_remembered(self, player: Player, vector: Vector) -> None:
        known = player.memory.certain()
        if not known:
            return
        _flag_each(known_at(player, known, HAND)[: len(player.hand)], self.hand, vector)
        _flag_each(known_at(player, known, COVERED)[: len(player.covered)], self.covered, vector)
        for card in player.pool.normals:
            vector.flag(self.in_deck + card.index, place_of(known, card.number) >= DECK)
        if player.deck and DECK != player.deck_places[0] == place_of(known, player.deck[0].number):
            vector.flag(self.top_card + player.deck[0].index)


class OwnThingParts:
    """Only a pack that has counters, cards set aside or lasting effects has these."""

    def __init__(self, layout: VectorLayout, pack: SakuraPack, whose: str) -> None:
        self.names = sorted(pack.counter_names)
        self.counters = layout.part(f"{whose} counters", len(self.names))
        self.aside = layout.part(f"{whose} aside", len(pack.cards))
        self.lasting = layout.part(f"{whose} lasting", len(pack.cards))

    def describe(self, state: SakuraState, seat: int, vector: Vector) -> None:
        if state.phase >= MULLIGAN:
            for number, name in enumerate(self.names):
                vector.put(self.counters + number, float(state.notes.count(SEATS[seat], name)))
        _flag_each(state.player(seat).aside, self.aside, vector)
        _flag_each(lasting_cards(state, seat), self.lasting, vector)


def _flag_each(cards: list[SakuraCard], first: i64, vector: Vector) -> None:
    for card in cards:
        vector.flag(first + card.index)
