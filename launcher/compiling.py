"""Compiles the engine, beside a game or before a command that needs the speed. It is also the background's program."""

import os
import subprocess
import sys

from launcher import ROOT, WORK, builds, tether
from launcher.builds import Source
from launcher.locks import one_at_a_time
from launcher.progress import say, show_nothing


def wait_for(source: Source, command: str) -> None:
    if is_untried(source):
        say(f"`{command}` needs speed, so it waits for the engine to be compiled. That takes a few minutes, once.")
        _compile(source)
    if not source.compiled.exists():
        _say_why_not(source)


def begin_in_background(source: Source) -> None:
    """The compile ends when this process does, or the command that it becomes."""
    if is_untried(source):
        say("Starting on the plain engine. A faster one is being compiled in the background, for the next start.")
        process = tether.start([sys.executable, "-m", __name__], low_priority=True, stdout=subprocess.DEVNULL)
        assert process.stdin
        os.set_inheritable(os.dup(process.stdin.fileno()), True)


def is_untried(source: Source) -> bool:
    return not (source.compiled.exists() or source.failed_compile.exists())


def _compile(source: Source) -> None:
    with one_at_a_time("compile"):
        if is_untried(source):
            log = WORK / "compile.log"
            built = builds.build(source, "Compiling the engine", log, may_compile=True)
            if built and builds.is_compiled(built):
                built.rename(source.compiled)
            else:
                log.replace(source.failed_compile)


def _say_why_not(source: Source) -> None:
    say(
        "The engine could not be compiled, which needs a C compiler. Kettou works without it, only more slowly.\n"
        f"The reason is in {source.failed_compile.relative_to(ROOT)}; delete that file to try again."
    )


def _in_background() -> None:
    source = Source()
    with show_nothing():
        _compile(source)
    if source.compiled.exists():
        say("The engine is compiled. The next start will use it.")
    else:
        _say_why_not(source)


if __name__ == "__main__":
    _in_background()
