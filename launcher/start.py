"""Installs what a command needs, and then becomes that command."""

import os
import re
import shlex
import signal
import sqlite3
import subprocess
import sys

from launcher import HOME, ROOT, WORK, SetupFailed, builds, compiling, environment
from launcher.locks import one_at_a_time
from launcher.progress import say

NEED_SPEED = ("test", "bench", "lab", "arena", "selfplay")
STAY_OPEN = ("serve", "play")  # long enough for a compile to finish beside them
USAGE_ERROR = 2
POSTGRESQL_ADDRESS = re.compile(r"postgres(ql)?(\+\w+)?://")


def main(arguments: list[str]) -> int:
    os.environ.setdefault("KETTOU_BUILD_CACHE", str(HOME / "compiled"))
    try:
        prepare(arguments)
    except (SetupFailed, OSError, sqlite3.Error) as error:
        say(f"Set-up stopped: {error}")
        return 2
    except KeyboardInterrupt:
        say("Set-up was interrupted. Run this again to finish it.")
        return 130
    return hand_over(arguments)


def prepare(arguments: list[str]) -> None:
    command, source = command_in(arguments), builds.Source()
    WORK.mkdir(parents=True, exist_ok=True)
    (HOME / ".gitignore").write_text("*\n", "utf-8")
    with one_at_a_time("install"):
        if not environment.is_ours():
            if builds.any_in_use():
                raise SetupFailed("Kettou is running from this folder with another Python. Stop that one first.")
            environment.make()
        environment.install_libraries(extras_for(arguments))
        builds.use(source)
    if compiling.is_untried(source) and command in NEED_SPEED and is_refused(arguments):
        return
    if command in NEED_SPEED:
        compiling.wait_for(source, command)
        with one_at_a_time("install"):
            builds.use(source)
    elif command in STAY_OPEN:
        compiling.begin_in_background(source)


def is_refused(arguments: list[str]) -> bool:
    """Whether `kettou` knows no such option, which is better said before a compile than after."""
    if arguments[0] == "test":
        return False
    asking = [str(environment.PYTHON), "-P", "-m", "kettou", *arguments, "--help"]
    return subprocess.run(asking, stdin=subprocess.DEVNULL, capture_output=True).returncode == USAGE_ERROR


def command_in(arguments: list[str]) -> str | None:
    """`None` if they only ask a question. `kettou` takes options with no command to be those of `serve`."""
    if {"--help", "-h"} & set(arguments) or arguments[:1] == ["--version"]:
        return None
    return "serve" if not arguments or arguments[0].startswith("-") else arguments[0]


def extras_for(arguments: list[str]) -> set[str]:
    """An extra is installed once something needs it: the tests, a command of its name, or a database's address."""
    wanted = {"test", "lint"} if arguments[:1] == ["test"] else {command_in(arguments) or ""}
    if any(map(POSTGRESQL_ADDRESS.search, [*arguments, os.environ.get("KETTOU_DB", "")])):
        wanted.add("postgres")
    return wanted


def hand_over(arguments: list[str]) -> int:
    """Becomes the command, so that signals and the exit status are its own."""
    python = str(environment.PYTHON)
    # -P: a folder named `kettou` where the user stands must not be taken for the package.
    command = [python, "-P", "-m", "kettou", *arguments]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command = [python, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]]
    else:  # so that any advice names a command that this user has
        os.environ["KETTOU_COMMAND"] = shlex.join(["py" if sys.platform == "win32" else "python3", sys.argv[0]])
    if sys.platform == "win32":
        from launcher.windows import Job

        # Windows cannot replace a process. The child gets Ctrl-C too, and decides what it means.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        child = subprocess.Popen(command)
        Job(child.pid, with_descendants=False)  # one of them may be the user's browser
        return child.wait()
    return os.execv(python, command)
