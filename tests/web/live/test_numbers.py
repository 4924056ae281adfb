"""A move that is sent again is never made twice, and a take-back leaves time on the clocks."""

import random
from dataclasses import replace

import pytest

import kettou
from kettou.core.inside import state_of
from kettou.web.live import entries, seating
from kettou.web.live.game import LiveGame, dealt_live
from kettou.web.live.history import History
from tests.web.live.test_api import DUEL


@pytest.mark.parametrize("game", ["sakura", "endriver"])
@pytest.mark.parametrize("by_first_release", [False, True])
def test_at_a_shared_device_a_move_sent_again_is_stale(server, monkeypatch, game, by_first_release):
    if by_first_release:
        opened = seating._opened
        monkeypatch.setattr(seating, "_opened", lambda terms: replace(opened(terms), shares_numbers=False))
    client, dice, used = server.client(), random.Random(1), []
    game_id = client.create(game, mode="device")
    view = client.game(game_id)
    while len(used) < 12 and view["moves"]:
        used.append(view["number"])
        move = dice.choice(view["moves"])
        view = client.act(game_id, "move", number=used[-1], move=move)
        if view["moves"]:
            assert client.refusal(game_id, "move", number=used[-1], move=view["moves"][0])["code"] == "stale"
    assert by_first_release or used == sorted(set(used))


@pytest.mark.parametrize(("moved_at", "allowed_at", "left"), [(10, 20, 50), (55, 56, 10), (58, 58, 10)])
def test_a_take_back_removes_an_increment_only_if_the_clock_can_spare_it(moved_at, allowed_at, left):
    live = timed_duel()
    _, live = live.after(live.moved(0, ["play shoot"], chosen=True), moved_at)
    _, live = live.after(live.taken_back(0), allowed_at)
    assert live.history.time_left(0, allowed_at) == left


def test_a_take_back_does_not_run_out_the_clock_of_the_player_who_allows_it():
    live = timed_duel()
    for seat, move, now in [(0, "play shoot", 1), (1, "pass", 2), (1, "life", 59), (0, "end", 60)]:
        _, live = live.after(live.moved(seat, [move], chosen=True), now)
    assert live.history.time_left(1, 80) == 12
    _, live = live.after(live.taken_back(0), 80)
    assert live.history.time_left(1, 80) == 10


@pytest.mark.parametrize("mode", ["friend", "device"])
def test_the_move_that_ended_a_game_is_stale_when_it_is_sent_again(server, mode):
    first, second = server.client(), server.client()
    game_id = first.create("endriver", mode=mode)
    if mode == "friend":
        second.ok("POST", f"/api/v1/games/{game_id}/join")
    players = [first, second] if mode == "friend" else [first]
    for player in players:
        player.act(game_id, "always_ask")
    while deciding := [(player, view) for player in players if (view := player.game(game_id))["moves"]]:
        player, view = deciding[0]
        move = {"number": view["number"], "move": view["moves"][-1]}
        ended = player.act(game_id, "move", **move)
    assert ended["status"] == "finished"
    assert player.refusal(game_id, "move", **move)["code"] == "stale"
    assert player.refusal(game_id, "move", **{**move, "number": ended["number"]})["message"] == "The game is over"


def timed_duel():
    match = kettou.from_position(DUEL)
    history = History("id").after(
        entries.Opened("friend", False, {"seconds": 60, "increment": 30}, counts_increments=True)
    )
    history = history.after(dealt_live(match, "friend"))
    for seat in (0, 1):
        history = history.after(
            entries.Seated(seat, {"player": str(seat), "name": "", "bot": None, "always_ask": True})
        )
    return LiveGame.load(history, state_of(match).pack.source)
