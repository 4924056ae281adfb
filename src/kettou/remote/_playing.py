"""Takes a seat, and answers for it until the game is over."""

import logging
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from kettou.bots import Bot, checked_bot
from kettou.core.engine.state import Json
from kettou.core.errors import IllegalMove, invalid, quoted
from kettou.core.text import Joined, msg
from kettou.remote._client import ApiClient, ServerRefusal, Unreachable, origin_and_game
from kettou.remote._seat import MovedOn, RemoteSeat

TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
FIRST_WAIT = 0.25
LONGEST_WAIT = 5.0

logger = logging.getLogger("kettou")


class RemoteResult(NamedTuple):
    url: str
    seat: str
    result: str | None  # as on a `Match`; `None` if the game was cancelled
    reason: str | None


def play(
    url: str,
    bot: Bot,
    *,
    game: str | None = None,
    opponent: str | None = None,
    name: str = "",
    deck: str = "",
    token: str | None = None,
    pause: float = 1.0,
    patience: float = 300.0,
    on_seated: Callable[[str], object] = print,
    **options: str,
) -> RemoteResult:
    """Plays one game on a server, and gives its result.

    A game's link as `url` takes the free seat there. A server's address opens a new `game`, with these `options`,
    against one of the server's bots if `opponent` names one, and otherwise in the lobby. `on_seated` gets the link.
    With the same `token`, a later call takes up the same seat. Each answer takes at least `pause` seconds, so that a
    quick one tells nothing. A lost server is tried again for `patience` seconds.
    """
    checked_bot(bot, "bot")
    for field, text in {"game": game, "opponent": opponent, "name": name, "deck": deck, **options}.items():
        if not isinstance(text, str | None):
            raise invalid(msg("must be text, not {value}", value=quoted(text)), field)
    if token is not None and not (isinstance(token, str) and TOKEN.fullmatch(token)):
        raise invalid(msg("must be a secret like those from secrets.token_urlsafe(32)"), "token")
    origin, game_id = origin_and_game(url)
    client, player = ApiClient(origin, token or secrets.token_urlsafe(32)), {"name": name, "deck": deck}
    if game_id is None and game is None:
        raise invalid(msg("is needed to open a game. To join one, give its link."), "game")
    if game_id is None:
        terms = {"mode": "bot", "bot": opponent} if opponent else {"mode": "friend", "listed": True}
        seated = client.ask("/games", {"game": game, "options": options, **terms, **player})
    elif opponent or options:
        raise invalid(msg("cannot be used with a game's link"), "opponent" if opponent else next(iter(options)))
    else:
        _check_game(client.ask(f"/games/{game_id}")["game"], game)
        seated = client.ask(f"/games/{game_id}/join", player)
    link = f"{origin}/games/{seated['id']}"
    on_seated(link)
    ended = _Sitting(client, seated, bot, pause).play_to_the_end(patience)
    return RemoteResult(link, seated["seat"], ended["result"], ended["reason"])


def _check_game(found: str, wanted: str | None) -> None:
    if wanted not in (None, found):
        raise invalid(msg("is a game of {other}, not {game}", other=found, game=wanted), "url")


class _Sitting:
    def __init__(self, client: ApiClient, game: Json, bot: Bot, pause: float) -> None:
        self._client = client
        self._id = game["id"]
        self._seat = RemoteSeat(client, game)
        self._bot = bot
        self._pause = pause
        self._chosen: dict[int, str] = {}  # by number, to be sent again if its answer is lost
        self._lost_at: float | None = None

    def play_to_the_end(self, patience: float) -> Json:
        while True:
            try:
                return self._play_while_connected()
            except Unreachable as error:
                if self._lost_at is None:
                    self._lost_at = time.monotonic()
                    logger.warning("%s. Trying again for %g seconds.", str(error).rstrip("."), patience)
                if (lost_for := time.monotonic() - self._lost_at) > patience:
                    raise
                time.sleep(max(FIRST_WAIT, min(lost_for, LONGEST_WAIT)))

    def _play_while_connected(self) -> Json:
        answered = None
        for game in self._client.states(self._id):
            if game["status"] in ("finished", "cancelled"):
                break
            if game["take_back_asked_by"] not in (None, game["seat"]):
                self._act({"type": "decline"})  # a bot may count on its game going only forward
            if game["moves"] and game["number"] != answered:
                answered = game["number"]
                with suppress(MovedOn):
                    self._act({"type": "move", "number": answered, "move": self._move_in(game)})
            self._lost_at = None
        return game

    def _move_in(self, game: Json) -> str:
        if game["number"] not in self._chosen:
            due = time.monotonic() + self._pause
            self._seat.follow(game)
            move = self._bot.choose(self._seat)
            if move not in game["moves"]:
                why = msg(
                    "{move} is not a legal move now; choose from {moves}",
                    move=quoted(move),
                    moves=Joined(game["moves"]),
                )
                raise IllegalMove(why)
            self._chosen = {game["number"]: move}
            time.sleep(max(due - time.monotonic(), 0))
        return self._chosen[game["number"]]

    def _act(self, action: Json) -> None:
        """A refusal is no fault if the game has changed meanwhile."""
        try:
            self._client.ask(f"/games/{self._id}/actions", action)
        except ServerRefusal:
            now = self._client.ask(f"/games/{self._id}")
            if now["moves"] and now["number"] == action.get("number"):
                raise
