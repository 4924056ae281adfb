"""Builds and installs copies of the checkout, as pip and its users do."""

import os
import shutil
import subprocess
import sys
import zipfile
from importlib.machinery import EXTENSION_SUFFIXES

from tests.support import ROOT

BUILD_FILES = ["LICENSE", "MANIFEST.in", "NOTICE", "README.md", "pyproject.toml", "setup.py"]
NO_COMPILER = {"CC": "no-such-compiler", "KETTOU_BUILD_CACHE": ""}


def run(*command, cwd, typed="", **environment):
    environment = {**os.environ, "PYTHONUTF8": "1", **environment}
    done = subprocess.run(command, cwd=cwd, env=environment, input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def copy_build_files(folder):
    folder.mkdir(parents=True)
    for name in BUILD_FILES:
        shutil.copy(ROOT / name, folder)
    return folder


def copy_checkout(folder):
    copy_build_files(folder)
    shutil.copytree(ROOT / "src" / "kettou", folder / "src" / "kettou", ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def build(project, hook, **environment):
    """Calls one of the build backend's hooks. Gives the wheel and what the build said."""
    said = run(sys.executable, "-c", f"import setuptools.build_meta as b; b.{hook}('dist')", cwd=project, **environment)
    (wheel,) = (project / "dist").glob("*.whl")
    return wheel, said


def files_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return set(archive.namelist())


def extensions_in(wheel):
    return {name for name in files_in(wheel) if name.endswith(tuple(EXTENSION_SUFFIXES))}


def pip_install(source, target, **environment):
    """Kettou alone is installed; its libraries are those of the Python that runs the tests."""
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", target, source, cwd=ROOT, **environment)
    return target
