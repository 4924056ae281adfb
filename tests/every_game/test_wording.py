"""The words of the log, and the spacing of Chinese."""

import re

import pytest

import kettou
from kettou.core.text import msg
from tests.every_game.variants import RULE_SETS

every_rule_set = pytest.mark.parametrize("variant", RULE_SETS, ids=str)
STRAY_SPACE = re.compile(r"[\u3000-\u9fff\uff00-\uffef] +[\u3000-\u9fff\uff00-\uffef]")


def lines(match, seat="A"):
    return [entry["text"] for entry in match.view(seat)["log"] if entry["text"]]


def played(position, *moves):
    match = kettou.from_position({"game": "sakura", "distance": 4, **position})
    for move in moves:
        match.play(move)
    return match


@every_rule_set
@pytest.mark.parametrize("language", ["zh-Hant", "zh-Hans"])
def test_chinese_has_no_stray_spaces(variant, language):
    shown = [variant.new(0).cards(language)]
    shown += [match.view(match.to_act, since=10**6, language=language) for match in variant.decisions(1)]
    *_, ended = variant.decisions(1)
    shown += [ended.view(seat, language=language) for seat in ("A", None)]
    assert STRAY_SPACE.findall(repr(shown)) == []


def test_a_space_stays_beside_a_latin_name_and_inside_any():
    invitations = (msg("{host} invites you to {game}", host=host, game="X") for host in ("Aki", "山田 太郎"))
    assert [each.render("zh-Hant") for each in invitations] == ["Aki 邀請你玩X", "山田 太郎邀請你玩X"]


def test_the_log_gives_the_crystals_that_really_moved():
    match = played({"A": {"vigor": 1, "hand": ["magnum"]}, "B": {"life": 1, "aura": 0}}, "retreat", "play magnum")
    assert lines(match)[0] == "You retreated, for 1 vigor (1: aura → distance)."
    assert lines(match)[-2:] == ["Opponent took 2 life damage (1: life → flare).", "You win. Opponent ran out of life."]


def test_the_log_says_which_goddesses_were_banned_once_both_have_banned():
    match = kettou.new("sakura", seed=1, draft="ban")
    for goddess in ("yurina", "himika", "oboro", "yukihi", "tokoyo", "shinra"):
        match.play(f"pick {goddess}")
    match.play("ban yukihi")
    assert lines(match, None)[-1] == "Player A banned a goddess."
    match.play("ban oboro")
    assert lines(match, "B")[-1].startswith("Opponent banned Yukihi. You banned Oboro. Opponent brought")
