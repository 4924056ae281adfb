"""Times `run.py` from a fresh copy to its first page, with a compiler and without: `python -m benchmarks.first_start`.

An untimed start first fills pip's cache, so that neither side pays for the downloads. The sides then take turns.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from launcher import ROOT
from launcher.builds import BUILD_FILES

NO_COMPILER = "no-such-compiler"


def copy_checkout(folder):
    for name in ("launcher", "src/kettou"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("run.py", *BUILD_FILES):
        shutil.copy(ROOT / name, folder)


def seconds_to_first_page(compiler):
    settings = {name: value for name, value in os.environ.items() if not name.startswith(("KETTOU_", "PYTHONPATH"))}
    command = [sys.executable, "run.py", "--port", "0", "--no-browser", "--db", "games.db"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy_checkout(Path(folder))
        began = time.monotonic()
        with subprocess.Popen(
            command, cwd=folder, env={**settings, "CC": compiler}, stdout=subprocess.PIPE, encoding="utf-8"
        ) as server:
            try:
                address = re.search(r"http://[\d.:]+", server.stdout.readline())
                if not address:
                    sys.exit("The server did not start.")
                urlopen(address[0]).close()
                return time.monotonic() - began
            finally:
                server.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds, compiler = parser.parse_args().rounds, os.environ.get("CC", "cc")
    if not shutil.which(compiler):
        sys.exit("This needs a C compiler, as `cc` or named by CC.")
    seconds_to_first_page(NO_COMPILER)
    pairs = [(seconds_to_first_page(compiler), seconds_to_first_page(NO_COMPILER)) for _ in range(rounds)]
    report = {
        "seconds_with_a_compiler": [round(with_one, 1) for with_one, _ in pairs],
        "seconds_without": [round(without, 1) for _, without in pairs],
        "median_ratio": round(statistics.median(with_one / without for with_one, without in pairs), 2),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
