"""Checks the chances of winning against outcomes: `python -m benchmarks.calibration GAME PACK --games 1000`."""

import argparse
import json
import random
from collections import defaultdict
from functools import partial
from statistics import fmean

import kettou
from kettou.bots.judges import guide_for
from kettou.coach.review import chances, moments
from kettou.core.engine.rng import seeded
from kettou.lab.entrants import PLANNER, Entrant
from kettou.lab.intervals import Tally
from kettou.lab.setup import BatchSetup
from kettou.lab.workers import Workers, all_cores

ANALYSIS_SIMULATIONS = 200
BANDS = 5


def forecasts(setup, seed):
    """At a decision of each seat: the graph's chance, an analysis's for its best move, and the outcome."""
    guide, rng, dice = guide_for(setup.game, setup.pack), seeded(seed), random.Random(seed)
    match = setup.match(seed, (guide.random_deck(rng), guide.random_deck(rng)))
    bot = Entrant.for_study(PLANNER).make(seed)
    while match.to_act:
        match.play(bot.choose(match.seat(match.to_act)))
    decisions, rows = [then for then, _ in moments(match) if len(then.legal_moves()) > 1], []
    for index, seat in enumerate("AB"):
        outcome = 0.5 if match.result == "draw" else float(match.result == seat)
        then = dice.choice([then for then in decisions if then.to_act == seat])
        best = kettou.analyse(then.seat(seat), seed=seed, simulations=ANALYSIS_SIMULATIONS)[0]
        rows.append({"graph": chances([then], index)[0], "analysis": best.chance, "won": outcome})
    return rows


def calibration(games, source):
    bands, hope = defaultdict(list), Tally()
    for rows in games:
        hope.add(fmean(row[source] - row["won"] for row in rows))
        for row in rows:
            bands[min(int(row[source] * BANDS), BANDS - 1)].append((row[source], row["won"]))
    excess = hope.mean()
    return {
        "too_hopeful_by": [round(value, 3) for value in (excess.value, excess.low, excess.high)],
        "bands": [
            {"decisions": len(band), "said": round(fmean(said), 3), "won": round(fmean(won), 3)}
            for _, band in sorted(bands.items())
            for said, won in [zip(*band, strict=True)]
        ],
        "brier": round(fmean((row[source] - row["won"]) ** 2 for rows in games for row in rows), 3),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("pack")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=all_cores())
    options = parser.parse_args()
    work = partial(forecasts, BatchSetup.of(options.game, options.pack, {}))
    seeds = range(options.first_seed, options.first_seed + options.games)
    played = [rows for _, rows in Workers(options.workers).run(work, seeds)]
    print(json.dumps({source: calibration(played, source) for source in ("graph", "analysis")}))
