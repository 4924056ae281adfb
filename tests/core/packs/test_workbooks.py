"""Workbooks as spreadsheets really save them, and as nobody should."""

import io
import json
import shutil
import subprocess

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.styles import Font

import kettou
from kettou.core.packs.compile import builtin_pack
from kettou.core.packs.files import read_pack, write_pack
from kettou.core.packs.sheets.workbook import read_workbook
from kettou.games import all_games, find_game
from tests.core.packs.designer import as_xlsx, rewritten
from tests.support import require

ROWS = [["name", "effect"], ["Grey Runner", "boost self 1"]]
SHEET = "xl/worksheets/sheet1.xml"


def read(data):
    return read_pack(all_games(), data, "a.xlsx", None)


def effect(data):
    return json.loads(read(data).pack.source)["cards"]["grey-runner"]["effect"]


def with_cell(cell, rows=ROWS):
    """`cell` is the XML of B2."""
    return rewritten(as_xlsx([rows[0], rows[1][:1]]), SHEET, "</row></sheetData>", f"{cell}</row></sheetData>")


def test_a_hidden_sheet_is_passed_over_and_told():
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx([ROWS[0], ["Grey Runner", "boost self 9"]], ROWS)))
    book.worksheets[0].sheet_state, book.active = "hidden", 1
    book.save(data := io.BytesIO())
    assert effect(data.getvalue()) == "boost self 1"
    assert str(read(data.getvalue()).notes[0]) == 'The sheet "工作表1" is hidden, and was passed over.'


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('<c r="B2" t="inlineStr"><is><t>boost self 1_x000D_\nshield self</t></is></c>', "boost self 1\nshield self"),
        ('<c t="str"><f>A1</f><v>boost self 1_x000D_shield self</v></c>', "boost self 1\nshield self"),
        ('<c t="inlineStr"><is><r><t>boost </t></r><r><t>self 1</t></r><rPh><t>ア</t></rPh></is></c>', "boost self 1"),
    ],
    ids=["a line break", "a formula's, in a cell with no address", "styled text with a reading"],
)
def test_text_as_spreadsheets_write_it(cell, text):
    assert effect(with_cell(cell)) == text


def test_struck_text_is_read_and_comments_are_not_and_both_are_told():
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx([*ROWS, ["Night Owl", "boost self 2"]])))
    sheet = book.worksheets[0]
    sheet["A2"].font, sheet["A3"].font = Font(strike=True), Font(strike=False, bold=True)
    sheet["B3"].comment = Comment("Too strong?", "")
    book.save(data := io.BytesIO())
    assert effect(data.getvalue()) == "boost self 1"
    notes = list(map(str, read(data.getvalue()).notes))
    assert ["row 2" in note for note in notes if "struck through" in note] == [True]
    assert any(note.endswith("comments on these cells were passed over: B3") for note in notes)


def test_so_is_a_struck_part_of_a_cell():
    cell = '<c t="inlineStr"><is><r><t>boost </t></r><r><rPr><strike/></rPr><t>self 1</t></r></is></c>'
    assert "struck through" in str(read(with_cell(cell)).notes[0])


def test_an_empty_style_stops_nothing():
    assert effect(rewritten(as_xlsx(ROWS), "xl/styles.xml", "</fills>", "<fill/></fills>")) == "boost self 1"


def test_a_failed_formula_is_not_an_empty_cell():
    with pytest.raises(kettou.InvalidInput, match=r"row 2, column B \(effect\): its formula gives the error #REF!"):
        read(with_cell('<c r="B2" t="e"><f>X1</f><v>#REF!</v></c>'))


def test_only_filled_cells_are_kept_however_far_apart():
    far = '<row r="1048576"><c r="XFD1048576"><v>7</v></c></row></sheetData>'
    data = rewritten(as_xlsx(ROWS), SHEET, "</sheetData>", far)
    assert sum(map(len, read_workbook(data, "a.xlsx")[0].rows.values())) == 5
    assert "were passed over: XFD1048576" in str(read(data).notes[0])


def merges(count):
    return "</sheetData><mergeCells>" + '<mergeCell ref="A1:XFD1048576"/>' * count + "</mergeCells>"


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("<sheetData>", " " * 30_000_000 + "<sheetData>", "is too large"),
        ("<sheetData>", "<sheetData>" + "<row/>" * 2_000_000, "is too large"),
        ("</sheetData>", "<row><c><v>1</v></c></row>" * 5_000 + "</sheetData>", "is too large"),
        ("</sheetData>", "<row>" + "<c><v>1</v></c>" * 101 + "</row></sheetData>", "is too large"),
        ("</sheetData>", ("<row>" + "<c><v>1</v></c>" * 99 + "</row>") * 99 + merges(99), "is too large"),
        ("<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "is not a workbook that can be read"),
    ],
    ids=["bytes", "tags", "rows", "columns", "merges", "entities"],
)
def test_a_workbook_past_a_limit_is_refused(old, new, why):
    with pytest.raises(kettou.InvalidInput, match=why):
        read(rewritten(as_xlsx(ROWS), SHEET, old, new))


AWKWARD_NAMES = ["1000 Cuts", "'Tis", "'90s", "=1+1", "Mar-4", "TRUE", "3-4", "007", "a_x000D_b", 'Say "Hi", 斬']


def awkward_pack():
    source = json.loads(builtin_pack(find_game("endriver"), "endriver").source)
    for card, name in zip(source["cards"].values(), AWKWARD_NAMES, strict=False):
        card["name"]["en"] = name
    source["cards"]["grey-runner"]["effect"] = "boost self 1\non arrival: draw 1"
    return source


PACKS = {
    "endriver": awkward_pack(),
    **{name: json.loads(builtin_pack(find_game("sakura"), name).source) for name in ("classic", "shinmaku")},
}


@pytest.fixture(scope="module")
def resaved(tmp_path_factory):
    """Each export, opened in LibreOffice and saved as a workbook."""
    require(shutil.which("soffice"), "LibreOffice Calc")
    folder = tmp_path_factory.mktemp("libreoffice")
    for name, fields in PACKS.items():
        for form in ("csv", "xlsx"):
            (folder / f"{name}-{form}.{form}").write_bytes(write_pack(find_game(fields["game"]), fields, f".{form}"))
    (folder / "formula.xlsx").write_bytes(as_xlsx([ROWS[0], ["Grey Runner", '="boost self "&(1+2)']]))
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", folder / "out"]
    # With no window, it must be told what its import dialog would see: commas, quotation marks and UTF-8.
    for arguments in (["--infilter=CSV:44,34,76", *folder.glob("*.csv")], list(folder.glob("*.xlsx"))):
        subprocess.run([*command, *arguments], check=True, capture_output=True, timeout=600)
    return folder / "out"


@pytest.mark.parametrize("form", ["csv", "xlsx"])
@pytest.mark.parametrize("name", PACKS)
def test_an_export_comes_back_from_libreoffice_the_same(resaved, name, form):
    opened = read((resaved / f"{name}-{form}.xlsx").read_bytes())
    assert json.loads(opened.pack.source) == PACKS[name]
    assert (opened.notes, opened.cautions) == ([], [])


def test_a_formula_counts_as_what_libreoffice_makes_of_it(resaved):
    assert effect((resaved / "formula.xlsx").read_bytes()) == "boost self 3"
