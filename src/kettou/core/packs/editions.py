"""Finds the built-in pack that a deck list says it is for."""

from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import Pack
from kettou.core.packs.compile import builtin_pack


def pack_named_in(game: AnyGame, pack: Pack, text: str) -> Pack:
    """The built-in pack of the edition that a list states, if that is not `pack`'s own; else `pack`."""
    decks = game.deck_format(pack)
    stated = decks.stated_edition(text)
    if stated is None or stated == decks.edition:
        return pack
    other: Pack = builtin_pack(game, stated)
    return other
