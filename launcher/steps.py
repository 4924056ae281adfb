"""Runs one step of the set-up, and tells from its log how far it has got."""

import os
import re
import subprocess
from pathlib import Path

from launcher import tether
from launcher.progress import TICK_SECONDS, Progress, say

LINES_OF_A_FAILURE = 25
# What pip and setup.py write at each stage, the last stage first.
STAGES = (
    (r"Installing collected packages", "unpacking"),
    (r"Compiling the C", "stage 2 of 2: compiling the C"),
    (r"Translating the engine", "stage 1 of 2: translating it to C"),
    (r"Collecting ([\w.-]+)", "fetching number {count}, {last}"),
    (r"Building wheels", "gathering the files"),
    (r"WARNING: Retrying", "the network does not answer; trying again"),
)


def run_step(title: str, command: list[str], log: Path, **settings: str) -> bool:
    """Whether it succeeded. If not, the end of its log is shown."""
    environment = {**os.environ, "PYTHONUNBUFFERED": "1", **settings}
    with (
        Progress(title) as progress,
        log.open("wb") as output,
        tether.start(command, stdout=output, stderr=output, env=environment) as process,
    ):
        while not _has_ended(process):
            progress.show(stage_in(log.read_text("utf-8", "replace")))
    if process.returncode:
        say("\n".join(log.read_text("utf-8", "replace").splitlines()[-LINES_OF_A_FAILURE:]))
    return process.returncode == 0


def stage_in(log: str) -> str:
    for pattern, words in STAGES:
        if found := re.findall(pattern, log):
            return words.format(count=len(found), last=found[-1])
    return ""


def _has_ended(process: subprocess.Popen[bytes]) -> bool:
    try:
        process.wait(TICK_SECONDS)
    except subprocess.TimeoutExpired:
        return False
    return True
