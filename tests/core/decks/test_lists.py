"""Every line is used, or its writer is told that it was not."""

from pathlib import Path

import pytest
import yaml

import kettou
from kettou.core.input.files import read_yaml
from tests.core.decks.formats import RIVER, SHINMAKU, decks_of
from tests.support import ROOT

LISTS = yaml.safe_load(Path(__file__).with_name("lists.yaml").read_text("utf-8"))
MEANT = {
    "shinmaku": (SHINMAKU, "010E28050EC9"),
    "endriver": (RIVER, "grey-runner*3,moon-bear*2,reed-lynx"),
}
CASES = [(pack, case if isinstance(case, dict) else {"text": case}) for pack in LISTS for case in LISTS[pack]]


@pytest.mark.parametrize(("pack", "case"), [each for each in CASES if "refused" not in each[1]])
def test_a_list_as_players_paste_it(pack, case):
    decks, meant = MEANT[pack]
    reading = decks.reading(case["text"])
    assert reading.deck == decks.reading(meant).deck
    notes = list(map(str, reading.notes))
    assert len(notes) == len(case.get("told", [])), notes
    assert all(words in note for words, note in zip(case.get("told", []), notes, strict=True)), notes


@pytest.mark.parametrize(("pack", "case"), [each for each in CASES if "refused" in each[1]])
def test_an_error_names_what_is_wrong(pack, case):
    with pytest.raises(kettou.InvalidInput) as error:
        MEANT[pack][0].reading(case["text"])
    assert str(error.value).splitlines() == case["refused"]


def test_python_warns_of_the_notes_and_keeps_a_bare_code_classic():
    with pytest.warns(UserWarning, match=r'(?s)"Rush" was taken for the deck.*read as classic'):
        match = kettou.new("sakura", decks={"A": "Rush\n010F87040E10"})
    assert "far-strike" in match.record()["decks"]["A"]["cards"]


@pytest.mark.parametrize("heading", ["Shinmaku", "新幕", "【新幕】", "# 新幕", "Shinmaku:", "新幕 大会優勝", "S10-2"])
def test_a_code_under_an_editions_name_never_becomes_another_editions_deck(heading):
    with pytest.raises(kettou.InvalidInput, match="line 1: this list is for shinmaku, not classic"):
        kettou.new("sakura", decks={"A": f"{heading}\n010F87040E10"})


@pytest.mark.parametrize("heading", ["Classic", "第二幕", "經典", "クラシック"])
def test_nor_does_a_classic_code_become_a_shinmaku_deck(heading):
    with pytest.raises(kettou.InvalidInput, match="line 1: this list is for classic, not shinmaku"):
        SHINMAKU.read(f"{heading}\n010F87040E10")


def test_a_deck_that_is_short_says_what_was_skipped():
    with pytest.raises(kettou.InvalidInput, match=r'(?s)17 are missing.*line 2: the comment "# 3 Moon Bear"'):
        RIVER.read("3 Grey Runner\n# 3 Moon Bear")


def test_every_name_and_number_that_players_use():
    pack = read_yaml(ROOT / "src/kettou/games/sakura/packs/shinmaku.yaml")
    assert "气合斩" in pack["cards"]["overawe"]["aliases"]
    for id, card in pack["cards"].items():
        goddess, (kind, place) = card["goddess"], card["slot"].lower()
        number = f"{pack['goddesses'][goddess]['number']:02}-{goddess}-o-{kind}-{place}"
        for name in (number, *card["name"].values(), *card.get("aliases", [])):
            assert SHINMAKU.reading(name).deck.cards == (id,), name


def custom(**cards):
    fields = {id.removeprefix("_"): {"faction": "imek", "stars": 1, "power": [1, 1, 1], **cards[id]} for id in cards}
    return decks_of("endriver", {"base": "endriver", "cards": fields})


def test_a_designers_alias_finds_the_card_but_gives_way_to_a_real_name():
    decks = custom(toad={"name": "Marsh Toad", "aliases": ["Toady", "蛤蟆, Moon Bear"]})
    assert decks.reading("2 toady, 蛤蟆, Moon Bear").deck.cards == ("moon-bear", "toad", "toad", "toad")


@pytest.mark.parametrize("name", ["X", "1000 Cuts", "Mk 2", "Lin, the Bold", "???", "3 Star Chef", "Gold", "Moon"])
@pytest.mark.parametrize("language", [None, "en"])
def test_a_card_whose_name_or_id_looks_like_a_count_or_a_heading_is_read_back(name, language):
    decks = custom(_2={"name": name}, _3={"name": "Toad"})
    deck = decks.reading(f"2 {name}\n3 Toad, 2 Moon Bear").deck
    assert deck.cards == ("moon-bear", "moon-bear", "2", "2", "3", "3", "3")
    assert decks.reading(decks.write(deck, language)).deck == decks.reading(decks.one_line(deck)).deck == deck


@pytest.mark.parametrize("name", ["X", "1000 Cuts", "3 Star Chef", "Sideboard"])
@pytest.mark.parametrize("text", ["2x{}\nReed Lynx", "Reed Lynx, 2×{}", "Reed Lynx\nCards: 2 {}", "2 {}, Reed Lynx"])
def test_a_count_does_not_swallow_such_a_name(name, text):
    reading = custom(odd={"name": name}).reading(text.format(name))
    assert (reading.deck.cards, reading.notes) == (("reed-lynx", "odd", "odd"), ())


def test_deck_check_tells_its_notes_and_the_edition_that_it_chose(kettou_command):
    link = "https://decks.example.org/?girls=0+0,4+0&girlscard1=0,1,5+0&girlscard2=0,1,3,4+0,3"
    linked = kettou_command("deck", "check", link, "--game", "sakura")
    assert (linked.out.splitlines()[:2], linked.err) == (["# 010E28050EC9", "Edition: shinmaku"], "")
    titled = kettou_command("deck", "check", "Rush\n010E28050EC9", "--game", "sakura")
    assert "Edition: classic" in titled.out
    assert '"Rush" was taken' in titled.err and "read as classic" in titled.err


def test_deck_check_says_which_encoding_it_guessed_and_takes_another(kettou_command):
    Path("deck.txt").write_text("钢丝 影菱 忍步 诱导 斩 一闪 气合斩 熊介 壬蔓 月影落", "gbk")
    command = ["deck", "check", "deck.txt", "--game", "sakura", "--rules", "shinmaku"]
    assert "is not Unicode" in kettou_command(*command).err
    named = kettou_command(*command, "--encoding", "gbk")
    assert ("010E28050EC9" in named.out, named.err) == (True, "")


def test_a_joined_name_may_have_a_joiner_of_its_own():
    decks = custom(odd={"name": "和平と鳩"})
    assert decks.reading("和平と鳩と葦原の山猫和和平と鳩").deck.cards == ("reed-lynx", "odd", "odd")


def test_a_broken_link_is_not_blamed_on_an_edition(kettou_command):
    told = kettou_command("deck", "check", "https://decks.example.org/?girls=0+0,4+0", "--game", "sakura").err
    assert "cut short" in told and "read as" not in told
