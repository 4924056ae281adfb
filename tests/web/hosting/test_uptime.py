"""Clocks, claims and takeover go by uptime, whatever the system's clock does."""

import time
from types import SimpleNamespace

import pytest

import kettou
from kettou.store import uptime
from tests.web.hosting.meddling import QUICK, sql
from tests.web.live.test_api import DUEL
from tests.web.serving import Running, eventually, next_message

DAY = 86_400


@pytest.fixture
def set_clock(monkeypatch):
    def shift(seconds):
        monkeypatch.setattr(
            uptime, "time", SimpleNamespace(time=lambda: time.time() + seconds, monotonic=time.monotonic)
        )

    return shift


@pytest.mark.parametrize("shift", [-DAY, DAY])
def test_clocks_and_claims_run_on_when_the_systems_clock_is_set(database, set_clock, shift):
    with Running(database, claim_seconds=0.5, **QUICK) as server:
        slow, quick = ({"seconds": seconds, "increment": 0} for seconds in (600, 1))
        (long, players), (short, others) = (
            server.host(kettou.from_position(DUEL), clock=clock) for clock in (slow, quick)
        )
        set_clock(shift)
        eventually(lambda: others["B"].game(short)["reason"] == "clock")
        eventually(lambda: players["B"].game(long)["claim_in"] == 0)
        before = players["A"].game(long)["clocks"]["A"]
        assert 500 < before < 600
    set_clock(2 * shift)
    with Running(database, **QUICK) as server:
        eventually(lambda: 500 < server.client().game(long)["clocks"]["A"] < before - 0.3)


def test_a_dead_server_is_noticed_when_the_clock_was_set_back(cluster, set_clock):
    with Running(database := cluster.new_database(), **QUICK) as heir:
        with Running(database, **QUICK) as doomed:
            dead, seen_by_heir = doomed.rooms.services.uptime.server, heir.rooms.services.uptime
            eventually(lambda: seen_by_heir.died_at(dead) is None)
        set_clock(-DAY)
        eventually(lambda: seen_by_heir.died_at(dead))


def test_a_player_of_a_killed_server_stays_away_once_it_is_forgotten(database):
    with Running(database, **QUICK) as server:
        game_id, clients = server.host(kettou.from_position(DUEL))
        with clients["A"].socket(game_id) as socket:
            next_message(socket, lambda game: game["players"]["A"]["connected"])
    sql(database, "DELETE FROM entries WHERE number > 4")  # a killed server never notes that they left
    sql(database, "UPDATE games SET length = 5")
    sql(database, "INSERT INTO servers VALUES ('later', 0, :uptime)", uptime=2.0 * uptime.FORGET_AFTER_SECONDS)
    with Running(database, **QUICK) as server:
        assert len(sql(database, "SELECT id FROM servers")) == 2
        b = server.client(clients["B"].token)
        assert b.game(game_id)["players"]["A"]["connected"] is False
        assert b.act(game_id, "claim")["result"] == "B"
