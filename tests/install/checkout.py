"""A copy of `run.py` that runs for real, with stand-ins for pip and Kettou. `.ci/run` goes through the real ones."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from tests.install.building import copy_build_files, write
from tests.support import ROOT

STAND_INS = Path(__file__).parent / "stand_ins"
PROJECT = """
build-system.requires = ["setuptools"]
project.optional-dependencies = {test = ["kettou[lab, postgres]"], lab = ["for-lab"], postgres = ["for-postgres"]}
project.dependencies = ["rich"]
"""


def as_a_shell_would():
    """A job of its own, which heeds the terminal's signals even if the tests were started to ignore them."""
    os.setpgid(0, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


class Checkout:
    def __init__(self, folder):
        self.folder = copy_build_files(folder)
        self.temporary = folder.with_name("temporary")
        self.temporary.mkdir()
        self.started = []
        shutil.copy(ROOT / "run.py", folder)
        shutil.copytree(ROOT / "launcher", folder / "launcher")
        shutil.copytree(STAND_INS / "kettou", self.package)
        write(folder / "pyproject.toml", PROJECT)
        write(self.package / "page.html", "one")

    @property
    def package(self):
        return self.folder / "src" / "kettou"

    def start(self, *arguments, **settings):
        """It stays until its input is closed. What it says on standard error is in `said`."""
        ours = {"PYTHONPATH": str(STAND_INS / "tools"), "TMPDIR": str(self.temporary), "KETTOU_DB": ""}
        with (self.folder / "said").open("ab") as said:
            process = subprocess.Popen(
                [sys.executable, self.folder / "run.py", *arguments],
                env={**os.environ, **ours, **settings},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=said,
                text=True,
                preexec_fn=as_a_shell_would if os.name == "posix" else None,
            )
        self.started.append(process)
        return process

    def run(self, *arguments, **settings):
        """What the command printed, or the exit status of a failure."""
        process = self.start(*arguments, **settings)
        printed = process.communicate()[0].strip()
        return process.returncode or printed

    def said(self):
        return (self.folder / "said").read_text("utf-8", "replace")

    def done(self):
        """The jobs begun since this was last asked."""
        notes = self.folder / "done"
        jobs = notes.read_text("utf-8").splitlines() if notes.exists() else []
        notes.unlink(missing_ok=True)
        return jobs

    def set(self, switch, on=True):
        """`fail-JOB` or `hold-JOB`."""
        write(self.folder / switch) if on else (self.folder / switch).unlink()

    def builds(self):
        return sorted(build.name.partition("-")[2] for build in (self.folder / ".kettou" / "builds").iterdir())

    def close(self):
        for process in self.started:
            with process:
                process.kill()
