"""Ratings from a round robin: Bradley and Terry's model, on Elo's scale, with an average of 0."""

import math
import random
import statistics
from collections.abc import Mapping

from kettou.lab.intervals import Estimate, Tally

Pairing = tuple[int, int]

POINTS_A_TENFOLD = 400  # a lead of this many points means odds of ten to one
DRAWS_OF_CHANCE = 1000
MOST_ROUNDS = 1000
SETTLED = 1e-6


def ratings(tallies: Mapping[Pairing, Tally], players: int) -> list[Estimate]:
    """Each tally has the first player's scores. A pairing counts one more draw, so a clean sweep stays finite.

    The intervals come from fitting again and again, to scores that are drawn from what each pairing's games allow.
    """
    games = {pairing: tally.count + 1 for pairing, tally in tallies.items()}
    wins = {pairing: tally.total + 0.5 for pairing, tally in tallies.items()}
    dice = random.Random(0)
    refits = [
        _fitted(
            {each: games[each] * dice.betavariate(wins[each], games[each] - wins[each]) for each in games},
            games,
            players,
        )
        for _ in range(DRAWS_OF_CHANCE)
    ]
    estimates = []
    for player, rating in enumerate(_fitted(wins, games, players)):
        low, *_, high = statistics.quantiles([refit[player] for refit in refits], n=40)
        played = sum(tally.count for pairing, tally in tallies.items() if player in pairing)
        estimates.append(Estimate(rating, low, high, played))
    return estimates


def _fitted(wins: Mapping[Pairing, float], games: Mapping[Pairing, int], players: int) -> list[float]:
    """The likeliest strengths. Each in turn is moved to where its wins and its losses balance."""
    won = {**wins, **{(b, a): games[a, b] - wins[a, b] for a, b in wins}}
    won = {pairing: max(count, SETTLED) for pairing, count in won.items()}
    strengths = [1.0] * players
    for _ in range(MOST_ROUNDS):
        before = strengths.copy()
        for player, own in enumerate(before):
            others = [(other, theirs) for other, theirs in enumerate(strengths) if other != player]
            gains = sum(won[player, other] * theirs / (own + theirs) for other, theirs in others)
            strengths[player] = gains / sum(won[other, player] / (own + theirs) for other, theirs in others)
        if all(math.isclose(*pair, rel_tol=SETTLED) for pair in zip(before, strengths, strict=True)):
            break
    middle = statistics.geometric_mean(strengths)
    return [POINTS_A_TENFOLD * math.log10(strength / middle) for strength in strengths]
