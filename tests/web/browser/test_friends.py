"""People in real browsers, playing and watching each other."""

import json
import random
import re
from functools import reduce

import pytest
from playwright.sync_api import expect

import kettou
from kettou.core.engine.events import VIEWERS, patched
from tests.web.browser.pages import Table, Visits
from tests.web.live.test_api import DUEL
from tests.web.live.test_fairness import MAY_REACT
from tests.web.serving import Running, eventually

MARKUP = '<img src=x onerror="1">'


class Wiretap:
    """Keeps all that a page's sockets are sent, with how far the game had got."""

    def __init__(self, page):
        self.messages = []
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: self.messages.append(json.loads(text)))
        )

    def check(self, record, viewer):
        """No message names a card that the viewer's opponent holds unseen, unless the viewer knows one like it."""
        match = kettou.load(record)
        cards, checked, table = match.cards(), 0, None
        for message in (each for each in self.messages if each["type"] == "game"):
            changes = (entry["changes"] for entry in message["log"])
            table = message["table"] if "table" in message else reduce(patched, changes, table)
            if table is None or table.get("phase") in ("pick", "ban", "build"):
                continue
            events = record["events"][: message["log_from"] + len(message["log"])]
            hidden = self._unseen(record, events, viewer, cards)
            # The goddesses' crests list all of their cards, whoever holds them.
            text = re.sub(r'class=."crest." data-pile=."[^"]*"', "", json.dumps(message, ensure_ascii=False))
            named = set(re.findall(r"[a-z][a-z-]*", text))
            assert hidden & named == set()
            assert [id for id in hidden if f">{cards[id]['name']}<" in text] == []
            checked += bool(hidden)
        assert checked > 10

    @staticmethod
    def _unseen(record, events, viewer, cards):
        """Cards in the others' hidden piles that have never been in the viewer's sight."""
        moves = events[-1]["move"] if events else 0
        match = kettou.load({**record, "moves": record["moves"][:moves], "events": events, "concession": None})
        position, view = match.position(), match.view(viewer)
        held = {
            id
            for seat in "AB"
            if seat != viewer
            for pile in ("hand", "deck", "covered", "specials", "firepower")
            for id in position[seat].get(pile, [])
        }
        return held - set(re.findall(r"[a-z][a-z-]*", json.dumps([view["table"], view["log"]])))


@pytest.mark.parametrize("game", ["sakura", "endriver"])
def test_two_play_to_the_end_through_a_reload_and_a_restart_while_a_third_watches(browser, tmp_path, game):
    server, dice = Running(tmp_path / "kettou.db"), random.Random(2)
    with Visits(browser, server.url) as visit:
        visit.expected_errors = ("WebSocket connection",)
        pages = {"A": visit(f"/new/{game}?mode=friend"), "B": visit("/about"), None: visit("/about")}
        taps = {viewer: Wiretap(page) for viewer, page in pages.items()}
        pages["A"].click(".go button")
        invitation = pages["A"].input_value("#banner input")
        expect(pages["A"].locator("#banner")).to_contain_text("--host 0.0.0.0")
        pages["B"].goto(invitation)
        if game == "endriver":
            pages["B"].check('[value="monsters"]')
        pages["B"].click(".go button")
        tables = {seat: Table(server, pages[seat]).settle() for seat in "AB"}
        pages[None].goto(invitation)
        try:
            for number in range(2000):
                if number == 6:
                    pages["B"].reload()
                if number == 9:
                    server.__exit__()
                    expect(pages["A"].locator("#offline")).to_be_visible()
                    server = tables["A"].server = tables["B"].server = Running(tmp_path / "kettou.db", port=server.port)
                    for page in pages.values():
                        expect(page.locator("#offline")).to_be_hidden(timeout=20_000)
                live = tables["A"].settle().server.live_game(tables["A"].id)
                if live.history.is_over:
                    break
                seat = live.history.waiting[-1]
                moves = live.legal_moves(seat)
                eager = [move for move in moves if move.startswith(("play", "place"))]
                ending = [move for move in moves if move in ("end", "life", "reshuffle")]
                tables[VIEWERS[seat]].settle().click_move(dice.choice(eager or ending or moves))
            for page in pages.values():
                expect(page.locator("#result")).to_be_visible()
        finally:
            server.__exit__()
    for viewer, tap in taps.items():
        tap.check(live.record(), viewer)


def test_names_and_chat_stay_text(server, visit):
    game_id, clients = server.host(kettou.from_position(DUEL), name=MARKUP)
    pages = [visit(f"/games/{game_id}", token=clients[seat].token) for seat in "AB"]
    Table(server, pages[0]).settle()
    pages[0].fill("#chat input", MARKUP)
    pages[0].press("#chat input", "Enter")
    expect(pages[1].locator("#chat-lines")).to_have_text(f"{MARKUP} {MARKUP}")
    expect(pages[1].locator("#players")).to_contain_text(MARKUP)
    expect(pages[1].locator("main img")).to_have_count(0)


def test_each_sees_whose_turn_it_is_and_whether_the_other_is_there(server, visit):
    game_id, clients = server.host(kettou.from_position(DUEL), clock={"seconds": 600, "increment": 0})
    a, b = (visit(f"/games/{game_id}", token=clients[seat].token) for seat in "AB")
    expect(a).to_have_title(re.compile("Your turn"))
    expect(b).not_to_have_title(re.compile("Your turn"))
    expect(a.locator("#players")).to_contain_text("connected")
    expect(a.locator('[data-clock="B"]')).to_have_text("10:00")
    b.close()
    expect(a.locator("#players .away")).to_be_visible()


def test_a_second_tab_has_the_same_seat(open_table):
    table = open_table(kettou.from_position(DUEL))
    tab = table.page.context.new_page()
    tab.goto(table.url)
    tab.click("[data-move=advance]")
    expect(table.page.locator(".track .label b")).to_have_text("3")


def test_a_take_back_is_asked_and_allowed(server, visit):
    game_id, clients = server.host(kettou.from_position(DUEL))
    a, b = (visit(f"/games/{game_id}", token=clients[seat].token) for seat in "AB")
    a.click("[data-move=advance]")
    a.click("#controls [data-action=ask_take_back]")
    b.click("#banner [data-action=allow_take_back]")
    for page in (a, b):
        expect(page.locator("#banner")).to_contain_text("allowed the take-back")
    expect(a.locator("#log p")).to_have_count(0)
    expect(a.locator(".track .label b")).to_have_text("4")


def test_a_take_back_that_cannot_be_had_says_why_when_tapped(open_table):
    page = open_table(kettou.from_position(DUEL)).page
    button = page.locator("#controls [data-action=ask_take_back]")
    expect(button).to_be_disabled()
    button.click(force=True)
    expect(page.locator("#notice")).to_have_text("You have no move to take back.")


def test_the_options_stay_open_while_the_take_back_changes(server, visit):
    game_id, clients = server.host(kettou.from_position(DUEL))
    page = visit(f"/games/{game_id}", token=clients["A"].token)
    page.click("#controls summary")
    clients["A"].move(game_id, "advance")
    expect(page.locator("#controls [data-action=ask_take_back]")).to_be_enabled()
    expect(page.get_by_label("Never ask me")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Never ask me")).to_be_hidden()


def test_opting_out_of_being_asked_says_what_it_shows(open_table):
    table = open_table(kettou.from_position(MAY_REACT), "B").play("play shoot")
    assert table.match().legal_moves() == ["pass"]
    table.page.click("#controls summary")
    never = table.page.get_by_label("Never ask me")
    expect(never).to_have_accessible_description(re.compile("a quick answer shows that you had no reaction"))
    never.click()
    eventually(lambda: table.match().legal_moves() == ["aura", "life"])


def test_a_countdown_is_offered_unasked_and_seen_by_both(browser, tmp_path):
    with Running(tmp_path / "kettou.db", stall_seconds=3) as server, Visits(browser, server.url) as visit:
        game_id, clients = server.host(kettou.from_position(DUEL), name="Aki")
        a, b = (visit(f"/games/{game_id}", token=clients[seat].token) for seat in "AB")
        a.click("[data-move=advance]")
        b.click("#banner [data-action=countdown]")
        expect(a.locator("#banner")).to_contain_text(re.compile(r"or you lose:\s+0:\d\d"))
        expect(b.locator("#banner")).to_contain_text(re.compile(r"Aki must move.*\s+0:\d\d"))
        a.click("[data-move=advance]")
        expect(b.locator("#banner [data-clock]")).to_have_count(0)


def test_a_rematch_request_reaches_my_games_and_its_answer_is_announced(server, visit):
    game_id, clients = server.host(kettou.from_position(DUEL), name="Aki")
    clients["B"].act(game_id, "concede")
    a = visit(f"/games/{game_id}", token=clients["A"].token)
    expect(a.locator("#result")).to_contain_text(re.compile(r"Aki wins\s+Opponent conceded"))
    a.click("#result [data-action=rematch]")
    expect(a.locator("#result")).to_contain_text("You have asked for a rematch.")
    b = visit("/games", token=clients["B"].token)
    b.locator(".rows li", has_text="Aki would like a rematch.").get_by_role("link").click()
    b.click("#result [data-action=decline]")
    expect(a.locator("#result")).to_contain_text("Opponent declined the rematch.")
    a.click("#result [data-action=rematch]")
    expect(b.locator("#result")).to_contain_text("Aki would like a rematch.")
    b.click("#result [data-action=rematch]")
    for page in (a, b):
        expect(page.locator("#banner")).to_contain_text("The rematch is agreed.")


def test_whoever_finds_the_seats_taken_is_offered_to_watch(server, visit):
    game_id = server.client().create("endriver", mode="friend")
    visit.expected_errors = ("403",)
    late = visit(f"/games/{game_id}")
    server.client().ok("POST", f"/api/v1/games/{game_id}/join")
    late.click(".go button")
    late.get_by_role("link", name="Watch").click()
    expect(late.locator("#controls")).to_contain_text("You are watching")


def test_a_private_link_opens_the_seat_on_a_phone(open_table, visit):
    page = open_table(kettou.from_position(DUEL)).page
    page.click("#controls summary")
    page.click("[data-private-link]")
    phone = visit(page.input_value("#sheet input"), size=(390, 844))
    phone.click("main button")
    expect(phone.locator("[data-move=end]")).to_be_visible()
    expect(page.locator("[data-move=end]")).to_have_count(0)


def test_two_at_one_device_have_a_screen_between_their_turns(server, visit):
    page = visit("/new/endriver?mode=device&name=Aki&other_name=Bo")
    page.click(".go button")
    table = Table(server, page).settle()
    first = page.inner_text("#next-player")
    page.click("#screen button")
    page.click("[data-move=pass]")
    expect(page.locator("#next-player")).to_have_text({"Aki": "Bo", "Bo": "Aki"}[first])
    expect(page.locator(".hand")).to_be_hidden()
    expect(page.locator(".player.deciding bdi")).to_have_text(page.inner_text("#next-player"))
    page.click("#screen button")
    hand = table.match().position()[table.match().to_act]["hand"]
    expect(page.locator(".hand")).to_be_visible()
    assert page.locator(".hand [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)") == hand


def test_behind_a_proxy_the_invitation_has_a_qr_code(browser, tmp_path):
    with (
        Running(tmp_path / "kettou.db", public_url="https://duel.example") as server,
        Visits(browser, server.url) as visit,
    ):
        page = visit("/new/sakura?mode=friend")
        page.click(".go button")
        assert page.input_value("#banner input").startswith("https://duel.example/games/")
        expect(page.locator("#banner .qr svg")).to_be_visible()


def test_an_uploaded_record_steps_and_scrubs_as_any_viewer(visit, tmp_path):
    match = kettou.from_position(DUEL)
    for move in ("advance", "focus shoot"):
        match.play(move)
    match.concede("B")
    (tmp_path / "game.json").write_text(json.dumps(match.record()), "utf-16")
    page = visit("/games")
    page.set_input_files("[name=file]", tmp_path / "game.json")
    page.click("main form button")
    expect(page.locator(".far-cards [data-card=slash]")).to_be_visible()
    page.click('[data-step="1"].button')
    expect(page.locator(".track .label b")).to_have_text("3")
    page.select_option("[name=viewer]", "B")
    page.fill("[name=step]", "2")
    expect(page.locator("#log p").last).to_have_text(re.compile("focused, covering a card"))
    page.select_option("[name=viewer]", "A")
    expect(page.locator("#log p").last).to_have_text(re.compile("focused, covering Shoot"))
    with page.expect_download() as download:
        page.click("[download]")
    assert kettou.load(download.value.path()).result == "A"
