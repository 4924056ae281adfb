"""The analysis board and its form, as their pages ask for them."""

import json
import re

import pytest

import kettou
from kettou.core.engine.state import OMNISCIENT
from kettou.games import find_game
from kettou.store.pack_sources import save_served_pack, to_save
from tests.coach.test_advice import every_game, moments
from tests.coach.test_board import DUEL, RIVER
from tests.games.sakura.designing import NAGISA
from tests.web.workshop.designer import stored


def post(server, path, **fields):
    return server.client().post(f"/analysis/{path}", json=fields, headers={"accept": "application/json"})


def words(html):
    return " ".join(re.sub("<.*?>", " ", html).split())


@pytest.mark.parametrize(
    ("game", "position", "why"),
    [
        ("sakura", DUEL | {"distance": 10, "A": {**DUEL["A"], "aura": 5}}, "impossible. the game has 32 crystals"),
        ("sakura", DUEL | {"A": {"goddesses": ["yurina", "oboro"], "hand": ["shoot"]}}, "You: Shoot needs Himika"),
        ("sakura", DUEL | {"B": DUEL["B"] | {"hand": [None] * 7}}, "Opponent: 1 normal card too many"),
        ("endriver", RIVER | {"A": {"faction": "imek", "hand": ["white-mane"] * 2}}, "You: a deck may hold 1 copy"),
        ("endriver", RIVER | {"A": {"faction": "imek", "field": ["moon-bear"] * 2}}, "8 stars, and the limit is 7"),
        ("endriver", RIVER | {"B": {"faction": "imek", "passed": True}}, "has passed"),
    ],
)
def test_an_impossible_table_says_why(server, game, position, why):
    assert why in words(post(server, f"{game}/sketch", position=position).json()["verdict"])


@pytest.mark.parametrize("game", ["sakura", "endriver"])
def test_the_blank_table_is_possible_and_a_strange_name_stays_text(server, game):
    drawn = post(server, f"{game}/sketch").json()
    assert words(drawn["verdict"]) == ""
    drawn["position"]["A"]["hand"] = ["<i>x"]
    marked = post(server, f"{game}/sketch", position=drawn["position"]).json()
    assert "&lt;i&gt;x" in marked["form"]
    assert "<i>x" not in marked["form"] + marked["verdict"]


@every_game
def test_any_moment_becomes_a_possible_sketch_that_tells_no_secret(game, options):
    sketching = find_game(game).sketching
    for number, match in enumerate(moments(game, options, seed=5)):
        state = match._state
        if number % 3 == 0 and match.view(None)["table"]["turn"]:
            known = sketching.as_known(state, 0)
            assert sketching.as_known(match.seat("A").sample(number)._state, 0) == known
            for sketch in (known, sketching.as_known(state, OMNISCIENT)):
                again = kettou.from_position(sketching.whole(sketch, state.pack)).position()
                assert (again["A"]["hand"], len(again["B"]["hand"])) == (known["A"]["hand"], len(known["B"]["hand"]))


def test_a_designers_pack_has_its_own_gauge_on_the_form_and_the_board(server):
    pack = to_save(kettou.new("sakura", pack=NAGISA)._state.pack.source)
    stored(server, save_served_pack, pack)
    digest = pack.digest
    own = {"goddesses": ["nagisa", "yurina"], "counters": {"tide": 2}}
    drawn = post(server, f"sakura/sketch?pack={digest}", position=DUEL | {"A": own}).json()
    assert ("Tide − 2 +" in words(drawn["form"]), words(drawn["verdict"])) == (True, "")
    scene = post(server, f"sakura/board/scene?pack={digest}", position=drawn["position"]).json()
    assert scene["stage"]["table"]["A"]["counters"] == scene["sketch"]["A"]["counters"] == {"tide": 2}


def test_variations_stand_in_brackets_and_a_move_that_cannot_be_played_is_kept(server):
    moves = [[0, "play slash"], [1, "life"], [0, "end"], [1, "aura"], [3, "play magnum"], [5, "end"]]
    scene = post(server, "sakura/board/scene", position=DUEL, moves=moves, at=6).json()
    assert words(scene["moves"]).startswith("Start Play Slash ( End the turn")
    assert (scene["at"], scene["moves"].count("disabled"), words(scene["moves"]).count("(")) == (3, 2, 2)


@pytest.mark.parametrize(
    "fields",
    [{"moves": [[1, "end"]]}, {"moves": [[0, "end"]] * 301}, {"position": {"A": 3}}, {"side": "C"}, {"seed": -1}],
    ids=lambda fields: next(iter(fields)),
)
def test_a_damaged_link_is_refused(server, fields):
    assert post(server, "sakura/board/scene", **{"position": DUEL, **fields}).status_code == 400


def test_editing_leaves_unknown_what_the_board_only_guessed(server):
    own = {"goddesses": ["yurina", "himika"], "hand": ["slash"], "deck": ["smoke"]}
    scene = post(
        server, "sakura/board/scene", position=DUEL | {"A": own, "turn": "A"}, moves=[[0, "play slash"]], at=1
    ).json()
    assert [scene["sketch"]["A"][pile] for pile in ("deck", "specials", "discard")] == [["smoke"], [], ["slash"]]
    assert not scene["is_sketch_whole"]


def test_a_replay_opens_with_what_its_viewer_knew_and_a_running_game_not_at_all(server):
    match = kettou.from_position(DUEL | {"B": DUEL["B"] | {"hand": ["slash", "caltrops"]}})
    game_id, clients = server.host(match)
    assert post(server, "sakura/board/scene", replay=game_id, shows_all=True).status_code == 403
    clients["A"].act(game_id, "concede")
    for shows_all, hand in ((True, ["slash", "caltrops"]), (False, [None, None])):
        scene = post(server, "sakura/board/scene", replay=game_id, shows_all=shows_all).json()
        assert scene["stage"]["table"]["B"]["hand"] == scene["sketch"]["B"]["hand"] == hand
    assert post(server, "sakura/board/scene?pack=shinmaku", replay=game_id).status_code == 400


@pytest.mark.parametrize("side", ['{"hand": ["\\ud800"]}', '{"umbrella": NaN}', json.dumps({"plan": ["a"] * 800})])
def test_a_sketch_that_could_not_be_drawn_is_refused(server, side):
    body, headers = f'{{"position": {{"A": {side}}}}}', {"content-type": "application/json"}
    refused = server.client().post("/analysis/sakura/sketch", content=body, headers=headers)
    assert (refused.status_code, bool(re.search("is damaged|too many cards|must be", refused.text))) == (400, True)
