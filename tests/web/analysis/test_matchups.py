"""The matchup page."""

import re

import pytest

from tests.web.analysis.test_board import words

PAIRS = "own=yurina&own=himika&theirs=oboro&theirs=tokoyo"
TRIOS = f"{PAIRS}&own=shinra&theirs=yukihi"


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("kettou.web.analysis.matchups.GAMES_OF_PAIRS", 2)
    monkeypatch.setattr("kettou.web.analysis.matchups.GAMES_AFTER_BANS", 1)


def test_every_card_of_theirs_is_shown_and_the_reactions_apart(server):
    page = server.client().get(f"/matchup/sakura?{PAIRS}").text
    assert len(set(re.findall('data-sheet="card-(.*?)"', page))) == 22
    reactions = page.partition("Their reactions")[2].partition("</table>")[0]
    assert ("Polite Return" in reactions, "Steel Strings" in reactions) == (True, False)


def test_the_figures_come_as_games_are_played_and_name_their_bot(server):
    client = server.client()
    assert client.get(f"/matchup/sakura/figures?{PAIRS}").json()["left"] == 2
    client.get(f"/matchup/sakura/figures?{PAIRS}&more=true")
    kept = server.client().get(f"/matchup/sakura/figures?{PAIRS}").json()
    assert (kept["left"], kept["html"].count('class="usual"')) == (0, 20)
    assert "from 2 games in which the bot planner" in kept["html"]
    trios = client.get(f"/matchup/sakura/figures?{TRIOS}&more=true").json()
    assert re.search("No ban is clearly the best Banning (Oboro|Tokoyo|Yukihi)", words(trios["html"]))
    assert len(re.findall(r"\d+% \d+–\d+", words(trios["html"]))) == 12


@pytest.mark.parametrize(("sides", "kind", "theirs"), [(PAIRS, "take", 2), (TRIOS, "ban", 3)])
def test_practice_starts_with_the_goddesses_settled(server, sides, kind, theirs):
    client = server.client()
    game_id = (
        client.post(f"/matchup/sakura/practise?{sides}", data={"bot": "random"}).headers["location"].split("/")[-1]
    )
    game = client.game(game_id)
    assert (game["decision"]["kind"], len(game["table"]["B"]["goddesses"])) == (kind, theirs)
    assert game["table"]["A"]["goddesses"][:2] == ["yurina", "himika"]


@pytest.mark.parametrize(
    ("path", "status", "why"),
    [
        (f"sakura?{PAIRS}&own=shinra", 400, "Choose two goddesses"),
        ("sakura?own=yurnia", 400, "yurina"),
        ("endriver", 404, "no such page"),
    ],
)
def test_a_matchup_that_cannot_be_is_refused(server, path, status, why):
    page = server.client().get(f"/matchup/{path}")
    assert (page.status_code, why in page.text) == (status, True)
