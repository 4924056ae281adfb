"""Plays one game between bots, and notes what each did."""

import reprlib
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from kettou.bots import Bot
from kettou.bots.search import SearchBot
from kettou.core.errors import IllegalMove, quoted, reason_for
from kettou.core.inside import state_of
from kettou.core.match import Match, Seat
from kettou.core.text import msg
from kettou.lab.entrants import blamed_on

Turn = tuple[str, dict[str, float]]  # a move, and the chance of winning after each move that a search weighed


@dataclass
class Effort:
    """How long a bot took over the decisions that had more than one move."""

    decisions: int = 0
    seconds: float = 0
    longest: float = 0

    def note(self, seconds: float) -> None:
        self.decisions += 1
        self.seconds += seconds
        self.longest = max(self.longest, seconds)

    def add(self, other: "Effort") -> None:
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.longest = max(self.longest, other.longest)


@dataclass
class Competitor:
    name: str
    bot: Bot
    effort: Effort = field(default_factory=Effort)
    moves: list[str] = field(default_factory=list)

    def take_turn(self, match: Match, seat: Seat) -> Turn:
        began = time.perf_counter()
        move, chances = self._consider(seat)
        if len(state_of(match).moves) > 1:
            self.effort.note(time.perf_counter() - began)
        if not isinstance(move, str):
            why = msg(
                "{bot} returned {value}, which is not one of the strings in legal_moves()",
                bot=self.name,
                value=reprlib.repr(move),
            )
            raise IllegalMove(why)
        try:
            match.play(move)
        except IllegalMove as error:
            why = msg("{bot} chose {move}: {why}", bot=self.name, move=quoted(move), why=reason_for(error))
            raise IllegalMove(why) from None
        self.moves.append(move)
        return move, chances

    def _consider(self, seat: Seat) -> Turn:
        if isinstance(self.bot, SearchBot):
            return self.bot.consider(seat)
        with blamed_on(self.name):
            return self.bot.choose(seat), {}


class KeptGame(NamedTuple):
    start: Match
    bots: tuple[str, ...]  # by seat
    turns: list[Turn]


def play_to_the_end(match: Match, competitors: dict[str, Competitor]) -> list[Turn]:
    seats, turns = {name: match.seat(name) for name in competitors}, []
    while (name := match.to_act) is not None:
        turns.append(competitors[name].take_turn(match, seats[name]))
    return turns
