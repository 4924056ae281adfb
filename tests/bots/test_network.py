"""The evaluation's whole-number sums, and its training."""

import json
import math
import random
from pathlib import Path

import pytest

import kettou
from kettou.bots.judges import guide_for, judge_for
from kettou.bots.lanes import HALF, Lanes
from kettou.bots.network import Judge, Network, OutputLayer, Weights
from kettou.bots.training.self_play import Examples
from kettou.bots.training.varied_packs import varied_pack
from kettou.core.packs.compile import builtin_pack
from kettou.games import find_game

both_games = pytest.mark.parametrize("game", ["sakura", "endriver"])


def exact_chance(fields, inputs):
    """The same network, in floating point."""

    def layer(values, bias, rows):
        return [
            (own + sum(value * row[unit] for value, row in zip(values, rows, strict=True))) / 1000
            for unit, own in enumerate(bias)
        ]

    known = [name for name in inputs if name in fields["inputs"]]
    values = layer([inputs[name] for name in known], fields["bias"], [fields["inputs"][name] for name in known])
    for name in ("hidden", "output"):
        values = layer([max(value, 0) for value in values], fields[name]["bias"], fields[name]["rows"])
    return 1 / (1 + math.exp(-values[0]))


@both_games
def test_whole_numbers_give_what_floating_point_would(game):
    match, dice = kettou.new(game, seed=1), random.Random(1)
    guide, judge = (each(match._game, match._state.pack) for each in (guide_for, judge_for))
    fields = json.loads(Path(guide.weights).read_bytes())
    while match.to_act and match._count < 60 and guide.winner(match._state) < 0:
        told, inputs = Examples(), {}
        guide.describe(match._state, 0, told)
        for feature, amount in zip(told.features, told.amounts, strict=True):
            for name, value in guide.features.inputs[feature].items():
                inputs[name] = inputs.get(name, 0) + amount * value
        assert judge.chance(match._state, 0) == pytest.approx(exact_chance(fields, inputs), abs=0.012)
        match.play(dice.choice(match.legal_moves()))


def test_neighbouring_lanes_do_not_disturb_each_other():
    numbers = [HALF - 1, 1 - HALF, 5, -1, 7, -HALF // 2] * 5
    for place, number in enumerate(numbers):
        rows = [[1000 * (unit == place)] for unit in range(len(numbers))]
        empty = {"bias": [], "rows": []}
        reader = OutputLayer(
            Weights({"inputs": {}, "bias": [], "hidden": empty, "output": {"bias": [0], "rows": rows}})
        )
        sums = Lanes([0] * len(numbers))
        for times in (3, -2):
            sums.add(Lanes(numbers), times)
        sums.drain(reader)
        assert reader.total / max(reader.weights) == max(number, 0)


@both_games
def test_a_varied_pack_changes_many_cards_and_keeps_them_all(game):
    rules = find_game(game)
    base = builtin_pack(rules, next(iter(rules.packs)))
    printed, varied = (json.loads(pack.source)["cards"] for pack in (base, varied_pack(rules, base, seed=1)))
    assert varied.keys() == printed.keys()
    assert sum(varied[id] != printed[id] for id in printed) > len(printed) / 3


def test_training_goes_on_from_a_file_and_learns_what_the_bots_can_load():
    pytest.importorskip("jax")
    from kettou.bots.training import rounds
    from kettou.bots.training.practice import Practice

    practice = Practice("endriver", games=3, simulations=2, hindsight=0.8, seed=1)
    learner = rounds.learner_for(practice, packs=1, start=None)
    positions = rounds.positions_in(practice.play(learner.fields(), 0, seed=1), 0, learner)
    errors = [learner.study([positions], share=1, rate=3e-3) for _ in range(40)]
    assert errors[-1] < errors[0] / 2
    learner.parameters["rest"]["output"]["bias"] += 3
    assert learner.study([positions], share=1, rate=0) > 3 * errors[-1]
    learner.centre([positions])
    assert learner.study([positions], share=1, rate=0) < 2 * errors[-1] + 0.002
    assert rounds.learner_for(practice, packs=1, start=learner.fields()).fields() == learner.fields()
    judge = Judge(Network(practice.guide(0)[1], Weights(learner.fields())))
    assert 0 < judge.chance(kettou.new("endriver", seed=1)._state, 0) < 1
