"""A request for a new game, as the form and the API both make it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from kettou.core.contract.game import AnyGame, Setup
from kettou.core.decks.format import DeckReading
from kettou.core.engine.state import SEATS, Pack
from kettou.core.input.schema import Fields
from kettou.core.match import begin
from kettou.core.packs.compile import builtin_pack, compile_source
from kettou.core.text import Text, msg
from kettou.web.http.errors import Refusal
from kettou.web.live import seating
from kettou.web.live.entries import TimeControl
from kettou.web.request import WebRequest
from kettou.web.served_pack import ServedPack


class Clock(Fields):
    seconds: Annotated[int, Field(ge=1, le=86_400)]
    increment: Annotated[int, Field(ge=0, le=3_600)] = 0


class NewGame(Fields):
    game: str
    options: dict[str, str] = Field(default_factory=dict)
    pack: str = ""
    mode: Literal["bot", "friend", "device"] = "bot"
    bot: str = "easy"
    seat: Literal["A", "B"] = "A"
    name: str = ""
    other_name: str = ""
    deck: str = ""
    other_deck: str = ""
    listed: bool = False
    clock: Clock | None = None


@dataclass(frozen=True)
class StartedGame:
    id: str
    deck_notes: list[Text]  # what was skipped or assumed in reading its decks


async def start_game(request: WebRequest, wanted: NewGame) -> StartedGame:
    """Stores the game. The seed is always the server's own."""
    game, seat = request.games.named(wanted.game), SEATS.index(wanted.seat)
    options = game.chosen_options(wanted.options)
    custom = await custom_pack(request, game, wanted.pack)
    texts = (wanted.deck, "" if wanted.mode == "friend" else wanted.other_deck)

    def read() -> tuple[Pack, list[DeckReading | None]]:
        pack = custom or builtin_pack(game, game.pack_name(options))
        decks = game.deck_format(pack)
        return pack, [decks.legal_reading(text) if text.strip() else None for text in texts]

    pack, readings = await request.in_thread(read)
    own, other = (reading.deck if reading else None for reading in readings)
    setup = Setup(pack, seating.new_seed(), options | game.pack_options(pack), (other, own) if seat else (own, other))
    clock = TimeControl(seconds=wanted.clock.seconds, increment=wanted.clock.increment) if wanted.clock else None
    terms = seating.GameTerms(
        wanted.mode, wanted.bot, seat, wanted.name, wanted.other_name, wanted.listed, clock, wanted.pack
    )
    game_id = await seating.start(request.rooms, request.caller, begin(game, setup), terms)
    return StartedGame(game_id, [note for reading in readings if reading for note in reading.notes])


async def custom_pack(request: WebRequest, game: AnyGame, digest: str) -> Pack | None:
    """The stored pack with this digest; or with none, the one that the server was started with."""
    if digest:
        source = await request.services.stored_pack(request.caller, digest)
        if source is None:
            raise Refusal("not_found", msg("There is no such pack"))
        pack: Pack = await request.in_thread(compile_source, game, source)
        await request.in_thread(request.kit, game, pack)  # slow for a large pack, and kept from then on
        return pack
    served = served_pack(request, game)
    return await request.in_thread(served.latest) if served else None


def served_pack(request: WebRequest, game: AnyGame) -> ServedPack | None:
    served: ServedPack | None = request.connection.app.state.served_pack
    return served if served and served.game is game else None
