"""The bots that can enter an arena or a study."""

import hashlib
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

from kettou._api import bot
from kettou.bots import LEVELS, Bot, checked_bot
from kettou.bots.search import PlannerBot
from kettou.core.errors import KettouError, invalid, unknown
from kettou.core.text import Joined, msg

OWN_CODE = Path(__file__).parents[1]
PLANNER = "planner"
USUAL_SIMULATIONS = {PLANNER: 4, "normal": 40, "hard": 400}


@contextmanager
def blamed_on(bot_name: str) -> Iterator[None]:
    """Makes an error in a bot's code a refusal. Its author needs its traceback, and none of Kettou's."""
    try:
        yield
    except KettouError:
        raise
    except Exception as error:
        told = traceback.TracebackException.from_exception(error)
        while told.stack and _is_our_frame(told.stack[0].filename):
            del told.stack[0]
        heading = msg("{bot} raised an error:", bot=bot_name)
        raise KettouError(Joined([heading, "".join(told.format()).rstrip()], "\n")) from None


def _is_our_frame(filename: str) -> bool:
    return Path(filename).is_relative_to(OWN_CODE) or "importlib" in filename


def _file_of(module: object) -> str | None:
    file = inspect.getattr_static(module, "__file__", None)  # some libraries make up any attribute that is asked for
    return file if isinstance(file, str) else None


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
        with blamed_on(self.name):
            self.make(0)

    def make(self, seed: int) -> Bot:
        if self.name == PLANNER:
            return PlannerBot(seed, self.seconds, self.simulations or USUAL_SIMULATIONS[PLANNER])
        if self.name in LEVELS:
            return bot(self.name, seed=seed, seconds=self.seconds, simulations=self.simulations)
        factory = self._factory()
        takes = inspect.signature(factory).parameters
        if not takes:
            raise invalid(msg("must take a seed as its argument"), self.name)
        budget = {key: value for key in ("seconds", "simulations") if key in takes and (value := getattr(self, key))}
        return checked_bot(factory(seed=seed, **budget) if "seed" in takes else factory(seed, **budget), self.name)

    def edition(self) -> str:
        """Changes when the user's code does, so that a mended bot does not inherit an earlier run's games."""
        if self.name in (PLANNER, *LEVELS):
            return ""
        self._factory()
        files = {Path(file) for module in list(sys.modules.values()) if (file := _file_of(module))}
        libraries = (OWN_CODE, Path(sys.prefix), Path(sys.base_prefix))
        own = sorted(file for file in files if not any(map(file.is_relative_to, libraries)) and file.is_file())
        return hashlib.sha256(b"".join(file.read_bytes() for file in own)).hexdigest()

    def _factory(self) -> Callable[..., object]:
        path, _, name = self.name.partition(":")
        if not (path and name):
            raise invalid(unknown(msg("bot"), self.name, [*LEVELS, PLANNER, "module:factory"]), "bot")
        # Last, so that a file of the user's cannot take the place of a module that Kettou needs.
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        module_name = ".".join(Path(path.removesuffix(".py")).parts)
        try:
            module = import_module(module_name)
            if not hasattr(module, name):
                self._refuse_a_namesake(module)
            factory: Callable[..., object] = getattr(module, name)
        except (ImportError, AttributeError, SyntaxError, TypeError, ValueError) as error:
            raise invalid(msg("cannot be loaded: {cause}", cause=error), self.name) from None
        if not callable(factory):
            raise invalid(msg("must be a class or a function that makes a bot from a seed"), self.name)
        return factory

    def _refuse_a_namesake(self, module: ModuleType) -> None:
        own, loaded = Path(f"{module.__name__}.py"), _file_of(module)
        if own.is_file() and not (loaded and own.samefile(loaded)):
            why = msg("Python already has a module called {name}, so rename {file}", name=module.__name__, file=own)
            raise invalid(why, self.name)
