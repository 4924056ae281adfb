"""Every line is used, or its writer is told that it was not."""

from pathlib import Path

import pytest
import yaml

import kettou
from tests.core.decks.formats import RIVER, SHINMAKU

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
