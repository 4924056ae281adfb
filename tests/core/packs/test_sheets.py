import datetime
import io
import json
import zipfile

import openpyxl
import pytest

import kettou
from kettou.core.packs.compile import builtin_pack
from kettou.core.packs.files import read_pack, write_pack
from kettou.games import all_games, find_game
from tests.core.packs.designer import HEADER, PROSE, ROWS, as_csv, as_xlsx

BUILT_IN = [(game, name) for game in all_games() for name in game.packs]
WIDE = str.maketrans("0123456789", "０１２３４５６７８９")
NUMBERS = [[f"{cell}.0" if isinstance(cell, int) else cell for cell in row] for row in ROWS]
SIMPLIFIED = str.maketrans("稱級種數戰動領導備註銀銅遠陣氣偵無", "称级种数战动领导备注银铜远阵气侦无")


def read(data, name="cards.csv"):
    return read_pack(all_games(), data, name, None)


def imek(data, name="cards.csv"):
    opened = read(data, name)
    cards = opened.game.describe(opened.pack, "zh-Hant")["cards"].values()
    return [
        {key: card[key] for key in ("name", "tier", "class", "stars", "power", "passives", "cost", "automated")}
        for card in cards
        if card["group"] == "imek"
    ]


def problems(data, name="cards.csv"):
    with pytest.raises(kettou.InvalidInput) as error:
        read(data, name)
    return str(error.value).splitlines()


@pytest.mark.parametrize("form", [".yaml", ".csv", ".xlsx"])
@pytest.mark.parametrize(("game", "name"), BUILT_IN, ids=[name for _, name in BUILT_IN])
def test_a_built_in_pack_reads_back_the_same(game, name, form):
    fields = json.loads(builtin_pack(game, name).source)
    again = json.loads(read(write_pack(game, fields, form), f"pack{form}").pack.source)
    assert again == fields
    assert list(again["cards"]) == list(fields["cards"])


@pytest.mark.parametrize("form", [".yaml", ".csv", ".xlsx"])
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_template_changes_one_card_and_adds_two(game, form):
    example, base = game.sheet_layout().example, builtin_pack(game, game.sheet_layout().usual_base)
    opened = read(write_pack(game, example, form), f"my-pack{form}")
    before, after = (game.describe(pack, "en")["cards"] for pack in (base, opened.pack))
    assert {id for id in after if after[id] != before.get(id)} == set(example["cards"])


def test_the_template_workbook_has_drop_downs():
    game = find_game("endriver")
    sheet = openpyxl.load_workbook(io.BytesIO(write_pack(game, game.sheet_layout().example, ".xlsx")))["cards"]
    menus = {menu.formula1 for menu in sheet.data_validations.dataValidation}
    assert {'"bronze,silver,gold"', '"imek,new-humans,temple-legion,monsters"'} <= menus


def test_a_designers_own_sheet_plays_at_once_in_place_of_the_imek(tmp_path):
    (tmp_path / "伊美克.xlsx").write_bytes(as_xlsx([HEADER, *ROWS]))
    match = kettou.new("endriver", seed=1, pack=tmp_path / "伊美克.xlsx", decks={"B": "monsters"})
    own, cards = match.position()["A"], match.cards("zh-Hant")
    assert sorted(cards[id]["name"] for id in own["hand"] + own["deck"] + own["firepower"]) == sorted(
        row[0] for row in ROWS
    )
    assert "grey-runner" not in cards
    wolf = cards["灰狼"]
    assert (wolf["tier"], wolf["class"], wolf["stars"], wolf["power"], wolf["passives"]) == (
        "silver",
        "melee",
        3,
        [3, 5, 8],
        ["formation", "tenacity"],
    )
    sheep = match.cards()["yang-xiaoxiao"]
    assert (sheep["automated"], sheep["text"][-1]) == (False, f"領導技能: {PROSE} (not automated)")
    bot = kettou.bot("normal", seed=1, simulations=5)
    while match.result is None:
        match.play(bot.choose(match.seat(match.to_act)))


SAVED = {
    "a BOM": as_csv([HEADER, *ROWS], encoding="utf-8-sig"),
    "Big5": as_csv([HEADER, *ROWS], encoding="cp950"),
    "GBK": as_csv([HEADER, *ROWS], encoding="gbk"),
    "UTF-16 with tabs": as_csv([HEADER, *ROWS], "\t", "utf-16"),
    "semicolons": as_csv([HEADER, *ROWS], ";"),
    "a stated separator": b"sep=;\r\n" + as_csv([HEADER, *ROWS], ";"),
    "a title and empty rows": as_csv([["伊美克卡表, 第三版"], [], HEADER, *ROWS[:9], [], [""] * 12, *ROWS[9:], []]),
    "headings and the header again": as_csv([HEADER, ["金卡"], *ROWS[:2], HEADER, ["銅卡"], *ROWS[2:]]),
    "columns backwards": as_csv([[*row[7:][::-1], *row[4:7], *row[:4][::-1]] for row in (HEADER, *ROWS)]),
    "English headers": as_csv(
        [
            [
                "NAME",
                "Tier",
                "Class",
                "Stars",
                "Power 1",
                "Power 2",
                "Power 3",
                "Passives",
                "Leader skill",
                "Active",
                "Cost",
            ],
            *ROWS,
        ]
    ),
    "simplified words": as_csv(
        [
            [cell.translate(SIMPLIFIED) for cell in HEADER],
            *([row[0], *(str(cell).translate(SIMPLIFIED) for cell in row[1:])] for row in ROWS),
        ]
    ),
    "full-width digits": as_csv([HEADER, *([str(cell).translate(WIDE) for cell in row] for row in ROWS)]),
    "2.0 for 2": as_csv([HEADER, *NUMBERS]),
    "power in one cell": as_csv(
        [[*HEADER[:4], "戰力", *HEADER[7:]], *([*row[:4], "/".join(map(str, row[4:7])), *row[7:]] for row in ROWS)]
    ),
    "a merged header, as CSV": as_csv(
        [[*HEADER[:4], "戰力", "", "", *HEADER[7:]], ["", "", "", "", "低", "中", "高"], *ROWS]
    ),
    "a workbook of several sheets": as_xlsx(
        [["說明"], ["請勿外流"]], [HEADER, *ROWS[:5]], [["銅卡"], HEADER, *ROWS[5:]]
    ),
    "merged cells": as_xlsx(
        [["卡表"], [*HEADER[:4], "戰力", None, None, *HEADER[7:]], [None] * 4 + [1, 2, 3], *ROWS],
        merges=["A1:L1", "E2:G2", "A2:A3", "B2:B3", "B6:B28"],
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_as_people_save_it_gives_the_same_cards(way):
    assert imek(SAVED[way]) == imek(as_csv([HEADER, *ROWS]))


def test_a_japanese_sheet_in_shift_jis_changes_a_card_by_its_name():
    opened = read(as_csv([["カード名", "適正距離", "ダメージ"], ["一閃", "2〜3", "[3/2]"]], encoding="cp932"))
    assert opened.game.describe(opened.pack, "en")["cards"]["brandish"]["text"] == ["Range 2-3, damage 3/2."]


def test_a_formula_counts_as_its_saved_result():
    data = as_xlsx([HEADER, [*ROWS[0][:5], "=E2*2", *ROWS[0][6:]], *ROWS[1:]])
    assert problems(data, "a.xlsx") == [
        'a.xlsx, sheet "工作表1", row 2, column F (戰力2): its formula has no saved result; '
        "open the workbook in a spreadsheet, and save it again"
    ]
    calculated = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(calculated, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<v />", b"<v>4</v>").replace(b"<v></v>", b"<v>4</v>"))
    assert imek(calculated.getvalue()) == imek(as_csv([HEADER, *ROWS]))


def test_every_problem_is_listed_at_once_with_its_cell_and_a_suggestion():
    rows = [list(row) for row in ROWS]
    rows[1][9], rows[2][2], rows[3][3], rows[4][7], rows[5][0] = "promte self", "mele", "many", "陣刑", rows[1][0]
    assert problems(as_csv([["title"], HEADER, *rows])) == [
        'cards.csv, row 4, column J (主動技能): there is no action "promte self"; did you mean "promote self"?',
        'cards.csv, row 5, column C (兵種): there is no class "mele"; did you mean "melee"?',
        'cards.csv, row 6, column D (星數): must be a whole number, not "many"',
        'cards.csv, row 7, column H (被動技能): there is no passive "陣刑"; did you mean "陣形"?',
        'cards.csv, row 8, column A (名稱): "灰狼" is already in row 4; give one of them another name or id',
    ]


def test_a_problem_in_yaml_has_its_line():
    text = "base: classic\ncards:\n  slash:\n    damage: 3 of 1\n  brandish: {effect: 'after: drow 1'}\n"
    assert problems(text.encode(), "a.yaml") == [
        'a.yaml, row 4, column 5: cards.slash.damage: cannot be "3 of 1"; write damage such as 3/1 or -/2',
        'a.yaml, row 5, column 14: cards.brandish.effect: there is no effect "drow 1"; did you mean "draw 1"?',
    ]


@pytest.mark.parametrize("typed", ["draw a card please", "draw one cards now", "take a card"])
def test_a_suggested_effect_has_one_card_in_the_singular(typed):
    text = f"base: endriver\ncards:\n  bone-hound: {{effect: 'on arrival: {typed}'}}\n"
    (problem,) = problems(text.encode(), "a.yaml")
    assert problem.endswith('did you mean "draw 1 card"?')


@pytest.mark.parametrize("date", [datetime.datetime(2026, 3, 4), "3月4日", "4-Mar", "2026/3/4", "3/4/2026", "46085"])
def test_a_range_that_became_a_date_is_named_and_never_guessed(date):
    (problem,) = problems(as_xlsx([["id", "range", "damage"], ["slash", date, "3/1"]]), "a.xlsx")
    assert "row 2, column B (range): the spreadsheet has turned this into a date" in problem


@pytest.mark.parametrize("name", ["=1+1", "+1", "-2", "@SUM(A1)", "3-4", "'quoted", "TRUE", "007", "Mar-4"])
def test_exported_text_stays_text(name):
    game = find_game("sakura")
    fields = {
        "base": "classic",
        "cards": {"slash": {"name": {"en": name}, "effect": "+1/+0", "range": "3-4", "damage": "-/1"}},
    }
    row = write_pack(game, fields, ".csv").decode("utf-8-sig").splitlines()[1].split(",")
    assert [cell for cell in row if cell] == ["slash", f"'{name}", "[3-4]", "[-/1]", "'+1/+0"]
    book = openpyxl.load_workbook(io.BytesIO(write_pack(game, fields, ".xlsx")))
    assert {cell.data_type for cell in book["cards"][2] if cell.value} == {"s"}
    for form in (".csv", ".xlsx"):
        assert str(read(write_pack(game, fields, form), f"a{form}").pack.cards_by_id["slash"].name) == name


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(500), "use Save As to make an .xlsx"),
        (as_xlsx([HEADER, *ROWS])[:900], "is not a workbook that can be read"),
        (b"just some words\n", "has no header row"),
        (b"", "has no header row"),
        (as_csv([HEADER, *[ROWS[0]] * 5000]), "is too large"),
    ],
    ids=["xls", "half written", "no header", "empty", "too many rows"],
)
def test_a_file_that_is_no_pack_says_what_to_do(data, why):
    assert why in problems(data)[0]


@pytest.mark.parametrize(
    "header",
    ["power 3,power 1,power 2", "高階戰力,初階戰力,中階戰力", "Power III,Power I,Power II", "戰力(3),戰力(1),戰力(2)"],
)
def test_numbered_power_columns_may_stand_in_any_order(header):
    sheet = f"name,stars,{header}\nGrey Runner,1,9,2,4\n".encode()
    assert [card["power"] for card in imek(sheet) if card["name"] == "灰原奔狼"] == [[2, 4, 9]]


def test_an_empty_file_is_called_empty():
    assert problems(b"# nothing yet\n", "pack.yaml") == ["pack.yaml: is empty"]


def test_the_commas_of_chinese_prose_are_not_taken_for_the_delimiter():
    sheet = f"名稱,效果\n灰原奔狼,{'很快，' * 30}\n羊小小,很慢\n".encode()
    assert [card["name"] for card in imek(sheet) if not card["automated"]] == ["羊小小", "灰原奔狼"]
