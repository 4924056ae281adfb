"""The matchup page, for a game whose decks are built at the table."""

from typing import Annotated

from fastapi import APIRouter, Form, Query
from starlette.responses import JSONResponse, Response

from kettou.coach.matchup import BOT, bans, build_of, wins_in
from kettou.core.contract.game import Setup
from kettou.core.decks.deck import Deck
from kettou.core.engine.state import Json
from kettou.core.errors import InvalidInput
from kettou.core.match import Match, begin
from kettou.core.text import msg
from kettou.web.analysis.matchups import Matchup
from kettou.web.decks.card_sets import CardSet, all_sets, find_set
from kettou.web.http.errors import Refusal
from kettou.web.live.seating import new_seed
from kettou.web.request import CurrentRequest, WebRequest, see_other

Named = Annotated[tuple[str, ...], Query(max_length=30)]

router = APIRouter(prefix="/matchup")


@router.get("/{game_id}")
async def page(request: CurrentRequest, game_id: str, own: Named = (), theirs: Named = (), pack: str = "") -> Response:
    card_set, matchup, error = await _drafted_set(request, game_id, pack), None, None
    try:
        matchup = Matchup.of(card_set, own, theirs) if own or theirs else None
    except InvalidInput as refusal:
        error = refusal.message(request.language)
    decks = card_set.decks
    return request.page(
        "analysis/matchup.html",
        status_code=400 if error else 200,
        **(await request.in_thread(request.kit, card_set.game, card_set.pack)).context,
        card_set=card_set,
        sets=await all_sets(request),
        chosen={"own": own, "theirs": theirs},
        matchup=matchup,
        error=error,
        threats=matchup and decks.chart(Deck(matchup.theirs, tuple(decks.cards_of(matchup.theirs)))),
        levels=request.services.bots.menu,
    )


@router.get("/{game_id}/figures")
async def figures(
    request: CurrentRequest, game_id: str, own: Named, theirs: Named, pack: str = "", more: bool = False
) -> Response:
    """What the games so far show. With `more`, a few more are played first."""
    matchup = Matchup.of(await _drafted_set(request, game_id, pack), own, theirs)
    if more:
        await matchup.play_more(request)
    left, card_set = len(matchup.to_play()), matchup.card_set
    context = {"matchup": matchup, "played": matchup.played(), "left": left}
    return JSONResponse({"html": await request.in_thread(_figures, request, card_set, context), "left": left})


def _figures(request: WebRequest, card_set: CardSet, context: Json) -> str:
    helpers = {"card_set": card_set, "bot": BOT, "wins_in": wins_in, "build_of": build_of, "bans": bans}
    return request.kit(card_set.game, card_set.pack).draw("matchup.html", context | helpers)


@router.post("/{game_id}/practise")
async def practise(
    request: CurrentRequest, game_id: str, own: Named, theirs: Named, bot: Annotated[str, Form()], pack: str = ""
) -> Response:
    matchup = Matchup.of(await _drafted_set(request, game_id, pack), own, theirs)
    return see_other(f"/games/{await request.start(await request.in_thread(_match, matchup), bot)}")


def _match(matchup: Matchup) -> Match:
    """It starts at the building, or at the bans."""
    game, pack = matchup.card_set.game, matchup.card_set.pack
    options = game.chosen_options(game.pack_options(pack) | ({"draft": "ban"} if matchup.has_bans else {}))
    if not matchup.has_bans:
        return begin(game, Setup(pack, new_seed(), options, (Deck(matchup.own, ()), Deck(matchup.theirs, ()))))
    match = begin(game, Setup(pack, new_seed(), options))
    for move in matchup.card_set.decks.draft_moves(matchup.own + matchup.theirs):
        match.play(move)
    return match


async def _drafted_set(request: WebRequest, game_id: str, pack: str) -> CardSet:
    card_set = await find_set(request, game_id, pack)
    if not card_set.is_drafted:
        raise Refusal("not_found", msg("There is no such page"))
    return card_set
