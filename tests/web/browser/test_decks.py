"""The card browser, the deck builder and saved decks."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.pages import Table

CODE = "010F87040E10"
SHOWN = "#gallery > li:visible"


def import_and_save(page, text, name):
    page.goto("/decks")
    page.fill("#import textarea", text)
    page.click("#import button")
    page.fill("#deck-name", name)
    page.click("#save")
    expect(page.locator("#notice")).to_have_text("Saved")


@pytest.mark.parametrize("words", ["Tsukikage", "ｔｓｕｋｉ", "月影落", "tsukikage-crush"])
def test_search_finds_a_card_in_any_language(visit, words):
    page = visit("/cards")
    page.fill("[name=search]", words)
    expect(page.locator(SHOWN)).to_have_count(1)
    page.click(SHOWN)
    expect(page.locator("#sheet h2")).to_have_text("Tsukikage Crush")


def test_filters_narrow_the_cards(visit):
    page = visit("/cards/endriver")
    page.check("[name=group][value=imek]")
    expect(page.locator(SHOWN)).to_have_count(25)
    page.click("#filters summary")
    page.get_by_label("gold").check()
    expect(page.locator(SHOWN)).to_have_count(3)


def test_legality_and_the_chart_follow_each_change_and_a_reload_loses_nothing(visit):
    page = visit(f"/decks/new/sakura?pack=shinmaku&deck={CODE}")
    expect(page.locator("h1")).to_contain_text("Shinmaku")
    expect(page.locator(".legal")).to_be_visible()
    page.click("#gallery [data-id=slash] [data-remove]")
    expect(page.locator(".faults")).to_contain_text("1 normal card is missing")
    expect(page.locator(".reach-chart")).not_to_contain_text("Slash")
    page.reload()
    page.click("#gallery [data-id=overawe] [data-add]")
    expect(page.locator(".legal")).to_be_visible()
    expect(page.locator(".reach-chart")).to_contain_text("Overawe")


def test_decks_are_saved_renamed_copied_shared_and_deleted(visit):
    page = visit("/decks")
    import_and_save(page, "imek", "<b>Pack</b>")
    expect(page.locator(".river-bars")).to_have_count(2)
    page.goto("/decks")
    page.click("button:has-text('Rename')")
    page.fill("#sheet [name=name]", "<i>Wolves</i>")
    page.press("#sheet [name=name]", "Enter")
    page.click("#saved li:has-text('Wolves') button:has-text('Copy')")
    expect(page.locator("#saved li a b")).to_have_text(["<i>Wolves</i> (copy)", "<i>Wolves</i>"])
    page.click("[data-share] >> nth=1")
    friend = visit(page.input_value("#sheet input"))
    expect(friend.locator("#deck-name")).to_have_value("<i>Wolves</i>")
    expect(friend.locator(".legal")).to_be_visible()
    page.keyboard.press("Escape")
    page.click("button:has-text('Delete')")
    page.click("#question [value=yes]")
    expect(page.locator("#saved li")).to_have_count(1)
    page.goto("/new/endriver")
    expect(page.locator("label:has([name=deck])", has_text="Wolves")).to_be_visible()


def test_a_bad_list_says_its_line_and_keeps_what_was_typed(visit):
    visit.expected_errors = ("400",)
    page = visit("/decks")
    page.fill("#import textarea", "Slash\nBrandsh")
    page.click("#import button")
    expect(page.locator("#import .fault")).to_contain_text(
        'line 2: there is no card "Brandsh"; did you mean "Brandish"?'
    )
    expect(page.locator("#import textarea")).to_have_value("Slash\nBrandsh")


def test_a_saved_deck_is_offered_at_the_building_step_and_can_be_changed_there(server, visit):
    page = visit("/decks")
    import_and_save(page, f"Classic\n{CODE}", "Mine")
    page.goto("/new/sakura")
    page.click(".go button")
    table = Table(server, page).settle()
    page.select_option("[data-saved-decks]", label="Mine")
    table.click("[data-commit]:enabled")
    page.select_option("[data-saved-decks]", label="Mine")
    page.click("[data-card=slash]")
    page.click("[data-card=overawe]")
    own = table.click("[data-commit]:enabled").match().position()["A"]
    assert {"overawe", "brandish"} <= set(own["hand"] + own["deck"]) - {"slash"}
    assert "slash" not in own["hand"] + own["deck"]


def test_a_deck_is_its_owners_alone(server):
    owner, other = server.client(), server.client()
    saved = owner.ok("POST", "/decks/save", game="sakura", pack="classic", groups=["yurina"], cards=["slash"])["id"]
    assert other.get(f"/decks/{saved}").status_code == 404
    other.post(f"/decks/{saved}/delete")
    assert [deck["cards"] for deck in owner.ok("GET", "/api/v1/decks")["decks"]] == [["slash"]]


def test_the_builder_says_what_an_import_skipped_and_assumed(visit):
    page = visit("/decks")
    page.fill("#import textarea", f"<b>Rush</b> hour\n{CODE}\nAuthor: Mei")
    page.click("#import button")
    expect(page.locator("h1")).to_contain_text("Shinmaku")
    notes = ["was read as shinmaku", '"<b>Rush</b> hour" was taken for', '"Author: Mei" was skipped']
    expect(page.locator(".reading-notes li")).to_contain_text(notes)


def test_an_upload_says_which_encoding_was_guessed_and_takes_another(visit):
    visit.expected_errors = ("400",)
    page = visit("/decks")
    data = "鋼絲、影菱、忍步、誘導、斬、一閃、威壓、熊介、壬蔓、月影落".encode("cp950")
    page.set_input_files("[name=file]", {"name": "刀忍.txt", "mimeType": "text/plain", "buffer": data})
    page.select_option("[name=encoding]", "cp1252")
    page.click("#import button")
    expect(page.locator("#import .fault")).to_be_visible()
    page.select_option("[name=encoding]", "")
    page.click("#import button")
    expect(page.locator(".reading-notes")).to_contain_text("was read as Big5")
    expect(page.locator(".legal")).to_be_visible()
