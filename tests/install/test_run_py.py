"""When `run.py` installs, and what. Here pip and venv are stand-ins; `.ci/run` goes through the real ones."""

import ast
import importlib.util
import shutil
import sys
from types import SimpleNamespace

import pytest

from tests.install.building import copy_build_files, write
from tests.support import ROOT

PROJECT = """
build-system.requires = ["setuptools"]
project.optional-dependencies = {test = [], all = [], lab = [], postgres = []}
"""


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        self.pip_fault = None

    def start(self, *arguments):
        """Runs the script afresh, and tells what it did."""
        spec = importlib.util.spec_from_file_location("run", self.folder / "run.py")
        script = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(script)
        done = []

        def run(command, **_):
            if "venv" in command:
                done.append("venv")
                write(script.PYTHON)
            elif "--no-build-isolation" in command:
                done.append(f"install {command[-1]}")
                if self.pip_fault is KeyboardInterrupt:
                    raise KeyboardInterrupt
                return SimpleNamespace(returncode=self.pip_fault or 0)
            return SimpleNamespace(returncode=0)

        script.subprocess = SimpleNamespace(run=run)
        script.hand_over = lambda arguments: done.append(arguments)
        status = script.main(list(arguments))
        return done if status is None else [*done, status]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setenv("KETTOU_BUILD_CACHE", "")
    folder = copy_build_files(tmp_path / "王小明 の folder")
    shutil.copy(ROOT / "run.py", folder)
    write(folder / "pyproject.toml", PROJECT)
    write(folder / "src" / "kettou" / "page.html", "one")
    return Checkout(folder)


def test_the_second_start_installs_nothing(checkout):
    assert checkout.start() == ["venv", "install .", []]
    write(checkout.folder / "src" / "kettou" / "__pycache__" / "page.pyc")
    assert checkout.start("play", "sakura") == [["play", "sakura"]]


@pytest.mark.parametrize(
    "change",
    [
        lambda package: write(package / "page.html", "two"),
        lambda package: write(package / "new.py"),
        lambda package: (package / "page.html").unlink(),
        lambda package: (package / "page.html").rename(package / "other.html"),
        lambda package: write(package.parent.parent / "pyproject.toml", PROJECT + "project.dependencies = ['rich']"),
    ],
)
def test_changed_source_is_installed_before_it_runs(checkout, change):
    checkout.start()
    change(checkout.folder / "src" / "kettou")
    assert checkout.start() == ["install .", []]


def test_a_moved_checkout_is_installed_in_its_new_place(checkout):
    checkout.start()
    checkout.folder = checkout.folder.rename(checkout.folder.with_name("moved"))
    assert checkout.start() == ["install .", []]


def test_an_interrupted_install_starts_afresh(checkout):
    checkout.start()
    checkout.pip_fault = KeyboardInterrupt
    assert checkout.start("test") == ["install .[all,test]", 130]
    checkout.pip_fault = None
    assert checkout.start() == ["venv", "install .", []]


def test_a_failed_install_runs_nothing_and_keeps_the_libraries(checkout, capsys):
    checkout.start()
    write(checkout.folder / "src" / "kettou" / "page.html", "two")
    checkout.pip_fault = 1
    assert checkout.start() == ["install .", 2]
    assert "could not be installed" in capsys.readouterr().err
    checkout.pip_fault = None
    assert checkout.start() == ["install .", []]


def test_an_extra_is_installed_when_first_needed_and_then_kept(checkout):
    checkout.start()
    assert checkout.start("lab", "sakura")[0] == "install .[lab]"
    assert checkout.start("serve", "--db", "postgresql:///games")[0] == "install .[lab,postgres]"
    assert checkout.start("lab") == [["lab"]]


def test_another_python_gets_a_new_environment(checkout, monkeypatch):
    checkout.start()
    monkeypatch.setattr(sys, "base_prefix", "elsewhere")
    assert checkout.start() == ["venv", "install .", []]


def test_an_old_python_is_told_so(checkout, monkeypatch, capsys):
    ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 6))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 18))
        done = checkout.start()
    assert done == [2]
    assert "needs Python 3.11 or newer, and this is 3.9" in capsys.readouterr().err
