"""Positions that leave cards unknown, and decks that leave them to be built."""

import json
from collections import Counter

import pytest

import kettou

THEIRS = {"goddesses": ["yurina", "oboro"], "hand": [None, "slash"], "deck": [None] * 3, "discard": ["brandish"]}
IMEK = {"faction": "imek", "leader": "white-mane", "field": [None], "hand": [None] * 30, "deck": [None] * 10}


def sakura(seed=0, **fields):
    return kettou.from_position({"game": "sakura", "B": THEIRS | fields}, seed=seed)


def endriver(seed=0, **fields):
    return kettou.from_position({"game": "endriver", "B": IMEK | fields}, seed=seed)


def test_sakuras_unknown_cards_fit_the_rest_and_follow_the_seed():
    cards, dealt = sakura().cards(), [sakura(seed, specials=[None] * 3).position()["B"] for seed in range(30)]
    for side in dealt:
        normals = side["hand"] + side["deck"] + side["discard"]
        assert (len(set(normals)), len(side["hand"]), len(set(side["specials"]))) == (6, 2, 3)
        assert "slash" in side["hand"]
        assert {cards[id]["group"] for id in normals + side["specials"]} <= {"yurina", "oboro"}
        assert [cards[id]["special"] for id in normals + side["specials"]] == [False] * 6 + [True] * 3
    assert len({id for side in dealt for id in side["deck"]}) == 12
    assert sakura(3, specials=[None] * 3).position()["B"] == dealt[3]


def test_end_rivers_unknown_cards_keep_to_the_copies_and_a_hidden_one_is_a_unit():
    cards = endriver().cards()
    for seed in range(10):
        side = endriver(seed).position()["B"]
        unit, hidden = side["field"][0].split()
        counts = Counter([*side["hand"], *side["deck"], side["leader"], unit])
        assert (cards[unit]["kind"], hidden, counts.total()) == ("unit", "hidden", 42)
        assert all(cards[id]["group"] == "imek" and count <= cards[id]["copies"] for id, count in counts.items())


def test_the_faction_is_told_from_the_named_cards():
    assert endriver(faction=None).position()["B"]["faction"] == "imek"


@pytest.mark.parametrize("make", [sakura, endriver])
def test_a_record_deals_the_unknown_cards_the_same_again(make):
    assert kettou.load(json.loads(json.dumps(make(5).record()))).position() == make(5).position()


def test_the_deal_of_a_seed_stays_as_records_need_it():
    assert sakura(5).position()["B"]["deck"] == ["caltrops", "shadow-cloning", "spirit-of-fire"]
    assert endriver(5).position()["B"]["deck"][:3] == ["ram-shieldbearer", "macaque-drummer", "she-wolf"]


def test_a_seen_card_is_known_in_its_pile_or_else_somewhere():
    seat = sakura(seen=["slash", "caltrops"]).seat("A")
    samples = [seat.sample(seed).position()["B"] for seed in range(200)]
    assert all("slash" in side["hand"] and "caltrops" in side["hand"] + side["deck"] for side in samples)
    assert 30 < sum("caltrops" in side["hand"] for side in samples) < 70
    assert not all("slash" in sakura().seat("A").sample(seed).position()["B"]["hand"] for seed in range(10))


def test_a_seen_card_of_end_rivers_stays_in_the_hand():
    seat = endriver(hand=[None, "moon-bear"], seen=["moon-bear"]).seat("A")
    assert all("moon-bear" in seat.sample(seed).position()["B"]["hand"] for seed in range(20))


@pytest.mark.parametrize(
    ("make", "fields", "why"),
    [
        (sakura, {"discard": [None]}, r"B.discard\[0\]: this card lies face up"),
        (sakura, {"deck": [None] * 12}, "B.hand: the unknown cards number 13, and .* only 12 left"),
        (sakura, {"deck": [], "seen": ["caltrops", "induce"]}, "B.seen: .* number 2, and the unknown only 1"),
        (sakura, {"seen": ["shoot"]}, r"B.seen\[0\]: Shoot needs Himika"),
        (endriver, {"standby": [None]}, r"B.standby\[0\]: this card lies face up"),
        (endriver, {"deck": [None] * 99}, "B.faction: the unknown cards number 130"),
        (endriver, {"faction": None, "leader": None}, "B.faction: is missing, and the unknown"),
        (endriver, {"field": [{"rank": 2}]}, r"B.field\[0\].card: is missing"),
        (endriver, {"seen": ["moon-bear"]}, "B.seen: .*moon-bear.* is not in the hand"),
    ],
)
def test_an_impossible_position_says_why(make, fields, why):
    with pytest.raises(kettou.InvalidInput, match=why):
        make(**fields)


@pytest.mark.parametrize(
    "text", ["yurina himika", "[yurina],[himika]", "Himika + Yurina", "搖波、緋彌香", "ユリナ×ヒミカ"]
)
@pytest.mark.parametrize("draft", ["secret", "snake", "ban"])
def test_two_goddesses_alone_skip_the_draft_and_build_in_the_game(text, draft):
    match, made = kettou.new("sakura", seed=1, draft=draft, decks={"A": text}), []
    while match.view("A")["table"]["phase"] != "mulligan":
        made.append((match.to_act, match.legal_moves()[0].split()[0]))
        match.play(match.legal_moves()[0])
    assert Counter(made) == {("B", "pick"): 2, ("A", "take"): 10, ("B", "take"): 10}
    assert match.position()["A"]["goddesses"] == ["yurina", "himika"]
    assert kettou.load(match.record()).position() == match.position()


@pytest.mark.parametrize("text", ["yurina", "yurina himika oboro", "yurina himika slash"])
def test_anything_between_a_pair_and_a_deck_is_refused(text):
    with pytest.raises(kettou.InvalidInput, match="missing"):
        kettou.new("sakura", decks={"A": text})


@pytest.mark.parametrize("game", ["sakura", "endriver"])
@pytest.mark.parametrize("typed", ["?", "？？", "Unknown", "-"])
def test_a_question_mark_is_told_to_be_null(game, typed):
    with pytest.raises(kettou.InvalidInput, match=r"B\.hand\[0\]: for a card that is not known, write null"):
        kettou.from_position({"game": game, "B": {"hand": [typed]}})
