"""Positions with a few plain units to act on, and what has changed about the units on a table."""

import copy

import kettou
from kettou.core.engine.state import OMNISCIENT
from tests.games.cases import check

PLAIN = {"stars": 1, "power": [5, 7, 9]}
EXTRAS = {
    "pawn": PLAIN,
    "ranger": {**PLAIN, "class": "midrange"},
    "gunner": {**PLAIN, "class": "artillery"},
    "elite": {**PLAIN, "tier": "silver"},
    "hero": {**PLAIN, "tier": "gold"},
    "giant": {**PLAIN, "stars": 6},
    "spotter": {**PLAIN, "passives": ["scout", "snipe"]},
    "drill": {**PLAIN, "active": "load 0", "cost": 1},
    **{
        passive: {**PLAIN, "passives": [passive]}
        for passive in ("formation", "morale", "valor", "ambush", "tenacity", "heal", "snipe", "scout")
    },
    "weather": {"kind": "environment", "stars": 0, "effect": "boost all midrange units 0"},
    "kit": {"kind": "equipment", "stars": 0, "effect": "boost self 0"},
}


def table(fields):
    """Each side is led by a pawn, and A has six more in the deck, unless `fields` says otherwise."""
    fields = copy.deepcopy(fields)
    for seat, usual in (("A", {"deck": ["pawn"] * 6}), ("B", {})):
        fields[seat] = {"leader": "pawn", **usual, **fields.get(seat, {})}
        if isinstance(fields[seat].get("firepower"), int):
            fields[seat]["firepower"] = ["pawn"] * fields[seat]["firepower"]
        if isinstance(fields[seat].get("standby"), int):
            fields[seat]["standby"] = ["pawn"] * fields[seat]["standby"]
    return kettou.from_position({"game": "endriver", "cards": EXTRAS, **fields})


def check_table(match, expected):
    """`bonus` and `rank` list every unit that has one above the usual, so what they leave out must have none."""
    seen = match._game.table(match._state, OMNISCIENT)
    units = {
        f"{seat} {unit['slot']}": unit for seat in "AB" for unit in [seen[seat]["leader"], *seen[seat]["field"]] if unit
    }
    bonuses = {place: sum(part["amount"] for part in unit["bonuses"]) for place, unit in units.items()}
    assert {place: bonus for place, bonus in bonuses.items() if bonus} == expected.get("bonus", {})
    assert {place: unit["rank"] for place, unit in units.items() if unit["rank"] > 1} == expected.get("rank", {})
    check(match, {key: value for key, value in expected.items() if key not in ("bonus", "rank")})
