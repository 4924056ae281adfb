"""Whatever goes into a parser, only Kettou's own errors come out; and what it accepts can be played."""

import contextlib
import io
import json
import random
import re
import zipfile
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kettou
from kettou.core.input.decoding import ENCODINGS, decode
from kettou.core.packs.compile import builtin_pack
from kettou.core.packs.files import read_pack
from kettou.games import all_games, find_game
from tests.core.packs.designer import HEADER, ROWS, as_csv, as_xlsx, rewritten

ODD_VALUES = [None, True, -1, 0, 10**30, 1.5, "", "A", "x" * 300, "\0", "their ", [], [[]], {}, {"a": {}}, ["slash", 3]]
every_game = pytest.mark.parametrize("game", ["sakura", "endriver"])
refusing = contextlib.suppress(kettou.KettouError)


@cache
def played(game):
    match, dice = kettou.new(game, seed=1), random.Random(1)
    for _ in range(45 if game == "sakura" else 9):
        match.play(dice.choice(match.legal_moves()[:3]))
    return json.dumps({"position": match.position(), "record": match.record()})


def play_on(match, dice):
    for _ in range(60):
        if match.result is None:
            match.play(dice.choice(match.legal_moves()))
    match.view("A")


def mutated(value, dice):
    """With one part, somewhere inside, replaced or taken out."""
    if not isinstance(value, dict | list) or not value or dice.random() < 0.15:
        return dice.choice(ODD_VALUES)
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if dice.random() < 0.1:
        del value[key]
    else:
        value[key] = mutated(value[key], dice)
    return value


@every_game
def test_effects_spliced_from_real_ones(game):
    rules, dice, accepted = find_game(game), random.Random(1), 0
    base = list(rules.packs)[-1]
    source = json.loads(builtin_pack(rules, base).source)
    lines = [
        (id, field) for id, card in source["cards"].items() for field in ("effect", "leader", "active") if field in card
    ]
    pieces = [re.split(r"([;:,()])", source["cards"][id][field]) for id, field in lines]
    bare = {id: {**card, "effect": ""} if game == "sakura" else card for id, card in source["cards"].items()}
    for _ in range(120):
        (id, field), donor = dice.choice(lines), dice.choice(pieces)
        own = list(pieces[lines.index((id, field))])
        own[dice.randrange(len(own))] = "".join(donor[dice.randrange(len(donor)) :][: dice.choice([1, 1, 3])])
        pack = {**source, "cards": {**bare, id: {**source["cards"][id], field: "".join(own)}}}
        place = "specials" if "cost" in source["cards"][id] and game == "sakura" else "hand"
        extra = {"distance": 2, "A": {place: [id], "flare": 7}} if game == "sakura" else {"A": {place: [id]}}
        with refusing:
            match = kettou.from_position({"game": game, **extra}, pack=pack)
            accepted += 1
            play_on(match, dice)
    assert accepted > 10


@every_game
@settings(max_examples=150)
@given(
    text=st.text()
    | st.lists(
        st.sampled_from(["slash", "2", "×", "x", "[imek]", "#", "\n", " ", "010F87", "灰原奔狼", ",", "9" * 5000])
    ).map("".join)
)
def test_deck_texts(game, text):
    with pytest.raises(kettou.InvalidInput):
        kettou.new(game, decks={"A": text + "\nno such card"})


@every_game
@pytest.mark.parametrize("what", ["position", "record"])
def test_damaged_positions_and_records(game, what):
    dice, refused = random.Random(1), 0
    for _ in range(250 if what == "position" else 80):
        fields = mutated(json.loads(played(game))[what], dice)
        try:
            play_on((kettou.from_position if what == "position" else kettou.load)(fields), dice)
        except kettou.KettouError:
            refused += 1
    assert refused > 30


@pytest.mark.parametrize("data", [as_csv([HEADER, *ROWS[:3]]), as_xlsx([HEADER, *ROWS[:3]])], ids=["csv", "xlsx"])
def test_damaged_sheets(data):
    dice, refused = random.Random(1), 0
    for _ in range(40):
        at = dice.randrange(len(data))
        try:
            read_pack(
                all_games(), data[:at] + dice.randbytes(dice.randrange(3)) + data[at + dice.randrange(9) :], "a", None
            )
        except kettou.InvalidInput:
            refused += 1
    assert refused > 5


TITLES = "name,Name,id,row,value,faction,goddess,type,stars,power,Power 2,effect,active,cost,Qty,deck: imek,range,text,"
CELLS = "Grey Runner,Slash,Toad,setting,faction,base,remove,imek,Bog,yurina,unit (melee),attack,1,25,0,1/2/3,3-4,-,',"
CELLS += "draw 1.,on arrival: drow two.,抽一張牌。,name,Total,a.b,rules.x,cards,smallest_deck,edition,★ x,???,,,,,,"


def test_sheets_of_likely_words_in_unlikely_places():
    dice, accepted = random.Random(1), 0
    for _ in range(100):
        titles = [dice.choice(["name", "id"]), *dice.choices(TITLES.split(","), k=dice.randint(1, 4))]
        rows = [
            [dice.choice(["Grey Runner", "Slash", "base", "Toad"]), *dice.choices(CELLS.split(","), k=len(titles))]
            for _ in range(dice.randint(1, 2))
        ]
        with refusing:
            opened = read_pack(all_games(), as_csv([titles, *rows]), "a.csv", None)
            assert all(note.render("ja") for note in [*opened.notes, *opened.cautions])
            accepted += 1
    assert accepted > 2


def test_workbooks_with_damaged_parts():
    dice, refused = random.Random(1), 0
    data = as_xlsx([HEADER, *ROWS[:3]], merges=["B4:C4"])
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        values = [
            (part, value)
            for part in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/worksheets/sheet1.xml")
            for value in re.findall(r'(?<==)"[^"]*"|(?<=<v)>\d+', archive.read(part).decode())
        ]
    for part, value in dice.sample(values, 80):
        odd = dice.choice(["", "-1", "0", "e", "d", "s", "1e999", "nan", "A0", "ZZZ9999999", "../..", "9" * 30])
        try:
            damaged = rewritten(data, part, value, f'"{odd}"' if value[0] == '"' else f">{odd}")
            read_pack(all_games(), damaged, "a.xlsx", None)
        except kettou.InvalidInput:
            refused += 1
    assert refused > 10


@settings(max_examples=150)
@given(data=st.binary(), encoding=st.sampled_from([None, *ENCODINGS]))
def test_any_bytes_are_unicode_or_a_told_guess_or_refused(data, encoding):
    with refusing:
        decoded = decode(data, "f", encoding)
        assert encoding or decoded.notes or decoded.encoding.startswith(("utf", "ascii"))
