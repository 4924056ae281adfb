"""Observations worked out slowly, from a viewer's table. The quick ones must agree, and so can hold no secret."""

from collections import Counter

from kettou.core.engine.state import SEATS
from kettou.core.inside import game_of, state_of
from kettou.games.endriver.model.moves import slot_name
from kettou.games.endriver.rules.turn import TurnChoice
from kettou.games.sakura.model.question import SLOTS, Question
from kettou.games.sakura.model.state import PHASES

_COUNTS = ("life", "aura", "flare", "vigor", "flinched", "terminal", "cards_played")
_PILES = ("hand", "in_deck", "covered", "discard", "specials", "used", "chosen", "next_attack")


def parts_of(match, seat, viewer):
    game, state = game_of(match), state_of(match)
    observe = _sakura if game.id == "sakura" else _endriver
    parts = observe(state.pack, game.table(state, viewer), SEATS[seat], state.decision)
    parts = {"to act": [state.to_act == seat], **parts}
    return {name: [max(-1, min(number, 10_000)) for number in part] for name, part in parts.items()}


def _sakura(pack, table, seat, decision):
    def among(ids):
        return [card.id in ids for card in pack.cards]

    attack = table["attacks"][-1] if table["attacks"] else {}
    parts = {
        "phase": [table["phase"] == phase for phase in PHASES],
        "decision": [isinstance(decision, Question) and decision.slot == slot for slot in range(SLOTS)],
        "turn": [table["turn"] == seat, table["first"] == seat, table["turn_number"]],
        "zones": [table["distance"], table["felt_distance"], table["dust"]],
        "resolving": among([play["card"] for play in table["resolving"]]),
        "attack": [
            bool(attack),
            attack.get("seat") == seat,
            *(-1 if attack.get(zone) is None else attack[zone] for zone in ("aura", "life")),
            *(attack.get(trait, False) for trait in ("both_damages", "no_reactions", "cancelled")),
        ],
        "attack range": [distance in attack.get("range", ()) for distance in range(pack.rules.distance + 1)],
    }
    for whose, side in (("my", table[seat]), ("their", table[SEATS[seat == "A"]])):
        crystals = {each["card"]: each["crystals"] + 1 for each in side["enhancements"]}
        parts |= {
            f"{whose} counts": [side[name] for name in _COUNTS],
            f"{whose} pile sizes": [len(side[pile]) for pile in ("hand", "deck", "covered", "specials", "chosen")],
            f"{whose} goddesses": [goddess.id in side["goddesses"] for goddess in pack.goddesses],
            f"{whose} mechanics": [side[each.id] == value for each in pack.mechanics for value in each.values],
            **{f"{whose} {pile}": among(side[pile]) for pile in _PILES},
            f"{whose} top card": among(side["deck"][:1]),
            f"{whose} enhancements": [crystals.get(card.id, 0) for card in pack.cards],
            f"{whose} sealed": among([seal["card"] for seal in side["sealed"]]),
        }
        if pack.has_own_things:
            parts |= {
                f"{whose} counters": [side["counters"].get(name, 0) for name in sorted(pack.counter_names)],
                f"{whose} aside": among(side["aside"]),
                f"{whose} lasting": among(side["lasting"]),
            }
    return parts


def _endriver(pack, table, seat, decision):
    def copies(ids):
        counts = Counter(ids)
        return [counts[card.id] for card in pack.cards]

    order = 1 if seat == "A" else -1
    scores = [*table["scores"], *[[-1, -1]] * pack.rules.rounds][: pack.rules.rounds]
    parts = {
        "turn": [table["round"], table["turn"] == seat, table["first"] == seat, isinstance(decision, TurnChoice)],
        "scores": [total for totals in scores for total in totals[::order]],
    }
    for whose, side in (("my", table[seat]), ("their", table[SEATS[seat == "A"]])):
        units = {unit["slot"]: unit for unit in [side["leader"], *side["field"]] if unit}
        parts |= {
            f"{whose} counts": [side[name] for name in ("stars", "total", "passed", "wins", "deck")],
            f"{whose} pile sizes": [len(side[pile]) for pile in ("hand", "firepower", "standby")],
            f"{whose} faction": [side["faction"] == faction for faction in pack.factions],
            f"{whose} hand": copies(side["hand"]),
            f"{whose} standby": copies(side["standby"]),
            f"{whose} table": copies(
                [
                    side["environment"],
                    side["playing"],
                    *(id for u in units.values() for id in [u["card"], *u["equipment"]]),
                ]
            ),
            f"{whose} slots": [
                number
                for slot in range(pack.rules.most_units + 1)
                for number in _slot(pack, units.get(slot_name(slot)))
            ],
        }
    return parts


def _slot(pack, unit):
    if unit is None:
        return [0, 0, -1, -1, 0, 0]
    card = pack.by_id[unit["card"]].index if unit["card"] else -1
    return [1, unit["hidden"], card, -1 if unit["power"] is None else unit["power"], unit["rank"], unit["stars"]]
