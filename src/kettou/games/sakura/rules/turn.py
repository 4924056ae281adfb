# Compiled by mypyc.
"""A turn: the start phase, the main phase and the end phase."""

from typing import ClassVar, Final

from kettou.core.engine.notes import NO_NOTES
from kettou.core.engine.ops import all_hold
from kettou.core.engine.state import DRAW, SEATS, Frame
from kettou.core.text import Text, msg, plural
from kettou.games.sakura.model import events
from kettou.games.sakura.model.cards import SakuraCard
from kettou.games.sakura.model.memory import COVERED, HAND
from kettou.games.sakura.model.moves import ACTION_SETS, CHOOSE, END, FIRST_CARD_MOVE, PASS, PLAY, RESHUFFLE, verb_of
from kettou.games.sakura.model.question import Question
from kettou.games.sakura.model.state import END_PHASE, MAIN_PHASE, START_PHASE, Play, Player, SakuraState
from kettou.games.sakura.rules import basic_actions, crystals, draw, enhancement, history, moments, piles, playing
from kettou.games.sakura.rules.ongoing import DRAW_FOR_TURN, HAND_LIMIT, tweaked

MOST_DRAWN: Final = 20


class NextTurn(Frame[SakuraState]):
    def run(self, state: SakuraState) -> None:
        if state.turn_number == state.rules.last_turn:
            state.finish(DRAW, "turn limit")
            return
        state.turn = state.first if state.turn_number == 0 else 1 - state.turn
        state.turn_number += 1
        state.phase = START_PHASE
        state.attack_cards_played = 0
        _forget_turn(state.a)
        _forget_turn(state.b)
        if state.notes is not NO_NOTES:
            state.notes = state.notes.at_turn_of(state.turn)
        if state.listener is not None:
            state.listener.hear({"type": "turn", "seat": SEATS[state.turn], "n": state.turn_number})
        if state.cards.remembered:
            history.note_numbers(state)
        if not state.cards.moments:
            _UPKEEP.run(state)
            return
        state.push(_UPKEEP)
        moments.announce(state, moments.TURN_START, state.turn)
        moments.announce(state, moments.GAME_START, state.turn, None, int(state.turn_number == 1))


class Upkeep(Frame[SakuraState]):
    def run(self, state: SakuraState) -> None:
        state.push(BEGIN_MAIN_PHASE)
        if state.turn_number > 2:
            state.push(_OFFER_RESHUFFLE)
            crystals.gain_vigor(state, state.turn, 1)
            if state.enhancements:
                enhancement.drain(state, state.enhancements, 1, "faded")


def _forget_turn(player: Player) -> None:
    player.cards_played = 0
    player.terminal = False
    player.aura_was_damaged = False
    if player.next_attack:
        player.next_attack = []


def cards_to_draw(state: SakuraState, seat: int) -> int:
    return min(tweaked(state, seat, DRAW_FOR_TURN, state.rules.draw), MOST_DRAWN)


def hand_limit(state: SakuraState, seat: int) -> int:
    return tweaked(state, seat, HAND_LIMIT, state.rules.hand_limit)


class OfferReshuffle(Frame[SakuraState]):
    def run(self, state: SakuraState) -> None:
        state.ask(_RESHUFFLE_CHOICES[state.turn])


class ReshuffleChoice(Question):
    kind: ClassVar[str] = "reshuffle"
    slot: ClassVar[int] = 5
    is_midway: ClassVar[bool] = False
    is_routine: ClassVar[bool] = True
    is_gamble: ClassVar[bool] = True
    is_evaluated: ClassVar[bool] = True

    def moves(self, state: SakuraState) -> list[int]:
        return _RESHUFFLE_OR_PASS

    def answer(self, state: SakuraState, move: int) -> None:
        state.push(_DRAW_FOR_TURN)
        if move == RESHUFFLE:
            draw.reshuffle(state, self.seat, with_damage=True)

    def text(self, state: SakuraState) -> Text:
        return plural(
            "Your deck holds {n} card. Reshuffle before you draw?",
            "Your deck holds {n} cards. Reshuffle before you draw?",
            len(state.player(self.seat).deck),
        )

    def label(self, state: SakuraState, move: int) -> Text:
        if move == RESHUFFLE:
            return msg("Reshuffle, for 1 life")
        missing = cards_to_draw(state, self.seat) - len(state.player(self.seat).deck)
        return msg("Just draw, with {n} impatience", n=missing) if missing > 0 else msg("Just draw")

    def waiting(self, player: Text) -> Text:
        return msg("{player} is taking their turn.", player=player)


class DrawForTurn(Frame[SakuraState]):
    def run(self, state: SakuraState) -> None:
        draw.draw(state, state.turn, cards_to_draw(state, state.turn))


class BeginMainPhase(Frame[SakuraState]):
    def run(self, state: SakuraState) -> None:
        state.phase = MAIN_PHASE
        state.main_phase_begun = False
        if state.cards.moments & moments.MAIN_START:
            state.push(CONTINUE_MAIN_PHASE)
            moments.announce(state, moments.MAIN_START, state.turn)
        else:
            state.ask(_MAIN_CHOICES[state.turn])


class ContinueMainPhase(Frame[SakuraState]):
    def run(self, state: SakuraState) -> None:
        state.ask(_MAIN_CHOICES[state.turn])


class MainChoice(Question):
    kind: ClassVar[str] = "main"
    slot: ClassVar[int] = 6
    is_midway: ClassVar[bool] = False
    is_routine: ClassVar[bool] = True
    is_evaluated: ClassVar[bool] = True

    def moves(self, state: SakuraState) -> list[int]:
        player = state.player(self.seat)
        moves: list[int] = []
        for card in player.hand:
            self.offer(state, card, False, moves)
        for card in player.specials:
            self.offer(state, card, False, moves)
        for card in player.covered:
            if card.has_keywords and playing.PLAYABLE_FROM_COVERED in state.face_of(card).keywords:
                self.offer(state, card, True, moves)
        actions = basic_actions.possible_set(state, self.seat)
        if player.vigor:
            moves += ACTION_SETS[actions]
        for card in player.hand:
            moves += card.action_sets[actions]
        moves.append(END)
        return moves

    def offer(self, state: SakuraState, card: SakuraCard, from_covered: bool, moves: list[int]) -> None:
        too_late = card.full_power and state.main_phase_begun
        if not too_late and playing.obstacle(state, self.seat, card, from_covered) == playing.NOTHING:
            moves.append(card.first_move + PLAY)

    def answer(self, state: SakuraState, move: int) -> None:
        if move == END:
            state.push(_BEGIN_END_PHASE)
            return
        state.main_phase_begun = True
        if move < FIRST_CARD_MOVE:
            state.push(CONTINUE_MAIN_PHASE)
            basic_actions.act_for_vigor(state, self.seat, move)
            return
        card, verb = state.card_in(move, self.seat), verb_of(move)
        if verb == PLAY:
            state.push(_BEGIN_END_PHASE if card.full_power else CONTINUE_MAIN_PHASE)
            playing.play_card(state, self.seat, card)
        else:
            state.push(CONTINUE_MAIN_PHASE)
            basic_actions.act_for_card(state, self.seat, verb, card)

    def text(self, state: SakuraState) -> Text:
        return msg("Play a card, take a basic action, or end your turn.")

    def waiting(self, player: Text) -> Text:
        return msg("{player} is taking their turn.", player=player)


class BeginEndPhase(Frame[SakuraState]):
    def run(self, state: SakuraState) -> None:
        state.phase = END_PHASE
        state.push(_RESURGENCE)
        for mechanic in state.player(state.turn).pool.mechanics:
            state.push_all(mechanic.in_end_phase(state.turn))
        moments.announce(state, moments.TURN_END, state.turn)


class Resurgence(Frame[SakuraState]):
    def run(self, state: SakuraState) -> None:
        used = state.player(state.turn).used
        for card in used.copy() if used else used:
            face = state.face_of(card)
            if face.resurges_if and all_hold(face.resurges_if, state, Play(card, state.turn, face)):
                piles.restore(state, card)
        _HAND_LIMIT.run(state)


class HandLimit(Frame[SakuraState]):
    def run(self, state: SakuraState) -> None:
        if len(state.player(state.turn).hand) > hand_limit(state, state.turn):
            state.push(self)
            state.ask(HandLimitChoice(state.turn))
        else:
            state.push(NEXT_TURN)


class CoverChoice(Question):
    kind: ClassVar[str] = "cover"
    slot: ClassVar[int] = 15

    def moves(self, state: SakuraState) -> list[int]:
        return [card.first_move + CHOOSE for card in state.player(self.seat).hand]

    def answer(self, state: SakuraState, move: int) -> None:
        card = state.card_in(move, self.seat)
        piles.cover_from_hand(state, card)
        events.cards_moved(state, "cards", [card], HAND, COVERED, events.OWNER)

    def text(self, state: SakuraState) -> Text:
        return msg("Choose a card in your hand to cover.")


class HandLimitChoice(CoverChoice):
    kind: ClassVar[str] = "hand limit"
    slot: ClassVar[int] = 19
    is_routine: ClassVar[bool] = True
    is_evaluated: ClassVar[bool] = True

    def text(self, state: SakuraState) -> Text:
        return msg("You may keep only {n} cards. Choose one to cover.", n=hand_limit(state, self.seat))


def cut_phase_short(state: SakuraState) -> None:
    """Drops whatever is unresolved, and begins the next phase."""
    state.attacks = []
    events.player_did(state, "phase cut", state.turn)
    while state.resolving:
        enhancement.put_away(state, state.resolving[-1])
    enhancement.drop_empty(state)
    state.drop_frames()
    state.notes = state.notes.with_counts(moments.BUSY, {})
    if state.phase == START_PHASE:
        state.push(BEGIN_MAIN_PHASE)
    else:
        state.push(_BEGIN_END_PHASE if state.phase == MAIN_PHASE else NEXT_TURN)
    for seat in (1 - state.turn, state.turn):
        for mechanic in state.player(seat).pool.mechanics:
            state.push_all(mechanic.after_dropped_phase(seat))


NEXT_TURN: Final[Frame[SakuraState]] = NextTurn()
BEGIN_MAIN_PHASE: Final[Frame[SakuraState]] = BeginMainPhase()
_UPKEEP: Final[Frame[SakuraState]] = Upkeep()
_OFFER_RESHUFFLE: Final[Frame[SakuraState]] = OfferReshuffle()
_DRAW_FOR_TURN: Final[Frame[SakuraState]] = DrawForTurn()
CONTINUE_MAIN_PHASE: Final[Frame[SakuraState]] = ContinueMainPhase()
_BEGIN_END_PHASE: Final[Frame[SakuraState]] = BeginEndPhase()
_RESURGENCE: Final[Frame[SakuraState]] = Resurgence()
_HAND_LIMIT: Final[Frame[SakuraState]] = HandLimit()
_RESHUFFLE_OR_PASS: Final = [RESHUFFLE, PASS]
_RESHUFFLE_CHOICES: Final[list[Question]] = [ReshuffleChoice(0), ReshuffleChoice(1)]
_MAIN_CHOICES: Final[list[Question]] = [MainChoice(0), MainChoice(1)]
