import copy
import json
import pickle
import random
from importlib import import_module

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import kettou
from benchmarks.rivals import CheatingMcts, OpenSpielIsmcts, PlainIsmcts
from kettou.envs.pettingzoo import env
from tests.every_game.checks import check_observations
from tests.every_game.variants import RULE_SETS, VARIANTS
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


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_an_observation_is_its_viewers_table_number_for_number(variant):
    for match in variant.decisions(1):
        check_observations(match)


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


def test_a_reset_takes_the_options_of_a_new_game_for_that_game_only():
    duel, options = env("endriver", first="A"), {"first": "B", "decks": {"A": "monsters"}}
    duel.reset(seed=3, options=options)
    assert duel.match.position() == kettou.new("endriver", seed=3, **options).position()
    assert duel.agent_selection == "B"
    duel.reset(options={"seed": 3})
    assert duel.match.position() == kettou.new("endriver", seed=3, first="A").position()


def test_a_reset_refuses_what_would_change_the_spaces_and_warns_of_a_typo():
    duel = env("sakura")
    duel.reset(seed=1, options={"draft": "ban", "rules": "classic"})
    before = duel.match
    assert before.record()["options"]["draft"] == "ban"
    for options in ({"rules": "shinmaku"}, {"pack": "shinmaku"}):
        with pytest.raises(kettou.InvalidInput, match=rf"options\.{next(iter(options))}: would change"):
            duel.reset(options=options)
    with pytest.raises(kettou.InvalidInput, match='did you mean "ban"'):
        duel.reset(options={"draft": "bann"})
    assert duel.match is before
    with pytest.warns(UserWarning, match='did you mean "decks"'):
        duel.reset(options={"deck": "yurina himika"})


def test_the_environment_must_be_reset_first():
    duel = env("endriver")
    for name in ("agents", "agent_selection"):
        with pytest.raises(AttributeError, match="before reset"):
            getattr(duel, name)
    with pytest.raises(AttributeError, match="before reset"):
        duel.last()


def played_on(state, moves, seed=0):
    dice = random.Random(seed)
    for _ in range(moves):
        if not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
    return state


@every_rule_set
@pytest.mark.parametrize("remembers", [False, True])
def test_a_public_observer_sees_only_what_a_spectator_does(variant, remembers):
    pyspiel, game = open_spiel(), spiel_game(variant)
    kind = pyspiel.IIGObservationType(perfect_recall=remembers, private_info=pyspiel.PrivateInfoType.NONE)
    observer = import_module("open_spiel.python.observation").make_observation(game, kind)
    state = played_on(game.new_initial_state(), 14 if variant.game == "endriver" else 45)
    assert json.loads(observer.string_from(state, 0))["table"] == state.match.view(None)["table"]
    assert observer.string_from(state, 0) == observer.string_from(state, 1)
    if remembers:
        assert json.loads(observer.string_from(state, 0))["moves"] == ""
    else:
        observer.set_from(state, 0)
        hand = game.layout["my hand"]
        assert not observer.tensor[hand].any() and any(state.observation_tensor(0)[hand])


COPIERS = [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]
AWKWARD_DECKS = ["yurina,himika", "yurina (ユリナ), himika\n"]


def check_same_state(state, twin):
    assert twin.history() == state.history()
    for each in (state, twin):
        played_on(each, 20)
    assert (str(twin), twin.information_state_string(0)) == (str(state), state.information_state_string(0))


@pytest.mark.parametrize("copied", COPIERS, ids=["deepcopy", "pickle"])
@pytest.mark.parametrize("deck", ["", *AWKWARD_DECKS])
def test_games_and_states_can_be_copied(copied, deck):
    game = open_spiel().load_game("kettou_sakura", {"rules": "shinmaku", "deck_a": deck})
    state = played_on(game.new_initial_state(), 45)
    assert str(played_on(copied(game).new_initial_state(), 45)) == str(state)
    check_same_state(state, copied(state))
    resampled = played_on(state.resample_from_infostate(0, random.Random(1).random), 2)
    check_same_state(resampled, copied(resampled))


@pytest.mark.parametrize("deck", AWKWARD_DECKS)
def test_openspiel_restores_a_game_with_any_deck_from_its_own_text(deck):
    pyspiel = open_spiel()
    game = pyspiel.load_game("kettou_sakura", {"deck_a": deck})
    state = played_on(game.new_initial_state(), 45)
    assert state.match.position()["A"]["goddesses"] == ["yurina", "himika"]
    _, restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    check_same_state(state, restored)
