"""A designer's packs are kept, with their versions, until their owner erases them."""

from dataclasses import replace

import pytest

from kettou.store import holdings
from kettou.web.http.identity import hashed
from tests.web.serving import UNLIMITED, Running
from tests.web.workshop.designer import OwnPack, packs_of, png, stored

SHEET = "id,stars\ngrey-runner,{}\n"


def upload(client, name, data, **form):
    return client.post("/packs", files={"file": (name, data)}, data=form)


def test_a_pack_and_its_versions_outlast_the_server(database):
    with Running(database) as server:
        pack = OwnPack(server)
        pack.save({"stars": 2}, id="grey-runner")
        pack.save({"name.en": "Pirate King"})
    with Running(database) as server:
        pack.server, pack.client = server, server.client(pack.client.token)
        assert "My pack" in pack.client.get("/packs").text
        page = " ".join(pack.client.get(f"{pack.address}/versions").text.split())
        assert "Added: Pirate King" in page and "Changed: Grey Runner" in page
        pack.post("restore", number=2)
        fourth, _, second, _ = pack.versions()
        assert (fourth.number, fourth.digest) == (4, second.digest)
        pack.post("erase-older", than=4)
        assert pack.versions() == [fourth]
        assert pack.fields()["cards"]["grey-runner"]["stars"] == 2


def test_an_upload_is_the_next_version_of_its_namesake(server):
    client = server.client()
    for name, stars in (("wolves.csv", 2), ("wolves.csv", 2), ("wolves.csv", 3), ("foxes.csv", 3)):
        assert upload(client, name, SHEET.format(stars)).status_code == 200
    foxes, wolves = packs_of(server, client)
    assert [(each.name, each.number) for each in (foxes, wolves)] == [("foxes", 1), ("wolves", 2)]
    upload(client, "wolves (1).csv", SHEET.format(4), into=wolves.pack_id)
    assert [(each.name, each.number) for each in packs_of(server, client)] == [("wolves", 3), ("foxes", 1)]
    refused = upload(client, "a.yaml", "base: classic\n", into=wolves.pack_id)
    assert (refused.status_code, "this pack is for Sakura Arms" in refused.text) == (400, True)


@pytest.mark.parametrize("form", [".xlsx", ".csv", ".yaml"])
@pytest.mark.parametrize("game", ["endriver", "sakura"])
def test_a_pack_downloads_as_a_sheet_that_reads_back(server, game, form):
    pack = OwnPack(server, game)
    id = pack.save({"name.zh-Hant": "海盜王"})
    pack.save({"name": "海盜/卡包"}, section="settings")
    before = pack.fields()
    file = pack.client.get(f"/packs/file/{game}", params={"pack": pack.versions()[0].digest, "form": form})
    assert file.headers["content-disposition"].endswith(f"''%E6%B5%B7%E7%9B%9C_%E5%8D%A1%E5%8C%85{form}")
    assert upload(pack.client, f"a{form}", file.content, into=pack.id).status_code == 200
    after = pack.fields()
    assert after["cards"][id]["name"] == {"zh-Hant": "海盜王"}
    assert [after.get(key) for key in ("name", "decks")] == [before.get(key) for key in ("name", "decks")]
    assert pack.client.get(pack.address).text.count('class="card-mark') == 1


def test_a_form_that_is_sent_twice_starts_one_pack(server):
    client = server.client()
    for id in ("ab" * 8, "ab" * 8, "cd" * 8):
        client.post("/packs/mine", data={"game": "sakura", "id": id})
    assert [each.name for each in packs_of(server, client)] == ["My pack 2", "My pack"]


def test_a_stranger_can_copy_a_pack_but_not_change_it(server):
    pack = OwnPack(server)
    pack.save({"name.en": "Pirate King"})
    versions, stranger = pack.versions(), server.client()
    answers = [stranger.get(pack.address + page) for page in ("", "/versions", "/edit/cards")]
    form = {"number": 1, "than": 9, "id": "pirate-king"}
    for action in ("delete", "undelete", "erase", "erase-older", "restore", "remove/cards", "try"):
        answers.append(stranger.post(f"{pack.address}/{action}", data=form))
    for action in ("check", "save"):
        draft = {"subject": {"section": "cards"}, "opened": 1, "typed": {"name.en": ["Mine"]}}
        answers.append(stranger.post(f"{pack.address}/{action}", json=draft))
    answers.append(upload(stranger, "a.csv", SHEET.format(2), into=pack.id))
    answers.append(stranger.post("/packs/mine", data={"game": "endriver", "id": pack.id}))
    assert {answer.status_code for answer in answers} == {404}
    assert pack.id not in stranger.get(f"/packs/view/endriver?pack={versions[0].digest}").text
    copy = OwnPack(server, base=versions[0].digest, client=stranger)
    copy.save({"stars": 5}, id="pirate-king")
    assert pack.versions() == versions


def test_a_deleted_pack_can_be_brought_back_until_it_is_erased(server):
    pack = OwnPack(server)
    pack.save({"name.en": "Soon Gone"})
    link = f"/packs/view/endriver?pack={pack.versions()[0].digest}"
    assert pack.post("erase").status_code == 409
    pack.post("delete")
    assert "You have deleted this pack" in pack.client.get(link).text
    pack.post("undelete")
    assert not pack.versions()[0].is_deleted
    pack.post("delete")
    pack.post("erase")
    assert (pack.versions(), pack.client.get(link).status_code) == ([], 404)
    assert stored(server, holdings.size_of_player, hashed(pack.client.token)) == 0


def test_versions_count_toward_the_quota_and_erasing_frees_it(server, tmp_path):
    measured = OwnPack(server)
    size = stored(server, holdings.size_of_player, hashed(measured.client.token))
    with Running(tmp_path / "kettou.db", limits=replace(UNLIMITED, player_bytes=int(2.5 * size))) as small:
        pack = OwnPack(small)
        pack.save({"stars": 2}, id="grey-runner")
        assert "would take you past it" in pack.send("save", {"stars": 3}, id="grey-runner")["error"]["message"]
        assert upload(pack.client, "a.csv", SHEET.format(2)).status_code == 429
        assert len(pack.versions()) == 2
        pack.post("erase-older", than=2)
        pack.save({"stars": 3}, id="grey-runner")


def test_a_sheet_brings_its_images_and_its_next_version_keeps_them(server):
    pack, sheet = OwnPack(server), "id,stars,art\ngrey-runner,{},{}\n"
    files = [("file", ("Wolf.PNG", png())), ("file", ("a.csv", sheet.format(2, "wolf.png")))]
    assert "Choose one" in pack.client.post("/packs", files=files[:1]).text
    pack.client.post("/packs", files=files, data={"into": pack.id})
    art = pack.fields()["cards"]["grey-runner"]["art"]
    upload(pack.client, "My pack.csv", sheet.format(3, "grey-runner.jpg"))
    assert [pack.fields()["cards"]["grey-runner"][key] for key in ("stars", "art")] == [3, art]
