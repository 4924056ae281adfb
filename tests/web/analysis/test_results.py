"""A player's wins in My games, and the reviews that are kept with their games."""

import csv
import io
import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import kettou
from tests.web.analysis.test_board import words
from tests.web.browser.test_learning import LAST_BLOW
from tests.web.live.test_api import CODE
from tests.web.serving import Running


def rows(client, table):
    return list(csv.reader(io.StringIO(client.get(f"/results/{table}.csv").content.decode("utf-8-sig"))))


def test_wins_are_counted_by_side_opponent_and_first_player_even_from_older_rows(tmp_path):
    with Running(tmp_path / "kettou.db") as server:
        match = kettou.new("endriver", seed=1, first="B", decks={"A": "monsters", "B": "imek"})
        game_id, clients = server.host(match, name="=Mei")
        clients["A"].act(game_id, "concede")
        guest = clients["B"]
        for order in ({"game": "endriver", "deck": "imek"}, {"deck": CODE, "other_deck": CODE}, {"mode": "device"}, {}):
            guest.act(guest.create(**order), "concede")
        counted = rows(guest, "wins")
        with closing(sqlite3.connect(tmp_path / "kettou.db")) as database, database:
            for id, summary in database.execute("SELECT id, summary FROM games").fetchall():
                older = {key: value for key, value in json.loads(summary).items() if key != "sides"}
                database.execute("UPDATE games SET summary = ? WHERE id = ?", (json.dumps(older), id))

        assert rows(guest, "wins") == counted
        assert ["End River: Salute", "Your side", "Imek", "2", "1", "0", "1"] in counted
        assert ["End River: Salute", "Their side", "Monsters", "1", "1", "0", "0"] in counted
        assert ["Sakura Arms · Classic", "Opponent", "Easy bot", "1", "0", "0", "1"] in counted
        *_, first_game = games = rows(guest, "games")
        assert (len(games), first_game[2:7]) == (4, ["Imek", "Monsters", "'=Mei", "You", "Won"])
        assert re.fullmatch(r"20\d\d-\d\d-\d\d \d\d:\d\d", first_game[0])
        assert first_game[7] == f"{server.url}/games/{game_id}/replay"
        assert "Imek 2 50% 9–91" in words(guest.get("/games").text)
        assert len(rows(server.client(), "games")) == 1


def test_a_review_is_worked_out_once_is_kept_in_every_language_and_goes_with_its_game(tmp_path):
    match = kettou.from_position(LAST_BLOW)
    for move in ("end", "pass", "play slash", "pass"):
        match.play(move)
    with Running(tmp_path / "kettou.db") as server:
        client, runs, pool = server.client(), [], server.rooms.services.review_pool
        run = pool.run
        pool.run = lambda *arguments, **options: runs.append(1) or run(*arguments, **options)
        game_id = client.ok("POST", "/api/v1/records", **match.record())["id"]
        address = f"/games/{game_id}/replay/review?seat=A"
        with ThreadPoolExecutor() as threads:
            first, second = threads.map(lambda _: server.client().get(address).text, range(2))
        assert first == second == client.get(address).text
        assert "斬" in client.get(f"{address}&language=ja").json()["html"]
        assert runs == [1]
        assert client.delete(f"/api/v1/games/{game_id}").status_code == 204
        assert client.get(address).status_code == 404
