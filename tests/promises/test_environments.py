"""A trained policy still fits: the shapes, the layout, the actions' numbers and every observed value stay."""

import pytest

from tests.promises.kept import assert_kept, cases
from tests.promises.observing import openspiel_seen, pettingzoo_seen

PETTINGZOO, OPENSPIEL = cases("pettingzoo.json.xz"), cases("openspiel.json.xz")


@pytest.mark.parametrize("name", PETTINGZOO)
def test_pettingzoo(name):
    for game in PETTINGZOO[name][1]:
        assert_kept(game["seen"], pettingzoo_seen(game["options"], game["seed"], game["actions"]))


@pytest.mark.parametrize("name", OPENSPIEL)
def test_openspiel(name):
    pytest.importorskip("pyspiel", reason="open-spiel has no wheel for this system")
    _, game = OPENSPIEL[name]
    assert_kept(game["seen"], openspiel_seen(game["options"], game["actions"]))
