"""A study's trials go in four rounds. The first tries every card; each later one keeps to those that stood out."""

import math
from dataclasses import replace

from kettou.lab.study.figures import CardFigures, Figures
from kettou.lab.study.games import PlayBatch
from kettou.lab.study.trials import TRIALS_A_TASK, Study

SUSPECTS_AT_EACH_END = (0, 12, 6, 3)


def survey(study: Study, play: PlayBatch, share: float) -> Figures:
    figures, rounds, start = Figures(seats=1 if study.is_one_sided else 2), len(SUSPECTS_AT_EACH_END), 0
    for done, kept in enumerate(SUSPECTS_AT_EACH_END, 1):
        ranked = sorted(study.subjects, key=lambda id: _suspicion(figures.cards.get(id, CardFigures())))
        suspects = (*ranked[:kept], *ranked[-kept:]) if kept and not study.is_one_sided else ()
        end = min(study.tasks * done // rounds * TRIALS_A_TASK, study.games)
        if end > start:
            for trial in play(replace(study, start=start, games=end, suspects=suspects), share / rounds):
                figures.add(trial)
        start = end
    return figures


def _suspicion(card: CardFigures) -> float:
    """In standard errors. Winning when it is played proves nothing, but says where twins are worth spending."""
    unplayed, played = card.wins
    lift = (played.average - unplayed.average) / math.hypot(played.error, unplayed.error)
    return card.effect.average / card.effect.error + (lift / 2 if played.count and unplayed.count else 0)
