"""Random play through the environments, for `kettou bench`. Choosing each action from its mask is part of the time."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

Work = Callable[[], int]  # does a little, and says how many operations that was

BATCH_GAMES = 64


def environment_works(game_id: str, options: dict[str, str]) -> dict[str, Work]:
    """Those whose libraries are installed."""
    works: dict[str, Work] = {}
    with suppress(ImportError):
        works["batch"] = _batch_stepper(game_id, options)
        from kettou.envs.pettingzoo import env

        works["pettingzoo"] = partial(_pettingzoo_game, env(game_id, seed=0, **options))
    return works


def _pettingzoo_game(duel: Any) -> int:
    duel.reset()
    decisions, choice = 0, random.choice
    for _ in duel.agent_iter():
        observed, _, is_over, _, _ = duel.last()
        duel.step(None if is_over else choice(observed["action_mask"].view(bool).nonzero()[0].tolist()))
        decisions += not is_over
    return decisions


def _batch_stepper(game_id: str, options: dict[str, str]) -> Work:
    import numpy as np

    from kettou.envs.batch import Batch

    batch, dice = Batch(game_id, BATCH_GAMES, **options), np.random.default_rng(0)
    latest = batch.reset(0)

    def step() -> int:
        nonlocal latest
        rows, actions = np.divmod(np.flatnonzero(latest.masks.view(bool)), len(batch.moves))
        counts = np.bincount(rows)
        latest = batch.step(actions[counts.cumsum() - counts + dice.integers(counts)])
        return BATCH_GAMES

    return step


def hearts_environment(name: str) -> Work:
    """OpenSpiel's own environment for learning agents. It gives every seat's observation at every step."""
    from open_spiel.python import rl_environment

    return partial(_rl_game, rl_environment.Environment(name))


def _rl_game(environment: Any) -> int:
    step, decisions = environment.reset(), 0
    while not step.last():
        seen = step.observations
        step = environment.step([random.choice(seen["legal_actions"][seen["current_player"]])])
        decisions += 1
    return decisions
