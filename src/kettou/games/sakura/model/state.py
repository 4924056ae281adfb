# Compiled by mypyc.
"""Everything that is on the table, and what is resolving."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from kettou.core.effects.realm import Cause
from kettou.core.engine.notes import Lingering, Piece
from kettou.core.engine.ops import AnyOp
from kettou.core.engine.rng import Rng
from kettou.core.engine.state import NOBODY, SEATS, Frame, PackPart, State
from kettou.core.text import Text
from kettou.games.sakura.model.cards import Face, SakuraCard
from kettou.games.sakura.model.mechanic import Marks, Mechanic
from kettou.games.sakura.model.memory import COVERED, DECK, HAND, NOTHING_SEEN, Memory, summed_up
from kettou.games.sakura.model.moves import CHOOSE_THEIRS, PLAY_THEIRS, card_index_of, verb_of
from kettou.games.sakura.model.pack import Goddess, Pool, SakuraPack
from kettou.games.sakura.model.pieces import CardPiece
from kettou.games.sakura.model.strikes import Bonus, Modifier, Strike

PICKING: Final = 0
BANNING: Final = 1
BUILDING: Final = 2
MULLIGAN: Final = 3
START_PHASE: Final = 4
MAIN_PHASE: Final = 5
END_PHASE: Final = 6
PHASES: Final = ("pick", "ban", "build", "mulligan", "start", "main", "end")

# The piles that are not already named as hidden places.
DISCARD: Final = 4
SPECIALS: Final = 5
USED: Final = 6
ASIDE: Final = 7  # extra cards that have not been gained, and any that an effect has set aside
PILES: Final = ("table", "hand", "covered", "deck", "discard", "specials", "used", "aside")
NO_PILE: Final = 0
# Where else an effect can find a card.
IN_PLAY: Final = 8
SEALED: Final = 9

NO_ATTACK: Final = -1


@mypyc_attr(acyclic=True)
class Play(Cause):
    """A card whose effects are resolving, and how it came to. It never changes."""

    def __init__(self, card: SakuraCard, seat: int, face: Face, number: int = 0) -> None:
        self.card = card
        self.seat = seat
        self.face = face
        self.number = number  # among the cards that its player played this turn; 0 if it is not being played
        self.from_covered = False
        self.reacting_to = NO_ATTACK  # an index into the state's attacks
        self.no_reactions = False

    def step(self, op: AnyOp) -> Frame[Any]:
        return Step(op, self)

    def for_seat(self, seat: int) -> Play:
        return Play(self.card, seat, self.face)

    def is_piece(self, piece: Piece) -> bool:
        return isinstance(piece, CardPiece) and piece.card is self.card

    def key(self) -> str:
        return self.card.key()


@mypyc_attr(acyclic=True)
class Attack:
    def __init__(self, play: Play, strike: Strike, card_number: int) -> None:
        self.play = play
        self.strike = strike
        self.card_number = card_number  # among this turn's attack cards; 0 if an effect made it
        self.bound: list[Modifier] = []
        self.cancelled = False
        self.damage_cancelled = False

    def clone(self) -> Attack:
        attack = Attack(self.play, self.strike, self.card_number)
        attack.bound = self.bound.copy()
        attack.cancelled = self.cancelled
        attack.damage_cancelled = self.damage_cancelled
        return attack


@mypyc_attr(acyclic=True)
class Enhancement:
    def __init__(self, play: Play, crystals: int, in_play: bool) -> None:
        self.play = play
        self.crystals = crystals
        self.in_play = in_play  # not yet, while its on-deploy effects resolve


class NextAttack:
    def __init__(self, play: Play, bonus: Bonus) -> None:
        self.play = play
        self.bonus = bonus


class Lasting(Lingering):
    """Ongoing effects that a step has left behind."""

    def __init__(self, span: str, face: Face, play: Play) -> None:
        super().__init__(play.seat, span)
        self.face = face
        self.play = play


class Seal:
    def __init__(self, card: SakuraCard, under: SakuraCard) -> None:
        self.card = card
        self.under = under


# Clones share the collections that rarely change; those are replaced, never edited.
_NO_CARDS: Final[list[SakuraCard]] = []
_NO_GODDESSES: Final[list[Goddess]] = []
_NO_PLACES: Final[list[int]] = []
_NO_BONUSES: Final[list[NextAttack]] = []
_NO_SEALS: Final[list[Seal]] = []
_NO_MARKS: Final[Marks] = {}


@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, pool: Pool, life: int, aura: int) -> None:
        self.goddesses = _NO_GODDESSES  # shared
        self.banned: Goddess | None = None  # by this player, among the opponent's
        self.brought_deck = False
        self.pool = pool
        self.life = life
        self.aura = aura
        self.flare = 0
        self.vigor = 0
        self.flinched = False
        self.marks = _NO_MARKS  # shared; what the goddesses' mechanics keep

        # Hidden piles other than the deck are kept in the pool's order, so that their order tells nothing.
        self.hand = _NO_CARDS
        self.covered = _NO_CARDS
        self.specials = _NO_CARDS
        self.deck = _NO_CARDS  # top first
        self.discard = _NO_CARDS
        self.used = _NO_CARDS
        self.aside = _NO_CARDS  # shared
        self.chosen = _NO_CARDS  # secretly, in a choice of several that is not finished

        self.deck_places = _NO_PLACES  # each deck card's place in `memory`; the owner knows the pinned ones
        self.memory: Memory = NOTHING_SEEN
        self.shown = 0  # a bit for each card of the pool that the opponent has seen

        # This turn.
        self.cards_played = 0
        self.terminal = False
        self.aura_was_damaged = False
        self.next_attack = _NO_BONUSES  # shared

    def clone(self) -> Player:
        player = Player(self.pool, self.life, self.aura)
        player.goddesses = self.goddesses
        player.banned = self.banned
        player.brought_deck = self.brought_deck
        player.flare = self.flare
        player.vigor = self.vigor
        player.flinched = self.flinched
        player.marks = self.marks
        player.hand = self.hand.copy()
        player.covered = self.covered.copy()
        player.specials = self.specials.copy()
        player.deck = self.deck.copy()
        player.discard = self.discard.copy()
        player.used = self.used.copy()
        player.aside = self.aside
        player.chosen = self.chosen.copy()
        player.deck_places = self.deck_places.copy()
        player.memory = self.memory
        player.shown = self.shown
        player.cards_played = self.cards_played
        player.terminal = self.terminal
        player.aura_was_damaged = self.aura_was_damaged
        player.next_attack = self.next_attack
        return player

    def pile(self, pile: int) -> list[SakuraCard]:
        if pile == HAND:
            return self.hand
        if pile == COVERED:
            return self.covered
        if pile == DECK:
            return self.deck
        if pile == DISCARD:
            return self.discard
        return self.specials if pile == SPECIALS else self.used

    def pile_holding(self, card: SakuraCard) -> int:
        for pile in range(HAND, USED + 1):
            for other in self.pile(pile):
                if other is card:
                    return pile
        return NO_PILE

    def has(self, mechanic: Mechanic) -> bool:
        return mechanic in self.pool.mechanics

    def mark(self, name: str) -> int:
        return self.marks.get(name, 0)

    def set_mark(self, name: str, value: int) -> None:
        self.marks = self.marks.copy()
        self.marks[name] = value


class SakuraState(State):
    def __init__(self, pack: SakuraPack, rng: Rng, a: Player, b: Player) -> None:
        super().__init__(pack, rng)
        self.cards = pack
        self.rules = pack.rules
        self.a = a
        self.b = b
        self.distance = pack.rules.distance
        self.dust = 0
        self.enhancements: list[Enhancement] = []
        self.seals = _NO_SEALS  # shared

        self.draft = "secret"
        self.first = NOBODY
        self.phase = PICKING
        self.turn = NOBODY
        self.turn_number = 0
        self.main_phase_begun = False  # something was done in it, which rules out full power
        self.attack_cards_played = 0

        self.resolving: list[Play] = []
        self.attacks: list[Attack] = []
        self.it: SakuraCard | None = None  # the card that the last effect played or took

    def clone(self) -> SakuraState:
        state = SakuraState(self.cards, self.rng.clone(), self.a.clone(), self.b.clone())
        state.copy_flow_from(self)
        state.distance = self.distance
        state.dust = self.dust
        for enhancement in self.enhancements:
            state.enhancements.append(Enhancement(enhancement.play, enhancement.crystals, enhancement.in_play))
        state.seals = self.seals
        state.draft = self.draft
        state.first = self.first
        state.phase = self.phase
        state.turn = self.turn
        state.turn_number = self.turn_number
        state.main_phase_begun = self.main_phase_begun
        state.attack_cards_played = self.attack_cards_played
        for play in self.resolving:
            state.resolving.append(play)
        for attack in self.attacks:
            state.attacks.append(attack.clone())
        state.it = self.it
        return state

    def player(self, seat: int) -> Player:
        return self.b if seat else self.a

    def card_in(self, move: int, seat: int) -> SakuraCard:
        """The card that a move of this seat names."""
        verb = verb_of(move)
        owner = 1 - seat if verb in (PLAY_THEIRS, CHOOSE_THEIRS) else seat
        card = self.player(owner).pool.by_index[card_index_of(move)]
        assert card is not None
        return card

    def set_out_own_things(self, seat: int) -> None:
        """Everyone knows where the extra cards are, so they count as seen."""
        player = self.player(seat)
        player.aside = player.pool.extras
        for card in player.pool.extras:
            player.shown |= 1 << card.number
        for gauge in player.pool.gauges:
            self.notes = self.notes.with_count(SEATS[seat], gauge.id, gauge.start)

    def onlooker(self, seat: int) -> Play:
        """For what is counted from a seat's side of the table, and for no card."""
        any_card = self.cards.cards[0]
        return Play(any_card, seat, any_card.faces[0])

    def side_of(self, card: SakuraCard) -> int:
        """Which of its faces the card shows."""
        mechanic = card.faced_by
        return 0 if mechanic is None else self.player(card.owner).mark(mechanic.id)

    def face_of(self, card: SakuraCard) -> Face:
        """Most cards have one face, and are spared the call."""
        return card.faces[0] if card.faced_by is None else card.faces[self.side_of(card)]

    def resolve(self, ops: list[AnyOp], play: Play) -> None:
        """Makes these steps the next to happen, from the first to the last."""
        for index in range(len(ops) - 1, -1, -1):
            self.push(Step(ops[index], play))

    def trigger(self, name: str, play: Play) -> None:
        ops = play.face.triggers.get(name)
        if ops is not None:
            self.resolve(ops, play)

    def pack_parts(self) -> list[PackPart]:
        return [self.a.pool, self.b.pool]

    def compact(self) -> None:
        self.a.memory = summed_up(self.a.memory.layouts())
        self.b.memory = summed_up(self.b.memory.layouts())

    def resolving_name(self) -> Text | None:
        return self.resolving[-1].card.name if self.resolving else None


def new_state(pack: SakuraPack, rng: Rng) -> SakuraState:
    rules = pack.rules
    # A clone of a new player has piles of its own.
    a = Player(pack.pool(0, _NO_GODDESSES), rules.life, rules.aura).clone()
    b = Player(pack.pool(1, _NO_GODDESSES), rules.life, rules.aura).clone()
    return SakuraState(pack, rng, a, b)


class Step(Frame[SakuraState]):
    def __init__(self, op: AnyOp, play: Play) -> None:
        self.op = op
        self.play = play

    def run(self, state: SakuraState) -> None:
        self.op.run(state, self.play)
