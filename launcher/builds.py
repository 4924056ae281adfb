"""Builds of Kettou. One appears whole, by a rename, and never changes, so a running server can rely on its own."""

import hashlib
import os
import shutil
from pathlib import Path

from launcher import HOME, ROOT, WORK, SetupFailed, environment, locks
from launcher.steps import run_step

FOLDER = HOME / "builds"
BUILD_FILES = ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE", "NOTICE")


class Source:
    """The source as it is now. It is read once, so that an edit during a build cannot get into it."""

    def __init__(self) -> None:
        package = [path for path in (ROOT / "src" / "kettou").rglob("*") if "__pycache__" not in path.parts]
        paths = [*(ROOT / name for name in BUILD_FILES), *sorted(package)]
        self._files = {path: path.read_bytes() for path in paths if path.is_file()}
        # The name also changes with the Python, when the folder moves, and when a compiler arrives.
        digest = hashlib.sha256(repr([environment.THIS_PYTHON, shutil.which(os.environ.get("CC", "cc"))]).encode())
        for path, content in self._files.items():
            digest.update(os.fsencode(path) + hashlib.sha256(content).digest())
        self.name = digest.hexdigest()[:12]
        self.plain = FOLDER / f"{self.name}-plain"
        self.compiled = FOLDER / f"{self.name}-compiled"
        self.failed_compile = FOLDER / f"{self.name}-failed.log"

    def copy_to(self, folder: Path) -> None:
        for path, content in self._files.items():
            copy = folder / path.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)


def use(source: Source) -> None:
    """Takes the best build of this source that can be had without compiling, for as long as this process lives."""
    if not (source.compiled.exists() or source.plain.exists()):
        built = build(source, "Installing Kettou", WORK / "install.log", may_compile=False)
        if built is None:
            raise SetupFailed("Kettou could not be installed; pip's reason is above. Mend that, and run this again.")
        built.rename(source.compiled if is_compiled(built) else source.plain)
    best = source.compiled if source.compiled.exists() else source.plain
    locks.mark_in_use(best)
    environment.point_at(best)
    _discard_all_but(source)


def build(source: Source, title: str, log: Path, may_compile: bool) -> Path | None:
    """Has pip install the source into a new folder beside the log, and gives that folder."""
    work = log.with_suffix("")
    shutil.rmtree(work, ignore_errors=True)
    source.copy_to(work / "source")
    FOLDER.mkdir(exist_ok=True)
    # The build tools are in the environment, so that changed source installs without a network.
    options = ["--verbose", "--no-deps", "--no-build-isolation", "--target", str(work / "build")]
    command = [*environment.PIP_INSTALL, *options, str(work / "source")]
    cache = os.environ.get("KETTOU_BUILD_CACHE", "")
    settings = {"KETTOU_NO_COMPILE": "" if may_compile else "1", "KETTOU_BUILD_CACHE": cache and str(ROOT / cache)}
    return work / "build" if run_step(title, command, log, **settings) else None


def is_compiled(build: Path) -> bool:
    return any(build.glob("kettou/_engine__mypyc.*"))


def any_in_use() -> bool:
    return any(map(locks.is_in_use, FOLDER.glob("*-*")))


def _discard_all_but(source: Source) -> None:
    discarded = WORK / "discarded"
    discarded.mkdir(exist_ok=True)
    for old in FOLDER.iterdir():
        if not old.name.startswith(source.name) and not locks.is_in_use(old):
            old.replace(discarded / old.name)  # first, so that no half of a build is ever taken for a whole one
    shutil.rmtree(discarded, ignore_errors=True)
