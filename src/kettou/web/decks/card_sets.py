"""The card set that a page or a saved deck is about: a game, a pack, and the name by which addresses call that pack."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from kettou.core.contract.game import AnyGame
from kettou.core.decks.deck import Deck
from kettou.core.decks.format import DeckFormat
from kettou.core.engine.state import Pack
from kettou.core.packs.compile import builtin_pack, compile_source
from kettou.core.text import Joined, Text
from kettou.store.pack_sources import pack_digest, save_served_pack
from kettou.web.lobby.new_game import custom_pack, served_pack
from kettou.web.request import WebRequest


@dataclass(frozen=True)
class CardSet:
    game: AnyGame
    pack: Pack
    key: str  # a built-in pack's name, or a stored pack's digest

    def __reduce__(self) -> tuple[object, ...]:
        # A compiled pack does not pickle, so its source travels in its place.
        return _from_source, (self.game, self.pack.source, self.key)

    @property
    def decks(self) -> DeckFormat:
        return self.game.deck_format(self.pack)

    @property
    def is_custom(self) -> bool:
        return self.key not in self.game.packs

    @property
    def is_drafted(self) -> bool:
        """Whether its decks are built at the table."""
        return bool(self.decks.draft_moves(tuple(self.decks.group_names)))

    @property
    def edition(self) -> Text | None:
        """What tells it from the game's other card sets, if there are any."""
        settled = self.game.pack_options(self.pack).items()
        names: list[object] = [self.game.options[option].choices[choice].name for option, choice in settled]
        names += [self.pack.name] if self.is_custom else []
        return Joined(names, " · ") if names else None

    def address(self, page: str, part: str = "", **query: str | tuple[str, ...]) -> str:
        pack = {"pack": self.key} if self.is_custom or len(self.game.packs) > 1 else {}
        return _address(f"{page}/{self.game.id}{part}", {**pack, **query})

    def link(self, deck: Deck, name: str) -> str:
        """It holds the whole deck, so it opens on any server and outlives the saved deck."""
        return self.address("/decks/new", deck=self.decks.one_line(deck), name=name)

    def play_link(self, deck: Deck) -> str:
        pack = {"pack": self.key} if self.is_custom else self.game.pack_options(self.pack)
        return _address(f"/new/{self.game.id}", pack | {"deck": form_value(self.decks, deck)})

    def known(self, deck: Deck) -> Deck:
        """The deck without whatever this pack does not have."""
        decks = self.decks
        groups = tuple(group for group in decks.group_names if group in deck.groups)
        order = {card: place for place, card in enumerate(decks.card_names)}
        return Deck(groups, tuple(sorted((card for card in deck.cards if card in order), key=order.__getitem__)))


def form_value(decks: DeckFormat, deck: Deck) -> str:
    """A code names slots, so it says its edition: in another, it would quietly be another deck."""
    return decks.one_line(deck) + decks.edition_line()


def _address(path: str, query: Mapping[str, str | tuple[str, ...]]) -> str:
    given = urlencode({key: value for key, value in query.items() if value}, doseq=True, safe=",*")
    return f"{path}?{given}" if given else path


async def find_set(request: WebRequest, game_id: str, key: str) -> CardSet:
    """With no key, the game's default pack."""
    game = request.games.at(game_id)
    key = key or game.pack_name(game.chosen_options({}))
    pack = None if key in game.packs else await custom_pack(request, game, key)
    return await request.in_thread(_prepared, game, pack, key)


def _prepared(game: AnyGame, pack: Pack | None, key: str) -> CardSet:
    """Compiling a pack and indexing its names are slow the first time, and quick from then on."""
    card_set = CardSet(game, pack or builtin_pack(game, key), key)
    game.deck_format(card_set.pack)
    return card_set


def _from_source(game: AnyGame, source: str, key: str) -> CardSet:
    return CardSet(game, compile_source(game, source), key)


async def served_set(request: WebRequest, game: AnyGame) -> CardSet | None:
    """The pack of `kettou serve --pack` as it is now, stored so that a deck can name it."""
    pack = await custom_pack(request, game, "") if served_pack(request, game) else None
    if pack is None:
        return None
    async with request.services.pack_to_save(request.caller, pack.source) as saved:
        await request.services.database.run(save_served_pack, saved)
    return CardSet(game, pack, saved.digest)


def key_of_game(game: AnyGame, source: str, options: Mapping[str, str]) -> str:
    """The key of the card set that a stored game was played with."""
    name = game.pack_name(game.chosen_options(options))
    return name if builtin_pack(game, name).source == source else pack_digest(source)


async def all_sets(request: WebRequest) -> list[CardSet]:
    sets = []
    for game in request.games:
        sets += [await find_set(request, game.id, name) for name in game.packs]
        sets += [served] if (served := await served_set(request, game)) else []
    return sets
