"""Optional libraries: where they are asked for, and what someone who lacks one is told."""

import os
import shlex
import sys

import pytest
from packaging.requirements import Requirement

from kettou.core import libraries
from launcher.environment import requirements
from tests.install.building import run


@pytest.mark.parametrize(
    ("hidden", "arguments", "library"),
    [
        ("psycopg", ["serve", "--port", "0", "--db", "postgres:///games"], "psycopg[binary]"),
        ("distributed", ["lab", "endriver", "--scheduler", "127.0.0.1:1"], "dask[distributed]"),
        ("polars", ["lab", "endriver", "--games", "1", "--workers", "1"], "polars"),
        ("pyspiel", ["bench", "--rounds", "1", "--seconds", "0.001"], "open-spiel"),
    ],
)
def test_a_missing_library_comes_with_its_command(kettou_command, monkeypatch, hidden, arguments, library):
    monkeypatch.setitem(sys.modules, hidden, None)
    done = kettou_command(*arguments)
    assert libraries.install_command(library) in done.out + done.err


@pytest.mark.skipif(os.name == "nt", reason="Windows quotes in another way")
def test_the_command_installs_for_the_python_that_is_running(tmp_path, monkeypatch):
    assert "pip install [options]" in run("sh", "-c", libraries.install_command("a[b]", "--help"), cwd=tmp_path)
    python = "/home/王 小明/.kettou/env/bin/python"
    monkeypatch.setattr(sys, "executable", python)
    assert libraries.install_command("a[b]") == f"'{python}' -m pip install 'a[b]'"
    monkeypatch.setattr(libraries, "distributions", lambda name: [])
    assert shlex.split(libraries.install_command("a")) == ["uv", "pip", "install", "--python", python, "a"]


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheel"),
    [
        ("linux", "x86_64", "3.11", True),
        ("win32", "AMD64", "3.14", True),
        ("darwin", "arm64", "3.12", True),
        ("darwin", "x86_64", "3.12", False),
        ("win32", "ARM64", "3.12", False),
        ("linux", "armv7l", "3.11", False),
        ("linux", "x86_64", "3.15", False),
    ],
)
def test_the_tests_ask_for_open_spiel_only_where_it_has_a_wheel(system, machine, python, has_wheel):
    (open_spiel,) = (each for each in map(Requirement, requirements(["test"])) if each.name == "open-spiel")
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    assert open_spiel.marker.evaluate(where) == has_wheel
