"""The new-game form."""

from collections.abc import Mapping

from fastapi import APIRouter, Request
from starlette.datastructures import ImmutableMultiDict
from starlette.responses import Response

from kettou.core.contract.game import AnyGame
from kettou.core.errors import InvalidInput, KettouError
from kettou.core.input.schema import checked
from kettou.core.packs.compile import builtin_pack
from kettou.web.decks.brought import BroughtDecks, read_brought
from kettou.web.decks.deck_field import DeckField
from kettou.web.decks.saved import offered_decks
from kettou.web.http.errors import STATUSES, code_of
from kettou.web.lobby.new_game import NewGame, custom_pack, served_pack, start_game
from kettou.web.render.templating import static_file
from kettou.web.request import CurrentRequest, WebRequest, see_other
from kettou.web.settings import MAX_NAME_LENGTH

DECK_FIELDS = ("deck", "other_deck")
CLOCKS = ((300, 5), (600, 10), (1200, 15))  # seconds, and the increment

Given = ImmutableMultiDict[str, str]

router = APIRouter()


@router.get("/new/{game_id}")
async def form(request: CurrentRequest, game_id: str, http: Request) -> Response:
    game, given = request.games.at(game_id), http.query_params
    try:
        return await _form(request, game, given, await _brought(request, game, given))
    except InvalidInput as error:
        return await _form(request, game, given, error=error)


@router.post("/new/{game_id}")
async def create(request: CurrentRequest, game_id: str, http: Request) -> Response:
    game = request.games.at(game_id)
    given = Given([(key, value) for key, value in (await http.form()).multi_items() if isinstance(value, str)])
    seconds, _, increment = given.get("clock", "").partition("+")
    fields = {key: value for key, value in given.items() if key in NewGame.model_fields} | {
        "game": game.id,
        "clock": {"seconds": seconds, "increment": increment or 0} if seconds else None,
    }
    try:
        brought, options = await _brought(request, game, given), _options(game, given)
        changes_edition = any(options.get(key, value) != value for key, value in brought.options.items())
        if changes_edition or not brought.were_seen(given.get("receipt", "")):
            return await _form(request, game, given, brought, asks_again=True)
        options = game.chosen_options(options | brought.options)
        custom = await custom_pack(request, game, given.get("pack", ""))
        decks = await request.in_thread(lambda: game.deck_format(custom or builtin_pack(game, game.pack_name(options))))
        untyped = {side.name: side.untyped(decks) for side in _sides(given)}
        wanted = checked(NewGame, fields | untyped | brought.values | {"options": options})
        started = await start_game(request, wanted)
        return see_other(f"/games/{started.id}")
    except KettouError as error:
        return await _form(request, game, given, error=error)


def _sides(given: Given) -> list[DeckField]:
    """A friend brings their own deck."""
    return [DeckField.of(given, field) for field in (["deck"] if given.get("mode") == "friend" else DECK_FIELDS)]


async def _brought(request: WebRequest, game: AnyGame, given: Given) -> BroughtDecks:
    texts = {side.name: side.typed for side in _sides(given)}
    custom = await custom_pack(request, game, given.get("pack", ""))
    return await read_brought(request, game, texts, custom, game.chosen_options(_options(game, given)))


async def _form(
    request: WebRequest,
    game: AnyGame,
    given: Given,
    brought: BroughtDecks | None = None,
    *,
    asks_again: bool = False,
    error: KettouError | None = None,
) -> Response:
    options = game.chosen_options({**_options(game, given), **(brought.options if brought else {})})
    custom, served = await custom_pack(request, game, given.get("pack", "")), served_pack(request, game)
    kit = await request.in_thread(lambda: request.kit(game, custom or builtin_pack(game, game.pack_name(options))))
    settled = game.pack_options(custom) if custom else {}
    saved = await offered_decks(request, game, custom)
    decks = {
        field: await request.in_thread(kit.draw, "new.html", DeckField.of(given, field).context | {"saved": saved})
        for field in DECK_FIELDS
    }
    return request.page(
        "pages/new.html",
        status_code=STATUSES[code_of(error)] if error else 200,
        **kit.context,
        given=given,
        options={key: value for key, value in options.items() if key not in settled},
        decks=decks,
        brought=brought,
        asks_again=asks_again,
        cover=static_file(game, "cover.svg"),
        is_custom=custom is not None,
        pack_fault=served and served.fault and served.fault.message(request.language),
        error=error and error.message(request.language),
        levels=request.services.bots.menu,
        clocks=CLOCKS,
        settings=request.services.settings,
        max_name_length=MAX_NAME_LENGTH,
    )


def _options(game: AnyGame, given: Mapping[str, str]) -> dict[str, str]:
    return {key: given[key] for key in game.options if key in given}
