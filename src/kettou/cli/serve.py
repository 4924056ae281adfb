"""`kettou serve`: the games in a browser."""

import logging
import os
import re
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from kettou.cli.hosted import hosted_bots
from kettou.cli.options import Encoding, Language, encoded
from kettou.cli.terminal import terminal
from kettou.core.errors import invalid
from kettou.core.text import Text, msg
from kettou.web.settings import MEGABYTE, PLAYERS_AN_ADDRESS, Limits, Settings

TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")
DEFAULT_PORTS = {"http": ":80", "https": ":443"}

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="KETTOU_DB",
        help="An SQLite file, or postgresql://USER@HOST/NAME.",
        show_default="kettou.db in your data folder",
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="Where to listen; 0.0.0.0 opens it to your network.")] = Settings.host,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = Settings.port,
    db: DatabaseUrl = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the browser.")] = False,
    pack: Annotated[Path | None, typer.Option(help="Play with this card pack, and follow its edits.")] = None,
    games: Annotated[str, typer.Option(metavar="GAME,…", help="Offer only these games.")] = ",".join(Settings.games),
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=module:factory", help="Offer your own bot in the menu. Give it once for each."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of a proxy or tunnel in front of the server, with no path."),
    ] = None,
    quota: Annotated[
        int,
        typer.Option(min=1, metavar="MB", help="How much one player may store. An address may store five times that."),
    ] = Limits.player_bytes // MEGABYTE,
    encoding: Encoding = None,
    language: Language = "",
) -> None:
    """Serve the games, and open them in the browser."""
    from kettou.web.server import Server

    offered = tuple(games.lower().replace(",", " ").split())
    limits = Limits(player_bytes=quota * MEGABYTE, address_bytes=PLAYERS_AN_ADDRESS * quota * MEGABYTE)
    origin, bots = public_url and _origin(public_url), hosted_bots(bot or [])
    settings = Settings(host.strip("[]"), port, db, origin, encoded(pack, encoding), offered, limits, bots=bots)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    with suppress(KeyboardInterrupt):
        Server(settings, partial(_announce, storage=_storage(db), opens_browser=not no_browser)).serve_until_stopped()


def _origin(url: str) -> str:
    found = re.fullmatch(r"(https?://(?:[a-z0-9._-]+|\[[0-9a-f:]+\])(?::\d{1,5})?)/?", url.strip().lower())
    if not found:
        why = msg("must be an address with http:// or https:// and no path, such as https://kettou.example.org")
        raise invalid(why, "--public-url")
    return found[1].removesuffix(DEFAULT_PORTS[found[1].partition(":")[0]])  # as a browser writes it in Origin


def _storage(db: str | None) -> Text | None:
    """Asked before the server starts, so that a mistyped path is seen to have made a new database."""
    from kettou.store.database import database_url

    url = database_url(db)
    if url.get_backend_name() != "sqlite":
        return None
    path = Path(str(url.database)).absolute()
    if os.path.exists(path):  # noqa: PTH110 - a path that cannot be looked at is for the server to refuse
        return msg("Games are kept in {path}", path=path)
    return msg("Games will be kept in a new database, {path}", path=path)


def _announce(settings: Settings, storage: Text | None, opens_browser: bool) -> None:
    from kettou.web.http.addresses import is_every_interface, outside_url, url_of

    here = url_of("127.0.0.1" if is_every_interface(settings.host) else settings.host, settings.port)
    terminal.say(msg("Kettou is at {url}", url=here), "bold")
    if (outside := outside_url(settings)) not in (None, here):
        terminal.say(msg("Friends can reach it at {url}", url=outside))
    if storage:
        terminal.say(storage)
    terminal.say(msg("Ctrl-C stops it. Every game is saved."))
    if opens_browser:
        threading.Thread(target=_open_browser, args=[here], daemon=True).start()


def _open_browser(url: str) -> None:
    with suppress(webbrowser.Error):
        # A browser that runs in the terminal would take it over.
        if getattr(webbrowser.get(), "name", "") not in TEXT_BROWSERS:
            webbrowser.open(url)
