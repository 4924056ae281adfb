"""Plays one game between bots, and notes what each did."""

import time
from dataclasses import dataclass, field

from kettou.bots import Bot
from kettou.core.errors import IllegalMove, quoted, reason_for
from kettou.core.inside import state_of
from kettou.core.match import Match
from kettou.core.text import msg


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


def play_to_the_end(match: Match, competitors: dict[str, Competitor]) -> None:
    seats = {name: match.seat(name) for name in competitors}
    while (name := match.to_act) is not None:
        competitor, began = competitors[name], time.perf_counter()
        move = competitor.bot.choose(seats[name])
        if len(state_of(match).moves) > 1:
            competitor.effort.note(time.perf_counter() - began)
        try:
            match.play(move)
        except IllegalMove as error:
            why = msg("{bot} chose {move}: {why}", bot=competitor.name, move=quoted(move), why=reason_for(error))
            raise IllegalMove(why) from None
        competitor.moves.append(move)
