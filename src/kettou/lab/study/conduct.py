"""A study from its first game to its findings, wherever the games are played."""

from kettou.lab.study import advice
from kettou.lab.study.figures import Figures
from kettou.lab.study.findings import Finding, findings
from kettou.lab.study.games import PlayBatch
from kettou.lab.study.remedies import remedy
from kettou.lab.study.survey import survey
from kettou.lab.study.suspects import suspects
from kettou.lab.study.trials import Study

SURVEY_SHARE = 0.5


def conduct(study: Study, play: PlayBatch) -> tuple[Figures, list[Finding]]:
    figures, rest = survey(study, play, SURVEY_SHARE), 1 - SURVEY_SHARE
    found = findings(study, figures)
    if study.is_one_sided:
        return figures, [each for each in found if each.kind == "broken"] + advice.advice(study, figures, play, rest)
    chosen = suspects(study, figures, found)
    return figures, found + [remedy(study, each, figures.usually_played, play, rest / len(chosen)) for each in chosen]
