"""A player's wins, counted from their finished games against a bot or a friend, for a page and as CSV."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from kettou.bots.naming import bot_name
from kettou.core.engine.state import SEATS
from kettou.core.errors import KettouError
from kettou.core.packs.compile import builtin_pack
from kettou.core.packs.sheets.writing import inert
from kettou.core.text import Joined, Text, msg, msg_in, render
from kettou.games import find_game
from kettou.lab.intervals import Estimate, Tally
from kettou.store import listings
from kettou.store.listings import ListedGame
from kettou.web.decks.card_sets import CardSet
from kettou.web.live.opening import open_stored
from kettou.web.logs import about_game
from kettou.web.request import WebRequest

MOST_GAMES = 5_000
MOST_READ_FOR_A_PAGE = 100
ASPECTS = {
    "own": msg("Your side"),
    "theirs": msg("Their side"),
    "opponent": msg("Opponent"),
    "first": msg("Who went first"),
}
OUTCOMES = {"won": msg_in("result", "Won"), "drawn": msg_in("result", "Drawn"), "lost": msg_in("result", "Lost")}


@dataclass(frozen=True)
class CountedGame:
    id: str
    ended: float
    title: str  # the game, with its edition
    aspects: dict[str, str]
    outcome: str


@dataclass(frozen=True)
class Standing:
    name: str
    outcomes: Counter[str]

    @property
    def share(self) -> Estimate:
        return Tally(self.outcomes.total(), self.outcomes["won"] + self.outcomes["drawn"] / 2).share()


Standings = dict[str, dict[str, list[Standing]]]  # by title, and then by aspect


async def counted_games(request: WebRequest, most_read: int = MOST_READ_FOR_A_PAGE) -> tuple[list[CountedGame], int]:
    """The latest first, and how many are still to be read. An older row gets its sides when it is opened."""
    found = await _finished(request)
    if unread := [listing for listing in found if "sides" not in listing.summary][:most_read]:
        for listing in unread:
            with about_game(listing.id), suppress(KettouError):
                await open_stored(request.services, listing.id, request.caller)
        found = await _finished(request)
    told = [listing for listing in found if listing.summary.get("sides")]
    games = await request.in_thread(lambda: [_counted(each, request.player, request.language) for each in told])
    return games, sum("sides" not in listing.summary for listing in found)


async def _finished(request: WebRequest) -> list[ListedGame]:
    found = await request.services.read(
        request.caller, listings.of_player, request.games.ids, request.player, MOST_GAMES
    )
    return [each for each in found if each.summary.get("ending") and each.summary["mode"] in ("bot", "friend")]


def _counted(listing: ListedGame, player: str, language: str) -> CountedGame:
    summary, seat = listing.summary, listing.players.index(player)
    game, sides, result = find_game(summary["game"]), summary["sides"], summary["ending"]["result"]
    bot, name = summary["bots"][1 - seat], summary["names"][1 - seat]
    card_set = CardSet(game, builtin_pack(game, key := game.pack_name(game.chosen_options(summary["options"]))), key)
    names = card_set.decks.group_names
    own, theirs = (Joined([names.get(id, id) for id in sides["line_ups"][each]], " + ") for each in (seat, 1 - seat))
    title = [game.title, card_set.edition, sides["is_custom"] and msg("A pack of your own")]
    aspects: dict[str, Text] = {
        "own": own,
        "theirs": theirs,
        "opponent": bot_name(bot) if bot else Joined([name]) if name else msg("A friend"),
        "first": msg("You") if sides["first"] == SEATS[seat] else msg("Opponent"),
    }
    return CountedGame(
        listing.id,
        listing.updated,
        Joined(filter(None, title), " · ").render(language),
        {aspect: value.render(language) for aspect, value in aspects.items()},
        "drawn" if result == "draw" else "won" if result == SEATS[seat] else "lost",
    )


def standings(games: list[CountedGame]) -> Standings:
    """Within each aspect, the most played first."""
    counts: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for game in games:
        for aspect, name in game.aspects.items():
            counts[game.title, aspect, name][game.outcome] += 1
    found: Standings = {game.title: {aspect: [] for aspect in ASPECTS} for game in games}
    for (title, aspect, name), outcomes in sorted(counts.items(), key=lambda row: -row[1].total()):
        found[title][aspect].append(Standing(name, outcomes))
    return found


def wins_as_csv(games: list[CountedGame], language: str) -> bytes:
    rows = (
        [title, ASPECTS[aspect], inert(row.name), row.outcomes.total(), *map(row.outcomes.__getitem__, OUTCOMES)]
        for title, aspects in standings(games).items()
        for aspect, table in aspects.items()
        for row in table
    )
    return _csv([[msg("Game"), msg("Counted by"), msg("Name"), msg("Games"), *OUTCOMES.values()], *rows], language)


def games_as_csv(games: list[CountedGame], language: str, site: str) -> bytes:
    rows = (
        [
            f"{datetime.fromtimestamp(game.ended, UTC):%Y-%m-%d %H:%M}",
            game.title,
            *map(inert, game.aspects.values()),
            OUTCOMES[game.outcome],
            f"{site}/games/{game.id}/replay",
        ]
        for game in games
    )
    return _csv([[msg("Time (UTC)"), msg("Game"), *ASPECTS.values(), msg("Result"), msg("Replay")], *rows], language)


def _csv(rows: Iterable[Iterable[object]], language: str) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([render(cell, language) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
