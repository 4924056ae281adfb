"""A short game of each kind is played by clicking, in Firefox and in WebKit."""

import json
import re
import time

import pytest

import kettou
from tests.web.browser.drivers import PATIENCE, firefox, webkit
from tests.web.serving import eventually

BETWEEN_CLICKS = 0.6  # seconds

GAMES = {
    "sakura": (
        {
            "distance": 3,
            "A": {"vigor": 1, "hand": ["slash"], "deck": ["brandish", "shoot"]},
            "B": {"life": 2, "aura": 0, "deck": ["smoke", "backstep"]},
        },
        ["advance", "play slash", "end", "pass", "play brandish"],
    ),
    "endriver": (
        {"scores": [[1, 0], [0, 1]], "A": {"hand": ["grey-runner", "night-owl"]}, "B": {"hand": ["night-owl"]}},
        ["place grey-runner", "pass"],
    ),
}

# A point at which a click reaches the control; or, if it is folded away, whatever unfolds it.
POINT = """((selector) => {
  for (const wanted of document.querySelectorAll(selector)) {
    const control = wanted.closest("details:not([open])")?.querySelector("summary") ?? wanted;
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    for (const share of [0.5, 0.15, 0.85]) {
      const point = [left + share * width, top + height / 2].map(Math.round);
      if (control.contains(document.elementFromPoint(...point))) return point;
    }
  }
})"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def other_browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


def click_until(browser, selector, is_done):
    """A control may be on its way, or ignore a click that comes as soon as it appears. Any warning is agreed to."""

    def try_once():
        if is_done():
            return True
        if point := browser.evaluate(f"{POINT}({json.dumps(f'#question[open] [value=yes], {selector}')})"):
            browser.click(*point)
            # Time for the click to tell, and for the next not to count as a double one.
            time.sleep(BETWEEN_CLICKS)
        return False

    eventually(try_once, PATIENCE)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end(server, other_browser, game):
    browser, (position, moves) = other_browser, GAMES[game]
    game_id, clients = server.host(kettou.from_position({"game": game, **position}))

    def history():
        return server.live_game(game_id).history

    def let_the_other_pass():
        """Until it is A's decision, or the game is over. Nothing happens while the server has a move to make."""
        live = server.live_game(game_id)
        if (theirs := live.legal_moves(1)) and not live.forced_move(1):
            clients["B"].move(game_id, "end" if "end" in theirs else "pass")
        return live.history.is_over or (live.legal_moves(0) and not live.forced_move(0))

    host, link = history().seats[0].player, clients["A"].post(f"/games/{game_id}/key").json()["html"]
    secret = re.search(r"/seat#([\w-]+)", link)[1]
    browser.go(f"{server.url}/games/{game_id}/seat#{secret}")
    click_until(browser, "main form button", lambda: history().seats[0].player != host)

    for move in moves:
        count = len(history().moves)
        click_until(browser, f'#board [data-move="{move}"]', lambda count=count: len(history().moves) > count)
        eventually(let_the_other_pass)

    assert history().ending["result"] == "A"
    eventually(lambda: browser.evaluate("document.getElementById('result')?.textContent.includes('You win')"), PATIENCE)
    paint = browser.evaluate("getComputedStyle(document.getElementById('question')).backgroundColor")
    assert paint.startswith("rgb("), "a dialog must be opaque"
