"""Who wins with a built-in pack: `python -m benchmarks.balance GAME PACK --games 1500`.

These are the games of `kettou lab`, without the twins and the tests of proposals that would take several times as long.
"""

import argparse
import json
from collections import defaultdict
from functools import partial

from kettou.lab.entrants import PLANNER, Entrant
from kettou.lab.intervals import Tally
from kettou.lab.setup import BatchSetup
from kettou.lab.study.figures import Outcomes
from kettou.lab.study.games import StudyGame, decks_for
from kettou.lab.study.trials import Study
from kettou.lab.workers import Workers, all_cores


def row(study, number):
    game = StudyGame(study.setup, study.bot, study.seed, number)
    return game.row(decks_for(game, study.pairing(number)))


def said(tally):
    share = tally.share()
    return f"{share.value:.0%} ({100 * share.low:.0f}–{100 * share.high:.0f})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("pack")
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--bot", default=PLANNER)
    parser.add_argument("--simulations", type=int)
    parser.add_argument("--workers", type=int, default=all_cores())
    options = parser.parse_args()
    setup, bot = BatchSetup.of(options.game, options.pack, {}), Entrant.for_study(options.bot, options.simulations)
    outcomes, played = Outcomes(), defaultdict(Tally)
    work = partial(row, Study(setup, bot, options.games, seed=1))
    for _, game in Workers(options.workers).run(work, range(options.games)):
        outcomes.add(game)
        for cards, used in zip(game["cards"], game["played"], strict=True):
            for card in set(cards):
                played[card].add(card in used)
    ranked = sorted(outcomes.line_ups.items(), key=lambda each: -each[1].average)
    least = min((card for card in played if played[card].count >= 30), key=lambda card: played[card].average)
    figures = {
        "first": said(outcomes.first),
        "groups": {group: said(tally) for group, tally in outcomes.groups.items()},
        "line_ups": {"+".join(line_up): said(tally) for line_up, tally in ranked},
        "matchups": {f"{a[0]} {b[0]}": said(tally) for (a, b), tally in outcomes.matchups.items() if len(a) == 1},
        "least_played": {least: said(played[least])},
    }
    print(json.dumps(figures, ensure_ascii=False))
