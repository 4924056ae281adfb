"""Importing this registers `kettou_sakura` and `kettou_endriver` with OpenSpiel; see `docs/environments.md`."""

import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote, unquote

import numpy as np

import kettou
from kettou.core.contract.game import AnyGame
from kettou.core.engine.events import VIEWERS, facts_for
from kettou.core.engine.state import OMNISCIENT, SEATS, SPECTATOR
from kettou.core.inside import event_log, game_of, move_count, state_of
from kettou.core.libraries import require_library
from kettou.core.match import Match
from kettou.envs._dealing import Dealer
from kettou.envs._observing import Spaces, reward_of
from kettou.games import all_games

require_library("pyspiel", "open-spiel")

import pyspiel  # noqa: E402

__all__ = ["state_for"]

# A game opens with chance nodes that spell out its seed; every later shuffle follows from that.
SEED_DIGITS = 12
DIGIT_VALUES = 16
LONGEST_GAME = 20_000
# OpenSpiel writes a game as `name(key=value,…)`, and escapes nothing. A value that it would misread gets this prefix.
QUOTED = "quoted:"
PLAIN_VALUE = re.compile(r"(?!True$|False$|true$|false$)[^\W\d][\w-]*")


@dataclass(frozen=True)
class _Recollection:
    """All that one viewer has seen and done, as a digest, and how many of the match's events that covers."""

    digest: str = ""
    events: int = 0
    moves: tuple[int, ...] = ()

    def __deepcopy__(self, memo: object) -> "_Recollection":
        return self

    def brought_up_to(self, match: Match, viewer: int) -> "_Recollection":
        digest, events = self.digest, event_log(match).events(self.events)
        for event in events:
            digest = hashlib.blake2b(
                (digest + json.dumps(facts_for(event, viewer))).encode(), digest_size=12
            ).hexdigest()
        return _Recollection(digest, self.events + len(events), self.moves)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: "_Game") -> None:
        super().__init__(game)
        self.digits: tuple[int, ...] = ()
        self.match: Match | None = None
        self.recollections = [_Recollection()] * len(VIEWERS)

    def current_player(self) -> int:
        if self.match is None:
            return int(pyspiel.PlayerId.CHANCE)
        return state_of(self.match).to_act if self.match.result is None else int(pyspiel.PlayerId.TERMINAL)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(digit, 1 / DIGIT_VALUES) for digit in range(DIGIT_VALUES)]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(state_of(self.match).moves) if self.match else []

    def _apply_action(self, action: int) -> None:
        if self.match is None:
            self.digits += (action,)
            if len(self.digits) == SEED_DIGITS:
                self.match = self.get_game().deal(int.from_bytes(bytes(self.digits), "big"))
            return
        player = state_of(self.match).to_act
        self.match.play(state_of(self.match).pack.move_names[action])
        was = self.recollections[player]
        self.recollections[player] = _Recollection(was.digest, was.events, (*was.moves, action))

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed digit {action}" if player == pyspiel.PlayerId.CHANCE else str(self.get_game().moves[action])

    def is_terminal(self) -> bool:
        return self.match is not None and self.match.result is not None

    def returns(self) -> list[float]:
        return [reward_of(state_of(self.match), seat) if self.match else 0.0 for seat in (0, 1)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that `player` cannot tell from this one. The other player remembers only what they now see."""
        state = _State(self.get_game())
        if self.match is not None:
            state.match = self.match.seat(SEATS[player]).sample(int(sampler() * 2**53))
            state.recollections[player] = replace(self.recollection(player), events=0)
        return state

    def recollection(self, viewer: int) -> _Recollection:
        if self.match is not None:
            self.recollections[viewer] = self.recollections[viewer].brought_up_to(self.match, viewer)
        return self.recollections[viewer]

    def __str__(self) -> str:
        return json.dumps([self.digits, self.match and move_count(self.match), self.match and self.match.position()])


class _Observer:
    def __init__(self, spaces: Spaces, remembers: bool, private_info: Any) -> None:
        self.spaces = spaces
        self.remembers = remembers
        self.private_info = private_info
        self.tensor = None if remembers else np.zeros(spaces.size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def viewer(self, player: int) -> int:
        kinds = pyspiel.PrivateInfoType
        return {kinds.NONE: SPECTATOR, kinds.ALL_PLAYERS: OMNISCIENT}.get(self.private_info, player)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = (
                self.spaces.vector(state_of(state.match), player, self.viewer(player)) if state.match else 0
            )

    def string_from(self, state: _State, player: int) -> str:
        viewer = self.viewer(player)
        seat = SEATS[player] if viewer == player else None
        if state.match is None:
            return f"{seat}: not dealt" if seat else "not dealt"
        game, inner = game_of(state.match), state_of(state.match)
        now = {"seat": seat, "to_act": state.match.to_act, "decision": inner.decision and inner.decision.kind}
        if self.remembers:
            past = state.recollection(viewer)
            now |= {"seen": past.digest, "moves": " ".join(map(str, past.moves))}
        return json.dumps({**now, "table": game.table(inner, viewer)})


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules: AnyGame

    def __init__(self, params: dict[str, str] | None = None) -> None:
        self.params = {key: _unquoted(value) for key, value in (params or {}).items()}
        options: dict[str, Any] = {key: value for key, value in self.params.items() if value}
        decks = {seat: options.pop(f"deck_{seat.lower()}", None) for seat in SEATS}
        self.dealer = Dealer(self.rules.id, {**options, "decks": decks})
        self.moves = list(self.dealer.spaces.moves)
        self.layout = dict(self.dealer.spaces.layout)
        about = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves),
            max_chance_outcomes=DIGIT_VALUES,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=LONGEST_GAME,
        )
        super().__init__(_type_of(self.rules), about, {key: _quoted(value) for key, value in self.params.items()})

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own way restores only its half of a game, and none of ours."""
        return type(self), (self.params,)

    def deal(self, seed: int) -> Match:
        return self.dealer.deal(seed)

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_DIGITS

    def make_py_observer(self, kind: Any = None, params: Any = None) -> _Observer:
        private_info = getattr(kind, "private_info", pyspiel.PrivateInfoType.SINGLE_PLAYER)
        return _Observer(self.dealer.spaces, getattr(kind, "perfect_recall", False), private_info)


def _quoted(value: str) -> str:
    return value if not value or PLAIN_VALUE.fullmatch(value) else QUOTED + quote(value, safe="")


def _unquoted(value: str) -> str:
    return unquote(value.removeprefix(QUOTED)) if value.startswith(QUOTED) else value


def state_for(game: Any, seat: kettou.Seat, seed: int) -> Any:
    """One world that fits what `seat` knows, as a state of `game`: for letting an OpenSpiel bot take a Kettou seat."""
    state = _State(game)
    state.match = seat.sample(seed)
    return state


def _type_of(rules: AnyGame) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"kettou_{rules.id}",
        long_name=f"Kettou: {rules.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=dict.fromkeys([*rules.options, "pack", "deck_a", "deck_b"], ""),
    )


for _rules in all_games():
    # By name in this module, so that OpenSpiel can pickle a game.
    _name = f"_Game_{_rules.id}"
    globals()[_name] = type(_name, (_Game,), {"rules": _rules, "__module__": __name__})
    pyspiel.register_game(_type_of(_rules), globals()[_name])
