"""The deck builder loses nothing that a person did, and holds still under a finger."""

import pytest
from playwright.sync_api import expect

from tests.web.serving import eventually

SHOWN = "#gallery > li:visible"
RIVER = "/decks/new/endriver"


def tile(card):
    return f"#gallery [data-id={card}] [data-add]"


def held(page, path):
    """The requests to this path, which get no answer until they are continued."""
    requests = []
    page.route(f"**{path}", lambda route: requests.append(route))
    return requests


def release(page, requests):
    eventually(lambda: page.evaluate("true") and requests)
    requests[0].continue_()


def saved_decks(page):
    return [deck["cards"] for deck in page.request.get("/api/v1/decks").json()["decks"]]


def test_a_reload_keeps_the_deck_its_name_and_the_search_before_the_server_has_answered(visit):
    visit.expected_errors = ("ERR_",)
    page = visit(RIVER)
    held(page, "/decks/draft")
    page.dblclick(tile("grey-runner"))
    page.fill("[name=search]", "runner")
    page.fill("#deck-name", "Wolves")
    page.reload()
    expect(page.locator("#panel .listed")).to_contain_text("Grey Runner ×2")
    expect(page.locator("#deck-name")).to_have_value("Wolves")
    expect(page.locator("[name=search]")).to_have_value("runner")
    expect(page.locator(SHOWN)).to_have_count(1)


def test_a_reload_keeps_the_card_browsers_search_and_filters(visit):
    page = visit("/cards/endriver")
    page.click("#filters summary")
    page.get_by_label("gold").check()
    page.fill("[name=search]", "imek")
    page.reload()
    expect(page.get_by_label("gold")).to_be_visible()
    expect(page.locator(SHOWN)).to_have_count(3)


def test_saving_acts_once_and_a_card_added_meanwhile_is_not_shown_as_saved(visit):
    page = visit(RIVER)
    page.click(tile("grey-runner"))
    saves = held(page, "/decks/save")
    page.dblclick("#save")
    page.click(tile("moon-bear"))
    page.click("#save")
    release(page, saves)
    expect(page.locator("#notice")).to_contain_text("without your latest change")
    expect(page.locator("#unsaved")).to_be_visible()
    assert (len(saves), saved_decks(page)) == (1, [["grey-runner"]])
    page.unroute("**/decks/save")
    page.click("#save")
    expect(page.locator("#unsaved")).to_be_hidden()
    assert saved_decks(page) == [["grey-runner", "moon-bear"]]


def test_leaving_warns_only_while_something_is_unsaved(visit):
    page = visit(RIVER)
    page.click(tile("grey-runner"))
    page.click("#bar a[href='/cards']")
    expect(page.locator("#question")).to_contain_text("not saved")
    page.click("#question [value='']")
    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.dismiss()))
    page.evaluate("location.assign('/about')")
    eventually(lambda: page.evaluate("true") and warnings == ["beforeunload"])
    page.click("#save")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.click("#bar a[href='/cards']")
    page.wait_for_url("**/cards")
    assert warnings == ["beforeunload"]


def test_a_double_click_does_not_undo_itself(visit):
    page = visit("/decks/new/sakura")
    page.dblclick(tile("slash"))
    expect(page.locator("#gallery [data-id=slash] output")).to_have_text("1/1")


@pytest.mark.parametrize("size", [(360, 640), (820, 1180), (720, 360)])
def test_on_a_small_screen_nothing_jumps_at_a_tap_and_every_button_can_be_reached(visit, size):
    page = visit(RIVER, size=size, has_touch=True)
    card = page.locator(tile("carrion-rat"))
    card.evaluate("tile => tile.scrollIntoView({block: 'center'})")
    before = card.bounding_box(), page.locator("#save").bounding_box()
    card.tap()
    expect(page.locator("#fold")).to_contain_text("1 card")
    assert (card.bounding_box(), page.locator("#save").bounding_box()) == before
    covered = """buttons => buttons.filter((button) => {
        if (button.closest("#gallery")) button.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = button.getBoundingClientRect();
        return !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).map((button) => button.outerHTML.slice(0, 80))"""
    assert page.locator("#builder button:enabled:visible").evaluate_all(covered) == []
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    page.tap("#fold")
    page.tap("#panel [data-remove]")
    expect(page.locator("#fold")).to_contain_text("0 cards")
