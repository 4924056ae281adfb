# Compiled by mypyc.
"""Before the duel: goddesses, decks, the coin and the mulligan."""

from typing import ClassVar, Final

from kettou.core.engine.rng import Rng
from kettou.core.engine.state import NOBODY, SEATS, Frame, Json, is_among
from kettou.core.text import Text, msg, plural
from kettou.games.sakura.model import events
from kettou.games.sakura.model.memory import DECK, HAND
from kettou.games.sakura.model.pack import Goddess, SakuraPack
from kettou.games.sakura.model.question import Question
from kettou.games.sakura.model.state import BANNING, BUILDING, MULLIGAN, PICKING, Player, SakuraState, new_state
from kettou.games.sakura.rules import draw, piles, turn
from kettou.games.sakura.rules.under_deck import UnderDeckChoice

SNAKE_ORDER: Final = (0, 1, 1, 0)


def begin(pack: SakuraPack, rng: Rng, draft: str, first: int) -> SakuraState:
    state = new_state(pack, rng)
    state.draft = draft
    state.first = first
    state.push(_DRAFT)
    return state


def bring_deck(state: SakuraState, seat: int, goddesses: tuple[str, ...], cards: tuple[str, ...]) -> None:
    player = state.player(seat)
    player.brought_deck = True
    player.goddesses = [state.cards.goddesses_by_id[goddess] for goddess in goddesses]
    player.pool = state.cards.pool(seat, player.goddesses)
    for card in cards:
        piles.insert_in_order(player.chosen, player.pool.by_id[card])
    if state.draft == "ban":
        # With only two goddesses there is none to spare, so nobody bans.
        state.draft = "secret"


def picks_are_secret(state: SakuraState) -> bool:
    return state.phase == PICKING and state.draft != "snake"


def bans_are_secret(state: SakuraState) -> bool:
    return state.phase == BANNING


class Draft(Frame[SakuraState]):
    """Asks for the next thing that is missing, until both decks are built."""

    def run(self, state: SakuraState) -> None:
        if state.phase == PICKING:
            self.pick(state)
        elif state.phase == BANNING:
            self.ban(state)
        else:
            self.build(state)

    def pick(self, state: SakuraState) -> None:
        state.push(self)
        if state.draft == "snake":
            for turn_index, seat in enumerate(SNAKE_ORDER):
                if len(state.player(seat).goddesses) <= turn_index // 2:
                    state.ask_if_choice(SnakePick(seat))
                    return
        for seat in range(2):
            if len(state.player(seat).goddesses) < picks_each(state):
                state.ask(Pick(seat))
                return
        _reveal_goddesses(state, BANNING if state.draft == "ban" else BUILDING)

    def ban(self, state: SakuraState) -> None:
        state.push(self)
        for seat in range(2):
            if state.player(seat).banned is None:
                state.ask(Ban(seat))
                return
        state.a.goddesses = [goddess for goddess in state.a.goddesses if goddess is not state.b.banned]
        state.b.goddesses = [goddess for goddess in state.b.goddesses if goddess is not state.a.banned]
        _reveal_goddesses(state, BUILDING)

    def build(self, state: SakuraState) -> None:
        for seat in range(2):
            if len(state.player(seat).chosen) < state.rules.normals + state.rules.specials:
                state.push(self)
                state.ask(_TAKES[seat])
                return
        _begin_duel(state)


def picks_each(state: SakuraState) -> int:
    return 3 if state.draft == "ban" else 2


def _reveal_goddesses(state: SakuraState, next_phase: int) -> None:
    state.phase = next_phase
    if next_phase == BUILDING:
        for seat in range(2):
            state.player(seat).pool = state.cards.pool(seat, state.player(seat).goddesses)
    if state.listener is not None:
        facts: Json = {SEATS[seat]: [goddess.id for goddess in state.player(seat).goddesses] for seat in range(2)}
        state.listener.hear({"type": "goddesses", "reveals": True, **facts})


def _picks(state: SakuraState, taken: list[Goddess]) -> list[int]:
    return [goddess.pick_move for goddess in state.cards.goddesses if not is_among(goddess, taken)]


class Pick(Question):
    kind: ClassVar[str] = "pick"
    slot: ClassVar[int] = 0
    is_secret: ClassVar[bool] = True
    is_midway: ClassVar[bool] = False
    is_guesswork: ClassVar[bool] = True

    def moves(self, state: SakuraState) -> list[int]:
        return _picks(state, state.player(self.seat).goddesses)

    def answer(self, state: SakuraState, move: int) -> None:
        player, goddess = state.player(self.seat), goddess_in(state, move)
        player.goddesses = [
            each for each in state.cards.goddesses if each is goddess or is_among(each, player.goddesses)
        ]
        if state.listener is not None:
            facts, named = {"type": "picked", "seat": SEATS[self.seat]}, {"goddess": goddess.id}
            if picks_are_secret(state):
                state.listener.hear(facts, named, (self.seat,))
            else:
                state.listener.hear({**facts, **named})

    def text(self, state: SakuraState) -> Text:
        return plural("Pick {n} more goddess, in secret.", "Pick {n} goddesses, in secret.", self.left(state))

    def details(self, state: SakuraState, viewer: int) -> Json:
        return {"left": self.left(state)} if viewer == self.seat else {}

    def left(self, state: SakuraState) -> int:
        return picks_each(state) - len(state.player(self.seat).goddesses)

    def waiting(self, player: Text) -> Text:
        return msg("{player} is picking a goddess.", player=player)


class SnakePick(Pick):
    kind: ClassVar[str] = "snake pick"
    slot: ClassVar[int] = 1
    is_secret: ClassVar[bool] = False

    def moves(self, state: SakuraState) -> list[int]:
        return _picks(state, state.a.goddesses + state.b.goddesses)

    def text(self, state: SakuraState) -> Text:
        return msg("Pick a goddess. Your opponent sees her, and cannot pick her too.")

    def details(self, state: SakuraState, viewer: int) -> Json:
        return {}


class Ban(Question):
    kind: ClassVar[str] = "ban"
    slot: ClassVar[int] = 2
    is_secret: ClassVar[bool] = True
    is_midway: ClassVar[bool] = False
    is_guesswork: ClassVar[bool] = True

    def moves(self, state: SakuraState) -> list[int]:
        return [goddess.ban_move for goddess in state.player(1 - self.seat).goddesses]

    def answer(self, state: SakuraState, move: int) -> None:
        goddess = state.player(self.seat).banned = goddess_in(state, move)
        events.tell(state, {"type": "banned", "seat": SEATS[self.seat]}, {"goddess": goddess.id}, (self.seat,))

    def text(self, state: SakuraState) -> Text:
        return msg("Ban one of your opponent's goddesses, in secret.")

    def waiting(self, player: Text) -> Text:
        return msg("{player} is banning a goddess.", player=player)


def goddess_in(state: SakuraState, move: int) -> Goddess:
    goddesses = state.cards.goddesses
    return goddesses[(move - goddesses[0].pick_move) % len(goddesses)]


def specials_chosen(player: Player) -> int:
    count = 0
    for card in player.chosen:
        if card.special:
            count += 1
    return count


class Take(Question):
    kind: ClassVar[str] = "take"
    slot: ClassVar[int] = 3
    is_secret: ClassVar[bool] = True
    is_midway: ClassVar[bool] = False

    def moves(self, state: SakuraState) -> list[int]:
        player = state.player(self.seat)
        specials = specials_chosen(player)
        wants_special = specials < state.rules.specials
        wants_normal = len(player.chosen) - specials < state.rules.normals
        takes, normals = player.pool.takes, player.pool.normals_to_take
        start, end = 0 if wants_normal else normals, len(takes) if wants_special else normals
        moves = takes[start:end]
        for card in reversed(player.chosen):
            if start <= card.number < end:
                moves.pop(card.number - start)
        return moves

    def answer(self, state: SakuraState, move: int) -> None:
        card = state.card_in(move, self.seat)
        piles.insert_in_order(state.player(self.seat).chosen, card)
        if state.listener is not None:
            state.listener.hear({"type": "took", "seat": SEATS[self.seat]}, {"card": card.id}, (self.seat,))

    def text(self, state: SakuraState) -> Text:
        return msg(
            "Build your deck, in secret. Still to take: normals {normals}, specials {specials}.", **self.left(state)
        )

    def details(self, state: SakuraState, viewer: int) -> Json:
        return self.left(state) if viewer == self.seat else {}

    def left(self, state: SakuraState) -> Json:
        player = state.player(self.seat)
        specials = specials_chosen(player)
        normals = len(player.chosen) - specials
        return {"normals": state.rules.normals - normals, "specials": state.rules.specials - specials}

    def waiting(self, player: Text) -> Text:
        return msg("{player} is building a deck.", player=player)


def _begin_duel(state: SakuraState) -> None:
    state.phase = MULLIGAN
    if state.first == NOBODY:
        state.first = state.rng.below(2)
    for seat in range(2):
        player = state.player(seat)
        player.deck = player.chosen[: state.rules.normals]
        player.specials = player.chosen[state.rules.normals :]
        player.chosen = []
        player.deck_places = [DECK] * len(player.deck)
        state.rng.shuffle(player.deck)
        state.set_out_own_things(seat)
    state.player(1 - state.first).vigor = min(1, state.rules.max_vigor)
    if state.listener is not None:
        state.listener.hear({"type": "coin", "seat": SEATS[state.first], "reveals": True})
    for seat in (state.first, 1 - state.first):
        draw.draw(state, seat, state.rules.opening_hand)
    state.push(turn.NEXT_TURN)
    state.push(OfferMulligan(1 - state.first))
    state.push(OfferMulligan(state.first))


class OfferMulligan(Frame[SakuraState]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: SakuraState) -> None:
        if state.player(self.seat).hand:
            state.ask(Mulligan(self.seat, [HAND], state.rules.opening_hand))


class Mulligan(UnderDeckChoice):
    kind: ClassVar[str] = "mulligan"
    slot: ClassVar[int] = 4
    is_gamble: ClassVar[bool] = True

    def finish(self, state: SakuraState) -> None:
        count = len(state.player(self.seat).chosen)
        piles.put_chosen_under_deck(state, self.seat)
        draw.draw(state, self.seat, count)

    def text(self, state: SakuraState) -> Text:
        return msg("Choose any cards to put under your deck, and draw as many.")

    def waiting(self, player: Text) -> Text:
        return msg("{player} is choosing cards to redraw.", player=player)


_DRAFT: Final = Draft()
_TAKES: Final[list[Question]] = [Take(0), Take(1)]
