import random
from importlib import import_module

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import kettou
from benchmarks.rivals import CheatingMcts, OpenSpielIsmcts, PlainIsmcts
from kettou.envs.pettingzoo import env
from tests.every_game.variants import RULE_SETS
from tests.support import require_open_spiel

every_rule_set = pytest.mark.parametrize("variant", RULE_SETS, ids=str)


def open_spiel():
    require_open_spiel()
    import_module("kettou.envs.openspiel")
    return import_module("pyspiel")


def spiel_game(variant):
    return open_spiel().load_game(f"kettou_{variant.game}", dict(variant.options))


@every_rule_set
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoos_own_tests(variant):
    api_test(env(variant.game, **dict(variant.options)), num_cycles=200)
    seed_test(lambda: env(variant.game, **dict(variant.options)), num_cycles=100)


def test_the_mask_is_the_legal_moves_and_the_winner_is_rewarded():
    game, dice, rewards = env("endriver"), random.Random(1), {}
    game.reset(seed=1)
    for agent in game.agent_iter():
        observation, rewards[agent], over, _, _ = game.last()
        legal = np.flatnonzero(observation["action_mask"])
        assert {game.moves[action] for action in legal} == set(game.match.legal_moves())
        game.step(None if over else dice.choice(legal))
    assert rewards == {seat: 1 if seat == game.match.result else -1 for seat in "AB"}


def test_an_illegal_action_is_refused():
    game = env("sakura")
    game.reset(seed=1)
    for action in (game.moves.index("end"), len(game.moves), -1):
        with pytest.raises(kettou.IllegalMove):
            game.step(action)


@every_rule_set
def test_an_observation_is_the_same_in_a_sample(variant):
    game = env(variant.game, **dict(variant.options)).unwrapped
    for match in variant.decisions(1):
        for seat in "AB" if match.result is None else "":
            game.match = match
            seen = game.observe(seat)
            game.match = match.seat(seat).sample(match._count)
            assert all(np.array_equal(seen[part], game.observe(seat)[part]) for part in seen)


@every_rule_set
def test_openspiels_own_test(variant):
    open_spiel().random_sim_test(spiel_game(variant), num_sims=1, serialize=False, verbose=False)


@every_rule_set
def test_a_resampled_state_has_the_same_information_state(variant):
    state, dice, seen = spiel_game(variant).new_initial_state(), random.Random(1), set()
    while not state.is_terminal():
        if not state.is_chance_node():
            player = state.current_player()
            assert state.information_state_string(player) not in seen, "a player forgot something"
            seen.add(state.information_state_string(player))
            for player in (0, 1):
                sample = state.resample_from_infostate(player, dice.random)
                assert sample.information_state_string(player) == state.information_state_string(player)
                assert sample.legal_actions(player) == state.legal_actions(player)
        state.apply_action(dice.choice(state.legal_actions()))


@pytest.mark.parametrize("rival", [PlainIsmcts, CheatingMcts, OpenSpielIsmcts])
def test_each_yardstick_makes_a_legal_move(rival):
    if rival is OpenSpielIsmcts:
        require_open_spiel()
    match = kettou.new("endriver", seed=1, first="A")
    assert rival(1).choose(match.seat("A")) in match.legal_moves()
