import json
import queue
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.sync.server import serve

import kettou
from examples.gambler import Gambler
from kettou.core.inside import after_moves
from kettou.envs import observe
from kettou.remote import play
from kettou.remote._client import ApiClient, Unreachable
from kettou.web.http.identity import new_secret
from tests.every_game.checks import outward
from tests.every_game.variants import RULE_SETS
from tests.web.serving import PATIENCE, Running


class Scripted:
    """Plays at random, after doing something at each decision."""

    def __init__(self, act=lambda seat: None):
        self.act, self.dice, self.decisions = act, random.Random(1), 0

    def choose(self, seat):
        self.decisions += 1
        self.act(seat)
        return self.dice.choice(seat.legal_moves())


def quickly(url, bot, **options):
    return play(url, bot, **{"pause": 0, "on_seated": lambda link: None, "patience": PATIENCE} | options)


def all_that_is_seen(seat):
    view = seat.view()
    view["log"] = [{**entry, "text": ""} for entry in view["log"]]  # a server's has the players' names
    searched = kettou.bot("hard", seed=1, simulations=4).choose(seat)
    return json.dumps(view), outward(seat.sample(5)), observe(seat)["observation"].tolist(), searched


@pytest.mark.parametrize("variant", RULE_SETS, ids=str)
def test_a_remote_seat_gives_just_what_a_local_one_does(server, variant):
    seen = {}

    def note(seat):
        assert isinstance(seat, kettou.Seat)
        if bot.decisions % 4 == 1:
            seen[seat.view(since=10**6)["number"]] = all_that_is_seen(seat)

    bot = Scripted(note)
    end = quickly(server.url, bot, game=variant.game, opponent="random", **dict(variant.options))
    match = server.live_game(end.url.rpartition("/")[2]).match
    assert (end.seat, end.result, end.reason) == ("A", match.result, match.reason)
    assert seen and seen == {count: all_that_is_seen(after_moves(match, count).seat("A")) for count in seen}


def test_two_remote_bots_meet_by_a_link_and_choose_in_secret_at_once(server):
    links, options = queue.Queue(), {"game": "sakura", "draft": "ban"}
    sampling = [Scripted(lambda seat: seat.sample(1).play(seat.legal_moves()[0])) for _ in range(2)]
    with ThreadPoolExecutor() as threads:
        host = threads.submit(quickly, server.url + "/", sampling[0], name="Host", on_seated=links.put, **options)
        link = links.get(timeout=PATIENCE)
        assert "Host" in server.client().get("/api/v1/lobby").text
        guest = quickly(link, sampling[1])
    assert host.result() == guest._replace(seat="A") and (guest.seat, guest.url) == ("B", link)
    assert guest.reason not in (None, "conceded")


def test_the_gambler_plays_a_person(server):
    person = server.client()
    game_id = person.create("endriver", mode="friend")
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(quickly, f"{server.url}/games/{game_id}?language=ja", Gambler(1, 1), name="Gambler")
        while (game := person.next_turn(game_id))["result"] is None:
            person.move(game_id, game["moves"][-1])
    assert (playing.result().result, game["players"]["B"]["name"]) == (game["result"], "Gambler")


def test_a_request_to_take_a_move_back_is_declined(server):
    game_id, clients = server.host(kettou.new("endriver", seed=1, first="A"))
    clients["A"].move(game_id, "pass")
    assert clients["A"].act(game_id, "take_back")["take_back_asked_by"] == "A"

    def concede(seat):
        assert clients["A"].game(game_id)["take_back_asked_by"] is None
        clients["A"].act(game_id, "concede")
        seat.sample(1)
        pytest.fail("the bot was given a sample of a decision that had passed")

    assert quickly(f"{server.url}/games/{game_id}", Scripted(concede), token=clients["B"].token).result == "B"


def test_it_plays_on_through_a_restart_and_asks_its_bot_once(tmp_path):
    servers, numbers = [Running(tmp_path / "kettou.db")], []

    def restart_later():
        servers.append(Running(tmp_path / "kettou.db", port=servers[0].port))

    def stop_the_server(seat):
        numbers.append(seat.view()["number"])
        if len(numbers) == 2:
            servers[0].__exit__()
            threads.submit(restart_later)

    with ThreadPoolExecutor() as threads:
        end = quickly(servers[0].url, Scripted(stop_the_server), game="endriver", opponent="random")
    with servers[1] as server:
        assert server.live_game(end.url.rpartition("/")[2]).match.result == end.result
    assert len(numbers) > 2 and numbers == sorted(set(numbers))


def test_it_gives_up_on_a_server_that_stays_away(tmp_path):
    server = Running(tmp_path / "kettou.db")
    with pytest.raises(kettou.KettouError, match="No Kettou server answers"):
        quickly(server.url, Scripted(lambda seat: server.__exit__()), game="endriver", opponent="random", patience=0.3)


def test_after_an_illegal_move_the_same_token_takes_up_the_seat(server):
    links, token, wild = [], new_secret(), Scripted()
    wild.choose = lambda seat: "fly"
    with pytest.raises(kettou.IllegalMove, match='"fly" is not a legal move'):
        quickly(server.url, wild, game="endriver", opponent="random", token=token, on_seated=links.append)
    with pytest.raises(kettou.KettouError, match="no free seat"):
        quickly(links[0], Scripted())
    assert quickly(links[0], Scripted(), token=token).result in ("A", "B")


@pytest.mark.parametrize(
    ("path", "options", "why"),
    [
        ("", {}, "game: is needed"),
        ("/lobby", {"game": "sakura"}, "url: must be like"),
        ("/games/absent", {}, "no such game"),
        ("/games/absent", {"rules": "classic"}, "rules: cannot be used"),
        ("", {"game": "sakura", "rule": "classic"}, 'did you mean "rules"'),
        ("", {"game": "sakura", "opponent": Scripted()}, "opponent: must be text"),
        ("", {"game": "sakura", "token": "mine"}, "token: must be"),
    ],
)
def test_a_mistake_is_named(server, path, options, why):
    with pytest.raises(kettou.KettouError, match=why):
        quickly(server.url + path, Scripted(), **options)


def test_a_class_is_not_taken_for_a_bot(server):
    with pytest.raises(kettou.InvalidInput, match=r"such as Scripted\(seed\)"):
        quickly(server.url, Scripted, game="sakura")


@pytest.mark.parametrize("part", ["sample", "pack"])
def test_only_a_seat_at_a_dealt_game_gets_a_sample_or_the_pack(server, part):
    host, guest = server.client(), server.client()
    path = f"/api/v1/games/{host.create('endriver', mode='friend')}"
    assert host.get(f"{path}/{part}").status_code == 403
    guest.ok("POST", f"{path}/join")
    assert [client.get(f"{path}/{part}").status_code for client in (host, guest, server.client())] == [200, 200, 403]


@pytest.mark.parametrize(
    ("table", "hands"),
    [
        ({"game": "sakura", "B": {"goddesses": ["yurina", "himika"]}}, (["slash"], ["shoot"])),
        ({"game": "endriver", "B": {"faction": "imek"}}, (["grey-runner"], ["night-owl"])),
    ],
    ids=["sakura", "endriver"],
)
def test_what_a_seat_is_sent_is_the_same_whatever_the_other_holds(server, table, hands):
    sent = {"A": set(), "B": set()}
    for seed, hand in enumerate(hands):
        position = {**table, "B": {**table["B"], "hand": hand, "deck": [None] * 4}}
        game_id, clients = server.host(kettou.from_position(position, seed=seed))
        for seat, client in clients.items():
            sent[seat].add(tuple(client.get(f"/api/v1/games/{game_id}/{part}").text for part in ("sample", "pack")))
    assert (len(sent["A"]), len(sent["B"])) == (1, 2)


def test_the_token_does_not_follow_a_redirect(server):
    player = server.client()
    elsewhere = f"ws://127.0.0.1:{server.port}/api/v1/games/{player.create()}/socket"

    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = elsewhere
        return response

    with ThreadPoolExecutor() as threads, serve(print, "127.0.0.1", 0, process_request=redirect) as proxy:
        threads.submit(proxy.serve_forever)
        client = ApiClient(f"http://127.0.0.1:{proxy.socket.getsockname()[1]}", player.token)
        with pytest.raises(Unreachable, match="302"):
            next(client.states("any"))
