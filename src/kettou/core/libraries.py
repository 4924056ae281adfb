"""What to tell someone who lacks an optional library."""

import shlex
import subprocess
import sys
from importlib.metadata import distributions
from importlib.util import find_spec


def require_library(module: str, library: str | None = None) -> None:
    """For the top of a public module that cannot do without it."""
    if find_spec(module) is None:
        library = library or module
        raise ModuleNotFoundError(f"This needs {library}. Install it with: {install_command(library)}", name=module)


def install_command(*libraries: str) -> str:
    """A command that works from any folder. It names the Python that is running, whether `run.py`'s or the user's."""
    if any(distributions(name="pip")):
        words = [sys.executable, "-m", "pip", "install", *libraries]
    else:
        words = ["uv", "pip", "install", "--python", sys.executable, *libraries]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
