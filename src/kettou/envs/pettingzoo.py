"""A PettingZoo environment. `docs/bots.md` describes its spaces."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

import kettou
from kettou.core.engine.state import SEATS, SPECTATOR
from kettou.core.inside import game_of, state_of
from kettou.core.text import msg
from kettou.envs import _observing

__all__ = ["env"]


def env(game: str, *, render_mode: str | None = None, **options: Any) -> Any:
    """An AEC environment whose agents are `"A"` and `"B"`. The options are those of `kettou.new`."""
    return OrderEnforcingWrapper(_Duel(game, render_mode, options))


class _Duel(AECEnv):  # type: ignore[misc]
    def __init__(self, game: str, render_mode: str | None, options: dict[str, Any]) -> None:
        super().__init__()
        self.metadata = {"name": f"kettou_{game}_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = list(SEATS)
        self._game = game
        self._seeds = random.Random(options.pop("seed", None))
        self._options = options
        self.match = kettou.new(game, seed=0, **options)
        self.moves = list(state_of(self.match).pack.move_names)
        self.layout = _observing.layout_of(self.match)
        size = max(part.stop for part in self.layout.values())
        self.action_spaces = {seat: spaces.Discrete(len(self.moves)) for seat in SEATS}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(-1, _observing.LARGEST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for seat in SEATS
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.match = kettou.new(
            self._game, seed=self._seeds.getrandbits(128) if seed is None else seed, **self._options
        )
        self.agents = list(SEATS)
        self.rewards = dict.fromkeys(SEATS, 0.0)
        self._cumulative_rewards = dict.fromkeys(SEATS, 0.0)
        self.terminations = dict.fromkeys(SEATS, False)
        self.truncations = dict.fromkeys(SEATS, False)
        self.infos: dict[str, dict[str, Any]] = {seat: {} for seat in SEATS}
        self.agent_selection = self.match.to_act

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(len(self.moves), np.int8)
        if agent == self.match.to_act:
            mask[state_of(self.match).moves] = 1
        return {"observation": _observing.vector_of(self.match, SEATS.index(agent)), "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.match.result is not None:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.moves):
            raise kettou.IllegalMove(msg("An action is a number from 0 to {n}", n=len(self.moves) - 1))
        self.match.play(self.moves[int(action)])
        if self.match.result is None:
            self.agent_selection = self.match.to_act
        else:
            self.rewards = {seat: _observing.reward_of(self.match, seat) for seat in SEATS}
            self.terminations = dict.fromkeys(SEATS, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees."""
        game, state = game_of(self.match), state_of(self.match)
        parts = game.summary(state.pack, game.table(state, SPECTATOR), SPECTATOR)
        text = "\n".join(str(line) for heading, lines in parts for line in (heading, *lines))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
