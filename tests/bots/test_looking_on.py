import time
from collections import Counter

import pytest

import kettou
from kettou.bots.budget import Budget
from kettou.bots.decide import SHARE_OF_THE_RACE, weigh_moves
from kettou.bots.greedy import Greedy
from kettou.bots.judges import guide_for, judge_for
from kettou.bots.looking_on import look_on
from kettou.bots.tree import Tree
from kettou.core.engine.rng import seeded
from kettou.core.inside import game_of, world_for


def raced(seed, simulations):
    seat = kettou.new("endriver", seed=seed, first="A").seat("A")
    world, budget = world_for(seat, 0), Budget(None, simulations, time.perf_counter)
    greedy = Greedy(judge_for(game_of(seat), world.pack), seeded(seed))
    return weigh_moves(world, greedy, budget, SHARE_OF_THE_RACE), world, greedy, budget


def racing(branches):
    return {branch.move for branch in branches if branch.racing}


def test_a_move_that_the_search_dropped_can_come_back():
    def comes_back(seed):
        branches, *rest = raced(seed, 240)
        before = racing(branches)
        look_on(branches, *rest)
        assert 1 <= len(racing(branches)) <= 2
        return bool(racing(branches) - before)

    assert any(map(comes_back, range(4)))


def test_an_analysis_keeps_three_moves_and_the_one_asked_about_to_the_end():
    branches, world, greedy, budget = raced(1, 240)
    worst = min(branches, key=lambda branch: branch.chance)
    worst.racing = worst.is_pinned = True
    look_on(branches, world, greedy, budget, 3)
    assert (worst.racing, len(racing(branches) - {worst.move}), budget.spent() >= 1) == (True, 3, True)


def test_a_world_in_which_the_opponent_holds_the_winning_card_is_judged_worse_before_it_is_played():
    def after_my_turn(theirs):
        sides = {"A": {"life": 1, "aura": 0}, "B": {"goddesses": ["yurina", "tokoyo"], "hand": [theirs]}}
        match = kettou.from_position({"game": "sakura", "distance": 2, **sides})
        world = match._state
        tree = Tree(world, Greedy(judge_for(game_of(match), world.pack), seeded(1)), 1)
        return tree.play_on(world, world.pack.move_codes["end"], 0)

    assert after_my_turn("slash") < after_my_turn("spirit-of-fire")


def test_the_imagined_opponent_mostly_brings_good_cards_but_a_proof_tries_any():
    sides = {"B": {"goddesses": ["yurina", "tokoyo"], "hand": [None] * 2, "deck": [None] * 5}}
    match = kettou.from_position({"game": "sakura", **sides}, seed=1)
    guide = guide_for(game_of(match), match._state.pack)

    def shares(imagine):
        players = [imagine(match._state, 0, seeded(seed)).b for seed in range(200)]
        held = Counter(card.id for player in players for card in (*player.hand, *player.deck))
        return held["slash"] / 200, held["spirit-of-fire"] / 200

    good, poor = shares(guide.imagine)
    assert 0 < poor < 0.25 < 0.75 < good < 1
    assert shares(guide.imagine_for_proof) == pytest.approx((0.5, 0.5), abs=0.12)


def test_with_no_time_left_nothing_changes():
    branches, world, greedy, budget = raced(1, 20)
    before = [(branch.racing, branch.chance) for branch in branches]
    look_on(branches, world, greedy, budget)
    assert [(branch.racing, branch.chance) for branch in branches] == before
