#!/usr/bin/env python3
"""Runs Kettou from this folder, on a machine that has only Python.

    python3 run.py                    serves the game and opens the browser
    python3 run.py ARGUMENTS          runs `kettou ARGUMENTS`; try --help
    python3 run.py test [ARGUMENTS]   runs the tests; the arguments go to pytest

It installs into `.kettou` here, and again whenever the source has changed. That folder is safe to delete.
An old Python must be able to read this file, to be told that it is too old.
"""

import contextlib
import hashlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".kettou"
ENVIRONMENT = HOME / "env"
BUILD_CACHE = HOME / "compiled"
RECEIPT = HOME / "installed.json"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


class SetupFailed(Exception):
    pass


def say(words):
    print(words, file=sys.stderr, flush=True)


def project():
    import tomllib

    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8-sig"))


def extras_for(arguments):
    """An extra is installed once something needs it: the tests, a command of its name, or a database's address."""
    wanted = {"test", "lint", "all"} if arguments[:1] == ["test"] else set(arguments[:1])
    if any("postgresql" in argument for argument in arguments):
        wanted.add("postgres")
    return wanted & set(project()["project"]["optional-dependencies"])


def source_digest():
    """Changes when any installed file would, when the folder moves, and when a compiler arrives."""
    package = [path for path in (ROOT / "src" / "kettou").rglob("*") if "__pycache__" not in path.parts]
    digest = hashlib.sha256(repr(shutil.which(os.environ.get("CC", "cc"))).encode())
    for path in [ROOT / "pyproject.toml", ROOT / "setup.py", ROOT / "MANIFEST.in", *sorted(package)]:
        if path.is_file():
            digest.update(os.fsencode(path) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def read_receipt():
    """What the environment holds; `None` if it is missing, half made, or another Python's."""
    try:
        receipt = json.loads(RECEIPT.read_text("utf-8"))
    except (OSError, ValueError):
        return None
    return receipt if PYTHON.exists() and receipt["python"] == [sys.base_prefix, sys.version] else None


def write_receipt(source, extras):
    receipt = {"python": [sys.base_prefix, sys.version], "source": source, "extras": sorted(extras)}
    RECEIPT.write_text(json.dumps(receipt), "utf-8")


@contextlib.contextmanager
def one_at_a_time():
    """SQLite's lock works on every system, and is let go even by a process that is killed."""
    with contextlib.closing(sqlite3.connect(HOME / "lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def make_environment():
    say("Making Kettou's own environment in .kettou")
    if subprocess.run([sys.executable, "-m", "venv", "--clear", ENVIRONMENT], stdout=sys.stderr).returncode:
        raise SetupFailed("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")


def pip_install(*arguments):
    command = [PYTHON, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments]
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode == 0


def install(source, extras, receipt):
    # With no receipt, the run after an interrupted one starts afresh.
    RECEIPT.unlink(missing_ok=True)
    if receipt is None:
        make_environment()
    say("Installing Kettou. Compiling its engine can take a few minutes; the next start will be quick.")
    # The build tools stay in the environment, so that changed source installs without a network.
    target = ".[" + ",".join(sorted(extras)) + "]" if extras else "."
    if not (pip_install(*project()["build-system"]["requires"]) and pip_install("--no-build-isolation", target)):
        if receipt is not None:
            write_receipt(None, receipt["extras"])
        raise SetupFailed("Kettou could not be installed; pip's reason is above. Mend that, and run this again.")
    write_receipt(source, extras)
    subprocess.run([PYTHON, "-P", "-m", "kettou", "--version"], stdout=sys.stderr)


def bring_up_to_date(extras):
    HOME.mkdir(exist_ok=True)
    (HOME / ".gitignore").write_text("*\n", "utf-8")
    with one_at_a_time():
        receipt, source = read_receipt(), source_digest()
        installed = set(receipt["extras"]) if receipt else set()
        if receipt is None or receipt["source"] != source or not extras <= installed:
            install(source, extras | installed, receipt)


def hand_over(arguments):
    """Becomes the command, so that signals and the exit status are its own."""
    # -P: a folder named `kettou` where the user stands must not be taken for the package.
    command = [str(PYTHON), "-P", "-m", "kettou", *arguments]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. The child gets Ctrl-C too, and decides what it means.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.run(command).returncode


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        say("Kettou needs Python {}.{} or newer, and this is {}.{}.".format(*(OLDEST_PYTHON + sys.version_info[:2])))
        say("Get one from https://www.python.org/downloads/, and run this file with it.")
        return 2
    os.environ.setdefault("KETTOU_BUILD_CACHE", str(BUILD_CACHE))
    try:
        bring_up_to_date(extras_for(arguments))
    except (SetupFailed, OSError, sqlite3.Error) as error:
        say("Set-up stopped: " + str(error))
        return 2
    except KeyboardInterrupt:
        say("Set-up was interrupted. Run this again to finish it.")
        return 130
    return hand_over(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
