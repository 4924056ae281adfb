"""Runs the page's studies. One goes on without its page, and keeps its progress and its report in the database."""

import asyncio
import time
from contextlib import suppress

from sqlalchemy import Connection

from kettou.core.engine.state import Json
from kettou.core.errors import KettouError
from kettou.core.packs.art import without_art
from kettou.lab.setup import BatchSetup
from kettou.lab.study.timed import timed_study
from kettou.locale import LANGUAGES
from kettou.store import studies
from kettou.store.database import AlreadyStored
from kettou.store.pack_sources import pack_digest
from kettou.store.studies import StoredStudy, StudyState
from kettou.web.decks.card_sets import CardSet
from kettou.web.http.errors import as_refusal, described, logger
from kettou.web.http.identity import Caller
from kettou.web.live.seating import require_player
from kettou.web.request import WebRequest
from kettou.web.services import Services

SIZES = (500, 1000, 2000)
MOST_GAMES = 5000
MOST_SECONDS = 780  # short of the worker's cap, so that a slow study still gives its report
BEAT_SECONDS = 2
USUAL_BYTES = 40_000  # what a study counts as until its report is written


async def start(request: WebRequest, card_set: CardSet, size: int) -> StoredStudy:
    """A study repeats exactly, so to ask for one again, as a double click does, finds the first."""
    require_player(request.caller)
    game, pack, services, now = card_set.game, card_set.pack, request.services, time.time()
    id = pack_digest(f"{request.player} {game.id} {card_set.key} {size}")[:16]
    earlier = await services.database.run(studies.find, id)
    if earlier and (earlier.is_running or earlier.state == "done"):
        return earlier
    services.meters.new_games.spend(request.caller.address)
    study = StoredStudy(id, request.player, game.id, card_set.key, pack.name, size, now, now)
    options = tuple(game.chosen_options(game.pack_options(pack)).items())
    setup = BatchSetup(game.id, await request.in_thread(without_art, pack.source), options)

    def write(connection: Connection) -> None:
        studies.add(connection, study)
        request.quota.charge(connection, studies.HOLDING, id, USUAL_BYTES, card_set.key if card_set.is_custom else None)

    with suppress(AlreadyStored):
        await services.database.run(write)
        task = asyncio.create_task(_see_through(services, request.caller, study, setup))
        services.studies.add(task)
        task.add_done_callback(services.studies.discard)
    return study


async def _see_through(services: Services, caller: Caller, study: StoredStudy, setup: BatchSetup) -> None:
    progress = 0.0

    def note(share: float) -> None:
        nonlocal progress
        progress = share

    arguments = (setup, study.games, MOST_SECONDS, f"{study.address}/apply")
    job = asyncio.create_task(services.study_pool.run(timed_study, *arguments, caller=caller, on_progress=note))
    try:
        while not (await asyncio.wait([job], timeout=BEAT_SECONDS))[0]:
            with suppress(KettouError):  # the database may be back by the next beat
                if not await services.database.run(studies.note_progress, study, progress):
                    return
        await services.database.run(studies.finish, study, *_ending(job))
    except KettouError as error:
        logger.warning("A study could not be stored: %s", error)
    finally:
        job.cancel()


def _ending(job: asyncio.Task[Json]) -> tuple[StudyState, Json]:
    try:
        return "done", job.result()
    except Exception as error:
        refusal = as_refusal(error)
        return "failed", {"reasons": {language: described(refusal, language)["message"] for language in LANGUAGES}}
