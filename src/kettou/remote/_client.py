"""One player's requests to a server's API."""

import json
import re
from collections.abc import Iterator
from contextlib import ExitStack
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from anyio.from_thread import start_blocking_portal
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from kettou.core.engine.state import Json
from kettou.core.errors import KettouError, invalid, quoted
from kettou.core.text import msg

ANSWER_SECONDS = 30
PASSING_CODES = ("too_many", "fault", "unavailable")
ADDRESS = re.compile(r"(?P<origin>https?://[^/?#\s]+)(?:/games/(?P<game>[\w-]+))?/?(?:[?#].*)?", re.ASCII | re.I)


class Unreachable(KettouError):
    """The server may answer if it is asked again."""


class ServerRefusal(KettouError):
    """The server would refuse the same again."""


def origin_and_game(url: str) -> tuple[str, str | None]:
    found = ADDRESS.fullmatch(url.strip()) if isinstance(url, str) else None
    if found is None:
        why = msg("must be like http://HOST:PORT or http://HOST:PORT/games/ID, not {value}", value=quoted(url))
        raise invalid(why, "url")
    return found["origin"].lower(), found["game"]


class _Connecting(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """None is followed, since the token would go along."""
        return exc


class ApiClient:
    def __init__(self, origin: str, token: str) -> None:
        self.origin = origin
        self._authorization = f"Bearer {token}"

    def ask(self, path: str, body: Json | None = None) -> Json:
        """With a body, it is a POST."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.origin}/api/v1{path}", data, {"Content-Type": "application/json"})
        request.add_unredirected_header("Authorization", self._authorization)
        try:
            with urlopen(request, timeout=ANSWER_SECONDS) as response:
                answer: Json = json.load(response)
        except HTTPError as error:
            raise self._refusal_in(error) from None
        except (OSError, HTTPException, ValueError) as error:
            raise self._unreachable(getattr(error, "reason", error)) from None
        return answer

    def states(self, game_id: str) -> Iterator[Json]:
        """The game as it stands, and again whenever it changes."""
        url = f"ws{self.origin.removeprefix('http')}/api/v1/games/{game_id}/socket"
        # The library's blocking client uses its socket from two threads, which can hang a TLS 1.3 handshake.
        with start_blocking_portal() as loop, ExitStack() as opened:
            try:
                connecting = _Connecting(url, additional_headers={"Authorization": self._authorization}, max_size=None)
                socket = opened.enter_context(loop.wrap_async_context_manager(connecting))
            except (OSError, WebSocketException) as error:
                raise self._unreachable(error) from None
            while True:
                try:
                    message = json.loads(loop.call(socket.recv))
                except (OSError, WebSocketException):
                    raise Unreachable(msg("The connection to {url} was lost", url=self.origin)) from None
                if message["type"] == "error":
                    raise _refusal(message)
                yield message

    def _refusal_in(self, error: HTTPError) -> KettouError:
        try:
            return _refusal(json.load(error)["error"])
        except (OSError, HTTPException, ValueError, LookupError, TypeError):  # a proxy's page, or another program's
            return self._unreachable(error)

    def _unreachable(self, cause: object) -> Unreachable:
        return Unreachable(msg("No Kettou server answers at {url}: {cause}", url=self.origin, cause=cause))


def _refusal(error: Json) -> KettouError:
    code, why = error["code"], error["message"]
    return Unreachable(why) if code in PASSING_CODES else ServerRefusal(why)
