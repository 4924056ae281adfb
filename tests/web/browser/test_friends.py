"""People in real browsers, playing and watching each other."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

import kettou
from kettou.core.engine.events import VIEWERS
from tests.web.browser.pages import Table, Visits
from tests.web.live.test_api import DUEL
from tests.web.serving import Running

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
        cards, checked = match.cards(), 0
        for message in self.messages:
            if (
                message["type"] != "game"
                or message["table"] is None
                or message["table"].get("phase") in ("pick", "ban", "build")
            ):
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
    a.click("[data-action=take_back]:enabled")
    b.click("#banner [data-action=take_back]")
    expect(a.locator("#log p")).to_have_count(0)
    expect(a.locator(".track .label b")).to_have_text("4")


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
    expect(page.locator("#log p").last).to_have_text("Opponent focused, covering a card.")
    page.select_option("[name=viewer]", "A")
    expect(page.locator("#log p").last).to_have_text("You focused, covering Shoot.")
    with page.expect_download() as download:
        page.click("[download]")
    assert kettou.load(download.value.path()).result == "A"
