"""Nothing covers what is needed: at each size and kind of decision, a tap on every enabled control reaches it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import kettou
from kettou.games import GAME_IDS
from tests.web.browser.pages import Table
from tests.web.browser.scenes import SCENES, duel, first

SMALL = [(360, 640), (390, 720), (820, 1180), (667, 360), (844, 390)]
LARGE = [(1024, 768), (1366, 768), (1920, 1080)]
TOUCH = {"size": SMALL[0], "has_touch": True}
CLOCK = {"seconds": 600, "increment": 0}
REACH = Path(__file__).with_name("reach.js").read_text("utf-8")
SCORES = ".zone.life .label, .zone.aura .label, .total > b"


def faults(page, *wanted, sizes=SMALL):
    found = []
    page.keyboard.press("Shift")  # ends the last tap's gesture
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width} by {height}: {fault}" for fault in page.evaluate(f"({REACH})", wanted)]
    page.set_viewport_size({"width": SMALL[0][0], "height": SMALL[0][1]})
    return found


@pytest.fixture
def sit(server, visit):
    """Seats a phone at a game between friends, with clocks. The friend is away, so a claim is on offer too."""

    def sit(match):
        seat = match.to_act or "A"
        game_id, clients = server.host(match, None, seat, clock=CLOCK)
        page = visit(f"/games/{game_id}", token=clients[seat].token, **TOUCH)
        return Table(server, page, game_id, clients).settle()

    return sit


@pytest.mark.parametrize("scene", [name for name in SCENES if not name.endswith("over")])
def test_every_decision_is_within_reach_before_and_after_a_card_is_read(sit, scene):
    page = sit(SCENES[scene]()).page
    vital = ["[data-clock]", *([SCORES] if scene not in ("draft", "build") else [])]
    assert faults(page, ".decision p", *vital, sizes=SMALL + LARGE) == []
    if page.locator("#board [data-card]").count():
        before = page.locator("#board").bounding_box()
        page.locator(".hand [data-card], .pool [data-card], .unit [data-card]").last.tap()
        assert page.locator("#board").bounding_box() == before
        assert faults(page, "#reading", *vital) == []


def test_the_check_can_fail(sit):
    page = sit(duel()).page
    page.evaluate("inspector.style.cssText = 'display: block; grid-area: stage'")
    assert any('data-move="end"' in fault for fault in faults(page, sizes=SMALL[:1]))


def test_the_log_the_chat_and_the_menu_are_one_tap_away(sit):
    page = sit(duel("advance")).page
    for drawer, wanted in [("log", "#log p"), ("chat", "#chat input"), ("menu", "[data-action=concede], #sounds")]:
        page.tap(f"[data-opens={drawer}]")
        assert faults(page, wanted, "[data-clock]") == []


def test_the_inspector_closes_and_enlarges(sit):
    page = sit(duel("advance")).page
    page.tap(".hand [data-card=slash]")
    page.tap("[data-enlarge]")
    expect(page.locator("#sheet .art")).to_be_visible()
    page.tap("#sheet form button")
    page.tap("[data-lower]")
    assert faults(page, "#log p", sizes=SMALL[:2]) == []


def test_unread_chat_is_marked_until_it_is_opened(sit):
    table = sit(duel())
    page, mark = table.page, table.page.locator("#dock .unread")
    table.clients["B"].act(table.id, "chat", text="Hello")
    expect(mark).to_have_text("1")
    page.tap("[data-opens=chat]")
    expect(mark).to_have_text("")
    page.reload()
    expect(page.locator("#chat-lines p")).to_have_count(1)
    expect(mark).to_have_text("")


def test_a_waiting_panel_leaves_the_claim_the_chat_and_the_menu_clear(server, visit, sit):
    table = sit(first("pick"))
    table.clients[table.match().to_act].move(table.id, "pick yurina", "pick himika")
    host = server.client()
    inviting = visit(f"/games/{host.create('endriver', mode='friend')}", token=host.token, **TOUCH)
    for page, wanted in [(table.page, "[data-action=claim]"), (inviting, "#banner input")]:
        page.wait_for_selector("#banner .cover")
        assert faults(page, wanted, sizes=SMALL + LARGE) == []
        page.tap("[data-opens=menu]")
        assert faults(page, "[data-action=concede]") == []


def test_a_strip_of_news_covers_nothing(sit):
    table = sit(duel("play far-strike"))
    table.page.evaluate("offline.hidden = false")
    assert faults(table.page, "#offline", SCORES, sizes=SMALL + LARGE) == []


def test_a_hint_covers_nothing(open_table):
    page = open_table(duel(), bot="easy", **TOUCH).page
    page.tap("#dock [data-hint]")
    page.wait_for_selector("#advice .option")
    assert faults(page, "#advice .option", SCORES, sizes=SMALL + LARGE) == []
    page.tap("[data-close-hint]")
    expect(page.locator("#advice")).to_be_empty()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_result_a_replay_and_a_lesson_keep_their_buttons_in_view(sit, game):
    table = sit(kettou.new(game, seed=1) if game == "endriver" else duel("advance"))
    table.clients["B"].act(table.id, "concede")
    page = table.page
    page.wait_for_selector(".summary")
    assert faults(page, "#result h2", sizes=SMALL + LARGE) == []
    page.goto(f"{table.url}/replay")
    page.wait_for_selector("#board .hand")
    assert faults(page, "#transport [data-step]", SCORES, sizes=SMALL + LARGE) == []
    page.goto(f"/learn/{game}/lessons/2")
    page.wait_for_selector("#coach h2")
    assert faults(page, "#coach h2", SCORES, sizes=SMALL + LARGE) == []


def is_whole(locator):
    return locator.evaluate("element => element.scrollWidth <= element.clientWidth")


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_phones_replay_has_whole_names_and_no_empty_question(sit, game):
    table = sit(kettou.new(game, seed=1) if game == "endriver" else duel("advance"))
    table.clients["B"].act(table.id, "concede")
    table.page.goto(f"{table.url}/replay")
    table.page.wait_for_selector("#board .hand")
    assert [is_whole(name) for name in table.page.locator("#players bdi").all()] == [True, True]
    expect(table.page.locator(".decision")).to_be_hidden()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_phones_first_lesson_shows_its_whole_button_and_no_empty_question(visit, game):
    page = visit(f"/learn/{game}/lessons/1", **TOUCH)
    expect(page.locator("#coach .button")).to_be_in_viewport(ratio=1)
    page.wait_for_selector("#board .hand")
    expect(page.locator(".decision")).to_be_hidden()


def test_their_cards_fit_a_phones_width(sit):
    table = sit(SCENES["reshuffle"]())
    table.reach("[data-memory]").tap()
    table.page.wait_for_selector(".memory .ranges")
    assert is_whole(table.page.locator("#sheet"))
    expect(table.page.locator(".memory thead th").last).to_be_in_viewport(ratio=1)


def test_a_cards_ways_leave_the_fields_and_the_counts_clear(sit):
    page = sit(SCENES["skill"]()).page
    page.locator(".hand .playable summary").first.tap()
    assert faults(page, "[open] .ways .button", ".gauge b", ".count", sizes=SMALL + LARGE) == []
    for width, height in LARGE:
        page.set_viewport_size({"width": width, "height": height})
        ways, field = (page.locator(selector).bounding_box() for selector in ("[open] .ways", ".field.near"))
        assert ways["y"] >= field["y"] + field["height"]
