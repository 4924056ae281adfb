"""When `run.py` installs and compiles, and what it leaves behind."""

import ast
import io
import os
import runpy
import signal
import sys
from contextlib import closing

import psutil
import pytest

from launcher import environment, progress, start, steps
from tests.install.building import write
from tests.install.checkout import PROJECT, Checkout
from tests.support import ROOT, has_ended
from tests.web.serving import eventually

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals or priorities")


@pytest.fixture
def checkout(tmp_path):
    with closing(Checkout(tmp_path / "王小明 の folder")) as checkout:
        yield checkout


def held_compiler(checkout):
    """The child of the pip that is being held."""
    eventually((checkout.folder / "compiler").exists)
    return psutil.Process(int((checkout.folder / "compiler").read_text("utf-8")))


def next_line(server):
    return server.stdout.readline().strip()


def new_worker(server):
    print(file=server.stdin, flush=True)
    return next_line(server)


def test_the_second_start_installs_nothing(checkout):
    assert checkout.run("deck") == "plain one deck"
    assert checkout.done() == ["environment", "libraries", "install"]
    write(checkout.package / "__pycache__" / "page.pyc")
    assert checkout.run("deck", "a b") == "plain one deck a b"
    assert checkout.done() == []


def test_changed_source_is_installed_before_it_runs(checkout):
    checkout.run("deck")
    checkout.done()
    for change in (
        lambda: write(checkout.package / "page.html", "two"),
        lambda: write(checkout.package / "new.py"),
        lambda: (checkout.package / "new.py").rename(checkout.package / "other.py"),
        lambda: (checkout.package / "other.py").unlink(),
        lambda: setattr(checkout, "folder", checkout.folder.rename(checkout.folder.with_name("moved"))),
    ):
        change()
        assert (checkout.run("deck"), checkout.done()) == ("plain two deck", ["install"])
    write(checkout.folder / "pyproject.toml", PROJECT.replace("rich", "for-new"))
    assert (checkout.run("deck"), checkout.done()) == ("plain two deck", ["libraries for-new", "install"])
    assert checkout.builds() == ["plain"]


def test_it_serves_while_it_compiles_and_only_the_next_start_is_compiled(checkout):
    checkout.set("hold-compile")
    server = checkout.start()
    assert next_line(server) == "plain one"
    held_compiler(checkout)
    assert "in the background" in checkout.said()
    checkout.set("hold-compile", False)
    eventually(lambda: "The next start will use it" in checkout.said())
    checkout.done()
    assert (checkout.run("--port", "1"), checkout.done()) == ("compiled one --port 1", [])
    assert new_worker(server) == "plain one"


def test_a_running_server_keeps_its_build_when_the_source_changes(checkout):
    server = checkout.start("deck")
    assert next_line(server) == "plain one deck"
    write(checkout.package / "page.html", "two")
    assert checkout.run("lab") == "compiled two lab"
    assert new_worker(server) == "plain one"
    server.communicate()
    checkout.run("deck")
    assert checkout.builds() == ["compiled", "plain"]


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGKILL"])
@pytest.mark.parametrize(("command", "job"), [("serve", "libraries"), ("serve", "compile"), ("bench", "compile")])
def test_stopping_half_way_leaves_nothing_behind(checkout, command, job, name):
    checkout.set(f"hold-{job}")
    process = checkout.start(command)
    compiler = held_compiler(checkout)
    assert (compiler.nice() == 19) == ((command, job) == ("serve", "compile") or os.nice(0) == 19)
    family = psutil.Process(process.pid).children(recursive=True)
    assert compiler in family

    os.killpg(process.pid, getattr(signal, name))
    process.wait()
    eventually(lambda: all(map(has_ended, family)))
    assert list(checkout.temporary.iterdir()) == []
    checkout.set(f"hold-{job}", False)
    assert checkout.run("bench") == "compiled one bench"
    assert checkout.done().count("environment") == 1


def test_a_command_that_needs_speed_waits_for_a_servers_compile(checkout):
    checkout.set("hold-compile")
    checkout.start()
    held_compiler(checkout)
    assert checkout.run("arena", "--help") == "plain one arena --help"
    arena = checkout.start("arena")
    eventually(lambda: "Waiting for another run.py to finish its compile" in checkout.said())
    assert "`arena` needs speed, so it waits" in checkout.said()
    checkout.set("hold-compile", False)
    assert next_line(arena) == "compiled one arena"
    assert checkout.done().count("compile") == 1


def test_a_mistyped_option_is_refused_before_any_compile(checkout):
    assert checkout.run("bench", "--mistyped") == 2
    assert "compile" not in checkout.done()


def test_two_first_starts_at_once_install_once(checkout):
    checkout.set("hold-libraries")
    both = [checkout.start("deck"), checkout.start("deck")]
    eventually(lambda: "Waiting for another run.py to finish its install" in checkout.said())
    checkout.set("hold-libraries", False)
    assert list(map(next_line, both)) == ["plain one deck"] * 2
    assert checkout.done() == ["environment", "libraries", "install"]


def test_a_compile_that_failed_is_tried_again_only_when_asked(checkout):
    checkout.set("fail-compile")
    assert checkout.run("bench") == "plain one bench"
    (log,) = checkout.folder.glob(".kettou/builds/*.log")
    assert f"{log.name}; delete that file" in checkout.said()
    checkout.set("fail-compile", False)
    assert checkout.run("bench") == "plain one bench"
    log.unlink()
    assert checkout.run("bench") == "compiled one bench"


@pytest.mark.parametrize("job", ["libraries", "install"])
def test_a_failed_install_runs_nothing_and_says_why(checkout, job):
    checkout.set(f"fail-{job}")
    assert checkout.run("deck") == 2
    assert "pip's own reason" in checkout.said()
    checkout.set(f"fail-{job}", False)
    checkout.done()
    assert (checkout.run("deck"), checkout.done()[0]) == ("plain one deck", job)


def test_a_library_that_was_installed_in_part_is_installed_again(checkout):
    checkout.run("deck")
    libraries = checkout.folder / environment.SITE_PACKAGES.relative_to(ROOT)
    write(libraries / "part-1.dist-info" / "METADATA")
    write(libraries / "whole-1.dist-info" / "INSTALLER")
    checkout.run("lab")
    assert [record.name for record in libraries.glob("*.dist-info")] == ["whole-1.dist-info"]


def test_an_extra_is_installed_when_first_needed_and_then_kept(checkout):
    checkout.run("lab")
    assert "libraries for-lab" in checkout.done()
    checkout.run(KETTOU_DB="postgres://me@127.0.0.1/games")
    assert checkout.done() == ["libraries for-postgres"]
    checkout.run("test")
    assert checkout.done() == []


@pytest.mark.parametrize(
    ("database", "needed"),
    [
        ("postgres:///games", True),
        ("postgresql://me@127.0.0.1/games", True),
        ("postgresql+psycopg:///games", True),
        ("postgresql.db", False),
        ("sqlite:///postgres/games.db", False),
    ],
)
def test_the_driver_is_installed_for_every_way_to_name_postgresql(monkeypatch, database, needed):
    monkeypatch.delenv("KETTOU_DB", raising=False)
    assert ("postgres" in start.extras_for(["serve", "--db", database])) == needed
    assert ("postgres" in start.extras_for([f"--db={database}"])) == needed
    monkeypatch.setenv("KETTOU_DB", database)
    assert ("postgres" in start.extras_for([])) == needed


def test_another_python_gets_a_new_environment_once_nothing_runs_in_the_old(checkout):
    server = checkout.start("deck")
    next_line(server)
    write(checkout.folder / ".kettou" / "env" / "receipt.json", '{"python": ["elsewhere", "3.99"]}')
    checkout.done()
    assert (checkout.run("deck"), checkout.done()) == (2, [])
    server.communicate()
    assert (checkout.run("deck"), checkout.done()) == ("plain one deck", ["environment", "libraries"])


@pytest.mark.parametrize("on_terminal", [True, False])
def test_a_wait_shows_its_time_and_its_stage(monkeypatch, on_terminal):
    shown, now = io.StringIO(), 0
    shown.isatty = lambda: on_terminal
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", shown)
        patch.setattr(progress.time, "monotonic", lambda: now)
        with progress.Progress("Installing") as wait:
            while now < 65:
                now += 1
                wait.show(steps.stage_in("Collecting rich>=13\n  Downloading rich.whl\nCollecting lark (from x)\n"))
    assert "Installing [1:00] fetching number 2, lark" in shown.getvalue()
    assert (shown.getvalue().count("\n"), "\r" in shown.getvalue()) == ((1, True) if on_terminal else (7, False))


def test_an_old_python_is_told_so(monkeypatch, capsys):
    ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 6))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="2"):
        patch.setattr(sys, "version_info", (3, 9, 18))
        runpy.run_path(str(ROOT / "run.py"), run_name="__main__")
    assert "needs Python 3.11 or newer, and this is 3.9" in capsys.readouterr().err
