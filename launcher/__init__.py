"""What `run.py` does. It uses only the standard library, and keeps all that it makes in `.kettou`:

env/        a virtual environment with the libraries, and a pointer to the build in use
builds/     Kettou itself, plain or compiled, in a folder for each version of the source
compiled/   the last compile, for the next build of the same engine
work/       builds under way, and pip's logs
"""

import os
from pathlib import Path

WINDOWS = os.name == "nt"

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".kettou"
WORK = HOME / "work"


class SetupFailed(Exception):
    """The message says what the user can do about it."""
