"""What every page does: a button acts once, and a change of theme or language, or a reload, drops nothing."""

import time

import pytest
from playwright.sync_api import expect

import kettou
from tests.web.browser.pages import Table
from tests.web.serving import eventually

CODE = "010F87040E10"
DUEL = {"game": "sakura", "distance": 4, "A": {"vigor": 2, "hand": ["shoot"]}, "B": {"hand": ["slash"]}}


def double_click(page, selector):
    page.dblclick(selector, delay=60, no_wait_after=True)


def twice(page, command, *events):
    """The events carry their own times, so that they make a double one however busy the machine is."""
    session, now = page.context.new_cdp_session(page), time.time()
    for timestamp in (now, now + 0.15):
        for event in events:
            session.send(command, event | {"timestamp": timestamp})


def double_enter(page, selector):
    page.focus(selector)
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
    twice(page, "Input.dispatchKeyEvent", enter | {"type": "keyDown", "text": "\r"}, enter | {"type": "keyUp"})


def double_tap(page, selector):
    box = page.locator(selector).bounding_box()
    down = {"type": "touchStart", "touchPoints": [{"x": box["x"] + 9, "y": box["y"] + 9}]}
    twice(page, "Input.dispatchTouchEvent", down, {"type": "touchEnd", "touchPoints": []})


def reload(page):
    page.reload()


def change_language(page):
    with page.expect_event("load"):
        page.select_option("#preferences [name=language]", "ja")
    expect(page.locator("html")).to_have_attribute("lang", "ja")


def change_theme(page):
    with page.expect_response("**/preferences"):
        page.select_option("#preferences [name=theme]", "dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


every_double = pytest.mark.parametrize("double", [double_click, double_enter])
every_upset = pytest.mark.parametrize("upset", [reload, change_language, change_theme])


def held_posts(page, pattern):
    """The posts to such an address, which wait until the test lets them go on."""
    held = []
    page.route(pattern, lambda route: held.append(route) if route.request.method == "POST" else route.continue_())
    return held


def count_submissions(page):
    """Counts the forms that the browser goes on to send. A page that is being left can still log."""
    sent = []
    page.on("console", lambda line: line.text == "sent" and sent.append(line))
    page.evaluate("addEventListener('submit', (event) => event.defaultPrevented || console.log('sent'))")
    return sent


def wait_for(page, check):
    eventually(lambda: page.wait_for_timeout(1) or check())


@every_double
def test_a_new_game_is_started_once_and_again_after_back(visit, double):
    page = visit("/new/endriver?mode=friend")
    sent = count_submissions(page)
    double(page, ".go button")
    page.wait_for_url("**/games/*")
    assert len(sent) == 1
    page.go_back()
    page.click(".go button")
    page.wait_for_url("**/games/*")
    page.goto("/games")
    expect(page.locator(".rows li")).to_have_count(2)


def test_a_slow_form_ignores_an_impatient_press_and_so_keeps_its_answer(visit):
    page = visit("/packs/view/endriver")
    held, sent = held_posts(page, "**/packs/study/**"), count_submissions(page)
    button = page.locator("form[action*=study] button")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(3):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        wait_for(page, lambda: held)
    held[0].fulfill(content_type="text/html", body="<h1>The report</h1>")
    expect(page.locator("h1")).to_have_text("The report")
    assert (len(held), len(sent)) == (1, 1)


@every_double
def test_a_deck_is_saved_once_and_a_failed_save_can_be_tried_again(visit, double):
    visit.expected_errors = ("ERR_FAILED",)
    page = visit(f"/decks/new/sakura?pack=shinmaku&deck={CODE}")
    held = held_posts(page, "**/decks/save")
    double(page, "#save")
    page.click("#save")
    wait_for(page, lambda: held)
    held.pop().abort()
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    assert held == []
    page.unroute("**/decks/save")
    page.click("#save")
    expect(page.locator("#notice")).to_have_text("Saved")


@every_double
def test_a_question_is_not_answered_by_the_gesture_that_raised_it(visit, double):
    page = visit(f"/decks/new/sakura?pack=shinmaku&deck={CODE}")
    page.click("#save")
    expect(page.locator("#notice")).to_have_text("Saved")
    page.goto("/decks")
    double(page, "form[action$=delete] button")
    page.click("#question [value=yes]")
    expect(page.locator("#saved li")).to_have_count(0)


def test_a_double_tap_does_not_close_the_sheet_that_it_opened(visit):
    page = visit("/decks/new/sakura", has_touch=True)
    page.evaluate("window.taps = 0; addEventListener('pointerup', () => taps++, true)")
    double_tap(page, "[data-sheet=importing]")
    page.wait_for_function("() => taps === 2")
    expect(page.locator("#sheet")).to_be_visible()


def test_a_button_that_counts_takes_every_press(server, visit):
    page = visit(replay_of(server))
    page.wait_for_selector('#room[data-step="0"]')
    double_click(page, 'button[data-step="1"]')
    page.wait_for_selector('#room[data-step="2"]')
    page.goto("/decks/new/endriver")
    tile = page.locator('#gallery > li[data-copies="3"]').first
    tile.locator("[data-add]").click(click_count=3)
    tile.locator("[data-remove]").dblclick()
    expect(tile.locator("output")).to_have_text("1/3")


def replay_of(server):
    match = kettou.from_position(DUEL)
    for move in ("advance", "focus shoot"):
        match.play(move)
    match.concede("B")
    return f"/games/{server.client().ok('POST', '/api/v1/records', **match.record())['id']}/replay"


@every_upset
def test_a_form_keeps_what_was_typed(visit, upset):
    page = visit("/new/sakura?language=en")
    page.check("[name=mode][value=friend]")
    page.fill("[name=name]", "Mei & 梅")
    page.select_option("[name=clock]", index=2)
    page.check("[name=listed]")
    typed = "[...new FormData(document.querySelector('main form'))]"
    before = page.evaluate(typed)
    upset(page)
    assert page.evaluate(typed) == before


@every_upset
def test_a_refused_form_keeps_what_was_typed(server, visit, upset):
    visit.expected_errors = ("400",)
    page = visit(f"/games/{server.client().create('sakura', mode='friend')}")
    page.fill("[name=name]", "Mei")
    page.check("[name=deck_way][value=typed]")
    page.fill("[name=deck]", "no such deck")
    page.click(".go button")
    page.wait_for_selector("main > form > .fault")
    page.wait_for_load_state()
    upset(page)
    expect(page.locator("[name=name]")).to_have_value("Mei")
    expect(page.locator("[name=deck]")).to_have_value("no such deck")


@every_upset
def test_an_exercise_keeps_its_progress(visit, upset):
    page = visit("/learn/endriver/puzzles/5")
    page.click("#coach [data-hint]")
    page.click("#coach [data-move]")
    page.wait_for_selector('#coach[data-inputs="1"]')
    upset(page)
    page.wait_for_selector('#coach[data-inputs="1"]')


def test_an_exercise_whose_address_no_longer_fits_starts_again(visit):
    visit.expected_errors = ("409",)
    visit("/learn/sakura/lessons/1#input=fly").wait_for_selector('#coach[data-inputs="0"]')


@every_upset
def test_a_replay_keeps_its_step_view_and_review(server, visit, upset):
    page = visit(replay_of(server))
    page.click("[data-review=A]")
    expect(page.locator("[name=viewer]").first).to_have_value("A")
    page.select_option("#transport [name=viewer]", "B")
    page.fill("[name=step]", "2")
    page.wait_for_url("**viewer=B#2")
    upset(page)
    page.wait_for_selector(".graph")
    page.wait_for_selector('#room[data-step="2"]')
    expect(page.locator("#transport [name=viewer]")).to_have_value("B")


@every_upset
def test_the_seat_link_keeps_its_secret(server, visit, upset):
    game_id, clients = server.host(kettou.from_position(DUEL))
    secret = clients["A"].post(f"/games/{game_id}/key").json()["html"].partition("/seat#")[2].partition('"')[0]
    page = visit(f"/games/{game_id}/seat#{secret}")
    upset(page)
    page.click("main button")
    page.wait_for_url(f"**/games/{game_id}")
    Table(server, page).settle()
    assert clients["A"].game(game_id)["seat"] is None


@pytest.mark.parametrize(("system", "chosen"), [("light", "dark"), ("dark", "light")])
def test_a_dialog_has_a_plain_colour_that_follows_the_system_and_then_the_choice(visit, system, chosen):
    paper = {"light": "rgb(244, 240, 232)", "dark": "rgb(25, 24, 26)"}
    page = visit("/about", color_scheme=system)
    expect(page.locator("#question")).to_have_css("background-color", paper[system])
    with page.expect_response("**/preferences"):
        page.select_option("[name=theme]", chosen)
    expect(page.locator("#question")).to_have_css("background-color", paper[chosen])
    page.reload()
    expect(page.locator("#question")).to_have_css("background-color", paper[chosen])


def test_a_built_in_packs_page_is_headed_by_its_game_and_edition(visit):
    page = visit("/packs/view/sakura?pack=shinmaku")
    expect(page.locator("h1")).to_contain_text("Sakura Arms Shinmaku")
