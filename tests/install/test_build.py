"""When the engine is compiled and when it is not, tried on a project of a few small modules."""

import os
import runpy
import shutil
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from tests.install.building import NO_COMPILER, build, copy_build_files, extensions_in, files_in, write
from tests.support import require

MARK = "# Compiled by mypyc.\n"
SUFFIX = EXTENSION_SUFFIXES[0]

uses_cc = pytest.mark.skipif(os.name == "nt", reason="Windows does not choose its compiler by CC")


@pytest.fixture
def project(tmp_path):
    folder = copy_build_files(tmp_path / "決闘 project")
    package = folder / "src" / "kettou"
    write(package / "__init__.py")
    write(package / "hot.py", f"{MARK}from kettou.near import LIMIT\n\ndef over(n: int) -> bool: return n > LIMIT\n")
    write(package / "near.py", "import pydantic\nfrom .far import LIMIT\n")
    write(package / "far.py", "from typing import Final\nLIMIT: Final = 5\n")
    write(package / "page.py")
    write(package / "templates" / "page.html")
    return folder


@uses_cc
def test_without_a_compiler_nothing_of_an_earlier_build_is_shipped(project):
    platform = f"lib.{sysconfig.get_platform()}-{sys.implementation.cache_tag}"
    for old in (f"build/{platform}/kettou", "build/lib/kettou", "src/kettou"):
        write(project / old / f"hot{SUFFIX}")
    write(project / "build" / platform / "kettou" / "deleted.py")
    wheel, said = build(project, "build_wheel", **NO_COMPILER)
    assert "will run as plain Python" in said
    assert extensions_in(wheel) == set()
    assert "kettou/hot.py" in files_in(wheel)
    assert "kettou/deleted.py" not in files_in(wheel)


@uses_cc
def test_a_compiler_that_fails_half_way_leaves_no_extension(project):
    require(shutil.which("cc"), "a C compiler")
    compiler = project.parent / "cc"
    write(compiler, '#!/bin/sh\ncase "$*" in *__native*) echo engine refused; exit 1;; esac\nexec cc "$@"\n')
    compiler.chmod(0o755)
    wheel, said = build(project, "build_wheel", CC=str(compiler), KETTOU_BUILD_CACHE=str(project / "cache"))
    assert "engine refused" in said
    assert extensions_in(wheel) == set()
    assert not (project / "cache").exists()


def test_a_build_that_may_not_compile_takes_only_the_engine_of_its_own_source(project, monkeypatch):
    monkeypatch.chdir(project)
    digest = runpy.run_path("setup.py")["engine_digest"]()
    write(project / "cache" / f"engine-{digest[:24]}" / "kettou" / f"hot{SUFFIX}")
    settings = {"KETTOU_NO_COMPILE": "1", "KETTOU_BUILD_CACHE": str(project / "cache")}
    assert extensions_in(build(project, "build_wheel", **settings)[0]) == {f"kettou/hot{SUFFIX}"}
    write(project / "src" / "kettou" / "far.py", "LIMIT = 6\n")
    assert extensions_in(build(project, "build_wheel", **settings)[0]) == set()


def test_an_editable_install_is_never_compiled(project):
    wheel, said = build(project, "build_editable", KETTOU_BUILD_CACHE="")
    assert "building '" not in said
    assert extensions_in(wheel) == set()
    assert list(project.rglob(f"*{SUFFIX}")) == []


@pytest.mark.parametrize(
    ("name", "added", "reused"),
    [
        ("hot.py", "\n", False),
        ("near.py", "\n", False),
        ("far.py", "\n", False),
        ("page.py", MARK, False),
        ("page.py", "\n", True),
        ("templates/page.html", "<p>", True),
    ],
)
def test_a_compile_is_reused_only_if_nothing_that_it_reads_has_changed(project, monkeypatch, name, added, reused):
    monkeypatch.chdir(project)
    digest = runpy.run_path("setup.py")["engine_digest"]
    before = digest()
    path = project / "src" / "kettou" / name
    write(path, path.read_text("utf-8") + added)
    assert (digest() == before) == reused
