"""The new-game form and the join page show a typed deck as it was read, before any game starts with it."""

import re

from tests.web.live.test_api import CODE


def receipt(page):
    assert page.status_code == 200
    return re.search('name="receipt" value="(.*?)"', page.text)[1]


def preview(page):
    return re.search('<section class="deck-preview".*?</section>', page.text, re.DOTALL)[0]


def test_a_bare_code_is_shown_with_its_edition_before_the_game_starts(server):
    client, form = server.client(), {"mode": "bot", "rules": "classic", "deck": CODE}
    page = client.post("/new/sakura", data=form)
    assert "Shinmaku" in preview(page) and "Slash" in preview(page)
    assert 'value="shinmaku" checked' in page.text
    form["receipt"] = receipt(page)
    assert client.post("/new/sakura", data=form).status_code == 200  # the edition on the form still disagrees
    assert client.ok("GET", "/api/v1/games")["games"] == []
    assert client.post("/new/sakura", data={**form, "rules": "shinmaku"}).status_code == 303
    assert client.ok("GET", "/api/v1/games")["games"][0]["options"]["rules"] == "shinmaku"


def test_a_deck_that_was_changed_after_it_was_shown_is_shown_again(server):
    client = server.client()
    shown = receipt(client.post("/new/sakura", data={"deck": CODE}))
    page = client.post("/new/sakura", data={"deck": f"Edition: classic\n{CODE}", "receipt": shown})
    assert receipt(page) != shown
    assert "Classic" in preview(page)


def test_a_starter_needs_no_second_press_and_a_bad_deck_keeps_its_text(server):
    client = server.client()
    assert client.post("/new/endriver", data={"deck": "monsters", "other_deck": "monsters"}).status_code == 303
    for page in (client.post("/new/sakura", data={"deck": CODE[:-1]}), client.get(f"/new/sakura?deck={CODE[:-1]}")):
        assert (page.status_code, f"{CODE[:-1]}</textarea>" in page.text) == (400, True)


def test_whoever_joins_sees_their_deck_in_the_games_edition_first(server):
    game_id, guest = server.client().create(mode="friend"), server.client()
    page = guest.post(f"/games/{game_id}/join", data={"deck": CODE})
    assert "Classic" in preview(page)
    assert guest.game(game_id)["seat"] is None
    assert guest.post(f"/games/{game_id}/join", data={"deck": CODE, "receipt": receipt(page)}).status_code == 303
    assert len(guest.game(game_id)["table"]["B"]["chosen"]) == 10


def goddesses_in(client, response):
    table = client.game(response.headers["location"].split("/")[-1])["table"]
    return table["phase"], table["A"]["goddesses"], table["B"]["goddesses"]


def test_a_side_can_be_given_goddesses_or_a_surprise(server):
    client, form = server.client(), {"deck_way": "groups", "deck_groups": ["oboro", "yurina"], "deck": "left over"}
    begun = [
        goddesses_in(client, client.post("/new/sakura", data=form | {"other_deck_way": "surprise"})) for _ in range(7)
    ]
    assert {(phase, *own, len(theirs)) for phase, own, theirs in begun} == {("build", "yurina", "oboro", 2)}
    assert len({tuple(theirs) for _, _, theirs in begun}) > 1
    refused = client.post("/new/sakura", data=form | {"deck_groups": ["oboro"]})
    assert (refused.status_code, 'value="oboro" checked' in refused.text) == (400, True)
    assert client.post("/new/endriver", data={"deck": "surprise", "other_deck": "surprise"}).status_code == 303


def test_whoever_joins_can_bring_goddesses_too(server):
    game_id, guest = server.client().create(mode="friend", deck="tokoyo yukihi"), server.client()
    joined = guest.post(f"/games/{game_id}/join", data={"deck_way": "groups", "deck_groups": ["oboro", "shinra"]})
    assert goddesses_in(guest, joined) == ("build", ["tokoyo", "yukihi"], ["oboro", "shinra"])
