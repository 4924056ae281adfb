"""The bots that can enter an arena or a study."""

import inspect
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from kettou._api import bot
from kettou.bots import LEVELS, Bot
from kettou.bots.search import PlannerBot
from kettou.core.errors import KettouError, invalid, unknown
from kettou.core.text import Joined, msg

OWN_CODE = Path(__file__).parents[1]
PLANNER = "planner"
USUAL_SIMULATIONS = {PLANNER: 4, "normal": 40, "hard": 400}


def bot_error(name: str, error: Exception) -> KettouError:
    """For the bot's author, who needs its traceback, and none of Kettou's."""
    told = traceback.TracebackException.from_exception(error)
    while told.stack and (
        Path(told.stack[0].filename).is_relative_to(OWN_CODE) or "importlib" in told.stack[0].filename
    ):
        del told.stack[0]
    return KettouError(Joined([msg("{bot} raised an error:", bot=name), "".join(told.format()).rstrip()], "\n"))


@dataclass(frozen=True)
class Entrant:
    """A built-in bot's level, the planner, or a user's `module:factory`."""

    name: str
    seconds: float | None = None
    simulations: int | None = None

    @classmethod
    def for_study(cls, name: str, simulations: int | None = None) -> "Entrant":
        """It never reads the clock, so that a study repeats exactly."""
        return cls(name, None, simulations or USUAL_SIMULATIONS.get(name))

    def check(self) -> None:
        """Refuses a bot that cannot be loaded or made."""
        try:
            self.make(0)
        except KettouError:
            raise
        except Exception as error:
            raise bot_error(self.name, error) from None

    def make(self, seed: int) -> Bot:
        if self.name == PLANNER:
            return PlannerBot(seed, self.seconds, self.simulations or USUAL_SIMULATIONS[PLANNER])
        if self.name in LEVELS:
            return bot(self.name, seed=seed, seconds=self.seconds, simulations=self.simulations)
        factory = self._factory()
        takes = inspect.signature(factory).parameters
        budget = {key: value for key in ("seconds", "simulations") if key in takes and (value := getattr(self, key))}
        made = factory(seed=seed, **budget) if "seed" in takes else factory(seed, **budget) if takes else None
        if not hasattr(made, "choose"):
            raise invalid(msg("must take a seed, and give something that has choose(seat)"), self.name)
        assert made is not None
        return made

    def _factory(self) -> Callable[..., Bot]:
        module, _, name = self.name.partition(":")
        if not (module and name):
            raise invalid(unknown(msg("bot"), self.name, [*LEVELS, PLANNER, "module:factory"]), "bot")
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            factory: Callable[..., Bot] = getattr(import_module(module.removesuffix(".py")), name)
        except (ImportError, AttributeError, SyntaxError, TypeError) as error:
            raise invalid(msg("cannot be loaded: {cause}", cause=error), self.name) from None
        if not callable(factory):
            raise invalid(msg("must take a seed, and give something that has choose(seat)"), self.name)
        return factory
