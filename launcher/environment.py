"""The virtual environment, which holds the libraries and the build tools."""

import json
import os
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from launcher import HOME, ROOT, WINDOWS, WORK, SetupFailed
from launcher.steps import run_step

FOLDER = HOME / "env"
PYTHON = FOLDER / ("Scripts/python.exe" if WINDOWS else "bin/python")
SITE_PACKAGES = Path(sysconfig.get_path("purelib", "venv", {"base": str(FOLDER)}))
RECEIPT = FOLDER / "receipt.json"
THIS_PYTHON = [sys.base_prefix, sys.version]

# Python writes the bytecode of the few modules that are used, as it imports them, unless it has been told not to.
BYTECODE = "--compile" if sys.dont_write_bytecode else "--no-compile"
PIP_OPTIONS = [BYTECODE, "--no-input", "--disable-pip-version-check"]
PIP_INSTALL = [str(PYTHON), "-I", "-X", "utf8", "-m", "pip", "install", *PIP_OPTIONS]


def is_ours() -> bool:
    """Whether it is whole, and was made by the Python that is running."""
    return PYTHON.exists() and _receipt().get("python") == THIS_PYTHON


def make() -> None:
    RECEIPT.unlink(missing_ok=True)
    command = [sys.executable, "-m", "venv", "--clear", str(FOLDER)]
    if not run_step("Making Kettou's own environment in .kettou", command, WORK / "environment.log"):
        raise SetupFailed("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    _write(RECEIPT, json.dumps({"python": THIS_PYTHON}))


def install_libraries(extras: set[str]) -> None:
    installed = set(_receipt().get("libraries", []))
    wanted = requirements(extras)
    if wanted <= installed:
        return
    # pip writes this file after a library's own. Without it the library is in part, and pip would take it for whole.
    for record in SITE_PACKAGES.glob("*.dist-info"):
        if not (record / "INSTALLER").exists():
            shutil.rmtree(record)
    if not run_step("Installing the libraries", [*PIP_INSTALL, *sorted(wanted)], WORK / "libraries.log"):
        raise SetupFailed("The libraries could not be installed; pip's reason is above. Mend that, and run this again.")
    still_listed = installed & requirements(None)
    _write(RECEIPT, json.dumps({"python": THIS_PYTHON, "libraries": sorted(wanted | still_listed)}))


def requirements(extras: Iterable[str] | None) -> set[str]:
    """What building and running Kettou needs, with these extras or with every one. Unknown names add nothing."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8-sig"))
    optional = settings["project"]["optional-dependencies"]
    listed = [*settings["build-system"]["requires"], *settings["project"]["dependencies"]]
    listed += [line for extra in (optional if extras is None else extras) for line in optional.get(extra, [])]
    found = set()
    for line in listed:
        if other_extras := re.fullmatch(r"kettou\[(.+)\]", line):
            found |= requirements(map(str.strip, other_extras[1].split(",")))
        else:
            found.add(line)
    return found


def point_at(build: Path) -> None:
    """Pythons that start from now on import this build. One that is running keeps its own, and so do its workers."""
    pointer, line = SITE_PACKAGES / "kettou.pth", os.path.relpath(build, SITE_PACKAGES) + "\n"
    if pointer.exists() and pointer.read_text("utf-8") == line:
        return
    for script in build.glob("bin/kettou*"):
        with suppress(PermissionError):  # Windows, while it runs; every build's script does the same
            shutil.copy(script, PYTHON.parent)
    _write(pointer, line)


def _receipt() -> dict[str, list[str]]:
    try:
        return dict(json.loads(RECEIPT.read_text("utf-8")))
    except (OSError, ValueError):
        return {}


def _write(path: Path, text: str) -> None:
    draft = path.with_suffix(".new")
    draft.write_text(text, "utf-8")
    draft.replace(path)
