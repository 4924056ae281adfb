import random

import pytest
from playwright.sync_api import expect

import kettou
from tests.web.browser.pages import Table

DUEL = {
    "game": "sakura",
    "distance": 4,
    "A": {
        "vigor": 1,
        "life": 3,
        "hand": ["slash", "far-strike", "footwork"],
        "specials": ["tsukikage-crush"],
        "discard": ["brandish"],
    },
    "B": {"hand": ["song-and-dance", "shoot"], "deck": ["magnum", "barrage"]},
}


def duel(**changes):
    return kettou.from_position(DUEL | changes)


def test_a_whole_game_by_clicking(server, visit):
    page, dice = visit("/", language="zh-Hant"), random.Random(1)
    page.click('a[href="/new/sakura"]')
    page.check('[name="rules"][value="shinmaku"]')
    page.check('[name="draft"][value="ban"]')
    page.click(".go button")
    table = Table(server, page).settle()
    while (match := table.match()).result is None:
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), "the table does not fit"
        moves = match.legal_moves()
        table.click_move(dice.choice([move for move in moves if move.startswith("play")] or moves))
    expect(page.locator("#result h2")).to_contain_text("你")
    page.click("#result [data-action=rematch]")
    page.wait_for_url(lambda url: table.id not in url)
    expect(page.locator(".goddess")).to_have_count(6)


def test_playable_cards_stand_out_and_the_others_say_why(open_table):
    page = open_table(duel()).page
    assert page.locator(".hand .playable").evaluate_all("cards => cards.map(card => card.dataset.card)") == [
        "far-strike",
        "footwork",
    ]
    page.click(".hand [data-card=slash]")
    expect(page.locator("#notice")).to_have_text("Slash needs distance 1-2; it is 4")


def test_pointing_at_an_attack_lights_its_range_and_shows_its_damage_as_it_stands(open_table):
    page = open_table(duel()).page
    page.hover(".hand [data-card=far-strike]")
    expect(page.locator(".steps .lit")).to_have_text(["4", "5"])
    expect(page.locator(".track output")).to_contain_text("3/1")
    expect(page.locator("#inspector")).to_contain_text("Your life is 3 or less")


def test_a_pile_opens(open_table):
    page = open_table(duel()).page
    page.click('.stack.discard[data-pile="brandish"]')
    expect(page.locator("#sheet .name")).to_have_text(["Brandish"])


def test_a_basic_action_is_one_click_with_vigor_and_two_with_a_card(open_table):
    table = open_table(duel())
    table.page.click("[data-arm=focus]")
    table.click("[data-pays][data-card=footwork]").click("[data-move=advance]")
    table.page.click("[data-arm=advance]")
    table.click("[data-pays][data-card=slash]")
    assert table.match().record()["moves"] == ["focus footwork", "advance", "advance slash"]


@pytest.mark.parametrize("hand", [["song-and-dance"], ["shoot"]])
def test_taking_an_attack_is_one_click_with_or_without_a_reaction_in_hand(open_table, hand):
    table = open_table(duel(B={"hand": hand}), seat="B").play("play far-strike")
    table.click(".decision button:has-text('1 life')")
    assert table.match().position()["B"]["life"] == 7


def test_ending_a_turn_with_cards_to_spare_warns(open_table):
    table = open_table(duel())
    table.page.click("[data-move=end]")
    expect(table.page.locator("#question")).to_contain_text("cover 1 card")
    table.page.keyboard.press("Escape")
    assert table.match().record()["moves"] == []


def test_a_card_from_a_pile_is_chosen_from_a_tray(open_table):
    table = open_table(duel(A={"hand": ["break-point"], "discard": ["slash"], "covered": ["rabbit-step"]}))
    table.click("[data-move='play break-point']").click(".tray [data-card=rabbit-step]").click(
        ".decision [data-move=pass]"
    )
    assert table.match().position()["A"]["deck"] == ["rabbit-step"]


def test_petals_are_seen_to_move(open_table):
    page = open_table(duel(), motion=True).page
    page.click("[data-move='play footwork']")
    expect(page.locator(".flying")).to_have_count(2)
    expect(page.locator(".flying")).to_have_count(0)
    expect(page.locator("#log")).to_contain_text("Footwork moved 2 from distance to dust")


def test_by_touch_a_card_is_read_first_and_played_second(open_table):
    table = open_table(duel(), size=(390, 844), has_touch=True)
    table.page.tap("[data-move='play footwork']")
    assert table.match().record()["moves"] == []
    table.page.tap("[data-move='play footwork']")
    expect(table.page.locator(".track .label b")).to_have_text("2")
    assert table.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_language_can_be_switched_in_the_middle_of_a_game(open_table):
    page = open_table(duel()).page
    page.select_option("[name=language]", "zh-Hant")
    expect(page.locator("[data-move=end]")).to_have_text("結束回合")
