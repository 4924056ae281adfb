import numpy as np
import pytest

import kettou
from kettou.envs import observe, policy_bot
from kettou.envs.batch import Batch
from kettou.envs.pettingzoo import env
from tests.every_game.variants import RULE_SETS

every_rule_set = pytest.mark.parametrize("variant", RULE_SETS, ids=str)


def random_actions(masks, dice):
    return (masks * (1 + dice.random(masks.shape))).argmax(axis=1)


@every_rule_set
def test_a_batch_of_one_plays_the_environments_games_one_after_another(variant):
    batch, duel = Batch(variant.game, 1, **dict(variant.options)), env(variant.game, **dict(variant.options))
    step, dice, ended = batch.reset(seed=7), np.random.default_rng(0), 0
    duel.reset(seed=7)
    assert (batch.moves, batch.layout) == (duel.moves, duel.layout)
    while ended < 2:
        seen = duel.last()[0]
        assert "AB"[step.seats[0]] == duel.agent_selection
        assert np.array_equal(step.observations[0], seen["observation"])
        assert np.array_equal(step.masks[0], seen["action_mask"])
        actions = random_actions(step.masks, dice)
        step = batch.step(actions)
        duel.step(actions[0])
        assert (step.rewards[0], step.done[0]) == (duel.rewards["A"], duel.terminations["A"])
        if step.done[0]:
            ended += 1
            duel.reset()


def test_the_games_of_a_batch_differ_and_repeat_with_their_seed():
    def steps(seed):
        batch, dice = Batch("endriver", 5), np.random.default_rng(0)
        made = [batch.reset(seed)]
        for _ in range(80):
            made.append(batch.step(random_actions(made[-1].masks, dice)))
        return [np.stack(arrays) for arrays in zip(*made, strict=True)]

    one, again, other = steps(1), steps(1), steps(2)
    observations, masks, _, rewards, done = one
    assert all(map(np.array_equal, one, again)) and not np.array_equal(observations, other[0])
    assert len({row.tobytes() for row in observations[0]}) == 5
    assert masks.any(axis=2).all() and done.any(axis=0).all()
    assert set(rewards[done]) == {-1, 1} and not rewards[~done].any()


def test_one_illegal_action_moves_no_game():
    batch, twin = Batch("endriver", 3), Batch("endriver", 3)
    actions = batch.reset(1).masks.argmax(axis=1)
    twin.reset(1)
    for wrong, why in ((batch.moves.index("yes"), "actions.2.: "), (-1, "actions.2.: An action is a whole number")):
        with pytest.raises(kettou.IllegalMove, match=why):
            batch.step([*actions[:2], wrong])
    assert all(map(np.array_equal, batch.step(actions), twin.step(actions)))


def test_a_batch_names_what_is_wrong():
    with pytest.raises(kettou.InvalidInput, match="n: must be a whole number from 1"):
        Batch("endriver", 0)
    with pytest.raises(kettou.InvalidInput, match='no option "rule"'):
        Batch("sakura", 1, rule="classic")
    batch = Batch("endriver", 2)
    with pytest.raises(kettou.KettouError, match="reset"):
        batch.step([0, 0])
    batch.reset()
    for actions in ([0], [0.5, 0], 0, ["pass", "pass"]):
        with pytest.raises(kettou.InvalidInput, match="actions: must be 2 whole numbers"):
            batch.step(actions)


@every_rule_set
def test_a_seat_observes_what_the_environment_gives(variant):
    duel = env(variant.game, **dict(variant.options)).unwrapped
    for duel.match in variant.decisions(2):
        for seat in "AB":
            given, seen = duel.observe(seat), observe(duel.match.seat(seat))
            assert seen.keys() == given.keys()
            assert all(
                np.array_equal(seen[part], given[part]) and seen[part].dtype == given[part].dtype for part in seen
            )


def test_a_policy_plays_as_a_bot():
    match, names = kettou.new("sakura", seed=1), env("sakura").moves
    bot = policy_bot(lambda observed: np.flatnonzero(observed["action_mask"])[-1])
    while match.result is None:
        move = bot.choose(match.seat(match.to_act))
        assert move == max(match.legal_moves(), key=names.index)
        match.play(move)


def test_a_policy_that_gives_no_action_is_told_so():
    match = kettou.new("endriver", seed=1, first="A")
    for answer in ("pass", None, np.zeros(3), 10**6):
        with pytest.raises(kettou.IllegalMove, match="An action is a whole number"):
            policy_bot(lambda observed, answer=answer: answer).choose(match.seat("A"))
    with pytest.raises(kettou.InvalidInput, match="must be a seat"):
        observe(match)
    with pytest.raises(kettou.InvalidInput, match="must be a function"):
        policy_bot("model.zip")
