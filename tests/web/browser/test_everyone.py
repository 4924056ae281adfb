"""On a phone, by keyboard, with a screen reader, in either theme and in every language."""

import json
import random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import kettou
from kettou.games import GAME_IDS
from kettou.locale import LANGUAGES
from tests.web.browser.scenes import DECKS, crowded, duel

PHONE = {"size": (390, 844), "has_touch": True, "is_mobile": True}
LOOKS = {"laptop": {"color_scheme": "light"}, "phone": {**PHONE, "color_scheme": "dark", "language": "ja"}}
PAGES = ["/", "/learn", "/lobby", "/games", "/decks", "/packs", "/about", "/matchup/sakura"]
GAME_PAGES = ["/new/{}", "/cards/{}", "/decks/new/{}", "/packs/view/{}", "/learn/{}/rules"]
# A review takes a search for each decision, so these have had only one.
SHORT_GAMES = {"sakura": lambda: duel("advance"), "endriver": lambda: crowded("use 1")}
MOST_TABS = 80
AXE = Axe()


def faults(page):
    """What axe finds serious, and whether the page scrolls sideways."""
    violations = AXE.run(page, options={"resultTypes": ["violations"]}).response["violations"]
    found = [
        f"{page.url} {violation['id']}: {node['html'][:150]} {node['failureSummary'][:250]}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]
    return found + [f"{page.url} is too wide"] * is_too_wide(page)


def is_too_wide(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


@pytest.mark.parametrize("look", LOOKS)
def test_axe_finds_nothing_serious_on_any_page(visit, look):
    page, found = visit("/", **LOOKS[look]), []
    for path in PAGES + [path.format(game) for game in GAME_IDS for path in GAME_PAGES]:
        assert page.goto(path).ok, path
        # A hundred cards would take axe longer than all the rest.
        page.evaluate("document.querySelectorAll('[data-search]:not(:nth-child(9n))').forEach(tile => tile.remove())")
        found += faults(page)
    assert found == []


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("game", GAME_IDS)
def test_axe_finds_nothing_serious_at_a_table(open_table, game, look):
    table = open_table(SHORT_GAMES[game](), bot="easy", **LOOKS[look])
    page = table.page
    page.click("[data-hint]:visible")
    page.wait_for_selector("#advice .option")
    found = faults(page)
    for opener, shown in [
        ("[data-memory]", ".memory"),
        ("#sheet form button", "#board"),
        ("[data-action=concede]", "#question[open]"),
        ("#question [value=yes]", "#result .summary"),
        ("#result a[href*=review]", ".graph"),
    ]:
        table.reach(opener).click()
        page.wait_for_selector(shown)
        found += faults(page) if shown != "#board" else []
    for kind in ("lessons", "puzzles"):
        page.goto(f"/learn/{game}/{kind}/3")
        page.wait_for_selector("#coach h2")
        found += faults(page)
    assert found == []


@pytest.mark.parametrize("look", LOOKS)
def test_axe_finds_nothing_serious_before_a_duel(server, visit, open_table, look):
    table = open_table(kettou.new("sakura", seed=1), bot="easy", **LOOKS[look])
    found = []
    for _ in ("draft", "build", "mulligan"):
        found += faults(table.page)
        table.click_move(table.match().legal_moves()[0])
    host = server.client()
    game_id = host.create("endriver", mode="friend")
    for token in (None, host.token):
        page = visit(f"/games/{game_id}", token=token, **LOOKS[look])
        page.wait_for_selector(".panel, .order")
        found += faults(page)
    assert found == []


def test_axe_can_find_a_fault(visit):
    page = visit("/")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert "button-name" in faults(page)[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_browser_gets_its_own_language(visit, language):
    page = visit("/learn", language=language, **PHONE)
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert not is_too_wide(page)


def steps_for(page, move):
    """What must be pressed, in order, to make a move."""
    offer, (verb, _, card) = f"[data-move={json.dumps(move)}]", move.partition(" ")
    if page.locator(f"#board details:has({offer})").count():
        return [f"details:has({offer}) summary", f"details[open] {offer}"]
    for selector in (offer, "[data-moves]", "[data-commit]"):
        if page.locator(f"#board {selector}").count():
            return [selector]
    return [f"[data-arm={verb}]", f"[data-pays][data-card={card}]"]


def play_a_whole_game(table, press):
    page, dice = table.page, random.Random(1)
    while (match := table.match()).result is None:
        number = page.get_attribute("#room", "data-number")
        moves = match.legal_moves()
        # Most of Sakura Arms' moves are basic actions, which would only make the game long.
        brisk = [move for move in moves if move.startswith("play") or move in ("end", "life", "reshuffle")]
        for selector in steps_for(page, dice.choice(brisk if brisk and dice.random() < 0.8 else moves)):
            press(page.locator(f"#board {selector}").first)
        if page.locator("#question[open]").count():
            press(page.locator("#question [value=yes]"))
        expect(page.locator("#room")).not_to_have_attribute("data-number", number)
        table.settle()
    expect(page.locator("#result")).to_be_visible()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_whole_game_by_touch_on_a_phone(open_table, game):
    table = open_table(kettou.new(game, seed=2, decks=DECKS[game]), bot="easy", **PHONE)

    def tap(offer):
        table.page.dispatch_event("#room", "pointerdown", {"pointerType": "touch"})  # spares the pause between two taps
        is_read_first = offer.evaluate("offer => offer.matches('[data-card][data-move]')")
        offer.tap()
        if is_read_first and table.page.locator(".tapped").count():
            offer.tap()

    play_a_whole_game(table, tap)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_whole_game_by_keyboard(open_table, game):
    table = open_table(kettou.new(game, seed=2, decks=DECKS[game]), bot="easy")
    keyboard = table.page.keyboard

    def tab_to_and_enter(offer):
        place = "offer => offer === document.activeElement ? 0 : offer.compareDocumentPosition(document.activeElement)"
        for _ in range(MOST_TABS):
            if not (relation := offer.evaluate(place)):
                keyboard.press("Shift")  # any other key ends the gesture, as a pause would
                return keyboard.press("Enter")
            keyboard.press("Shift+Tab" if relation == 4 else "Tab")
        pytest.fail("Tab never reaches it")

    play_a_whole_game(table, tab_to_and_enter)


def test_a_screen_reader_gets_the_cards_the_decision_and_what_happened(open_table):
    table = open_table(kettou.from_position({"game": "sakura", "distance": 2, "A": {"hand": ["slash", "brandish"]}}))
    page = table.page
    expect(page.get_by_role("button", name="Slash attack range 1-2 aura/life 3/1")).to_be_visible()
    expect(page.locator("#announcer[role=status]")).to_have_text("Play a card, take a basic action, or end your turn.")
    table.click('[data-move="play slash"]')
    expect(page.get_by_role("log", name="Log")).to_contain_text("Slash attacked for 3/1")
