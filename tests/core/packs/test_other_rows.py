"""The rows of a sheet that are not cards: settings, keywords and goddesses."""

import json

import pytest

from kettou.core.packs.compile import builtin_pack
from kettou.core.packs.sheets import settings, writing
from kettou.core.packs.sheets.assembly import Assembly
from kettou.core.packs.sheets.grids import read_csv
from kettou.core.packs.sheets.headers import titles
from kettou.core.packs.sheets.reading import Reading, read_entries
from kettou.core.packs.sheets.tables import SheetTables
from kettou.games import all_games, find_game
from kettou.locale import LANGUAGES
from tests.core.packs.designer import as_csv

ENDRIVER = find_game("endriver")
RULES = {
    "rounds": 5,
    "draw_between_rounds": 2,
    "firepower_per_turn": 0,
    "mulligan": 3,
    "tie_break": "draw",
    "copy_limits": False,
}
# As designers' sheets have them. If a label is reworded, these must still be read.
WRITTEN = {
    "en": "rounds=5 draw_between_rounds=2 firepower_per_turn=0 mulligan=3 tie_break=draw copy_limits=False",
    "zh-Hant": "局數=5 每局之間的抽牌數=2 每回合獲得的火力=0 開局可換的張數=3 "
    "平手時的勝方=無（和局） 限制同名卡的張數=否",
    "zh-Hans": "局数=5 每局之间的抽牌数=2 每回合获得的火力=0 开局可换的张数=3 "
    "平局时的胜方=无（和局） 限制同名卡的张数=否",
    "ja": "ラウンド数=5 ラウンド間に引く枚数=2 毎ターン得る火力=0 開始時に引き直せる枚数=3 "
    "同点のときの勝者=なし（引き分け） 同名カードの枚数を制限=いいえ",
}


@pytest.mark.parametrize("language", WRITTEN)
def test_end_rivers_rules_are_written_and_read_in_each_language(language):
    layout, cells = ENDRIVER.sheet_layout(), [each.split("=") for each in WRITTEN[language].split()]
    assert [[id, str(value)] for id, value in settings.written(RULES, layout, language)] == cells
    places = {settings.place_of(id, layout): text for id, text in cells}
    assert {place: settings.value_of(place, text, layout) for place, text in places.items()} == {
        ("rules", key): value for key, value in RULES.items()
    }


def fields_in(data, game):
    """As the sheet gives them, before they are compiled."""
    layout, reading, grids = game.sheet_layout(), Reading(), [read_csv(data.decode("utf-8-sig"), "a.csv")]
    assembly = Assembly(layout, reading, lambda name: json.loads(builtin_pack(game, name).source))
    reading.keywords = assembly.lay_ground(read_entries(grids, layout, "a.csv", Reading(skips_cards=True)), "a")
    assembly.assemble(read_entries(grids, layout, "a.csv", reading))
    return reading.fields, [f"{spot.column}{spot.row}: {why}" for spot, why in reading.faults]


def test_a_card_names_a_keyword_that_a_later_row_defines():
    rows = [
        ["名稱", "被動技能", "效果", "列別"],
        ["灰原奔狼", "陣型 護盾、Last Stand 2"],
        ["羊小小", "護循"],
        ["護盾", "", "敵方不能指定此單位。", "關鍵字"],
        ["Last Stand 2", "", "boost self 2", "keyword"],
    ]
    fields, faults = fields_in(as_csv(rows), ENDRIVER)
    assert fields["cards"]["grey-runner"]["passives"] == ["formation", "護盾", "last-stand-2"]
    assert fields["keywords"]["護盾"] == {"name": {"zh-Hant": "護盾"}, "effect": "敵方不能指定此單位。"}
    assert faults == ['B3: there is no passive "護循"; did you mean "護盾"?']


@pytest.mark.parametrize("language", LANGUAGES)
def test_keywords_a_gauge_extra_cards_and_x_go_both_ways(language):
    game, gauge = find_game("sakura"), {"name": {"en": "Tide", "zh-Hant": "潮位"}, "start": 1, "most": 6}
    card = {"goddess": "nami", "type": "attack", "range": "X-5", "damage": "X+1/2", "cost": "X"}
    fields = {
        "name": "tides",
        "base": "classic",
        "keywords": {"ebb": {"name": {"en": "Ebb", "ja": "引き潮"}, "effect": "draw 1"}},
        "goddesses": {"nami": {"name": {"en": "Nami"}, "number": 40, "gauge": gauge, "effect": "draw 2"}},
        "cards": {"wave": {**card, "extra": True}, "foam": {**card, "extra": False}},
    }
    assert fields_in(writing.as_csv(SheetTables(fields, fields, game.sheet_layout(), language), ""), game) == (
        fields,
        [],
    )


def test_a_bare_x_is_a_cost_only_if_the_effect_speaks_of_it():
    rows = [["id", "cost", "effect"], ["slash", "X", "after: draw 1"], ["brandish", "X", "after: draw X"]]
    cards = fields_in(as_csv(rows), find_game("sakura"))[0]["cards"]
    assert (cards["slash"].get("cost"), cards["brandish"].get("cost")) == (None, "X")


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_field_of_a_card_has_a_column(game):
    fields = {field.alias or name for name, field in game.workbench().card_fields.model_fields.items()}
    assert fields - titles(game.sheet_layout()).keys() == set()
