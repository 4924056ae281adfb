"""Adds trials up, one at a time, so that memory does not grow with the study."""

import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from kettou.core.engine.state import SEATS, Json
from kettou.lab.intervals import Tally
from kettou.lab.study.games import BROKEN, score
from kettou.lab.study.pairings import LineUp


@dataclass
class CardFigures:
    taken: int = 0  # decks that held it
    played: Tally = field(default_factory=Tally)  # in games where a deck held it
    wins: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))  # unplayed, and played
    effect: Tally = field(default_factory=Tally)  # a game's score with it, less its twin's without
    held: Tally = field(default_factory=Tally)  # the first of those two scores


@dataclass
class Outcomes:
    """One pack's games."""

    matchups: dict[tuple[LineUp, LineUp], Tally] = field(default_factory=lambda: defaultdict(Tally))
    line_ups: dict[LineUp, Tally] = field(default_factory=lambda: defaultdict(Tally))
    groups: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    opponents: dict[str | LineUp, Tally] = field(default_factory=lambda: defaultdict(Tally))  # seat A's score
    challengers: dict[LineUp, Tally] = field(default_factory=lambda: defaultdict(Tally))  # the same, by its line-up
    first: Tally = field(default_factory=Tally)
    seat_a: Tally = field(default_factory=Tally)
    length: Tally = field(default_factory=Tally)
    lengths: Counter[int] = field(default_factory=Counter)

    def add(self, row: Json) -> None:
        self.first.add(score(row["result"], SEATS.index(row["first"])))
        self.seat_a.add(score(row["result"], 0))
        self.length.add(row["decisions"])
        self.lengths[row["decisions"]] += 1
        for key, value in observations(row).items():
            (self.groups[key] if isinstance(key, str) else self.line_ups[key]).add(value)
        a, b = map(tuple, row["groups"])
        self.matchups[a, b].add(score(row["result"], 0))
        if a != b:
            self.matchups[b, a].add(score(row["result"], 1))
        self.challengers[a].add(score(row["result"], 0))
        for opponent in (b, *b) if len(b) > 1 else (b,):
            self.opponents[opponent].add(score(row["result"], 0))

    def of_group(self, group: str) -> Tally:
        return self.groups.get(group) or self.line_ups.get((group,)) or Tally()


def observations(row: Json) -> dict[str | LineUp, float]:
    """Each line-up's and group's score. One that is on both sides learns nothing from the game."""
    found: dict[str | LineUp, float] = {}
    for seat in range(2):
        own, other = tuple(row["groups"][seat]), tuple(row["groups"][1 - seat])
        keys = [own] * (own != other) + [group for group in own if group not in other and len(own) > 1]
        found |= dict.fromkeys(keys, score(row["result"], seat))
    return found


class Figures:
    def __init__(self, seats: int = 2) -> None:
        self.seats = seats  # how many of them count toward the cards' figures
        self.games = 0
        self.own = Outcomes()
        self.other = Outcomes()
        self.changes: dict[str | LineUp, Tally] = defaultdict(Tally)  # own less other, on paired games
        self.first_change = Tally()
        self.length_change = Tally()
        self.cards: dict[str, CardFigures] = defaultdict(CardFigures)
        self.decks_of_group: Counter[str] = Counter()
        self.faults: Counter[str] = Counter()
        self.refusals: set[str] = set()
        self.odd: dict[str, Json] = {}  # a row for each sort of odd game

    @property
    def usually_played(self) -> float:
        """In what share of its deck's games the usual card is played."""
        return statistics.median([card.played.average for card in self.cards.values() if card.played.count] or [0])

    def add(self, trial: Json) -> None:
        self.games += 1
        self.refusals.update(trial["refusals"], trial.get("twin", {}).get("refusals", ()))
        if trial["result"] == BROKEN:
            self.faults[trial["reason"]] += 1
            self.odd.setdefault("broken", trial)
            return
        self.own.add(trial)
        self._note_if_odd(trial)
        for seat in range(self.seats):
            cards, played = trial["cards"][seat], trial["played"][seat]
            self.decks_of_group.update(trial["groups"][seat])
            for card in dict.fromkeys(cards):
                self.cards[card].taken += 1
                self.cards[card].played.add(card in played)
                self.cards[card].wins[card in played].add(score(trial["result"], seat))
        if "twin" in trial and trial["twin"]["result"] != BROKEN:
            self._add_twin(trial, trial["twin"])
        if "against" in trial and trial["against"]["result"] != BROKEN:
            self._add_other(trial, trial["against"])

    def _note_if_odd(self, trial: Json) -> None:
        if trial["decisions"] < self.odd.setdefault("shortest", trial)["decisions"]:
            self.odd["shortest"] = trial
        if trial["decisions"] > self.odd.setdefault("longest", trial)["decisions"]:
            self.odd["longest"] = trial
        if trial["result"] == "draw":
            self.odd.setdefault("drawn", trial)

    def _add_twin(self, trial: Json, twin: Json) -> None:
        seat, card = twin["seat"], self.cards[twin["card"]]
        held, lacked = score(trial["result"], seat), score(twin["result"], seat)
        if twin["card"] not in trial["cards"][seat]:
            held, lacked = lacked, held
            card.played.add(twin["played"])
        card.held.add(held)
        card.effect.add(held - lacked)

    def _add_other(self, trial: Json, other: Json) -> None:
        self.other.add(other)
        first = SEATS.index(trial["first"])
        self.first_change.add(score(trial["result"], first) - score(other["result"], first))
        self.length_change.add(trial["decisions"] - other["decisions"])
        before = observations(other)
        for key, value in observations(trial).items():
            self.changes[key].add(value - before[key])
