#!/usr/bin/env python3
"""Runs Kettou from this folder, on a machine that has only Python.

    python3 run.py                    serves the game and opens the browser
    python3 run.py ARGUMENTS          runs `kettou ARGUMENTS`; try --help
    python3 run.py test [ARGUMENTS]   runs the tests; the arguments go to pytest

It installs into `.kettou` here, and again whenever the source has changed. That folder is safe to delete.
The work is done in `launcher/`. An old Python must be able to read this file, to be told that it is too old.
"""

import sys

OLDEST_PYTHON = (3, 11)
TOO_OLD = """Kettou needs Python {}.{} or newer, and this is {}.{}.
Get one from https://www.python.org/downloads/, and run this file with it.
"""

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.stderr.write(TOO_OLD.format(*(OLDEST_PYTHON + sys.version_info[:2])))
        sys.exit(2)

    from launcher.start import main

    sys.exit(main(sys.argv[1:]))
