import json

import pytest

import kettou
from tests.web.serving import Running, eventually

MODULE = "tests.web.bots.own_bots"
FAULTS = {
    "Raising": ("bot raised", "stopped with an error", "ValueError: I hold"),
    "Exiting": ("bot raised", "stopped with an error", "SystemExit"),
    "Sleeping": ("bot hung", "did not answer in time", "more than 2 seconds"),
    "Illegal": ("bot moved illegally", "chose an illegal move", 'It chose "fly"'),
    "Dying": ("bot crashed", "crashed", "Its process died"),
}
BOTS = {name: f"{MODULE}:{name}" for name in FAULTS} | {"<Last>": f"{MODULE}:Last"}


@pytest.fixture(scope="module")
def hosting(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("hosted") / "kettou.db", bots=BOTS, hosted_bot_seconds=2) as server:
        yield server


def game_against(server, bot):
    game_id, clients = server.host(kettou.new("endriver", seed=1, first="B"), bot)
    return game_id, clients["A"]


def test_a_hosted_bot_is_in_the_menu_and_remembers_through_its_game(hosting):
    assert "&lt;Last&gt;" in hosting.client().get("/new/endriver").text
    game_id, client = game_against(hosting, "<Last>")
    while (game := client.next_turn(game_id))["result"] is None:
        client.move(game_id, game["moves"][-1])
    match, chosen = kettou.new("endriver", seed=1, first="B"), []
    for move in client.ok("GET", f"/api/v1/games/{game_id}/record")["moves"]:
        if match.to_act == "B":
            chosen.append(move == match.legal_moves()[0 if len(chosen) < 2 else -1])
        match.play(move)
    assert (game["players"]["B"]["bot"], len(chosen) > 3, all(chosen)) == ("<Last>", True, True)


@pytest.mark.parametrize("name", FAULTS)
def test_a_faulty_bot_loses_its_own_game_and_the_message_says_why(hosting, caplog, name):
    reason, message, logged = FAULTS[name]
    game_id, client = game_against(hosting, name)
    other_id, bystander = game_against(hosting, "<Last>")
    assert bystander.next_turn(other_id)["moves"]
    game = client.next_turn(game_id)
    assert (game["result"], game["reason"]) == ("A", reason)
    assert f"{name} bot {message}" in game["log"][-1]["text"]
    assert logged in caplog.text and logged not in json.dumps(game)


def test_a_visitor_cannot_name_code(hosting):
    answer = hosting.client().post("/api/v1/games", json={"game": "endriver", "bot": f"{MODULE}:Last"})
    assert (answer.status_code, "there is no bot" in answer.json()["error"]["message"]) == (400, True)


def test_a_game_waits_for_a_bot_that_is_no_longer_offered(tmp_path):
    with Running(tmp_path / "kettou.db", bots=BOTS) as server:
        game_id, clients = server.host(kettou.new("endriver", seed=1, first="A"), "<Last>")
        token = clients["A"].token
    with Running(tmp_path / "kettou.db") as server:
        client = server.client(token)
        client.move(game_id, client.game(game_id)["moves"][0])
        assert "no longer offers the bot <Last>" in eventually(lambda: client.game(game_id)["trouble"])["message"]
    with Running(tmp_path / "kettou.db", bots=BOTS) as server:
        assert server.client(token).next_turn(game_id)["moves"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (f"{MODULE}:Last", "must be NAME=module:factory"),
        ("Mine=easy", "must be NAME=module:factory"),
        (f"Hard={MODULE}:Last", 'already a bot called "Hard"'),
        (f"{'x' * 25}={MODULE}:Last", "1 to 24 characters"),
        (f"Mine={MODULE}:unmakeable", "FileNotFoundError: weights.bin"),
    ],
)
def test_a_bad_bot_stops_the_server_from_starting(kettou_command, typed, why):
    done = kettou_command("serve", "--port", 0, "--no-browser", "--bot", typed)
    assert (done.status, why in done.err) == (2, True), done.err


def test_the_terminal_plays_ones_own_bot(kettou_command):
    done = kettou_command("play", "endriver", "--bot", f"{MODULE}:Last", "--first", "B", typed=["pass"] * 3 + ["no"])
    assert (done.status, "To see it again" in done.out) == (0, True), done.err


@pytest.mark.parametrize(("name", "why"), [("Raising", "raised an error"), ("Illegal", 'chose "fly"')])
def test_the_terminal_says_what_a_bot_did_and_keeps_the_game(kettou_command, name, why):
    done = kettou_command(
        "play", "endriver", "--bot", f"Mine={MODULE}:{name}", "--first", "A", "--save", "a.json", typed=["pass"]
    )
    assert (done.status, f"Mine {why}" in done.err, "To play on" in done.out) == (2, True, True), done.err
    assert kettou.load("a.json").record()["moves"] == ["pass"]


def test_the_terminal_says_that_a_bot_is_slow(kettou_command, monkeypatch):
    monkeypatch.setattr("kettou.cli.session.SLOW_SECONDS", 0)
    monkeypatch.setattr(f"{MODULE}.Sleeping.choose", lambda bot, seat: wait_for_the_warning())
    warnings = []
    monkeypatch.setattr("kettou.cli.session.terminal.warn", warnings.append)

    def wait_for_the_warning():
        eventually(lambda: warnings)
        raise KeyboardInterrupt

    done = kettou_command("play", "endriver", "--bot", f"{MODULE}:Sleeping", "--first", "B")
    assert ("has not answered" in str(warnings[0]), "To play on" in done.out) == (True, True)
