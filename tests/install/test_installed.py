"""A wheel, an sdist and a git address each give a whole Kettou, away from the checkout."""

import os
import shutil
import sys
from importlib import import_module

import pytest

import kettou
from kettou.games import GAME_IDS
from tests.install.building import NO_COMPILER, copy_checkout, extensions_in, files_in, pip_install, run
from tests.support import ROOT, require

SOURCE = ROOT / "src"


@pytest.fixture
def compile_settings(tmp_path):
    """A compile takes minutes, so these builds reuse that of `run.py test`, or else go without."""
    cache = os.environ.get("KETTOU_BUILD_CACHE")
    if not (cache and kettou.COMPILED):
        return NO_COMPILER
    return {"KETTOU_BUILD_CACHE": str(shutil.copytree(cache, tmp_path / "cache"))}


def source_files():
    files = [path for path in (SOURCE / "kettou").rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    return {path.relative_to(SOURCE).as_posix() for path in files}


def marked_modules():
    marked = (name for name in source_files() if (SOURCE / name).read_bytes().startswith(b"# Compiled by mypyc."))
    return {name.removesuffix(".py") for name in marked}


def check_it_works(installed, compiled):
    def kettou_says(*arguments, typed=""):
        script = next(installed.glob("*/kettou*.exe" if os.name == "nt" else "bin/kettou"))
        return run(script, *arguments, cwd=installed.parent, typed=typed, PYTHONPATH=str(installed), LANGUAGE="en")

    where = run(sys.executable, "-c", "import kettou; print(kettou.__file__)", cwd=ROOT, PYTHONPATH=str(installed))
    assert where.startswith(str(installed))
    assert ("not compiled" not in kettou_says("--version")) == compiled
    for game in GAME_IDS:
        said = kettou_says("play", game, "--language", "zh-Hant", "--save", f"{game}.json", typed="concede\nyes\n")
        assert "輸入" in said
        assert kettou.load(installed.parent / f"{game}.json").result == "B"


def test_the_tests_run_on_the_compiled_engine():
    require(kettou.COMPILED, "the compiled engine, which `python3 run.py test` gives if there is a C compiler")
    for name in marked_modules():
        module = import_module(name.replace("/", "."))
        assert not module.__file__.endswith(".py")


def test_a_wheel_made_from_the_sdist(tmp_path, compile_settings):
    checkout = copy_checkout(tmp_path / "checkout")
    run(sys.executable, "-m", "build", "--no-isolation", cwd=checkout, **compile_settings)
    (wheel,) = (checkout / "dist").glob("*.whl")
    compiled = compile_settings is not NO_COMPILER

    assert source_files() <= files_in(wheel)
    assert {"LICENSE", "NOTICE"} <= {name.rpartition("/")[2] for name in files_in(wheel)}
    expected = {*marked_modules(), "kettou/_engine__mypyc"} if compiled else set()
    assert {name.partition(".")[0] for name in extensions_in(wheel)} == expected
    check_it_works(pip_install(wheel, tmp_path / "使用者" / "site"), compiled)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not choose its compiler by CC")
def test_a_git_address_on_a_machine_without_a_compiler(tmp_path):
    require(shutil.which("git"), "git")
    checkout = copy_checkout(tmp_path / "checkout")
    shutil.copy(ROOT / ".gitignore", checkout)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "All of it"]):
        run(*git, *arguments, cwd=checkout)

    installed = pip_install(f"git+{checkout.as_uri()}", tmp_path / "ユーザー" / "site", **NO_COMPILER)
    assert [name for name in source_files() if not (installed / name).is_file()] == []
    check_it_works(installed, compiled=False)
