"""The examples in the docs run, and its effects read as it says."""

import re

import pytest
import yaml

import kettou
from kettou.core.language.faults import read_effect
from kettou.core.packs.compile import builtin_pack
from kettou.games import find_game
from tests.support import ROOT, python_blocks

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
RUN_ELSEWHERE = {"api.md", "CONTRIBUTING.md"}  # by tests/web and test_contributing.py
END_RIVER = find_game("endriver")
FIELDS = {"As an active skill": "active", "As a unit's effect": "effect"}  # by a table's first heading


def example_tables():
    page = (ROOT / "docs" / "endriver-effects.md").read_text("utf-8")
    for heading, rows in re.findall(r"^\| ([^|]*) \| Reads \|\n.*\n((?:\|.*\n)+)", page, re.MULTILINE):
        yield heading, re.findall(r"^\| `(.*)` \| (.*) \|$", rows, re.MULTILINE)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if python_blocks(page) and page.name not in RUN_ELSEWHERE],
    ids=lambda page: page.name,
)
def test_the_python_examples_run(page):
    for block in python_blocks(page):
        names = {}
        exec(block, names)
        assert any(isinstance(each, kettou.Match) for each in names.values()) or names.keys() & {"env", "Batch"}


@pytest.mark.parametrize("name", ["positions.md", "packs.md", "sakura-effects.md", "endriver-effects.md"])
def test_the_yaml_examples_are_playable(name):
    blocks = re.findall(r"^```yaml\n(.*?)^```", (ROOT / "docs" / name).read_text("utf-8"), re.DOTALL | re.MULTILINE)
    assert blocks
    for fields in map(yaml.safe_load, blocks):
        match = kettou.new(fields["game"], pack=fields) if "base" in fields else kettou.from_position(fields)
        assert match.legal_moves()


def test_each_example_of_end_river_reads_as_the_docs_say():
    tables = list(example_tables())
    assert tables
    for heading, rows in tables:
        reader = END_RIVER.workbench().reader(builtin_pack(END_RIVER, "endriver"), FIELDS[heading], {}, "")
        assert [(effect, str(read_effect(reader, effect).text)) for effect, _ in rows] == rows


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
