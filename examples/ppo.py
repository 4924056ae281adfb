"""A policy for End River, trained with sb3-contrib's MaskablePPO. It needs the `examples` extra.

python -m examples.ppo --minutes 10                   trains it, and saves it as ppo.zip
kettou arena endriver examples.ppo:trained random     enters it in the arena
kettou serve --games endriver --bot PPO=examples.ppo:trained
"""

import argparse
import random
import time
from functools import cache
from pathlib import Path

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import kettou
from kettou.envs import policy_bot
from kettou.envs.pettingzoo import env

SAVED = "ppo.zip"
STARTERS = ("imek", "new-humans", "temple-legion", "monsters")
GAMES_AT_ONCE = 32
STEPS_AN_UPDATE = 128  # of each game


def squashed(observation):
    """An observation has flags beside counts and cards' numbers, and a network learns best from small inputs."""
    return np.sign(observation) * np.log1p(np.abs(observation))


class AgainstRandom(gymnasium.Env):
    """One seat of the two-player environment. The bot `random` plays the other."""

    def __init__(self):
        self.duel = env("endriver")
        self.action_space = self.duel.action_space("A")
        self.observation_space = gymnasium.spaces.Box(-10, 10, self.duel.observation_space("A")["observation"].shape)
        self.dice = random.Random()

    def reset(self, seed=None, options=None):
        if seed is not None:
            self.dice.seed(seed)
        decks = {seat: self.dice.choice(STARTERS) for seat in "AB"}
        self.duel.reset(seed=self.dice.getrandbits(32), options={"decks": decks})
        self.seat = self.dice.choice("AB")
        self.rival = kettou.bot("random", seed=self.dice.getrandbits(32))
        return self.wait_for_turn(), {}

    def step(self, action):
        self.duel.step(action)
        return self.wait_for_turn(), self.duel.rewards[self.seat], self.duel.terminations[self.seat], False, {}

    def wait_for_turn(self):
        match = self.duel.match
        while match.to_act not in (self.seat, None):
            self.duel.step(self.duel.moves.index(self.rival.choose(match.seat(match.to_act))))
        self.observed = self.duel.observe(self.seat)
        return squashed(self.observed["observation"])

    def action_masks(self):
        return self.observed["action_mask"]


def bot_of(model):
    def policy(observed):
        action, _ = model.predict(
            squashed(observed["observation"]), action_masks=observed["action_mask"], deterministic=True
        )
        return action

    return policy_bot(policy)


@cache
def saved_model():
    if not Path(SAVED).exists():
        raise FileNotFoundError(f"There is no {SAVED} in this folder. Train one first: python -m examples.ppo")
    torch.set_num_threads(1)  # the arena has a process on every core
    return MaskablePPO.load(SAVED, device="cpu")


def trained(seed):
    """The factory that `kettou arena`, `play` and `serve` take."""
    return bot_of(saved_model())


def share_won(bot, games):
    """Against `random`, from both seats. Both have the same starter, and the seeds are not those of training."""
    wins = 0
    for number in range(games):
        deck, seat = STARTERS[number // 2 % len(STARTERS)], "AB"[number % 2]
        match, rival = (
            kettou.new("endriver", seed=-number, decks={"A": deck, "B": deck}),
            kettou.bot("random", seed=number),
        )
        while match.result is None:
            match.play((bot if match.to_act == seat else rival).choose(match.seat(match.to_act)))
        wins += match.result == seat
    return wins / games


def train(minutes, reports, test_games):
    """Prints the learning curve as it goes. The time for that is part of the `minutes`."""
    began = time.monotonic()
    games = make_vec_env(AgainstRandom, GAMES_AT_ONCE, seed=1)
    model = MaskablePPO(
        "MlpPolicy",
        games,
        n_steps=STEPS_AN_UPDATE,
        batch_size=512,
        n_epochs=4,
        gamma=1,
        ent_coef=0.01,
        seed=1,
        device="cpu",
    )
    print("minutes  decisions  won against random")
    for report in range(reports + 1):
        while time.monotonic() - began < 60 * minutes * report / reports or model.num_timesteps < report:
            model.learn(GAMES_AT_ONCE * STEPS_AN_UPDATE, reset_num_timesteps=False)
        model.save(SAVED)
        spent = (time.monotonic() - began) / 60
        print(f"{spent:7.1f}  {model.num_timesteps:9,}  {share_won(bot_of(model), test_games):.1%}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--reports", type=int, default=10, help="how many points the learning curve has")
    parser.add_argument("--test-games", type=int, default=200, help="for each point")
    given = parser.parse_args()
    train(given.minutes, given.reports, given.test_games)
