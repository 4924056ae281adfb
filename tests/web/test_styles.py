"""What holds for every stylesheet, so that the oldest browsers in docs/learning.md can draw it."""

import re

from tests.support import ROOT

STYLED = sorted(path for suffix in ("css", "html", "svg", "js") for path in (ROOT / "src").rglob(f"*.{suffix}"))


def test_no_colour_needs_light_dark():
    """site.css says what to write instead."""
    assert STYLED
    assert [path.name for path in STYLED if "light-dark(" in path.read_text("utf-8")] == []


def test_a_colour_for_one_theme_has_one_for_the_other():
    for path in STYLED:
        halves = re.findall(r"var\(--(light|dark),", path.read_text("utf-8"))
        assert halves == ["light", "dark"] * (len(halves) // 2), path
