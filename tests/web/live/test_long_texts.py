"""A long record or pack is stored a slice at a time, and is whole, counted and deleted like any other."""

import asyncio
import json
import time
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import delete, event, func, insert, select

from benchmarks.burdens import illustrated_pack
from kettou.core.json_text import json_text
from kettou.store import games, holdings, long_texts, pruning, schema
from kettou.store.database import Database, StoreError, database_url
from kettou.store.pack_sources import pack_digest, pack_source, save_pack
from kettou.web.http.identity import NOBODY, hashed
from tests.web.live.test_long_games import RECORD
from tests.web.serving import UNLIMITED, Running, eventually
from tests.web.workshop.designer import packs_of, stored

SIZE = len(json_text(RECORD["events"]))


@pytest.fixture(scope="module")
def pack():
    fields = illustrated_pack()
    return {**fields, "cards": dict(list(fields["cards"].items())[:12])}


def execute(server, statement):
    return stored(server, lambda connection: connection.execute(statement).rowcount)


def rows_in(server, table):
    return stored(server, lambda connection: connection.scalar(select(func.count()).select_from(table)))


def upload_pack(server, client, fields):
    client.post("/packs", files={"file": ("pack.yaml", json.dumps(fields))})
    (version,) = packs_of(server, client)
    return version


def letters_by_transaction(server):
    """A list that grows as the server writes."""
    engine, written = server.rooms.services.database.engine, []

    def count(connection, cursor, statement, values, *_):
        connection.info["letters"] = connection.info.get("letters", 0) + len(str(values))

    event.listen(engine, "before_cursor_execute", count)
    event.listen(engine, "commit", lambda connection: written.append(connection.info.pop("letters", 0)))
    return written


def test_no_transaction_stores_much_of_a_record_or_a_pack(database, pack):
    with Running(database) as server:
        client, written = server.client(), letters_by_transaction(server)
        client.ok("POST", "/api/v1/records", **RECORD)
        client.create("endriver", mode="device", pack=upload_pack(server, client, pack).digest)
    assert sum(written) > SIZE + len(json.dumps(pack))
    assert max(written) < 1.2 * long_texts.SLICE


def test_a_long_record_comes_back_whole_is_counted_and_goes_whole(database):
    with Running(database) as server:
        client = server.client()
        game_id = client.ok("POST", "/api/v1/records", **RECORD)["id"]
        assert client.ok("GET", f"/api/v1/games/{game_id}/record")["events"] == RECORD["events"]
        assert stored(server, holdings.size_of_player, hashed(client.token)) > SIZE
        assert stored(server, games.size_of_entries, game_id) > SIZE
        client.delete(f"/api/v1/games/{game_id}")
        assert rows_in(server, schema.slices) == rows_in(server, schema.long_texts) == 0


def test_a_long_pack_is_stored_once_and_lasts_as_long_as_anything_needs_it(database, pack):
    with Running(database) as server:
        client = server.client()
        version = upload_pack(server, client, pack)
        game_id = client.create("endriver", mode="device", pack=version.digest)
        assert rows_in(server, schema.long_texts) == 1
        for action in ("delete", "erase"):
            client.post(f"{version.address}/{action}")
        assert packs_of(server, client) == []
    with Running(database) as server:
        client = server.client(client.token)
        client.act(game_id, "concede")
        cards = client.ok("GET", f"/api/v1/games/{game_id}/record")["pack"]["cards"]
        assert [cards[id]["art"] for id in pack["cards"]] == [card["art"] for card in pack["cards"].values()]
        client.delete(f"/api/v1/games/{game_id}")
        assert rows_in(server, schema.slices) == 0


def test_a_record_that_is_past_the_quota_leaves_nothing(database):
    with Running(database, limits=replace(UNLIMITED, player_bytes=SIZE // 2)) as server:
        assert server.client().post("/api/v1/records", json=RECORD).status_code == 429
        assert rows_in(server, schema.slices) == rows_in(server, schema.games) == 0


def test_a_lost_slice_is_damage_even_if_the_rest_would_pass(database, monkeypatch):
    text = json.dumps({"name": "n" * 30})
    monkeypatch.setattr(long_texts, "SLICE", 10)
    with Running(database) as server:

        async def read_without_a_slice():
            opened = server.rooms.services.database
            async with long_texts.stowed(opened, [text]) as (held,):
                before = await opened.run(long_texts.whole, held)
                await opened.run(lambda connection: connection.execute(delete(schema.slices).filter_by(number=2)))
                return before, await opened.run(long_texts.whole, held)

        before, after = server.call(read_without_a_slice())
    assert before == text
    with pytest.raises(games.BrokenHistory):
        games.parsed([after])


@pytest.mark.parametrize(
    "damage",
    [delete(schema.slices).filter_by(number=1), schema.packs.update().values(source='{"game": ')],
    ids=["a lost slice", "cut short"],
)
def test_a_damaged_pack_says_so_and_is_mended_by_uploading_it_again(database, pack, damage, caplog):
    with Running(database) as server:
        owner = server.client()
        version = upload_pack(server, owner, pack)
        game_id = owner.create("endriver", mode="device", pack=version.digest)
        assert execute(server, damage) == 1
    with Running(database) as server:
        owner = server.client(owner.token)
        paths = [version.address, f"/art/endriver/{version.digest}.css", f"/api/v1/games/{game_id}"]
        assert [owner.get(path).status_code for path in paths] == [409] * 3
        refused = owner.post("/api/v1/games", json={"game": "endriver", "pack": version.digest})
        assert "upload its file again" in refused.json()["error"]["message"]
        assert "its pack cannot be read" in caplog.text
        upload_pack(server, owner, pack)
        assert [owner.get(path).status_code for path in paths] == [200] * 3
        assert rows_in(server, schema.long_texts) == 1


def test_a_pack_that_is_saved_several_times_at_once_is_stored_once(database):
    source = json.dumps({"name": "n" * long_texts.SLICE})
    with Running(database) as server:
        services, all_stowed = server.rooms.services, asyncio.Barrier(4)

        async def save():
            async with services.pack_to_save(NOBODY, source) as pack:
                await all_stowed.wait()
                await services.database.run(save_pack, pack)

        async def save_together():
            await asyncio.gather(*[save() for _ in range(all_stowed.parties)])

        server.call(save_together())
        assert stored(server, pack_source, pack_digest(source)) == source
        assert rows_in(server, schema.long_texts) == 1


def test_what_a_killed_server_was_storing_goes_after_an_hour_and_nothing_else_does(database):
    with Running(database) as server:
        server.client().ok("POST", "/api/v1/records", **RECORD)
        execute(server, schema.long_texts.update().values(begun=0))
        for text_id, seconds_ago in (("abandoned", 3_700), ("under_way", 10)):
            execute(server, insert(schema.long_texts).values(id=text_id, size=1, begun=time.time() - seconds_ago))
    with Running(database) as server:
        eventually(lambda: rows_in(server, schema.long_texts) == 2)
        assert execute(server, delete(schema.long_texts).filter_by(id="abandoned")) == 0
        with pytest.raises(StoreError, match="Try again"):
            stored(server, long_texts.claim, "long text abandoned, of 9 letters", None, None)


def test_pruning_drops_what_a_killed_server_was_storing(database):
    with closing(Database(database_url(str(database)))) as opened:
        opened.call(lambda connection: connection.execute(insert(schema.long_texts).values(id="a", size=1, begun=0)))
        pruning.prune(opened.url, ["games"], days=365, is_trial=False)
        assert opened.call(lambda connection: connection.execute(select(schema.long_texts)).all()) == []
