"""A seat at a game on a server. It asks for a view or a sample only once its bot does."""

from functools import cached_property

from kettou.core.engine.state import SEATS, Json, Pack
from kettou.core.match import Match, Seat
from kettou.core.packs.compile import compile_source
from kettou.core.snapshot import read_snapshot
from kettou.core.view import checked_language, checked_since, copied
from kettou.games import find_game
from kettou.remote._client import ApiClient


class MovedOn(BaseException):
    """The decision is no longer open. It passes through the bot, which must not take it for a fault of its own."""


class RemoteSeat(Seat):
    def __init__(self, client: ApiClient, game: Json) -> None:
        self._client = client
        self._path = f"/games/{game['id']}"
        self._game = find_game(game["game"])
        self._index = SEATS.index(game["seat"])
        self.follow(game)

    def follow(self, game: Json) -> None:
        """Internal."""
        self._number: int = game["number"]
        self._legal: list[str] = game["moves"]
        self._views: dict[str, Json] = {}
        self._sampled: Match | None = None

    def legal_moves(self) -> list[str]:
        return self._legal.copy()

    def view(self, *, since: int = 0, language: str = "en") -> Json:
        if checked_language(language) not in self._views:
            self._views[language] = _as_view(self._at_this_decision(f"?language={language}"))
        view = self._views[language]
        return copied({**view, "log": view["log"][checked_since(since) :]})

    def _source(self) -> Match:
        """One sample serves for all: the seat knows in it just what it knows in the game, and so imagines the same."""
        if self._sampled is None:
            answer = self._at_this_decision("/sample")
            self._sampled = Match(self._game, None, read_snapshot(answer["snapshot"], self._pack), answer["moves_made"])
        return self._sampled

    @cached_property
    def _pack(self) -> Pack:
        pack: Pack = compile_source(self._game, self._client.ask(f"{self._path}/pack")["source"])
        return pack

    def _at_this_decision(self, rest_of_path: str) -> Json:
        answer = self._client.ask(self._path + rest_of_path)
        if answer["number"] != self._number or not answer["moves"]:
            raise MovedOn
        return answer


def _as_view(game: Json) -> Json:
    return {
        "game": game["game"],
        "seat": game["seat"],
        "number": game["log"][-1]["move"] if game["log"] else 0,
        "to_act": game["seat"],
        **{name: game[name] for name in ("result", "reason", "table", "aids", "decision", "log")},
    }
