"""The decks that a form brings to a game. One that was typed is shown as it was read before the game starts."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import Pack
from kettou.core.packs.compile import builtin_pack
from kettou.web.decks.importing import DeckPreview, preview_deck
from kettou.web.request import WebRequest


@dataclass(frozen=True)
class BroughtDecks:
    previews: dict[str, DeckPreview]  # by the form's field

    @property
    def options(self) -> dict[str, str]:
        return {key: value for preview in self.previews.values() for key, value in preview.options.items()}

    @property
    def values(self) -> dict[str, str]:
        return {field: preview.value for field, preview in self.previews.items()}

    @property
    def receipt(self) -> str:
        """A form that shows these decks sends this back, which tells them from any that were typed since."""
        return hashlib.sha256(repr(self.values).encode()).hexdigest()[:16]

    def were_seen(self, receipt: str) -> bool:
        return receipt == self.receipt or all(preview.is_plain for preview in self.previews.values())


async def read_brought(
    request: WebRequest, game: AnyGame, texts: Mapping[str, str], pack: Pack | None, options: Mapping[str, str]
) -> BroughtDecks:
    """With no `pack`, the first deck settles the edition."""
    previews = {}
    for field, text in texts.items():
        if text.strip():
            previews[field] = await preview_deck(request, game, text, pack=pack, edition=game.pack_name(options))
            pack = pack or builtin_pack(game, game.pack_name({**options, **previews[field].options}))
    return BroughtDecks(previews)
