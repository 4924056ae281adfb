import json
import math
import random

import pytest

from kettou.lab import ratings as rating
from kettou.lab.intervals import Tally
from kettou.lab.ratings import ratings


def test_three_wins_in_four_are_191_points():
    first, second = ratings({(0, 1): Tally(100_000, 75_000)}, 2)
    assert (first.value, second.value) == pytest.approx((400 * math.log10(3) / 2, -400 * math.log10(3) / 2), abs=0.01)


def test_a_clean_sweep_has_finite_ratings_and_wide_intervals():
    best, middle, worst = ratings(dict.fromkeys([(0, 1), (0, 2), (1, 2)], Tally(10, 10)), 3)
    assert best.value == pytest.approx(-worst.value) and middle.value == pytest.approx(0, abs=0.01)
    assert 0 < best.low < best.value - 100 < best.value + 100 < best.high < 5000


def test_about_19_intervals_in_20_hold_the_truth(monkeypatch):
    monkeypatch.setattr(rating, "DRAWS_OF_CHANCE", 150)
    truth, dice, held = [150, 0, -150], random.Random(1), []
    for _ in range(60):
        chances = {(a, b): 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)) for a, b in [(0, 1), (0, 2), (1, 2)]}
        tallies = {pair: Tally(40, sum(dice.random() < chance for _ in range(40))) for pair, chance in chances.items()}
        held += [each.low <= true <= each.high for each, true in zip(ratings(tallies, 3), truth, strict=True)]
    assert 0.9 < sum(held) / len(held) < 0.99


def test_three_bots_play_a_round_robin(kettou_command):
    options = ("--games", 21, "--workers", 1)
    report = json.loads(kettou_command("arena", "endriver", "random", "easy", "random", *options, "--json").out)
    duel = json.loads(kettou_command("arena", "endriver", "random", "easy", *options, "--json").out)
    assert [(each["bots"], each["games"]) for each in report["pairings"]] == [([0, 1], 21), ([0, 2], 21), ([1, 2], 21)]
    assert (report["games"], report["pairings"][0]["wins"]) == (63, duel["wins"])
    first, easy, second = report["bots"]
    assert easy["interval"][0] > max(first["interval"][1], second["interval"][1])
    lines = kettou_command("arena", "endriver", "random", "easy", "random", *options).out.splitlines()
    assert next(line for line in lines if "easy" in line).split()[:3] == ["1", "easy", f"{round(easy['rating']):+}"]
