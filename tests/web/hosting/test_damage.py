"""A damaged game is marked so, spares the rest, and can be deleted. What is logged of a game has its id."""

import pytest

import kettou
from kettou.web.live.game import LiveGame
from tests.web.hosting.meddling import refusal, sql, statuses
from tests.web.live.test_api import DUEL
from tests.web.serving import Running, eventually

FIRST_MOVE = "game_id = :id AND number = 4"
DAMAGE = {
    "a missing entry": f"DELETE FROM entries WHERE {FIRST_MOVE}",
    "a missing end": "DELETE FROM entries WHERE game_id = :id AND number >= 3",
    "a missing last move": "DELETE FROM entries WHERE game_id = :id AND number = 5",
    "no entries": "DELETE FROM entries WHERE game_id = :id",
    "an entry cut short": f"UPDATE entries SET body = substr(body, 1, 40) WHERE {FIRST_MOVE}",
    "an entry that is a list": f"UPDATE entries SET body = '[]' WHERE {FIRST_MOVE}",
    "an entry that is not text": f"UPDATE entries SET body = CAST(x'fffe00' AS TEXT) WHERE {FIRST_MOVE}",
    "an unknown kind": f"UPDATE entries SET body = replace(body, 'kind', 'mind') WHERE {FIRST_MOVE}",
    "an event with no facts": f"UPDATE entries SET body = replace(body, 'facts', 'pacts') WHERE {FIRST_MOVE}",
    "a missing pack": 'UPDATE entries SET body = replace(body, \'"pack":"\', \'"pack":"0\') WHERE game_id = :id',
}


def two_games(database):
    """Each has had two moves. Returns their ids, and the token of the first one's seat A."""
    with Running(database) as server:
        hosted = [server.host(kettou.from_position(DUEL), listed=True) for _ in range(2)]
        for game_id, clients in hosted:
            clients["A"].move(game_id, "advance")
            clients["A"].move(game_id, "advance")
    return hosted[0][0], hosted[1][0], [client.token for client in hosted[0][1].values()]


def lobby(client):
    return {game["id"] for game in client.ok("GET", "/api/v1/lobby")["games"]}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_marked_and_spares_the_rest_and_can_be_deleted(tmp_path, caplog, damage):
    damaged, sound, tokens = two_games(database := tmp_path / "kettou.db")
    sql(database, DAMAGE[damage], id=damaged)
    with Running(database) as server:
        a, b = map(server.client, tokens)
        assert refusal(a.get(f"/api/v1/games/{damaged}")) == (409, "damaged")
        assert a.refusal(damaged, "move", number=2, move="end")["code"] == "damaged"
        assert "This game is damaged" in a.get(f"/games/{damaged}").text
        assert f"Game {damaged}: It is damaged" in caplog.text
        assert statuses(a) == statuses(b) == {damaged: "damaged"}
        assert lobby(a) == {sound}
        assert a.game(sound)["table"]["distance"] == 2
        assert "Damaged" in a.get("/games").text
        assert a.get("/").is_success
        assert [each.delete(f"/api/v1/games/{damaged}").status_code for each in (a, b)] == [204, 204]
    assert sql(database, "SELECT id FROM games") == [sound]


def test_a_games_row_counts_every_entry(database):
    game_id, _, _ = two_games(database)
    entries = sql(database, "SELECT count(*) FROM entries WHERE game_id = :id", id=game_id)
    assert sql(database, "SELECT length FROM games WHERE id = :id", id=game_id) == entries == [6]


@pytest.mark.parametrize("summary", ["{", "null", '{"game":"sakura"}'])
def test_a_damaged_summary_is_written_again_from_the_entries(database, summary):
    damaged, sound, tokens = two_games(database)
    sql(database, "UPDATE games SET summary = :summary WHERE id = :id", summary=summary, id=damaged)
    with Running(database) as server:
        assert lobby(server.client()) == {damaged, sound}
        assert statuses(server.client(tokens[0])) == {damaged: "running"}


def test_a_game_of_which_nothing_can_be_read_is_still_listed_and_the_host_can_remove_it(database, kettou_command):
    damaged, sound, tokens = two_games(database)
    sql(database, "UPDATE games SET summary = '' WHERE id = :id", id=damaged)
    sql(database, DAMAGE["no entries"], id=damaged)
    with Running(database) as server:
        a = server.client(tokens[0])
        assert all(a.get(path).is_success for path in ("/lobby", "/games", "/"))
        assert (lobby(a), statuses(a)) == ({sound}, {damaged: "damaged"})
    assert "Damaged games: 1" in kettou_command("prune", 0, "--what", "damaged", "--yes", "--db", database).out
    assert sql(database, "SELECT id FROM games") == [sound]


def test_a_game_that_the_host_has_mended_opens_again(tmp_path):
    damaged, _, tokens = two_games(database := tmp_path / "kettou.db")
    sql(database, f"UPDATE entries SET number = 99 WHERE {FIRST_MOVE}", id=damaged)
    with Running(database) as server:
        a = server.client(tokens[0])
        assert refusal(a.get(f"/api/v1/games/{damaged}")) == (409, "damaged")
        sql(database, "UPDATE entries SET number = 4 WHERE number = 99")
        assert a.game(damaged)["table"]["distance"] == 2
        assert statuses(a) == {damaged: "running"}


def test_a_fault_is_logged_with_its_games_id(server, monkeypatch, caplog):
    game_id, clients = server.host(kettou.from_position(DUEL))
    monkeypatch.setattr(LiveGame, "moved", lambda *_, **__: 1 / 0)
    assert clients["A"].refusal(game_id, "move", number=0, move="advance")["code"] == "fault"
    assert f"Game {game_id}: A fault in Kettou" in caplog.text


def test_a_bot_that_cannot_move_is_logged_with_its_games_id(tmp_path, monkeypatch, caplog):
    def refuse(*_, **__):
        raise kettou.KettouError("no worker")

    with Running(tmp_path / "kettou.db") as server:
        monkeypatch.setattr(server.rooms.services.bot_pool, "run", refuse)
        game_id, _ = server.host(kettou.from_position(DUEL), bot="hard", seat="B")
        eventually(lambda: f"Game {game_id}: The server could not" in caplog.text)
