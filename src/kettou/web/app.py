"""Puts the server together: every module of `routes`, the static files, the guard, and the answer to any error."""

import mimetypes
import os
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib import import_module
from pathlib import Path

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from kettou.core.errors import KettouError, invalid, quoted
from kettou.core.text import msg
from kettou.games import GAME_IDS
from kettou.store.database import Database
from kettou.web import routes
from kettou.web.http.errors import STATUSES, Refusal, as_refusal, described
from kettou.web.http.guard import Guard
from kettou.web.live.rooms import Rooms
from kettou.web.offered import OfferedGames
from kettou.web.render.templating import STATIC
from kettou.web.request import WebRequest
from kettou.web.served_pack import ServedPack
from kettou.web.services import Services
from kettou.web.settings import Settings

# Windows takes these from its registry, where they are often wrong, and a browser then refuses the file.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _OfferedFiles(StaticFiles):
    """The static files, but for the folders of the games that this server does not offer."""

    def __init__(self, offered: OfferedGames) -> None:
        super().__init__(directory=STATIC)
        self._hidden = [STATIC / game_id for game_id in GAME_IDS if game_id not in offered.ids]

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        found, status = super().lookup_path(path)
        is_hidden = status and any(up.samefile(one) for one in self._hidden for up in Path(found).parents)
        return ("", None) if is_hidden else (found, status)


def create_app(settings: Settings, database: Database) -> FastAPI:
    services = Services(settings, database)
    rooms = Rooms(services)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # A game is imported when it is first used, which would stall the loop, and count against the first visitor.
        await run_in_threadpool(list, services.games)
        with closing(services):
            async with rooms.running():
                yield

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    modules = [import_module(f"{routes.__name__}.{module.name}") for module in pkgutil.iter_modules(routes.__path__)]
    app.state.rooms = rooms
    app.state.served_pack = ServedPack(settings.pack) if settings.pack else None
    if app.state.served_pack:
        services.games.named(app.state.served_pack.game.id, "--pack")
    app.state.links = sorted((m.link for m in modules if hasattr(m, "link")), key=lambda link: link.order)
    app.state.routers = [module.router for module in modules if hasattr(module, "router")]
    for router in app.state.routers:
        app.include_router(router)
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", _OfferedFiles(services.games))
    for kind in (KettouError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _handle)
    app.add_exception_handler(405, _handle_wrong_method)
    app.add_middleware(Guard, settings=settings, meters=services.meters, refuse=_refused)
    return app


async def _handle(request: Request, error: Exception) -> Response:
    return _refused(request, error)


async def _handle_wrong_method(request: Request, _: Exception) -> Response:
    allowed = ", ".join(_methods_at(request))
    why = msg(
        "This address does not take {method}. Use one of these: {allowed}", allowed=allowed, method=request.method
    )
    response = _refused(request, Refusal("wrong_method", why))
    response.headers["allow"] = allowed
    return response


def _methods_at(request: Request) -> list[str]:
    """The framework would name only those of the first route with this path. A static file has no route."""
    every_route = (route for router in request.app.state.routers for route in router.routes)
    here = [route for route in every_route if isinstance(route, Route) and route.path_regex.match(request.url.path)]
    return sorted({method for route in here for method in route.methods or ()}) or ["GET", "HEAD"]


def _refused(connection: HTTPConnection, error: Exception) -> Response:
    request = WebRequest(connection)
    refusal = described(_in_our_words(error), request.language)
    status = STATUSES[refusal["code"]]
    if connection.scope["path"].startswith(("/api/", "/healthz")) or "/json" in connection.headers.get("accept", ""):
        return JSONResponse({"error": refusal}, status)
    return request.error_page(status, refusal["message"])


def _in_our_words(error: Exception) -> KettouError:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        why = (
            msg("is missing") if fault["type"] == "missing" else msg("cannot be {value}", value=quoted(fault["input"]))
        )
        return invalid(why, *fault["loc"][1:])
    if isinstance(error.__cause__, Refusal):
        return error.__cause__
    if isinstance(error, HTTPException) and error.status_code == 404:
        return Refusal("not_found", msg("There is no such page"))
    if isinstance(error, HTTPException | ClientDisconnect):
        return Refusal("invalid", msg("That request cannot be read"))
    return as_refusal(error)
