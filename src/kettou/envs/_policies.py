"""Lets a policy that was trained in an environment play wherever a bot can."""

from collections.abc import Callable
from typing import Any

from kettou import Bot, Seat
from kettou.core.engine.state import State
from kettou.core.errors import invalid, quoted
from kettou.core.inside import game_of, index_of, world_for
from kettou.core.match import check_seat
from kettou.core.text import msg
from kettou.envs._observing import Observed, Spaces, spaces_for

Policy = Callable[[Observed], Any]


def observe(seat: Seat) -> Observed:
    """The `observation` and the `action_mask` that the environments give for this seat."""
    spaces, world = _spaces_and_world(seat)
    return spaces.observed(world, index_of(seat))


def policy_bot(policy: Policy) -> Bot:
    """A bot, from a function that takes what `observe` gives and returns an action's number."""
    if not callable(policy):
        raise invalid(msg("must be a function, not {value}", value=quoted(policy)), "policy")
    return _PolicyBot(policy)


class _PolicyBot:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def choose(self, seat: Seat) -> str:
        spaces, world = _spaces_and_world(seat)
        return spaces.move(self._policy(spaces.observed(world, index_of(seat))))


def _spaces_and_world(seat: Seat) -> tuple[Spaces, State]:
    """Every sample looks the same to its seat, and a sample is all that a remote seat has."""
    check_seat(seat)
    world = world_for(seat, 0)
    return spaces_for(game_of(seat), world.pack), world
