"""The pack of `kettou serve --pack`, which its designer goes on editing while the server runs."""

from pathlib import Path

from kettou.core.errors import InvalidInput, KettouError
from kettou.core.game import AnyGame
from kettou.core.packs import find_pack
from kettou.core.state import Pack
from kettou.games import all_games


class ServedPack:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.game, self._pack = _read(path)
        self.fault: KettouError | None = None  # why the latest save is not the one in use

    def latest(self) -> Pack:
        """The file as it is now, or its last good version while a save is broken or half written."""
        try:
            self._pack, self.fault = find_pack(self.game, self.path), None
        except KettouError as error:
            self.fault = error
        return self._pack


def _read(path: Path) -> tuple[AnyGame, Pack]:
    faults = []
    for game in all_games():
        try:
            return game, find_pack(game, path)
        except InvalidInput as error:
            faults.append(error)
    raise min(faults, key=lambda fault: fault.problems[0].place == ("game",))
