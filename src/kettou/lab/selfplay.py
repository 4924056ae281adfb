"""One bot against itself, for the sake of its decisions. Workers send back only moves and the search's values."""

from dataclasses import dataclass
from pathlib import Path

from kettou.core.engine.state import SEATS
from kettou.core.match import Match
from kettou.lab.checkpoint import Checkpoint, Progress, fingerprint
from kettou.lab.entrants import Entrant
from kettou.lab.keeping import check_place, keep
from kettou.lab.play import Competitor, KeptGame, Turn, play_to_the_end
from kettou.lab.setup import BatchSetup, derived
from kettou.lab.workers import Workers

GAMES_A_TASK = 10


@dataclass(frozen=True)
class SelfPlayRun:
    setup: BatchSetup
    entrant: Entrant
    games: int
    seed: int

    def run(self, workers: Workers, out: Path, progress: Progress) -> None:
        check_place(out)
        self.entrant.check()
        checkpoint = Checkpoint(out.with_name(f"{out.name}.unfinished-{fingerprint(self, self.entrant)}.jsonl"))
        checkpoint.tell_if_begun(workers.warn)
        checkpoint.complete(self.play, -(-self.games // GAMES_A_TASK), workers, progress)
        played, bots = (turns for task in checkpoint.results() for turns in task), (self.entrant.name,) * 2
        keep((KeptGame(self._match(number), bots, turns) for number, turns in enumerate(played)), out)
        checkpoint.discard()

    def play(self, task: int) -> list[list[Turn]]:
        numbers = range(GAMES_A_TASK * task, min(GAMES_A_TASK * (task + 1), self.games))
        return [play_to_the_end(self._match(number), self._competitors(number)) for number in numbers]

    def _match(self, number: int) -> Match:
        decks = self.setup.random_decks(derived(self.seed, number, "decks"), are_equal=False)
        return self.setup.match(derived(self.seed, number), decks)

    def _competitors(self, number: int) -> dict[str, Competitor]:
        entrant = self.entrant
        return {seat: Competitor(entrant.name, entrant.make(derived(self.seed, number, seat))) for seat in SEATS}
