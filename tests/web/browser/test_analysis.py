"""From a table on the kitchen table to a game against a bot, by finger."""

import base64
import json

from playwright.sync_api import expect

import kettou
from tests.coach.test_board import RIVER
from tests.web.browser.pages import Table
from tests.web.browser.test_everyone import faults

PHONE = {"size": (390, 760), "has_touch": True, "is_mobile": True}


def tap(page, selector):
    """Then waits for the page, and for longer than a double tap takes."""
    page.locator(selector).first.tap()
    page.wait_for_timeout(420)
    expect(page.locator("#sketch[aria-busy=true], #room[aria-busy=true]")).to_have_count(0, timeout=30_000)


def test_a_table_is_set_up_analysed_varied_reloaded_and_played(server, visit):
    page = visit("/analysis/sakura", **PHONE)
    page.get_by_label("More: Flare").first.tap()
    expect(page.locator("#verdict")).to_contain_text("the game has 32 crystals")
    expect(page.locator("#analyse")).to_have_attribute("aria-disabled", "true")
    for _ in range(6):
        page.get_by_label("Fewer: Distance").tap()
    tap(page, "[data-seat=A] [aria-label=Hand] .adder")
    page.tap("#sheet [data-id=shoot]")
    page.keyboard.press("Escape")
    expect(page.locator("[data-seat=A] .held")).to_contain_text("Shoot")
    assert faults(page) == []

    page.tap("#analyse")
    tap(page, '#advice [data-plays="play shoot"]')
    expect(page.locator("#players")).to_contain_text("To move: Opponent")
    tap(page, '#advice [data-plays="play song-and-dance"]')
    tap(page, "[data-step=back]")
    tap(page, '#advice [data-plays="pass"]')
    tried = ["Start", "Play Shoot", "Play Song and Dance", "Take the attack"]
    page.reload()
    expect(page.locator("#moves button")).to_have_text(tried, timeout=30_000)
    expect(page.locator("#moves [aria-current]")).to_have_text(tried[-1])
    assert faults(page) == []

    tap(page, "[data-prune]")
    expect(page.locator("#moves button")).to_have_text(tried[:-1])
    tap(page, "[data-opens=menu]")
    tap(page, "[data-branch]")
    page.check("#sheet [value=B]")
    page.check("#sheet [value=casual]")
    page.tap("#sheet .primary")
    live = server.live_game(Table(server, page).id)
    assert [seat.bot for seat in live.history.seats] == ["casual", None]
    assert (live.history.moves[0], live.history.setup["position"]["distance"]) == ("play shoot", 4)


def test_a_step_of_a_replay_opens_on_the_board_and_then_in_the_form(server, visit):
    match = kettou.from_position(RIVER | {"turn": "A"})
    match.play("place moon-bear hidden")
    match.concede("A")
    page = visit(f"/games/{server.client().ok('POST', '/api/v1/records', **match.record())['id']}/replay?viewer=B#1")
    page.wait_for_selector('#room[data-step="1"]')
    page.click("#analyse")
    expect(page.locator("#players")).to_contain_text("To move: You", timeout=30_000)
    page.click("#controls [data-edit]")
    expect(page.locator("[data-seat=A] [aria-label=Leader] .held")).to_contain_text("Unknown")
    expect(page.locator("[data-seat=B] [aria-label=Leader] .held")).to_contain_text("Fox Slinger")


def test_a_second_tap_on_a_stepper_lands_on_it_again(visit):
    page = visit("/analysis/endriver", **PHONE)
    place = page.get_by_label("More: Rounds finished").bounding_box()
    for rounds in (1, 2):
        page.touchscreen.tap(place["x"] + 9, place["y"] + 9)
        expect(page.get_by_text("Winner of round")).to_have_count(rounds)


def test_a_link_opens_with_its_sentences_full_stop(visit):
    link = base64.urlsafe_b64encode(json.dumps({"position": RIVER}).encode()).decode().rstrip("=")
    expect(visit(f"/analysis/endriver/board#{link}).").locator("#players")).to_contain_text("To move", timeout=30_000)


def test_a_link_that_was_cut_short_says_so(visit):
    expect(visit("/analysis/sakura/board#eyJwb3Np").locator("#refused")).to_contain_text("cut short")
