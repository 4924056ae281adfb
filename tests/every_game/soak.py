"""Runs the suite on many games: `python -m tests.every_game.soak --games 100000`.

The cheap checks run at every decision, and the costly ones at one random decision a game.
"""

import argparse
import hashlib
import json
import multiprocessing
import os
import sys
import time
import traceback
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random

import pytest

import kettou
from tests.every_game import checks, secrecy
from tests.every_game.referee import SEATS
from tests.every_game.variants import RULE_SETS, VARIANTS

MOST_FAILURES = 10


@dataclass
class Outcome:
    variant: object
    seed: int
    moves: list = field(default_factory=list)
    twins: int = 0
    digest: bytes = b""
    failure: str = ""


def variant_for(seed):
    """Each rule set gets an equal share of the games, and divides it between its drafts."""
    turn, index = divmod(seed, len(RULE_SETS))
    alike = [variant for variant in VARIANTS if variant.pack == RULE_SETS[index].pack]
    return alike[turn % len(alike)]


def costly_checks(match, variant, history, random):
    """Gives the number of twins that it compared."""
    checks.check_clone(match, variant, random)
    checks.check_observations(match)
    checks.check_record(match, variant, random)
    checks.check_position(match)
    checks.check_refusals(match, random)
    viewer = random.choice(checks.VIEWERS)
    checks.check_log_rebuilds_the_table(match, viewer)
    checks.check_wording(match, viewer, since=max(0, match._event_log().length - 8))
    secrecy.check_sample(match, variant, random.choice(SEATS), history, random)
    if checks.between_actions(match) and random.random() < 0.7:
        twins = secrecy.twins_by_disguise(match, variant, viewer, random, random.randrange(8))[-1:]
    else:
        twins = secrecy.twins_by_secret_moves(match, variant, viewer, random, random.randrange(1, 20))[-1:]
    for one, other in twins:
        secrecy.check_cannot_tell_apart(one, other, viewer, random)
    return len(twins)


def soak_one(seed):
    variant, random = variant_for(seed), Random(f"checks {seed}")
    outcome, ledger = Outcome(variant, seed), checks.Ledger(variant.referee)
    try:
        for match in variant.decisions(seed):
            ledger.check(match)
            # Keeps each decision with the same chance, without knowing how many there will be.
            if match.result is None and random.randrange(len(ledger.positions)) == 0:
                chosen = match.clone()
        outcome.moves = match._moves()
        outcome.digest = hashlib.sha256(json.dumps([outcome.moves, checks.outward(match)]).encode()).digest()
        match = chosen
        outcome.twins = costly_checks(match, variant, ledger.positions[: match._count + 1], random)
    except (Exception, pytest.fail.Exception):
        moves = match._moves() if ledger.positions else []
        outcome.failure = f"{variant}, seed {seed}, after the moves {moves}\n{traceback.format_exc()}"
    return outcome


def soak(seeds, workers):
    if workers == 1:
        yield from map(soak_one, seeds)
        return
    with multiprocessing.get_context("spawn").Pool(workers) as pool:
        yield from pool.imap(soak_one, seeds, chunksize=20)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="in all, shared between the rule sets")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; with --games 1, repeats a failure")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args(arguments)

    began, digest = time.monotonic(), hashlib.sha256()
    totals, played = defaultdict(Counter), defaultdict(set)
    failures = 0
    for done, outcome in enumerate(soak(range(options.seed, options.seed + options.games), options.workers), 1):
        pack = outcome.variant.pack
        totals[pack].update(games=1, decisions=len(outcome.moves), twins=outcome.twins)
        played[pack].update(map(outcome.variant.referee.played, set(outcome.moves)))
        digest.update(outcome.digest)
        if outcome.failure:
            failures += 1
            print(outcome.failure, flush=True)
        if failures == MOST_FAILURES:
            break
        if done % 1000 == 0:
            print(f"{done:,} games, {failures} failed, {time.monotonic() - began:.0f} s", file=sys.stderr)

    for variant in RULE_SETS:
        counts = ", ".join(f"{count:,} {what}" for what, count in totals[variant.pack].items())
        unplayed = sorted(set(variant.cards) - played[variant.pack])
        print(f"{variant.pack}: {counts}; cards never played: {', '.join(unplayed) or 'none'}")
    engine = "compiled" if kettou.COMPILED else "plain"
    print(f"{failures} failed in {time.monotonic() - began:.0f} s, {engine}; digest {digest.hexdigest()[:16]}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
