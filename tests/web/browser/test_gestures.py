"""One gesture makes one move, and what a person has begun is not dropped."""

import pytest
from playwright.sync_api import expect

import kettou
from tests.web.browser.pages import Table, Visits
from tests.web.browser.scenes import after, crowded, duel, first
from tests.web.serving import Running, eventually

PHONE = {"size": (390, 720), "has_touch": True}
QUIET = {"game": "sakura", "A": {"deck": ["slash", "brandish"]}, "B": {"deck": ["shoot", "magnum"]}}


def middle_of(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_time(page):
    """However slow this machine is, the second half of a gesture then comes in time."""
    page.evaluate("window.setTimeout = () => 0; 0")


def moves_of(table):
    """Once the server has dealt with all that the page has sent."""
    table.page.evaluate("chat.elements.text.value = 'so far'; chat.requestSubmit()")
    expect(table.page.locator("#chat-lines")).to_contain_text("so far")
    return table.match().record()["moves"]


@pytest.mark.parametrize("device", ["mouse", "finger", "key"])
def test_drawing_twice_does_not_end_the_turn(open_table, device):
    match = after(kettou.from_position(QUIET | {"turn": "B"}), "end")
    table = open_table(match, has_touch=device == "finger")
    page = table.page
    x, y = middle_of(page, "[data-move=pass]")
    page.focus("[data-move=pass]")
    press = {
        "mouse": lambda: page.mouse.click(x, y),
        "finger": lambda: page.touchscreen.tap(x, y),
        "key": lambda: page.keyboard.press("Enter"),
    }[device]
    stop_time(page)
    press()
    page.focus("[data-move=end]")
    box = page.locator("[data-move=end]").bounding_box()
    assert box["x"] < x < box["x"] + box["width"]
    press()
    expect(page.locator("#question")).to_be_hidden()
    assert moves_of(table) == ["end", "pass"]


def test_after_a_pause_the_same_spot_can_be_pressed_again(open_table):
    table = open_table(kettou.from_position(QUIET | {"A": {"vigor": 2}}))
    for distance in ("9", "8"):
        table.page.click("[data-move=advance]")
        expect(table.page.locator(".track .label b")).to_have_text(distance)


def test_a_double_click_does_not_answer_the_warning_that_it_opened(open_table):
    table = open_table(duel())
    page = table.page
    x, y = middle_of(page, "[data-move=end]")
    stop_time(page)
    page.mouse.click(x, y)
    page.locator("#question [value=yes]").evaluate("yes => yes.style.cssText = 'position: fixed; inset: 0'")
    page.mouse.click(x, y)
    expect(page.locator("#question")).to_be_visible()
    assert moves_of(table) == []


@pytest.mark.parametrize("device", ["finger", "key"])
def test_a_second_press_does_not_show_the_next_players_hand(server, visit, device):
    page = visit("/new/endriver?mode=device&name=Aki&other_name=Bo", **PHONE)
    page.click(".go button")
    Table(server, page).settle()
    page.click("#screen button")
    page.locator("#screen button").evaluate("show => show.style.cssText = 'position: fixed; inset: 0'")
    page.focus("[data-move=pass]")
    x, y = middle_of(page, "[data-move=pass]")
    stop_time(page)
    for _ in range(2):
        page.touchscreen.tap(x, y) if device == "finger" else page.keyboard.press("Enter")
        expect(page.locator("#screen")).to_be_visible()
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.is_hidden(".hand")


def test_a_line_of_chat_is_sent_once(open_table):
    table = open_table(duel())
    table.page.evaluate("chat.elements.text.value = 'Hello'; chat.requestSubmit(); chat.requestSubmit()")
    moves_of(table)
    expect(table.page.locator("#chat-lines span")).to_have_text(["Hello", "so far"])


@pytest.mark.parametrize(("make", "move"), [(duel, "play footwork"), (crowded, "use 1")])
def test_a_finger_reads_first_even_if_its_click_claims_to_be_a_mouse(open_table, make, move):
    table = open_table(make(), **PHONE)
    page = table.page
    page.evaluate("addEventListener('click', (e) => Object.defineProperty(e, 'pointerType', {value: 'mouse'}), true)")
    page.tap(f"[data-move='{move}']")
    expect(page.locator("#tap-again")).to_be_in_viewport(ratio=1)
    expect(page.locator("#inspector .picture")).to_be_visible()
    assert moves_of(table) == []
    page.tap(f"[data-move='{move}']")
    eventually(lambda: table.match().record()["moves"] == [move])
    expect(page.locator("#tap-again")).to_be_hidden()


def selection(page):
    return page.locator("[data-choice][aria-pressed=true]").evaluate_all("all => all.map(one => one.dataset.choice)")


@pytest.mark.parametrize("kind", ["take", "mulligan"])
def test_a_hint_joins_the_selection(open_table, kind):
    match = first(kind)
    table = open_table(match, seat=match.to_act, bot="easy")
    page = table.page
    page.click("#controls [data-hint]")
    option = page.locator("#advice .option:not([data-move=pass])").first
    hinted = option.get_attribute("data-move")
    own = page.locator(f"[data-choice]:not([data-choice='{hinted}'])").first
    own.click()
    option.click()
    assert sorted(selection(page)) == sorted([hinted, own.get_attribute("data-choice")])
    page.reload()
    assert table.settle().match().record()["moves"] == match.record()["moves"]


def test_a_deck_outlasts_a_reload_a_new_language_and_choosing_again(open_table):
    match = first("take")
    table = open_table(match, seat=match.to_act)
    page = table.page
    page.locator("[data-choice]").nth(3).click()
    begun = selection(page)
    page.select_option("[name=language]", "ja")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    assert selection(table.settle().page) == begun != []
    page.click("[data-suggest]")
    expect(page.locator("[data-choice][aria-pressed=true]")).to_have_count(10)
    deck = selection(page)
    page.click("[data-commit]")
    page.wait_for_selector("#banner .cover")
    page.reload()
    page.click("#banner .cover button")
    page.wait_for_selector("[data-commit]:enabled")
    assert selection(page) == deck


def test_offline_the_clock_runs_on_and_the_page_says_so(browser, tmp_path):
    server = Running(tmp_path / "kettou.db")
    with Visits(browser, server.url) as visit:
        visit.expected_errors = ("WebSocket connection",)
        with server:
            game_id, clients = server.host(duel(), clock={"seconds": 600, "increment": 0})
            page = visit(f"/games/{game_id}", token=clients["A"].token)
            Table(server, page, game_id).settle()
        expect(page.locator("#offline")).to_contain_text("The clock runs on", use_inner_text=True)
        clock = page.locator("[data-clock=A]")
        expect(clock).not_to_have_text(clock.inner_text())
