"""Between friends: no delay gives a card away, no request is granted by mistake, and nobody can stall or gain time."""

import pytest

import kettou
from tests.web.live.test_api import DUEL
from tests.web.serving import Running, eventually, next_message

# For all that A knows, B holds one of Tokoyo's reactions.
MAY_REACT = {**DUEL, "B": {"goddesses": ["yurina", "tokoyo"], "hand": ["slash"]}}
CLOCK = {"seconds": 600, "increment": 100}


def hosted(server, position=MAY_REACT, **terms):
    game_id, clients = server.host(kettou.from_position(position), **terms)
    return game_id, clients["A"], clients["B"]


def test_a_player_who_might_hold_a_reaction_is_asked_and_looks_the_same_without_one(server):
    seen = []
    for card in ("slash", "song-and-dance"):
        game_id, a, b = hosted(server, {**MAY_REACT, "B": {**MAY_REACT["B"], "hand": [card]}})
        a.move(game_id, "play shoot")
        assert server.live_game(game_id).forced_move(1) is None
        assert "pass" in b.game(game_id)["moves"]
        b.move(game_id, "pass")
        seen.append({**a.game(game_id), "id": None, "claim_in": None})
    assert seen[0] == seen[1]


def test_a_pass_is_made_for_a_player_who_plainly_has_no_reaction(server):
    game_id, a, b = hosted(server, {**DUEL, "B": {"goddesses": ["yurina"], "hand": ["slash"]}})
    a.move(game_id, "play shoot")
    assert eventually(lambda: b.game(game_id)["moves"]) == ["aura", "life"]


def test_the_wait_to_claim_restarts_whether_or_not_a_pass_was_chosen(server):
    game_id, a, b = hosted(server)
    b.act(game_id, "always_ask", value=False)
    before = server.live_game(game_id).history.seats[1].seen
    a.move(game_id, "play shoot")
    eventually(lambda: b.game(game_id)["moves"])
    assert server.live_game(game_id).history.seats[1].seen > before


def test_asking_for_ones_own_take_back_never_grants_the_others(server):
    game_id, a, b = hosted(server)
    a.move(game_id, "advance")
    assert b.refusal(game_id, "allow_take_back")["message"] == "That request no longer stands"
    a.act(game_id, "ask_take_back")
    assert b.refusal(game_id, "ask_take_back")["message"] == "Allow or decline the other's request first."
    assert b.game(game_id)["table"]["distance"] == 3
    assert b.act(game_id, "allow_take_back")["table"]["distance"] == 4


@pytest.mark.parametrize(
    ("answer", "announced"),
    [
        ({"type": "allow_take_back"}, "Opponent allowed the take-back."),
        ({"type": "decline"}, "Opponent declined the take-back."),
        ({"type": "move", "move": "pass", "number": 0}, "Play went on, so the move was not taken back."),
    ],
)
def test_what_became_of_a_take_back_is_announced(server, answer, announced):
    game_id, a, b = hosted(server)
    a.move(game_id, "play shoot")
    a.act(game_id, "ask_take_back")
    b.act(game_id, **answer)
    with a.socket(game_id, page=True) as socket:
        assert announced in next_message(socket)["parts"]["banner"]


def test_a_secret_choice_earns_each_player_one_increment(server):
    game_id, clients = server.host(kettou.new("sakura", seed=1), clock=CLOCK)
    for _ in range(3):
        clients["A"].move(game_id, "pick yurina", "pick himika")
        assert clients["A"].act(game_id, "take_back")["clocks"]["A"] <= 600
    clients["A"].move(game_id, "pick yurina", "pick himika")
    clocks = clients["B"].move(game_id, "pick oboro", "pick shinra")["clocks"]
    assert all(600 < left <= 700 for left in clocks.values())


def test_a_move_taken_back_gives_up_its_increment(server):
    game_id, a, b = hosted(server, clock=CLOCK)
    assert a.move(game_id, "play shoot")["clocks"]["A"] > 600
    a.act(game_id, "take_back")
    assert all(500 < left <= 600 for left in b.act(game_id, "take_back")["clocks"].values())


def test_a_game_in_which_both_flags_fall_is_cancelled(server):
    game_id, clients = server.host(kettou.new("sakura", seed=1), clock={"seconds": 0.2, "increment": 0})
    eventually(lambda: clients["A"].game(game_id)["status"] != "running")
    assert [clients["A"].game(game_id)[key] for key in ("status", "result")] == ["cancelled", None]


def test_a_countdown_cannot_start_before_the_stated_time(server):
    game_id, _, b = hosted(server)
    assert not b.game(game_id)["can_start_countdown"]
    assert "after waiting for 180 s" in b.refusal(game_id, "countdown")["message"]


def test_a_countdown_is_the_waiting_players_and_a_move_ends_it(tmp_path):
    with Running(tmp_path / "kettou.db", stall_seconds=0) as server:
        game_id, a, b = hosted(server)
        assert a.refusal(game_id, "countdown")["code"] == "illegal"
        assert 0 < b.act(game_id, "countdown")["countdown"] <= 60
        assert a.move(game_id, "advance")["countdown"] is None
        timed, _, b = hosted(server, clock=CLOCK)
        assert b.refusal(timed, "countdown")["code"] == "illegal"


def test_choosing_again_does_not_stop_a_countdown(tmp_path):
    with Running(tmp_path / "kettou.db", stall_seconds=0) as server:
        game_id, clients = server.host(kettou.new("sakura", seed=1))
        clients["B"].move(game_id, "pick oboro", "pick shinra")
        clients["B"].act(game_id, "countdown")
        clients["A"].move(game_id, "pick yurina")
        assert clients["A"].act(game_id, "take_back")["countdown"] is not None


def test_a_countdown_that_runs_out_loses_the_game(tmp_path):
    with Running(tmp_path / "kettou.db", stall_seconds=0, countdown_seconds=0.1) as server:
        game_id, _, b = hosted(server)
        b.act(game_id, "countdown")
        assert eventually(lambda: b.game(game_id)["result"]) == "B"
        assert b.game(game_id)["log"][-1]["text"] == "You win. Opponent ran out of time."


def test_a_second_countdown_is_shown_against_the_player_whom_it_runs_for(tmp_path):
    with Running(tmp_path / "kettou.db", stall_seconds=0) as server:
        game_id, a, b = hosted(server)
        with b.socket(game_id, page=True) as socket:

            def countdown(is_asked):
                def is_shown(scene):
                    return "countdown ends" in scene["parts"].get("banner", "") and bool(scene["moves"]) == is_asked

                return next_message(socket, is_shown)["parts"]["banner"]

            b.act(game_id, "countdown")
            assert "Opponent must move" in countdown(is_asked=False)
            a.move(game_id, "play shoot")
            a.act(game_id, "countdown")
            assert "Make your move" in countdown(is_asked=True)


def test_no_countdown_is_offered_in_a_game_that_cannot_go_on(tmp_path):
    with Running(tmp_path / "kettou.db", stall_seconds=0) as server:
        game_id, _, b = hosted(server)
        assert b.game(game_id)["can_start_countdown"]
        room = server.call(server.rooms.open(game_id))
        room.live.playable = None
        assert not b.game(game_id)["can_start_countdown"]


def test_a_rematch_after_playing_from_here_is_a_whole_game_with_no_hand_known(server):
    match, bot = kettou.new("endriver", seed=1), kettou.bot("easy", seed=1)
    for _ in range(6):
        match.play(bot.choose(match.seat(match.to_act)))
    client = server.client()
    game_id = client.ok("POST", "/api/v1/records", **match.record())["id"]
    for moves in (6, 0):  # the second is a branch of a branch
        branch = client.post(f"/games/{game_id}/replay/branch", data={"moves": moves})
        game_id = branch.headers["location"].split("/")[-1]
        client.act(game_id, "concede")
        assert server.live_game(game_id).record()["position"]
        again = server.live_game(client.act(game_id, "rematch")["rematch"]).record()
        assert (again["position"], again["decks"]) == (None, match.record()["decks"])
