"""That a snapshot restores any state, and tells a seat nothing, is checked with the other rules of every game."""

import inspect
import json
import subprocess
import sys

import pytest

import kettou
from kettou.core.effects.realm import Cause
from kettou.core.engine.notes import Lingering, Piece
from kettou.core.engine.state import Decision, Frame
from kettou.core.snapshot import read_snapshot, write_snapshot
from kettou.games import all_games
from tests.support import ROOT


def family_of(kind):
    return {kind}.union(*map(family_of, kind.__subclasses__()))


def test_whatever_can_wait_in_a_state_keeps_each_of_its_arguments_under_its_name():
    all_games()
    kinds = {kind for base in (Frame, Decision, Piece, Lingering, Cause) for kind in family_of(base)}
    kinds = [kind for kind in kinds if kind.__module__.startswith("kettou.")]
    assert len(kinds) > 80
    assert [kind for kind in kinds if not set(inspect.signature(kind).parameters) <= fields_of(kind)] == []


def fields_of(kind):
    if kettou.COMPILED:
        return set(kind.__mypyc_attrs__)
    codes = [vars(each)["__init__"].__code__ for each in kind.__mro__[:-1] if "__init__" in vars(each)]
    return {name for code in codes for name in code.co_names}


@pytest.mark.parametrize("game", ["sakura", "endriver"])
def test_the_plain_engine_writes_what_the_compiled_one_does(game):
    playing = f"""
import json, kettou
from kettou.core.snapshot import write_snapshot
match, written = kettou.new({game!r}, seed=3), []
while match.result is None:
    written.append(write_snapshot(match._state))
    match.play(match.legal_moves()[0])
"""
    program = f"import sys; sys.path.insert(0, {str(ROOT / 'src')!r}){playing}print(json.dumps(written))"
    exec(playing, here := {})
    assert json.loads(subprocess.check_output([sys.executable, "-c", program])) == here["written"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state["fields"].update(novelty=1),
        lambda state: state["fields"].pop("turn"),
        lambda state: state["fields"].update(cards={"pack": "/cards/9999"}),
        lambda state: state["fields"].update(rng={"class": "pathlib.Path", "fields": {}}),
        lambda state: state["fields"].update(rng={"class": "kettou.core.engine.state.invalid", "fields": {}}),
    ],
)
def test_another_versions_snapshot_is_refused_and_makes_nothing_but_the_engines_data(spoil):
    state = kettou.new("endriver", seed=1)._state
    snapshot = write_snapshot(state)
    spoil(snapshot["state"])
    with pytest.raises(kettou.KettouError, match="another version"):
        read_snapshot(snapshot, state.pack)
