"""Lessons, puzzles, hints, the memory aid and the review, as a player meets them."""

import pytest
from playwright.sync_api import expect

import kettou
from kettou.coach.lessons import lessons_of
from kettou.games import GAME_IDS, find_game
from tests.web.browser.pages import Table

LAST_BLOW = {
    "game": "sakura",
    "distance": 2,
    "A": {"life": 1, "aura": 0, "hand": ["slash"]},
    "B": {"life": 1, "aura": 0, "deck": ["slash", "brandish"]},
}


def follow_the_coach(page):
    """Presses whatever the lesson points at, and nothing else."""
    if page.locator("#coach [data-move]").count():
        return page.click("#coach [data-move]")
    for opener in page.locator("summary.pointed, [data-arm].pointed").all()[:1]:
        opener.click()
    return page.locator("#board :is([data-move], [data-pays]).pointed:visible").first.click()


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_lessons_lead_from_the_home_page_to_a_first_game(visit, game):
    page, lessons = visit("/"), lessons_of(find_game(game))
    page.click(f'a[href="/learn/{game}/lessons/1"]')
    for lesson in lessons:
        expect(page.locator("#coach h2")).to_contain_text(lesson.title["en"])
        for done, step in enumerate(lesson.steps):
            page.wait_for_selector(f'#coach[data-inputs="{done}"]')
            assert not step.point or page.locator("#board").locator(step.point).count(), step.say["en"]
            if step is not lesson.steps[-1]:
                follow_the_coach(page)
        page.click("#coach a.primary")
    page.wait_for_url(f"**/new/{game}")
    page.goto("/learn")
    expect(page.locator(".lessons .done")).to_have_count(len(lessons))


def test_a_puzzle_is_failed_taken_back_and_solved(visit):
    page = visit("/learn/endriver/puzzles/5")
    page.click("[data-move=pass]")
    if page.locator("#question[open]").count():
        page.click("#question [value=yes]")
    page.click("#coach [data-undo]")
    for done in range(10):
        page.wait_for_selector(f'#coach[data-inputs="{done}"]')
        if page.locator(".solved").count():
            break
        page.click("#coach [data-hint]")
        page.click("#coach [data-move]")
    page.goto("/learn")
    expect(page.locator("#endriver .puzzles .done")).to_have_text("5 done")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("sakura/lessons/0", 404),
        ("sakura/puzzles/999/scene", 404),
        ("chess/rules", 404),
        ("sakura/puzzles/1/scene?input=fly", 409),
        ("sakura/lessons/1/scene?" + "input=next&" * 61, 400),
    ],
)
def test_a_wrong_address_is_refused(server, path, status):
    assert server.client().get(f"/learn/{path}").status_code == status


def test_a_hint_can_be_played(open_table):
    table = open_table(kettou.from_position(LAST_BLOW), bot="easy")
    table.page.keyboard.press("h")
    expect(table.page.locator("#advice .option").first).to_contain_text("Play Slash >99%")
    assert table.click("#advice .option").match().result == "A"
    expect(table.page.locator("#advice")).to_be_empty()


def test_advice_is_only_for_a_seat_and_hints_only_against_a_bot(server):
    game_id, clients = server.host(kettou.from_position(LAST_BLOW))
    assert clients["A"].post(f"/games/{game_id}/hint").status_code == 403
    assert "Brandish" in clients["A"].get(f"/games/{game_id}/memory").json()["html"]
    assert server.client().get(f"/games/{game_id}/memory").status_code == 403
    assert clients["A"].get(f"/games/{game_id}/replay/review?seat=B").status_code == 403
    assert clients["A"].post(f"/games/{game_id}/replay/branch", data={"moves": 0}).status_code == 403


def test_a_review_leads_to_playing_the_better_move(server, open_table):
    page = open_table(kettou.from_position(LAST_BLOW)).play("end", "pass", "play slash").page
    page.click("#result a[href*=review]")
    expect(page.locator(".mistake")).to_contain_text("Better: Play Slash")
    page.click(".mistake [data-branch]")
    page.click("#sheet .primary")
    page.wait_for_selector("#controls [data-hint]")
    assert Table(server, page).settle().click('[data-move="play slash"]').match().result == "A"


def test_an_uploaded_record_is_reviewed_and_played_on_from(server):
    match, client = kettou.from_position(LAST_BLOW), server.client()
    for move in ("end", "pass", "play slash", "pass"):
        match.play(move)
    replay = f"/games/{client.ok('POST', '/api/v1/records', **match.record())['id']}/replay"
    assert "Better: Play Slash" in client.get(f"{replay}/review?seat=A").json()["html"]
    assert client.post(f"{replay}/branch", data={"moves": 4}).status_code == 400
    branch = client.post(f"{replay}/branch", data={"moves": 2}).headers["location"]
    assert "end" in client.game(branch.split("/")[-1])["moves"]


def test_play_from_here_asks_which_side_and_keeps_the_level(server, visit):
    game_id, clients = server.host(kettou.from_position(LAST_BLOW), bot="random", seat="A", name="Mei")
    clients["A"].act(game_id, "concede")
    for side in "AB":
        page = visit(f"/games/{game_id}/replay", token=clients["A"].token)
        page.wait_for_selector('#room[data-step="0"]')
        page.click("#controls [data-branch]")
        expect(page.locator("#sheet .choice:has(:checked)")).to_contain_text("Mei")
        page.check(f"#sheet [value={side}]")
        page.click("#sheet .primary")
        page.wait_for_url(lambda url: "replay" not in url)
        bots = [one.bot for one in server.live_game(page.url.split("/")[-1]).history.seats]
        assert bots == ([None, "random"] if side == "A" else ["random", None])


def test_a_replay_and_its_review_call_each_player_by_one_name(server, visit):
    game_id, clients = server.host(kettou.from_position(LAST_BLOW), bot="easy", name="Mei <i>")
    clients["A"].act(game_id, "concede")
    page = visit(f"/games/{game_id}/replay?review=A")
    expect(page.locator("#advice h2")).to_have_text("Review: Mei <i>")
    for viewer in ("A", "B", "all"):
        step = clients["A"].get(f"/games/{game_id}/replay/step", params={"entries": 99, "viewer": viewer}).json()
        assert "Easy bot" in step["log"][-1]["text"]
        assert "Mei <i>" in step["log"][-1]["text"]
        assert "Mei &lt;i&gt;" in step["board"]


def test_a_branch_that_names_no_side_gives_a_player_their_own(server):
    game_id, clients = server.host(kettou.from_position(LAST_BLOW))
    clients["B"].act(game_id, "concede")
    branch = clients["B"].post(f"/games/{game_id}/replay/branch", data={"moves": 0, "viewer": "all"})
    assert clients["B"].game(branch.headers["location"].split("/")[-1])["seat"] == "B"


def test_a_review_opens_on_its_costliest_decision(server, visit):
    match = kettou.from_position(LAST_BLOW | {"turn": "B", "A": LAST_BLOW["A"] | {"deck": ["shoot", "magnum"]}})
    for move in ("end", "pass", "end"):
        match.play(move)
    match.concede("A")
    page = visit(f"/games/{server.client().ok('POST', '/api/v1/records', **match.record())['id']}/replay?review=A")
    step = page.get_attribute(".mistake [data-go-to]", "data-go-to")
    assert step != "0"
    page.wait_for_selector(f'#room[data-step="{step}"]')


def test_a_conceded_game_is_played_on_from_its_last_move_and_a_long_one_is_not(server, monkeypatch):
    game_id, clients = server.host(kettou.from_position(LAST_BLOW))
    client, replay = clients["A"], f"/games/{game_id}/replay"
    client.move(game_id, "end")
    client.act(game_id, "concede")
    assert client.post(f"{replay}/branch", data={"moves": 1}).status_code == 303
    monkeypatch.setattr("kettou.web.routes.reviews.LONGEST_GAME", 0)
    assert client.get(f"{replay}/review?seat=A").status_code == 413
