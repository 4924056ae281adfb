import os
import shutil

import pytest
from hypothesis import settings

from tests.support import require

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium():
    chosen = os.environ.get("KETTOU_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else CHROMIUM_NAMES)), None)


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium, headless. Give each test a context of its own."""
    chromium = find_chromium()
    require(chromium, "Chromium, on PATH or named by KETTOU_CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()
