"""The pack of `kettou serve --pack`, which its designer goes on editing while the server runs."""

from kettou.core.engine.state import Pack
from kettou.core.errors import KettouError
from kettou.core.input.files import FilePath
from kettou.core.packs.files import use_pack
from kettou.games import all_games


class ServedPack:
    def __init__(self, path: FilePath) -> None:
        self.path = path
        opened = use_pack(all_games(), path)
        self.game = opened.game
        self._pack: Pack = opened.pack
        self.fault: KettouError | None = None  # why the latest save is not the one in use

    def latest(self) -> Pack:
        """The file as it is now, or its last good version while a save is broken or half written."""
        try:
            self._pack, self.fault = use_pack([self.game], self.path).pack, None
        except KettouError as error:
            self.fault = error
        return self._pack
