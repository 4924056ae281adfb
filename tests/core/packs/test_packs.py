"""Packs laid over others, their limits, and the commands and pages that use them."""

import json
import re
from pathlib import Path

import pytest

import kettou
from tests.core.packs.designer import HEADER, ROWS, as_csv


def test_a_pack_changes_a_few_cards_and_numbers_of_another():
    pack = {"base": "shinmaku", "rules": {"life": 12}, "remove": ["hilt-strike"], "cards": {"slash": {"damage": "4/1"}}}
    match = kettou.new("sakura", pack=pack)
    assert (match.position()["rules"], match.position()["A"]["life"]) == ("shinmaku", 12)
    assert match.cards()["slash"]["text"] == ["Range 3-4, damage 4/1."]
    assert "hilt-strike" not in match.cards()
    assert "base" not in match.record()["pack"]


def test_a_pack_may_rest_on_a_file_beside_it_but_not_on_itself(tmp_path):
    (tmp_path / "one.yaml").write_text("base: endriver\nrules: {star_limit: 9}\n", "utf-8")
    (tmp_path / "two.yaml").write_text("base: one.yaml\nrules: {hand_size: 8}\n", "utf-8")
    table = kettou.new("endriver", pack=tmp_path / "two.yaml").view("A")["table"]
    assert (table["star_limit"], len(table["A"]["hand"])) == (9, 8)
    (tmp_path / "one.yaml").write_text("base: two.yaml\n", "utf-8")
    with pytest.raises(kettou.InvalidInput, match="never on itself"):
        kettou.new("endriver", pack=tmp_path / "two.yaml")


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        ("__import__('os').system('x')", "cannot read the effect"),
        ("draw 100", "must be at most 99"),
        ("draw 1; " * 100, "is too long"),
        ("if resolve: " * 12 + "draw 1", "is nested more than"),
        ("else: draw 1", 'an "if" must come just before it'),
        ("after: draw 1", "only a card of the type attack"),
        ("resurgence: artistic", "only a special"),
    ],
)
def test_a_bad_effect_is_refused(effect, why):
    with pytest.raises(kettou.InvalidInput, match=f"cards.footwork.effect: .*{re.escape(why)}"):
        kettou.new("sakura", pack={"base": "classic", "cards": {"footwork": {"effect": effect}}})


@pytest.mark.parametrize(
    "effect",
    [
        "this card goes to covered, play a card from covered",
        "for each deck: for each deck: for each deck: for each deck: for each deck: for each deck: gain 1 vigor",
        "this card goes to hand",
    ],
    ids=["through decisions", "in one move", "for free, again and again"],
)
def test_an_endless_effect_is_reported_with_its_cards_name(effect):
    pack = {"base": "classic", "cards": {"footwork": {"effect": effect}}}
    own = {"hand": ["footwork"], "deck": ["slash", "brandish", "overawe", "far-strike", "shoot"]}
    match = kettou.from_position({"game": "sakura", "A": own}, pack=pack)
    with pytest.raises(kettou.InvalidInput, match="the effect of Footwork never ends"):
        for _ in range(2000):
            match.play("play footwork")


def test_new_check_and_export(kettou_command):
    assert kettou_command("pack", "new").status == 0
    assert "already exists" in kettou_command("pack", "new").err
    assert "Leader: Your other formation units have +1 power." in kettou_command("pack", "check", "my-pack.xlsx").out
    kettou_command("pack", "export", "my-pack.xlsx", "--out", "whole.csv")
    assert len(json.loads(kettou_command("pack", "check", "whole.csv", "--json").out)["cards"]) == 102
    assert "there is no kind of file" in kettou_command("pack", "export", "classic", "--out", "a.xls").err


def test_check_gives_each_problems_place_as_json(kettou_command):
    Path("a.csv").write_text("id,stars\ngrey-runner,9\n", "utf-8")
    done = kettou_command("pack", "check", "a.csv", "--json")
    (problem,) = json.loads(done.out)["problems"]
    assert (done.status, problem["file"], problem["row"], problem["column"]) == (2, "a.csv", 2, "B")


@pytest.mark.parametrize(("pack", "pages"), [("shinmaku", 8), ("endriver", 12)])
def test_printed_cards_are_63_by_88_mm_on_a4_and_hold_their_text(kettou_command, browser, pack, pages):
    kettou_command("pack", "print", pack, "--single", "--out", "sheets.html")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(Path("sheets.html").resolve().as_uri())
        sizes = page.eval_on_selector_all(
            ".cell > *", "cards => cards.map(c => [c.offsetWidth, c.offsetHeight, c.scrollHeight > c.offsetHeight])"
        )
        assert {(round(width * 25.4 / 96), round(height * 25.4 / 96), spills) for width, height, spills in sizes} == {
            (63, 88, False)
        }
        assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == pages


def test_a_position_file_may_use_a_sheets_cards(tmp_path):
    (tmp_path / "a.csv").write_bytes(as_csv([HEADER, *ROWS]))
    match = kettou.from_position({"game": "endriver", "A": {"hand": ["灰狼"]}}, pack=tmp_path / "a.csv")
    assert match.legal_moves() == ["place 灰狼", "place 灰狼 hidden", "pass"]
