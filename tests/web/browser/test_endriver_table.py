import random

from playwright.sync_api import expect

import kettou
from tests.games.endriver.tables import table as position
from tests.web.browser.pages import Table


def test_a_whole_match_by_clicking(server, visit):
    page, dice = visit("/"), random.Random(1)
    page.click('a[href="/new/endriver"]')
    page.check('[name="deck"][value="monsters"]')
    page.click(".go button")
    table = Table(server, page).settle()
    assert table.match().position()["A"]["faction"] == "monsters"
    while (match := table.match()).result is None:
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), "the table does not fit"
        table.click_move(dice.choice(match.legal_moves()))
    expect(page.locator("#result h2")).to_have_text("You win" if match.result == "A" else "You lose")
    mine, theirs = match.view("A")["table"]["scores"][0]
    expect(page.locator("#result .summary tbody tr").first).to_have_text(f"{mine} Round 1 {theirs}")


def test_a_hidden_unit_is_readable_to_its_owner_alone(open_table):
    sides = {"A": {"field": ["hero hidden"]}, "B": {"field": ["elite hidden"]}}
    for seat, readable in (("A", ["pawn", "pawn", "hero"]), (None, ["pawn", "pawn"])):
        page = open_table(position(sides), seat=seat).page
        assert (
            page.locator(".unit [data-card]").evaluate_all("units => units.map(unit => unit.dataset.card)") == readable
        )


def test_a_units_power_is_explained(open_table):
    page = open_table(position({"A": {"field": ["morale", {"card": "pawn", "rank": 2, "boost": 2}]}})).page
    page.hover('[data-unit="A 2"] .face')
    for line in ("7 at rank 2", "+2 from boosts", "+1 from morale", "Power: 10"):
        expect(page.locator("#inspector .note")).to_contain_text(line)


def test_a_target_is_picked_on_the_board(open_table):
    table = open_table(position({"A": {"hand": ["snipe"]}, "B": {"field": ["hero", "elite"]}}))
    table.click_move("place snipe")
    expect(table.page.locator(".target")).to_have_count(2)
    assert table.click('[data-unit="B 2"] .target').match().position()["B"]["standby"] == ["elite"]


def test_a_pass_that_loses_the_match_warns_first(open_table):
    table = open_table(position({"scores": [[1, 2]], "B": {"field": ["pawn"]}}))
    table.page.click("[data-move=pass]")
    expect(table.page.locator("#question")).to_contain_text("Passing now loses the match")
    assert table.match().record()["moves"] == []


def test_the_scoring_turns_hidden_units_up_before_the_table_is_cleared(open_table):
    page = open_table(position({"B": {"field": ["ambush hidden"], "passed": True}}), motion=True).page
    page.click("[data-move=pass]")
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.locator('[data-unit="B 1"] .power')).to_have_text("7")
    expect(page.locator(".rounds .lost b")).to_have_text("5:12")


def test_a_long_log_opens_at_its_end(open_table):
    match, bot = kettou.new("endriver", seed=1), kettou.bot("easy", seed=1)
    while len(match.view("A")["table"]["scores"]) < 1:
        match.play(bot.choose(match.seat(match.to_act)))
    log = open_table(match).page.locator("#log")
    expect(log.locator("p").last).to_be_in_viewport(ratio=0.9)
    expect(log.locator("p").first).not_to_be_in_viewport()
