"""Adds up an arena's games, in constant memory."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict

from kettou.core.engine.state import Json
from kettou.lab.entrants import Entrant
from kettou.lab.intervals import Tally
from kettou.lab.play import Effort
from kettou.lab.ratings import Pairing, ratings


class Standings:
    def __init__(self, entrants: Sequence[Entrant]) -> None:
        self._entrants = entrants
        self._efforts = [Effort() for _ in entrants]
        self._tallies: dict[Pairing, Tally] = defaultdict(Tally)
        self._scores: dict[Pairing, Counter[float]] = defaultdict(Counter)

    def add(self, pairing: Pairing, score: float, efforts: list[Effort]) -> None:
        """The score is that of the pairing's first bot."""
        self._tallies[pairing].add(score)
        self._scores[pairing][score] += 1
        for index, effort in zip(pairing, efforts, strict=True):
            self._efforts[index].add(effort)

    def report(self) -> Json:
        """Two bots have one pairing, whose figures stand at the top. More have ratings, and a list of pairings."""
        bots = [
            {
                **asdict(entrant),
                "mean_seconds": spent.seconds / max(spent.decisions, 1),
                "longest_seconds": spent.longest,
            }
            for entrant, spent in zip(self._entrants, self._efforts, strict=True)
        ]
        if len(bots) == 2:
            return {"bots": bots, **self._figures((0, 1))}
        for bot, rating in zip(bots, ratings(self._tallies, len(bots)), strict=True):
            bot |= {"rating": rating.value, "interval": [rating.low, rating.high]}
        pairings = [{"bots": list(pairing), **self._figures(pairing)} for pairing in self._tallies]
        return {"bots": bots, "games": sum(tally.count for tally in self._tallies.values()), "pairings": pairings}

    def _figures(self, pairing: Pairing) -> Json:
        scores, share = self._scores[pairing], self._tallies[pairing].share()
        return {
            "games": share.count,
            "wins": scores[1],
            "draws": scores[0.5],
            "losses": scores[0],
            "score": share.value,
            "interval": [share.low, share.high],
        }
