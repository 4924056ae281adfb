"""Keeps a designer's packs. Every change is a new version, so none is ever lost."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress

from sqlalchemy import Connection

from kettou.core.contract.game import AnyGame
from kettou.core.engine.state import Json
from kettou.core.text import msg
from kettou.store import packs
from kettou.store.database import AlreadyStored
from kettou.store.pack_sources import PackToSave, pack_digest, save_pack
from kettou.store.packs import PackVersion
from kettou.web.decks.card_sets import CardSet
from kettou.web.http.errors import Refusal
from kettou.web.live.seating import require_player
from kettou.web.quotas import Quota
from kettou.web.request import WebRequest
from kettou.web.workshop import revisions
from kettou.web.workshop.revisions import Revision

MAX_PACKS = 50
MAX_VERSIONS = 500
MAX_NUMBER = 2**31 - 1  # of a version, which is all that its column holds
MAX_PACK_NAME = 100
ATTEMPTS = 5


def new_pack_id() -> str:
    return secrets.token_hex(8)


async def own_packs(request: WebRequest) -> list[PackVersion]:
    latest = await request.services.database.run(packs.of_player, request.player)
    return [version for version in latest if version.game in request.games.ids]


async def versions_of(request: WebRequest, pack_id: str, limit: int | None = None) -> list[PackVersion]:
    """The latest first."""
    database = request.services.database
    found = await database.run(packs.history, request.player, pack_id, limit) if pack_id.isalnum() else []
    if not found or found[0].game not in request.games.ids:
        raise Refusal("not_found", msg("You have no such pack. To show one to someone else, send its share link."))
    return found


async def latest_version(request: WebRequest, pack_id: str) -> PackVersion:
    return (await versions_of(request, pack_id, 1))[0]


async def numbered_version(request: WebRequest, pack_id: str, number: int) -> PackVersion | None:
    database = request.services.database
    return await database.run(packs.numbered, request.player, pack_id, number) if pack_id.isalnum() else None


async def own_version(request: WebRequest, card_set: CardSet) -> PackVersion | None:
    return await request.services.database.run(packs.with_digest, request.player, card_set.key)


async def source_of(request: WebRequest, version: PackVersion) -> str:
    source = await request.services.stored_pack(request.caller, version.digest)
    if source is None:
        raise Refusal("not_found", msg("There is no such pack"))
    return source


async def source_unless_damaged(request: WebRequest, version: PackVersion) -> str:
    """For an upload, which is what mends a damaged pack."""
    try:
        return await source_of(request, version)
    except Refusal as refusal:
        if refusal.code != "damaged":
            raise
        return ""


async def start_pack(request: WebRequest, game: AnyGame, first: Revision, pack_id: str = "") -> PackVersion:
    """A form that is sent twice has the same `pack_id`, and makes one pack."""
    require_player(request.caller)
    pack_id = pack_id or new_pack_id()
    with suppress(AlreadyStored):
        return await _store(request, game, pack_id, 1, first)
    return await latest_version(request, pack_id)


async def copy_pack(request: WebRequest, card_set: CardSet, pack_id: str = "") -> PackVersion:
    """Starts a pack of the visitor's own from a built-in one, or from anyone's."""
    taken = {each.name for each in await own_packs(request)}
    name = card_set.pack.name if card_set.is_custom else msg("My pack").render(request.language)
    numbered = (f"{name[: MAX_PACK_NAME - 3]} {number}" for number in range(2, MAX_PACKS + 3))
    name = next(each for each in (name, *numbered) if each not in taken)
    first = await request.in_worker(revisions.renamed, card_set.game, card_set.pack.source, name)
    return await start_pack(request, card_set.game, first, pack_id)


async def keep_upload(request: WebRequest, game: AnyGame, read: Revision, earlier: PackVersion | None) -> PackVersion:
    """A file that has the name of one of the visitor's packs is that pack's next version."""
    namesakes = (each for each in await own_packs(request) if (each.game, each.name) == (game.id, read.name))
    if earlier := earlier or next((each for each in namesakes if not each.is_deleted), None):
        if not await source_unless_damaged(request, earlier):  # so nothing can tell how the file differs from it
            return await _store(request, game, earlier.pack_id, earlier.number + 1, read)
        return (await revise(request, earlier.pack_id, revisions.replaced, read.source))[0]
    return await start_pack(request, game, read)


async def revise(
    request: WebRequest, pack_id: str, change: Callable[..., Revision], *arguments: object
) -> tuple[PackVersion, Revision]:
    """Stores `change(game, latest source, *arguments)` as the next version, unless it changes nothing."""
    for _ in range(ATTEMPTS):
        latest = await latest_version(request, pack_id)
        game, source = request.games.named(latest.game), await source_of(request, latest)
        revised = await request.in_worker(change, game, source, *arguments)
        if revised.source == source:
            return latest, revised
        with suppress(AlreadyStored):  # another tab came first, so the change is made again on top of that one's
            return await _store(request, game, pack_id, latest.number + 1, revised), revised
    raise Refusal("stale", msg("This pack is being changed elsewhere. Try again."))


async def change_cards(request: WebRequest, card_set: CardSet, changes: Mapping[str, Json]) -> PackVersion:
    """Sets these fields of these cards in the visitor's pack that `card_set` is a version of, or else in a copy."""
    version = await own_version(request, card_set)
    # The copy's id follows from the request, so that a second click finds the first one's copy.
    copy_id = pack_digest(request.player + card_set.key)[:16]
    version = version or await copy_pack(request, card_set, pack_id=copy_id)
    return (await revise(request, version.pack_id, revisions.with_cards, changes))[0]


async def _store(request: WebRequest, game: AnyGame, pack_id: str, number: int, revised: Revision) -> PackVersion:
    def write(connection: Connection, pack: PackToSave) -> PackVersion:
        if number == 1 and len(packs.of_player(connection, request.player)) >= MAX_PACKS:
            why = msg("You have {n} packs, which is the limit. Delete one, and erase it.", n=MAX_PACKS)
            raise Refusal("too_many", why)
        if packs.count_versions(connection, pack_id) >= MAX_VERSIONS:
            why = msg("This pack has {n} versions, which is the limit. Erase its older ones.", n=MAX_VERSIONS)
            raise Refusal("too_many", why)
        save_pack(connection, pack)
        version = PackVersion(pack_id, game.id, number, pack.digest, revised.name, revised.summary)
        packs.add(connection, request.player, version)
        Quota(request.caller, request.services.settings.limits).charge(
            connection, packs.HOLDING, version.holding_key, pack.size, pack.digest
        )
        return version

    async with request.services.pack_to_save(request.caller, revised.source) as pack:
        return await request.services.database.run(write, pack)
