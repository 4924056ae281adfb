"""The system's Firefox and WebKit, which Playwright cannot drive. Little of their W3C protocols is needed."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.support import require
from tests.web.serving import eventually

PATIENCE = 120  # a browser's first start is slow


def click_at(x, y):
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}]


class Firefox:
    """By WebDriver BiDi, which Firefox serves itself."""

    def __init__(self, connection):
        self.connection = connection
        self.ids = count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        self.connection.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.connection.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self.send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self.context},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self.send("input.performActions", context=self.context, actions=click_at(x, y))


class WebKit:
    """By classic WebDriver."""

    def __init__(self, client):
        self.client = client
        self.session = "/session"
        self.session += "/" + self.send("", capabilities={})["sessionId"]
        self.send("/window/rect", width=1366, height=900)

    def send(self, path, **fields):
        response = self.client.post(self.session + path, json=fields)
        assert response.is_success, response.text
        return response.json()["value"]

    def go(self, url):
        self.send("/url", url=url)

    def evaluate(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def click(self, x, y):
        self.send("/actions", actions=click_at(x, y))


@contextmanager
def running(command, home, **environment):
    """A program, and all that it starts, with a home folder of its own."""
    environment = os.environ | {"HOME": str(home)} | environment
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for_port(port):
    def is_listening():
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return True

    eventually(is_listening, PATIENCE)


@contextmanager
def firefox(home):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    require(program and os.name == "posix", "Firefox (Debian's firefox-esr)")
    # With no names to look up, it cannot call its makers.
    (home / "user.js").write_text('user_pref("network.dns.disabled", true);\n', "utf-8")
    port = free_port()
    with running([program, "--headless", "--no-remote", "--profile", home, f"--remote-debugging-port={port}"], home):
        wait_for_port(port)
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=PATIENCE, ping_interval=None) as bidi:
            yield Firefox(bidi)


@contextmanager
def webkit(home):
    programs = ("WebKitWebDriver", "xvfb-run", "xauth")
    require(all(map(shutil.which, programs)), "WebKit and a screen for it (Debian's webkit2gtk-driver, xvfb and xauth)")
    port = free_port()
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    with running([*screen, *driver], home, TMPDIR=str(home), GDK_BACKEND="x11", WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        wait_for_port(port)
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as client:
            yield WebKit(client)
