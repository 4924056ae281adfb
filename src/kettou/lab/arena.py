"""Bots against each other, each against each. Every pairing plays the same seeds twice, once from each seat."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import combinations
from pathlib import Path

from kettou.core.engine.state import SEATS, Json
from kettou.core.match import Match
from kettou.lab.checkpoint import Checkpoint, Progress, fingerprint
from kettou.lab.entrants import Entrant
from kettou.lab.keeping import check_place, keep
from kettou.lab.play import Competitor, Effort, KeptGame, play_to_the_end
from kettou.lab.ratings import Pairing
from kettou.lab.setup import BatchSetup, derived
from kettou.lab.standings import Standings
from kettou.lab.study.games import score
from kettou.lab.workers import Workers

GAMES_A_TASK = 4


@dataclass(frozen=True)
class Arena:
    setup: BatchSetup
    entrants: tuple[Entrant, ...]
    games: int  # of each pairing
    seed: int
    equal_decks: bool
    keep_in: Path | None = None

    @property
    def pairings(self) -> list[Pairing]:
        return list(combinations(range(len(self.entrants)), 2))

    def run(self, workers: Workers, folder: Path, progress: Progress) -> Json:
        if self.keep_in:
            check_place(self.keep_in)
        for entrant in self.entrants:
            entrant.check()
        checkpoint = Checkpoint(folder / f"arena-{fingerprint(self, *self.entrants)}.jsonl")
        checkpoint.tell_if_begun(workers.warn)
        checkpoint.complete(self.play, len(self.pairings) * -(-self.games // GAMES_A_TASK), workers, progress)
        standings = Standings(self.entrants)
        for game in _games(checkpoint):
            standings.add(tuple(game["pairing"]), game["score"], [Effort(**each) for each in game["efforts"]])
        if self.keep_in:
            keep(map(self._kept, _games(checkpoint)), self.keep_in)
        checkpoint.discard()
        about = {"game": self.setup.game_id, "pack": self.setup.pack.name, "seed": self.seed}
        return {**about, "equal_decks": self.equal_decks, **standings.report()}

    def play(self, task: int) -> list[Json]:
        turn, place = divmod(task, len(self.pairings))
        numbers = range(GAMES_A_TASK * turn, min(GAMES_A_TASK * (turn + 1), self.games))
        return [self._game(self.pairings[place], number) for number in numbers]

    def _game(self, pairing: Pairing, number: int) -> Json:
        match, swapped = self._match(number), number % 2
        competitors = [
            Competitor(self.entrants[index].name, self.entrants[index].make(derived(self.seed, number, index)))
            for index in pairing
        ]
        turns = play_to_the_end(match, {SEATS[swapped]: competitors[0], SEATS[1 - swapped]: competitors[1]})
        return {
            "pairing": pairing,
            "number": number,
            "score": score(str(match.result), swapped),
            "efforts": [asdict(competitor.effort) for competitor in competitors],
            "turns": turns if self.keep_in else [],
        }

    def _match(self, number: int) -> Match:
        pair = number // 2
        decks = self.setup.random_decks(derived(self.seed, pair, "decks"), self.equal_decks)
        return self.setup.match(derived(self.seed, pair), decks)

    def _kept(self, game: Json) -> KeptGame:
        first, second = (self.entrants[index].name for index in game["pairing"])
        bots = (second, first) if game["number"] % 2 else (first, second)
        return KeptGame(self._match(game["number"]), bots, game["turns"])


def _games(checkpoint: Checkpoint) -> Iterator[Json]:
    return (game for task in checkpoint.results() for game in task)
