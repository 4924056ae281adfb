"""Every card: its printed numbers at their edges, and the cases in `cases/` for what it does besides."""

import copy
import csv
import re
from pathlib import Path

import pytest

import kettou
from tests.games.cases import check, play, read_cases
from tests.promises.kept import RELEASES

HERE = Path(__file__).parent
EDITIONS = ("classic", "shinmaku")
with (HERE / "printed.tsv").open(encoding="utf-8") as file:
    PRINTED = {(row["edition"], row["id"]): row for row in csv.DictReader(file, delimiter="\t")}
CASES = [
    pytest.param(edition, *case.values, id=f"{edition} {case.id}")
    for edition in EDITIONS
    for name in ("both", edition)
    for case in read_cases(HERE / "cases" / f"{name}.yaml")
]


def cards_where(wanted):
    return pytest.mark.parametrize(
        "card", [row for row in PRINTED.values() if wanted(row)], ids=lambda row: f"{row['edition']} {row['id']}"
    )


def holding(card, distance=4, own=None, other=None, **more):
    """A has the card, and whatever it needs but for range. B can take any attack on either side."""
    a = {"life": 4, "aura": 0, "vigor": 2, "flare": int(card["cost"] or 0)}
    a |= {"specials" if card["cost"] else "hand": [card["id"]], "life": 3 if card["id"] == "final-blow" else 4}
    sides = {"A": a | (own or {}), "B": {"life": 6, "aura": 5} | (other or {})}
    return kettou.from_position({"game": "sakura", "rules": card["edition"], "distance": distance, **sides, **more})


def faces(card):
    for umbrella, reach, damage in zip(
        ("closed", "open"), card["range"].split(" | "), card["damage"].split(" | "), strict=False
    ):
        ends = [int(end) for end in reach.split("-")]
        yield umbrella, range(ends[0], ends[-1] + 1), damage.split("/")


def in_range(card):
    return next(faces(card))[1][-1] if card["range"] else 4


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_pack_has_just_the_printed_cards_in_their_slots(edition):
    cards = kettou.new("sakura", rules=edition).cards()
    printed = [(id, row["goddess"], row["slot"], row["kind"]) for (of, id), row in PRINTED.items() if of == edition]
    assert [(id, card["group"], card["slot"], card["kind"]) for id, card in cards.items()] == printed
    assert len(cards) == 66


@cards_where(lambda card: card["range"])
def test_an_attack_is_legal_in_its_range_alone(card):
    for umbrella, reach, _ in faces(card):
        legal = [d for d in range(11) if f"play {card['id']}" in holding(card, d, {"umbrella": umbrella}).legal_moves()]
        assert legal == list(reach)


@cards_where(lambda card: card["range"])
def test_an_attack_has_its_printed_damage(card):
    for umbrella, reach, damage in faces(card):
        match = holding(card, reach[-1], {"umbrella": umbrella})
        match.play(f"play {card['id']}")
        attack = next(entry for entry in match.view(None)["log"] if entry["type"] == "attack")
        assert ["-" if attack[zone] is None else str(attack[zone]) for zone in ("aura", "life")] == damage


@cards_where(lambda card: card["cost"])
def test_a_special_needs_its_cost_and_pays_it_to_dust(card):
    cost, move = int(card["cost"]), f"play {card['id']}"
    match = holding(card, in_range(card))
    match.play(move)
    played = next(entry for entry in match.view(None)["log"] if entry["type"] == "played")
    assert played["petals"] == ([["A.flare", "dust", cost]] if cost else [])
    if cost:
        assert move not in holding(card, in_range(card), {"flare": cost - 1}).legal_moves()


@cards_where(lambda card: card["charge"])
def test_an_enhancement_takes_its_charge(card):
    match = play(holding(card, 3), "play IT", card["id"])
    assert [entry["n"] for entry in match.view(None)["log"] if entry["type"] == "charged"] == [int(card["charge"])]
    assert card["id"] in match.position()["A"]["enhancements"]


@cards_where(lambda card: True)
def test_only_a_full_power_card_must_come_first(card):
    match = play(holding(card, in_range(card), {"aura": 1}, {"life": 5}), "focus")
    needs_vigor = (card["edition"], card["id"]) == ("classic", "glancing-strike")
    assert (f"play {card['id']}" in match.legal_moves()) == (card["timing"] != "F" and not needs_vigor)


@cards_where(lambda card: True)
def test_only_a_reaction_can_answer_an_attack(card):
    match = holding(
        card, min(in_range(card), 5), other={"specials": ["uranami-storm"], "flare": 3, "aura": 2}, turn="B"
    )
    match.play("play uranami-storm")
    assert (f"play {card['id']}" in match.legal_moves()) == (card["timing"] == "R")


@pytest.mark.parametrize(("edition", "id", "position", "steps", "expected"), CASES)
def test_what_a_card_does(edition, id, position, steps, expected):
    """The distance is 4 unless it is given. A has the card, and the flare for it, unless the case places it."""
    position = {"game": "sakura", "rules": edition, "distance": 4, "A": {}} | copy.deepcopy(position)
    if not re.search(rf"'(their )?{id}'", str(position)):
        cost = PRINTED[edition, id]["cost"]
        position["A"].setdefault("specials" if cost else "hand", []).append(id)
        position["A"].setdefault("flare", int(cost or 0))
    check(play(kettou.from_position(position), steps, id), expected)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_card_with_text_has_cases(edition):
    cards = kettou.new("sakura", rules=edition).cards()
    with_text = {id for id, card in cards.items() if any(face["text"] for face in card["faces"])}
    assert with_text - {case.values[1] for case in CASES if case.values[0] == edition} == set()


@pytest.mark.parametrize(("edition", "file"), [("classic", "classic.xlsx"), ("shinmaku", "shinmaku.csv")])
@pytest.mark.parametrize("language", ["en", "ja", "zh-Hans"])
def test_the_names_are_the_published_ones(edition, file, language):
    """The first release's packs have them, and players' deck lists use them."""
    today, published = (kettou.new("sakura", pack=pack).cards(language) for pack in (edition, RELEASES[0] / file))
    assert {id: card["name"] for id, card in today.items()} == {id: card["name"] for id, card in published.items()}
