"""Browsers for tests, and a live game as one of them shows it."""

import json

from tests.web.serving import PATIENCE, eventually

# Playwright would click a new page sooner than a person can, before its scripts listen. This makes it wait.
NO_CLICK_BEFORE_THE_SCRIPTS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body { pointer-events: none }");
  document.adoptedStyleSheets = [sheet];
  addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""


class Visits:
    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.contexts = []
        self.errors = []
        self.expected_errors = ()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        unexpected = [error for error in self.errors if not any(part in error for part in self.expected_errors)]
        for context in self.contexts:
            context.close()
        assert unexpected == []

    def __call__(self, path, token=None, language="en", size=(1366, 768), motion=False, **options):
        context = self.browser.new_context(
            base_url=self.url,
            locale={"zh-Hant": "zh-TW", "zh-Hans": "zh-CN"}.get(language, language),
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        self.contexts.append(context)
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(NO_CLICK_BEFORE_THE_SCRIPTS)
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("weberror", lambda fault: self.errors.append(str(fault.error)))
        if token:
            context.add_cookies([{"name": "kettou", "value": token, "url": self.url}])
        page = context.new_page()
        page.goto(path)
        return page


class Table:
    def __init__(self, server, page, game_id=None, clients=None):
        if game_id is None:
            page.wait_for_url("**/games/*")
        self.server = server
        self.page = page
        self.id = game_id or page.url.split("/")[-1]
        self.url = f"{server.url}/games/{self.id}"
        self.clients = clients

    def match(self):
        return self.server.live_game(self.id).match.clone()

    def settle(self):
        """Waits until the server has no forced or bot move left to make, and the page shows that."""
        eventually(self._is_settled)
        return self

    def _is_settled(self):
        live = self.server.live_game(self.id)
        history = live.history
        if not history.is_over and any(history.seats[seat].bot or live.forced_move(seat) for seat in history.waiting):
            return False
        room = self.page.evaluate("({...room.dataset, busy: board.ariaBusy, screen: !!room.matches('.screened')})")
        numbers = ["null", str(history.number(0)), str(history.number(1))]
        entries = len(history.events) if history.status != "open" else 0
        shown = room.get("entries") == str(entries) and room["number"] in numbers and room["busy"] == "false"
        return shown or room["screen"]

    def click(self, selector):
        """Clicks something that makes a move, agreeing to any warning, and settles."""
        before = self.server.live_game(self.id).history
        offer = self.page.locator(selector).first
        warns = offer.get_attribute("data-confirm")
        offer.click()
        self.page.mouse.move(0, 0)  # ends the gesture, which spares the pause before another click here
        if warns:
            self.page.click("#question [value=yes]")
        eventually(lambda: self.server.live_game(self.id).history.seats != before.seats or self.match().result)
        return self.settle()

    def reach(self, selector):
        """A control, after opening the menu if a small screen keeps it there."""
        control = self.page.locator(selector).first
        if control.evaluate("control => !control.offsetWidth && !!control.closest('#controls, #bar')"):
            self.page.click("[data-opens=menu]")
        return control

    def play(self, *moves):
        """Makes moves without the page."""
        for move in moves:
            self.clients[self.match().to_act].move(self.id, move)
            self.settle()
        return self

    def click_move(self, move):
        """Makes any legal move the way that a person would."""
        page, (verb, _, card) = self.page, move.partition(" ")
        button = f"#board [data-move={json.dumps(move)}]"
        if page.locator(f"details:not([open]):has({button[7:]})").count():
            page.locator(f"details:has({button[7:]}) summary").first.click(position={"x": 8, "y": 40})
        if page.locator(button).count():
            return self.click(f"{button}:visible")
        if page.locator("#board [data-moves]").count():
            return self.click("#board [data-moves]")
        if page.locator("#board [data-choosing]").count():
            page.locator("#board [data-suggest], #board [data-choice]").last.click()
            return self.click("#board [data-commit]:enabled")
        page.click(f"[data-arm={verb}]")
        return self.click(f"[data-pays][data-card={card}]")
