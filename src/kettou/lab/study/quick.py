"""A study that a server can afford: few games, the easy bot, and a time limit."""

import time

from kettou.core.packs.compile import compile_source
from kettou.games import find_game
from kettou.lab.entrants import Entrant
from kettou.lab.setup import BatchSetup
from kettou.lab.study.figures import Figures
from kettou.lab.study.findings import findings
from kettou.lab.study.halves import halves
from kettou.lab.study.report import report
from kettou.lab.study.trials import Study

SIZES = (500, 2000, 5000)
MOST_SECONDS = 60


def small_study(game_id: str, source: str, games: int, language: str) -> str:
    """Its report, on as many of the games as there was time for."""
    game = find_game(game_id)
    options = game.chosen_options(game.pack_options(compile_source(game, source)))
    study = Study(BatchSetup(game_id, source, tuple(options.items())), Entrant("easy"), games, seed=1)
    figures, deadline = Figures(), time.monotonic() + MOST_SECONDS
    for half in halves(study, figures):
        for number in range(half.start, half.games):
            if time.monotonic() < deadline:
                figures.add(half.trial(number))
    return report(study, figures, findings(figures, study.format), language, has_files=False)
