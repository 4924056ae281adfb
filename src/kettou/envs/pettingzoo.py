"""A PettingZoo environment. `docs/environments.md` describes its spaces."""

import warnings
from typing import Any

import numpy as np

from kettou.core.contract.observer import LARGEST, UNKNOWN
from kettou.core.engine.state import SEATS, SPECTATOR
from kettou.core.errors import invalid, unknown
from kettou.core.inside import game_of, state_of
from kettou.core.libraries import require_library
from kettou.core.text import msg
from kettou.envs._dealing import Dealer, Seeds
from kettou.envs._observing import Observed, reward_of

require_library("pettingzoo")

from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # noqa: E402

__all__ = ["env"]

OPTIONS_OF_EVERY_GAME = ("seed", "decks", "first", "pack")


def env(game: str, *, render_mode: str | None = None, **options: Any) -> Any:
    """An AEC environment whose agents are `"A"` and `"B"`. The options are those of `kettou.new`."""
    return _InOrder(_Duel(game, render_mode, options))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's own wrapper, with short cuts: each attribute that it passes on costs as much as a move."""

    @property
    def agents(self) -> Any:
        return self.env.agents

    @property
    def agent_selection(self) -> Any:
        return self.env.agent_selection

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class _Duel(AECEnv):  # type: ignore[misc]
    def __init__(self, game: str, render_mode: str | None, options: dict[str, Any]) -> None:
        super().__init__()
        self.metadata = {"name": f"kettou_{game}_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = list(SEATS)
        self._seeds = Seeds(options.pop("seed", None))
        self._options = options
        self._dealer = Dealer(game, options)
        self._spaces = self._dealer.spaces
        self.match = self._dealer.deal(0)
        self.moves = list(self._spaces.moves)
        self.layout = dict(self._spaces.layout)
        self.action_spaces = {seat: spaces.Discrete(len(self.moves)) for seat in SEATS}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(UNKNOWN, LARGEST, (self._spaces.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for seat in SEATS
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The options are for this game only."""
        changes = self._known(options or {})
        seed_in_options = changes.pop("seed", None)
        dealer = self._dealer_with(changes) if changes else self._dealer
        self.match = dealer.deal(self._seeds.next(seed_in_options if seed is None else seed))
        self._spaces = dealer.spaces
        self.agents = list(SEATS)
        self.rewards = dict.fromkeys(SEATS, 0.0)
        self._cumulative_rewards = dict.fromkeys(SEATS, 0.0)
        self.terminations = dict.fromkeys(SEATS, False)
        self.truncations = dict.fromkeys(SEATS, False)
        self.infos: dict[str, dict[str, Any]] = {seat: {} for seat in SEATS}
        self.agent_selection = self.match.to_act

    def _known(self, options: dict[str, Any]) -> dict[str, Any]:
        """Wrappers, and PettingZoo's own tests, pass on options that are meant for others."""
        names = [*OPTIONS_OF_EVERY_GAME, *self._dealer.game.options]
        for name in options:
            if name not in names:
                warnings.warn(
                    str(msg("reset() ignores an option: {why}", why=unknown(msg("option"), name, names))), stacklevel=5
                )
        return {name: value for name, value in options.items() if name in names}

    def _dealer_with(self, changes: dict[str, Any]) -> Dealer:
        dealer = Dealer(self._dealer.game.id, self._options | changes)
        if (dealer.spaces.moves, dealer.spaces.layout) != (self._spaces.moves, self._spaces.layout):
            why = msg("would change the observations or the actions; make another environment for it")
            raise invalid(why, "options", "pack" if "pack" in changes else "rules")
        return dealer

    def observe(self, agent: str) -> Observed:
        return self._spaces.observed(state_of(self.match), SEATS.index(agent))

    def step(self, action: Any) -> None:
        match = self.match
        if match.to_act is None:
            self._was_dead_step(action)
            return
        match.play(self._spaces.move(action))
        if to_act := match.to_act:
            self.agent_selection = to_act
        else:
            self.rewards = {agent: reward_of(state_of(match), seat) for seat, agent in enumerate(SEATS)}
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
