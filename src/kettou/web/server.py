"""Listens on a port, and runs the app there."""

import errno
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from types import FrameType

import uvicorn

from kettou.core.errors import KettouError
from kettou.core.input.decoding import decode
from kettou.core.text import msg
from kettou.store.database import Database, database_url
from kettou.web.app import create_app
from kettou.web.collecting import begin_collecting
from kettou.web.settings import MAX_HEADER_BYTES, MAX_MESSAGE_BYTES, Settings

PING_SECONDS = 15
SHUTDOWN_SECONDS = 3
SWITCH_SECONDS = 0.0005
STOPPING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGBREAK")


class Server(uvicorn.Server):
    """Whatever can be refused is refused as it is made: the port, the database and the pack."""

    def __init__(self, settings: Settings, on_ready: Callable[[Settings], None]) -> None:
        self._on_ready = on_ready
        with ExitStack() as opened:
            self._socket = opened.enter_context(_listen(settings.host, settings.port))
            self.settings = replace(settings, port=self._socket.getsockname()[1])
            database = Database(database_url(settings.database))
            opened.callback(database.close)
            self.app = create_app(self.settings, database)
            self._opened = opened.pop_all()
        config = uvicorn.Config(
            self.app,
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            lifespan="on",
            http="h11",  # httptools, if it is installed, would take headers of any size
            h11_max_incomplete_event_size=MAX_HEADER_BYTES,
            proxy_headers=settings.public_url is not None,
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        super().__init__(config)

    def serve_until_stopped(self) -> None:
        with self._stopping_on_signals(), self._opened:
            self.run([self._socket])

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn would send the signal again as it finished, and so end the process with the database still open."""
        yield

    @contextmanager
    def _stopping_on_signals(self) -> Iterator[None]:
        """A second signal does nothing more, since the shutdown takes only a few seconds."""

        def stop(number: int, frame: FrameType | None) -> None:
            self.should_exit = True

        names = STOPPING_SIGNALS if threading.current_thread() is threading.main_thread() else ()
        with ExitStack() as restoring:
            for name in names:
                number = getattr(signal, name, None)
                is_under_nohup = name == "SIGHUP" and number and signal.getsignal(number) is signal.SIG_IGN
                if number and not is_under_nohup:
                    restoring.callback(signal.signal, number, signal.signal(number, stop))
            yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            # Ten first requests at once would each load chardet's tables, and keep 200 MB for good.
            decode(b"{}", "body")
            self._collecting = begin_collecting()
            # The database's thread gives up the interpreter at every row, and would wait 5 ms to have it back.
            sys.setswitchinterval(SWITCH_SECONDS)
            self._on_ready(self.settings)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            why = msg(
                "Port {port} is in use. If Kettou is not already running there, choose another: --port N", port=port
            )
        else:
            cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
            why = msg("Cannot listen on {host}, port {port}: {cause}", host=host, port=port, cause=cause)
        raise KettouError(why) from None
    # Connections inherit this. Without it, a second small message waits for the first to be acknowledged.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
