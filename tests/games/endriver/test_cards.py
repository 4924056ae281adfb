"""Every card: what its stars, passives and cost come to, and the cases in `cases/cards.yaml` for its effects."""

import re
from collections import Counter
from pathlib import Path

import pytest

import kettou
from tests.games.cases import play, read_cases
from tests.games.endriver.tables import check_table, table

CARDS = kettou.new("endriver").cards()
CASES = read_cases(Path(__file__).parent / "cases" / "cards.yaml")
FACTIONS = ("imek", "new-humans", "temple-legion", "monsters")
PASSIVES = {"formation", "morale", "valor", "ambush", "tenacity", "heal", "snipe", "scout"}


def cards_where(wanted):
    return pytest.mark.parametrize("id", [id for id, card in CARDS.items() if wanted(card)])


def having(passive):
    return cards_where(lambda card: passive in card["passives"])


def unit_at(match, slot):
    side = match.view("A")["table"]["A"]
    return side["leader"] if slot == "leader" else side["field"][slot - 1]


def reasons(unit):
    return [part["why"] for part in unit["bonuses"] + unit["promotions"]]


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_faction_has_25_cards_and_a_starter_of_25_to_30(faction):
    own = [card for card in CARDS.values() if card["group"] == faction]
    assert len(own) == len({card["name"] for card in own}) == 25
    assert {card["tier"] for card in own} == {"gold", "silver", "bronze"}
    assert {card["class"] for card in own} == {"melee", "midrange", "artillery", None}
    side = kettou.new("endriver", seed=1, decks={"A": faction}).position()["A"]
    deck = Counter(side["hand"] + side["deck"] + side["firepower"])
    assert 25 <= deck.total() <= 30
    assert {CARDS[id]["group"] for id in deck} == {faction}


def test_the_imek_use_every_passive_and_kind_of_card():
    imek = [card for card in CARDS.values() if card["group"] == "imek"]
    assert {passive for card in imek for passive in card["passives"]} == PASSIVES
    assert {card["kind"] for card in imek} == {"unit", "environment", "resource", "equipment"}
    assert {"leader", "active"} <= {line["field"] for card in imek for line in card["lines"]}
    assert "羊小小" in {card["name"] for card in kettou.new("endriver").cards("zh-Hant").values()}


@cards_where(lambda card: card["kind"] == "unit")
def test_a_unit_keeps_the_choice_of_hiding_real(id):
    card = CARDS[id]
    assert card["power"] == sorted(set(card["power"]))
    assert card["cost"] is None or card["cost"] >= 2
    assert not (card["tier"] == "gold" and "tenacity" in card["passives"])
    if {"snipe", "heal"} & set(card["passives"]):
        assert card["stars"] >= 2
        assert card["power"][0] <= 2


@cards_where(lambda card: card["kind"] == "unit")
def test_a_unit_fits_face_up_by_its_stars_and_hidden_by_half_of_one(id):
    def moves(stars_left):
        return table({"A": {"hand": [id], "field": ["pawn hidden"] * round(2 * (6 - stars_left))}}).legal_moves()

    stars = CARDS[id]["stars"]
    assert f"place {id}" in moves(stars)
    assert f"place {id}" not in moves(stars - 0.5)
    assert f"place {id} hidden" in moves(0.5)
    assert f"place {id} hidden" not in moves(0)


@cards_where(lambda card: card["kind"] == "unit")
def test_a_hidden_unit_has_its_bare_power_and_does_nothing(id):
    match = table({"A": {"hand": [id], "standby": 7, "firepower": 6}, "B": {"firepower": 3, "field": ["pawn hidden"]}})
    before = match.position()
    match.play(f"place {id} hidden")
    ambush = "ambush" in CARDS[id]["passives"]
    assert match.position()["A"] == before["A"] | {
        "hand": [],
        "field": [f"{id} hidden"],
        "stars": 1.5,
        "score": 5 + CARDS[id]["power"][ambush],
    }
    assert match.position()["B"] == before["B"]


@cards_where(lambda card: card["cost"])
def test_a_skill_needs_its_firepower_and_spends_it(id):
    cost = CARDS[id]["cost"]
    assert "use 1" not in table({"A": {"field": [id], "firepower": cost - 1}}).legal_moves()
    assert "use 1" not in table({"A": {"field": [f"{id} hidden"], "firepower": cost}}).legal_moves()
    match = table({"A": {"field": [id], "firepower": cost}})
    match.play("use 1")
    assert match.position()["A"]["firepower"] == []


@having("formation")
def test_a_card_with_formation(id):
    assert "formation" in reasons(unit_at(table({"A": {"field": [id, "formation"]}}), 1))
    assert "formation" not in reasons(unit_at(table({"A": {"field": [id, "formation hidden"]}}), 1))


@having("morale")
def test_a_card_with_morale(id):
    check_table(table({"A": {"field": [id, "pawn hidden"]}}), {"bonus": {"A leader": 1, "A 2": 1}})


@having("valor")
def test_a_card_with_valor(id):
    check_table(table({"A": {"field": [id]}}), {"rank": {"A 1": 2}})
    check_table(table({"A": {"field": [id, "pawn hidden"]}}), {})


@having("tenacity")
def test_a_card_with_tenacity(id):
    assert play(table({"A": {"field": [id, f"{id} hidden"]}}), "pass; pass").position()["A"]["field"] == [id]


@having("heal")
def test_a_card_with_heal(id):
    match = play(table({"A": {"hand": [id], "standby": ["elite", "giant"]}}), "place IT", id)
    check_table(match, {"A": {"field": [id, "elite"], "standby": ["giant"]}})


@having("snipe")
def test_a_card_with_snipe(id):
    match = play(table({"A": {"hand": [id]}, "B": {"leader": "hero", "field": ["elite"]}}), "place IT", id)
    check_table(match, {"B": {"leader": "hero", "standby": ["elite"]}})


@having("scout")
def test_a_card_with_scout(id):
    match = table({"A": {"hand": [id]}, "B": {"field": ["hero hidden"]}})
    play(match, "place IT", id)
    assert match.view("A")["table"]["B"]["field"][0]["card"] == "hero"


@pytest.mark.parametrize(("id", "fields", "steps", "expected"), CASES)
def test_what_a_card_does(id, fields, steps, expected):
    """A holds the card unless the case places it."""
    fields = {"A": {}} | fields
    if not re.search(rf"'{id}[' ]", str(fields)):
        fields["A"] = {**fields["A"], "hand": [id, *fields["A"].get("hand", [])]}
    check_table(play(table(fields), steps, id), expected)


def test_every_card_with_an_effect_or_a_skill_has_cases():
    with_text = {id for id, card in CARDS.items() if any(line["field"] != "passives" for line in card["lines"])}
    assert with_text - {case.values[0] for case in CASES} == set()
