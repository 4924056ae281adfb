"""Rule and card cases, written in YAML as `name: [position, steps, expected]`.

Steps are moves with `;` between them, each made by whoever is to act. `no MOVE` must be refused, and `IT` stands for
the card under test. A decision with one legal move is answered unless that would end a turn. `expected` holds fields
of the position, and `to_act`, `result` or `legal`. A number given for a pile is its size.
"""

import pytest
import yaml

import kettou

IN_ORDER = {"deck", "field", "firepower", "scores"}


def read_cases(path):
    """Each subject (a card or a rule) with each of its cases."""
    return [
        pytest.param(subject, *case, id=f"{path.stem}: {subject} {name}")
        for subject, cases in yaml.safe_load(path.read_text("utf-8")).items()
        for name, case in cases.items()
    ]


def answer_forced(match):
    while forced := match._game.forced_move(match.legal_moves()):
        match.play(forced)


def play(match, steps, card=""):
    for step in filter(None, map(str.strip, steps.replace("IT", card).split(";"))):
        answer_forced(match)
        if not step.startswith("no "):
            match.play(step)
            continue
        before = match.position()
        with pytest.raises(kettou.IllegalMove):
            match.play(step.removeprefix("no "))
        assert step.removeprefix("no ") in match._state.pack.move_names, "the case has a typing mistake"
        assert match.position() == before
    answer_forced(match)
    return match


def check(match, expected):
    found = {**match.position(), "to_act": match.to_act, "result": match.result, "legal": match.legal_moves()}
    assert _like(found, expected) == _like(expected, expected)


def _like(found, expected, key=None):
    """`found`, cut down to what `expected` speaks of."""
    if key in (None, "A", "B"):
        return {key: _like(found[key], part, key) for key, part in expected.items()}
    if isinstance(found, list) and isinstance(expected, int):
        return len(found)
    return sorted(found) if isinstance(found, list) and key not in IN_ORDER else found
