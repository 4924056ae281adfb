"""Whole games in both environments."""

import random

from kettou.envs.pettingzoo import env
from tests.promises.observing import openspiel_game, openspiel_seen, pettingzoo_seen

OPTIONS = {
    "classic": {"game": "sakura"},
    "shinmaku": {"game": "sakura", "rules": "shinmaku", "draft": "ban"},
    "endriver": {"game": "endriver"},
}


def pettingzoo():
    def case(options, seed):
        duel, dice, actions = env(**options), random.Random(seed), []
        duel.reset(seed=seed)
        while not any(duel.terminations.values()):
            legal = duel.last()[0]["action_mask"].nonzero()[0].tolist()
            # At random, Sakura Arms is nearly all basic actions.
            weights = [10 if duel.moves[action].startswith("play") else 1 for action in legal]
            actions += dice.choices(legal, weights)
            duel.step(actions[-1])
        return {"options": options, "seed": seed, "actions": actions, "seen": pettingzoo_seen(options, seed, actions)}

    return {name: [case(options, seed) for seed in range(4)] for name, options in OPTIONS.items()}


def openspiel():
    def case(options):
        state, dice = openspiel_game(options).new_initial_state(), random.Random(0)
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
        return {"options": options, "actions": state.history(), "seen": openspiel_seen(options, state.history())}

    with_decks = {"game": "endriver", "deck_a": "monsters", "deck_b": "imek", "pack": "endriver"}
    return {name: case(options) for name, options in {**OPTIONS, "with decks": with_decks}.items()}
