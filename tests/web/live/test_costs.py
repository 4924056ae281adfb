"""What a move costs the server, by counts, and the limits that keep it so."""

import json
import pickle
import random

import pytest

import kettou
from kettou.core.engine.events import patched
from kettou.core.inside import game_of
from kettou.core.match import Match
from kettou.web.bots import turns
from kettou.web.bots.turns import BotTurn, take_turn
from kettou.web.live import playing
from kettou.web.live.feed import LONG_LOG
from tests.web.live.test_api import DUEL, play_against_the_bot
from tests.web.serving import Running, eventually, next_message


def looping(depth):
    """Each `play spin` moves a crystal there and back, 4 ** depth times."""
    effect = "for each covered: " * depth + "aura -> dust 1, dust -> aura 1; this card goes to hand"
    spin = {"goddess": "yurina", "slot": "N8", "type": "action", "effect": effect}
    own = {"vigor": 2, "aura": 3, "hand": ["spin"], "covered": ["slash", "brandish", "hilt-strike", "overawe"]}
    other = {"covered": ["shoot", "magnum", "backstep", "smoke"]}
    return kettou.from_position(
        {"game": "sakura", "A": own, "B": other}, pack={"base": "shinmaku", "cards": {"spin": spin}}
    )


def refused(client, game_id, *moves):
    fields = {"type": "move", "number": client.game(game_id)["number"], "moves": moves}
    response = client.post(f"/api/v1/games/{game_id}/actions", json=fields)
    return response.status_code, response.json()["error"]


def counted(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments) or original(*arguments))
    return calls


@pytest.fixture
def quiet_server(tmp_path):
    """On the shared one, a bot may still be moving in another test's game."""
    with Running(tmp_path / "kettou.db") as server:
        yield server


def test_a_move_is_played_once_and_only_the_deciding_page_gets_aids(server, monkeypatch):
    match = kettou.from_position(DUEL)
    game_id, clients = server.host(match)
    with clients["A"].socket(game_id, page=True) as own, clients["B"].socket(game_id, page=True) as other:
        number = next_message(own)["number"]
        next_message(other)
        # A move is rightly played again if the game changes meanwhile, as it does when a player's coming is stored.
        eventually(lambda: all(seat.servers for seat in server.live_game(game_id).history.seats))
        played, replayed = counted(monkeypatch, playing, "play_unguarded"), counted(monkeypatch, Match, "play")
        aided = counted(monkeypatch, game_of(match), "aids")
        own.send(json.dumps({"type": "move", "number": number, "move": "focus"}))
        for socket in (own, other):
            assert "table" not in next_message(socket, lambda message: message.get("log"))
    origin = server.live_game(game_id).match._origin  # a bot may still be moving in another test's game
    assert [sum(call[0]._origin is origin for call in calls) for calls in (played, replayed)] == [1, 0]
    assert {seat for _, seat, _ in aided} == {0}
    assert clients["B"].game(game_id)["aids"]["cards"].keys() == {"slash"}


@pytest.mark.parametrize("game", ["sakura", "endriver"])
def test_a_page_can_work_out_each_table_that_the_api_gives(server, game):
    game_id, clients = server.host(kettou.new(game, seed=2))
    dice, table, entries = random.Random(2), None, 0
    for client in clients.values():
        client.act(game_id, "always_ask")
    with clients["B"].socket(game_id, page=True) as page:
        for _ in range(40):
            page.send(json.dumps({"type": "ping"}))
            while (message := next_message(page))["type"] == "game":
                for entry in message["log"] if "table" not in message else []:
                    table = patched(table, entry["changes"])
                table, entries = message.get("table", table), message["log_from"] + len(message["log"])
            views = {seat: client.game(game_id) for seat, client in clients.items()}
            assert (table, entries) == (views["B"]["table"], len(views["B"]["log"]))
            if seats := [seat for seat in views if views[seat]["moves"]]:
                seat = dice.choice(seats)
                clients[seat].move(game_id, dice.choice(views[seat]["moves"]))


def test_a_games_events_are_those_that_its_record_would_have(server):
    client = server.client()
    game_id = client.create("sakura")
    play_against_the_bot(client, game_id)
    live = server.live_game(game_id)
    assert list(live.history.events) == live.match.record()["events"]


def test_a_bots_worker_is_sent_a_game_once(quiet_server, monkeypatch):
    pool, client, jobs = quiet_server.rooms.services.bot_pool, quiet_server.client(), []

    async def run_here(work, *arguments, caller):
        jobs.append((work, *arguments))
        return work(*pickle.loads(pickle.dumps(arguments)))

    monkeypatch.setattr(pool, "begin", lambda *arguments, **_: None)
    monkeypatch.setattr(pool, "run", run_here)
    play_against_the_bot(client, client.create("sakura"), most=25)
    assert len(jobs) > 8
    assert [len(job) for job in jobs] == [2, 3] + [2] * (len(jobs) - 2)


def test_a_worker_asks_for_a_game_that_it_cannot_bring_up_to_date(monkeypatch):
    monkeypatch.setattr(turns, "_kept", {})
    match = kettou.from_position(DUEL)
    turn = BotTurn(("id", 1), 0, (), "easy", 1)
    assert take_turn(turn) is None
    assert take_turn(turn, match.clone())[0] in match.legal_moves()
    assert take_turn(turn._replace(game=("id", 2))) is None  # after a take-back
    assert take_turn(turn._replace(moves_made=1, recent_moves=("play shoot",))) == ["pass"]
    assert take_turn(turn._replace(moves_made=3, recent_moves=("life",))) is None


def test_a_move_with_too_many_events_is_refused_and_nothing_is_stored(server):
    game_id, clients = server.host(looping(4))
    length = server.live_game(game_id).history.length
    status, error = refused(clients["A"], game_id, "play spin")
    assert (status, error["code"]) == (413, "too_large")
    assert "500 events" in error["message"]
    assert server.live_game(game_id).history.length == length
    assert clients["A"].move(game_id, "focus")["table"]["A"]["flare"] == 1


def test_several_moves_stop_before_the_one_that_passes_the_limit(server):
    game_id, clients = server.host(looping(3))
    log = clients["A"].move(game_id, *["play spin"] * 20)["log"]
    assert LONG_LOG < len(log) <= 500
    live = server.live_game(game_id)
    assert live.history.moves == ("play spin",) * 3
    assert list(live.history.events) == live.match.record()["events"]


def test_a_game_at_its_limit_of_events_can_still_be_conceded(server, monkeypatch):
    monkeypatch.setattr(playing, "MAX_GAME_EVENTS", 100)
    game_id, clients = server.host(looping(2))
    clients["A"].move(game_id, *["play spin"] * 20)
    status, error = refused(clients["A"], game_id, "play spin")
    assert (status, error["code"]) == (429, "too_many")
    ended = clients["A"].act(game_id, "concede")
    assert ended["result"] == "B"
    assert 60 < len(ended["log"]) <= 101


def test_an_action_that_changes_nothing_stores_nothing(server):
    game_id, clients = server.host(kettou.from_position(DUEL))
    clients["A"].act(game_id, "always_ask")
    length = server.live_game(game_id).history.length
    for action in ("always_ask", "ask_always", "decline", "chat", "ping", "suggest"):
        clients["A"].act(game_id, action)
    clients["B"].act(game_id, "ask_if_telling")
    assert server.live_game(game_id).history.length == length
    clients["A"].act(game_id, "always_ask", value=False)
    assert server.live_game(game_id).history.length == length + 1
