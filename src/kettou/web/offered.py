"""The games that one server offers. Whatever lists a game, or looks one up for a visitor, asks here."""

from collections.abc import Iterator, Sequence

from kettou.core.contract.game import AnyGame
from kettou.core.errors import invalid, unknown
from kettou.core.text import Text, msg
from kettou.games import GAME_IDS, find_game
from kettou.web.http.errors import Refusal


class OfferedGames:
    """What is stored of any other game stays in the database, unseen, until a server offers that game again."""

    def __init__(self, ids: Sequence[str]) -> None:
        for game_id in ids or [""]:
            if game_id not in GAME_IDS:
                raise invalid(unknown(msg("game"), game_id, GAME_IDS), "--games")
        self.ids = tuple(dict.fromkeys(ids))

    def __iter__(self) -> Iterator[AnyGame]:
        return map(find_game, self.ids)

    def named(self, game_id: str, field: str = "game") -> AnyGame:
        """The game that a request or a file is for."""
        if game_id not in self.ids:
            why = _not_offered(game_id) if game_id in GAME_IDS else unknown(msg("game"), game_id, self.ids)
            raise invalid(why, field)
        return find_game(game_id)

    def at(self, game_id: str) -> AnyGame:
        """The game that an address leads to."""
        if game_id not in self.ids:
            raise Refusal("not_found", _not_offered(game_id) if game_id in GAME_IDS else msg("There is no such page"))
        return find_game(game_id)


def _not_offered(game_id: str) -> Text:
    return msg("This server does not offer {game}", game=find_game(game_id).title)
