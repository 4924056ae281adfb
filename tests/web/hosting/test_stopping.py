"""However a server is asked to stop, its database is then one whole file; and a backup is one at any time."""

import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
import pytest

import kettou
from tests.web.hosting.meddling import sql
from tests.web.live.test_api import DUEL
from tests.web.postgresql import free_port
from tests.web.serving import PATIENCE, Client, Running, eventually, next_message

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")


@contextmanager
def server_process(database, sighup="SIG_DFL"):
    """Gives the process, and a client. It does not inherit what the tests' own shell ignores."""
    port = free_port()
    program = f"import signal, kettou.cli; signal.signal(signal.SIGHUP, signal.{sighup}); kettou.cli.main()"
    command = [sys.executable, "-c", program, "serve", "--no-browser", "--port", str(port), "--db", str(database)]
    client = Client(f"http://127.0.0.1:{port}", "t" * 43)

    def is_ready():
        with suppress(httpx.TransportError):
            return client.get("/healthz").is_success

    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            eventually(is_ready, 3 * PATIENCE)
            yield process, client
        finally:
            process.kill()


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_leaves_every_game_in_the_one_file_however_often_it_comes(tmp_path, name):
    with server_process(tmp_path / "kettou.db") as (process, client):
        game_id = client.create(mode="device")
        with client.socket(game_id) as socket:
            next_message(socket)
            for _ in range(3):
                process.send_signal(getattr(signal, name))
                time.sleep(0.03)
            assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == ("", 0)
    assert [file.name for file in tmp_path.iterdir()] == ["kettou.db"]
    assert sql(tmp_path / "kettou.db", "SELECT id FROM games") == [game_id]


@posix_only
def test_a_new_database_is_said_to_be_new_and_is_its_owners_alone(tmp_path):
    for said in ("will be kept in a new database", "are kept in"):
        with server_process(tmp_path / "kettou.db") as (process, _):
            process.terminate()
            assert said in process.communicate(timeout=PATIENCE)[0]
    assert (tmp_path / "kettou.db").stat().st_mode & 0o777 == 0o600


@posix_only
def test_under_nohup_a_closed_terminal_does_not_stop_it(tmp_path):
    with server_process(tmp_path / "kettou.db", "SIG_IGN") as (process, client):
        process.send_signal(signal.SIGHUP)
        time.sleep(0.5)
        assert client.get("/healthz").text == "ok"


def test_a_backup_of_a_running_server_plays_on(kettou_command, tmp_path):
    with Running(tmp_path / "kettou.db") as server:
        game_id, clients = server.host(kettou.from_position(DUEL))
        assert kettou_command("backup", "備份/copy.db").out == "Wrote 備份/copy.db, which has 1 game.\n"
        table = clients["A"].move(game_id, "advance")["table"]
        assert json.loads(kettou_command("backup", "備份/copy.db", "--json").out)["games"] == 1
        clients["A"].act(game_id, "concede")
    assert [file.name for file in (tmp_path / "備份").iterdir()] == ["copy.db"]
    with Running(tmp_path / "備份" / "copy.db") as server:
        restored = server.client(clients["A"].token)
        assert restored.game(game_id)["table"] == table
        assert restored.move(game_id, "advance")["table"]["distance"] == 2


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["kettou.db"], "is the database itself"),
        (["kettou.db-wal"], "is the database itself"),
        (["notes.txt"], "is a file of another kind"),
        (["served.db"], "a server has used"),
        (["copy.db", "--db", "cut.db"], "database disk image is malformed"),
        (["."], "Cannot copy"),
        (["copy.db", "--db", "notes.txt"], "not a database"),
        (["copy.db", "--db", "typo.db"], "There is no database at"),
        (["copy.db", "--db", "postgresql://127.0.0.1:1/kettou"], "pg_dump"),
    ],
)
def test_a_backup_that_is_refused_changes_no_file(kettou_command, tmp_path, arguments, why):
    sql(tmp_path / "kettou.db", "SELECT 1")
    sql(tmp_path / "served.db", "SELECT 1")
    (tmp_path / "cut.db").write_bytes((tmp_path / "served.db").read_bytes()[:50_000])
    (tmp_path / "notes.txt").write_text("mine " * 100)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    done = kettou_command("backup", *arguments)
    assert done.status == 2
    assert why in done.err
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
