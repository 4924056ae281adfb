"""A study goes in two halves. The first swaps every card alike; the second spends its swaps on those that stood out."""

import math
from collections.abc import Iterator
from dataclasses import replace

from kettou.lab.study.figures import CardFigures, Figures
from kettou.lab.study.trials import TRIALS_A_TASK, Study

SUSPECTS_AT_EACH_END = 3


def halves(study: Study, figures: Figures) -> Iterator[Study]:
    """The caller adds each half's trials to `figures` before it asks for the next."""
    middle = study.games // (2 * TRIALS_A_TASK) * TRIALS_A_TASK
    yield replace(study, games=middle)
    ranked = sorted(figures.cards, key=lambda id: (_suspicion(figures.cards[id]), id))
    suspects = () if study.deck else (*ranked[:SUSPECTS_AT_EACH_END], *ranked[-SUSPECTS_AT_EACH_END:])
    yield replace(study, start=middle, suspects=suspects)


def _suspicion(card: CardFigures) -> float:
    """In standard errors. Winning when it is played proves nothing, but says where swaps are worth spending."""
    unplayed, played = card.wins
    lift = (played.average - unplayed.average) / math.hypot(played.error, unplayed.error)
    return card.effect.average / card.effect.error + (lift / 2 if played.count and unplayed.count else 0)
