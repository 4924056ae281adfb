import random

import pytest
from playwright.sync_api import expect

import kettou
from tests.web.browser.pages import Table
from tests.web.browser.scenes import after, played_to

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


def gap_between_the_duelists(page):
    near, far = (page.locator(f".duelist.{side}").bounding_box() for side in ("near", "far"))
    return far["x"] - near["x"] - near["width"]


def test_the_gap_between_the_duelists_is_the_distance(open_table):
    table = open_table(duel())
    at_four = gap_between_the_duelists(table.page)
    table.click("[data-move='play footwork']")
    assert gap_between_the_duelists(table.page) == pytest.approx(at_four / 2, abs=1)
    expect(table.page.locator(".gap i")).to_have_count(2)


WATCH_THE_SCENE = """window.seen = [];
    new MutationObserver((changes) => {
        for (const { target, addedNodes: [mark] } of changes) {
            const seat = target.dataset.duelist;
            if (seat && mark) seen.push(`${seat}: ${mark.textContent || mark.className}`);
        }
    }).observe(board, { childList: true, subtree: true })"""
EXCHANGES = {
    "a block": (["play far-strike", "pass", "aura"], ["A: cut", "B: aura −3"]),
    "a wound": (["play far-strike", "pass", "life"], ["A: cut", "B: life −1", "B: splash"]),
    "a dodge": (
        ["play far-strike", "play song-and-dance", "option 2"],
        ["A: cut", "B: reaction", "B: ring", "B: Missed"],
    ),
}


@pytest.mark.parametrize(("moves", "marks"), EXCHANGES.values(), ids=EXCHANGES)
def test_an_exchange_is_acted_out(open_table, moves, marks):
    table = open_table(duel(distance=5), motion=True)
    table.page.evaluate(WATCH_THE_SCENE)
    table.play(*moves)
    assert table.page.evaluate("seen") == marks


def test_under_reduced_motion_the_duelists_only_pose(open_table):
    table = open_table(duel())
    table.page.evaluate(WATCH_THE_SCENE)
    table.play("play far-strike")
    expect(table.page.locator(".duelist.near.striking, .duelist.far.braced")).to_have_count(2)
    assert table.page.evaluate("[seen, document.getAnimations()]") == [[], []]


def test_sounds_are_made_until_they_are_turned_off(open_table):
    table = open_table(duel())
    page = table.page
    page.evaluate("window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++; 0")
    table.click("[data-move=advance]")
    notes = page.evaluate("notes")
    page.uncheck("#sounds")
    table.play("focus slash")
    assert page.evaluate("notes") == notes > 0
    page.reload()
    expect(page.locator("#sounds")).not_to_be_checked()


def test_the_result_sums_the_game_up(open_table):
    table = open_table(duel(B={"life": 1, "hand": ["song-and-dance"]})).play("play far-strike", "pass", "life")
    rows = table.page.locator("#result .summary tbody tr")
    expect(rows).to_have_text(
        ["3 Life left 0", "1 Cards played 0", "1 Attacks 0", "0 Reactions 0", "0 Taken on aura 0"]
    )
    expect(table.page.locator(".duelist.far.fallen")).to_have_count(1)


def test_there_is_no_summary_until_the_game_is_over(server):
    game_id, clients = server.host(duel())
    assert clients["A"].get(f"/games/{game_id}/summary").status_code == 403


def at_the_reshuffle(life, deck):
    own = {"life": life, "deck": deck, "discard": ["brandish"]}
    return after(duel(A=own, B={"hand": []}, turn="B"), "end")


@pytest.mark.parametrize(
    ("life", "deck", "usual"), [(5, ["slash", "shoot"], "pass"), (5, [], "reshuffle"), (1, [], "pass")]
)
def test_the_reshuffle_stands_out_only_when_the_deck_is_short(open_table, life, deck, usual):
    page = open_table(at_the_reshuffle(life, deck)).page
    expect(page.locator(".decision .primary")).to_have_attribute("data-move", usual)


LOSING_MOVES = {
    "a reshuffle": (lambda: at_the_reshuffle(1, ["slash", "shoot"]), "[data-move=reshuffle]"),
    "impatience": (lambda: after(at_the_reshuffle(1, ["slash"]), "pass"), "[data-move=life]"),
    "an attack": (
        lambda: after(duel(B={"life": 1, "hand": ["song-and-dance"]}), "play far-strike"),
        "[data-moves*=life]",
    ),
}


@pytest.mark.parametrize(("make", "button"), LOSING_MOVES.values(), ids=LOSING_MOVES)
def test_a_move_that_loses_on_the_spot_asks_first(open_table, make, button):
    match = make()
    table = open_table(match, seat=match.to_act)
    expect(table.page.locator("#board [data-confirm]")).to_have_count(1)
    table.page.click(button)
    expect(table.page.locator("#question")).to_contain_text("loses the game")
    assert table.match().result is None


def test_the_memory_aid_does_not_put_fourteen_cards_in_a_deck_of_seven(open_table):
    emptied = played_to(kettou.new("sakura", seed=1), lambda match: has_no_hand(match, "B"))
    page = open_table(emptied).page
    page.click("[data-memory]")
    unseen = page.locator(".elsewhere tr:has(td:nth-child(2):empty) .where")
    expect(unseen.first).to_contain_text("%")
    assert all(place.endswith("%") for place in unseen.all_inner_texts())


def has_no_hand(match, seat):
    table = match.view(seat)["table"]
    return table["turn_number"] > 0 and not table[seat]["hand"]


def test_the_language_can_be_switched_in_the_middle_of_a_game(open_table):
    page = open_table(duel()).page
    page.select_option("[name=language]", "zh-Hant")
    expect(page.locator("[data-move=end]")).to_have_text("結束回合")


def test_the_inspector_keeps_a_card_but_not_a_reason_that_has_passed(open_table):
    table = open_table(duel(distance=3))
    table.page.hover(".hand [data-card=slash]")
    expect(table.page.locator("#reading .why")).to_be_visible()
    table.page.mouse.move(0, 0)
    table.play("advance")
    expect(table.page.locator("#reading .why")).to_have_count(0)
    expect(table.page.locator("#reading .name")).to_have_text("Slash")
