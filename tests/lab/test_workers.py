import subprocess
import sys

import psutil

from kettou.lab.workers import process_pool
from tests.support import has_ended
from tests.web.serving import eventually

PARENT = """
import os, sys
from kettou.lab.workers import process_pool
pool = process_pool(1)
print(pool.submit(os.getpid).result(), flush=True)
sys.stdin.read()
"""


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr("kettou.lab.workers.ProcessPoolExecutor", lambda size, *_: size)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        on_windows = process_pool(64), process_pool(8)
        patch.setattr(sys, "platform", "linux")
        on_linux = process_pool(64)
    assert (on_windows, on_linux) == ((61, 8), 64)


def test_workers_end_when_their_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    eventually(lambda: has_ended(worker))
