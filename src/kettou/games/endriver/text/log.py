# Compiled by mypyc.
"""The log's line for each event, from its facts and the cards alone."""

from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.engine.state import Json
from kettou.core.text import Joined, Text, msg, msg_in, plural
from kettou.games.endriver.language.glossary import TERMS
from kettou.games.endriver.model.cards import PASSIVES
from kettou.games.endriver.model.pack import EndRiverPack
from kettou.games.endriver.text.prompts import slot_text


def ending(reason: str, winner: Text) -> Text | None:
    return {
        "rounds": msg("{player} won more rounds", player=winner),
        "tiebreak": msg("{player} went first, which decides a match with equal rounds won", player=winner),
        "tiebreak_second": msg("{player} went second, which decides a match with equal rounds won", player=winner),
        "level": msg("both players won equally many rounds"),
    }.get(reason)


def narrate(pack: EndRiverPack, facts: Json, viewpoint: Viewpoint) -> Text | None:
    if "seat" not in facts:
        line = _of_the_round(facts, viewpoint)
    else:
        line = (
            _of_a_player(pack, facts, viewpoint)
            or _of_a_card(pack, facts, viewpoint)
            or _of_an_effect(pack, facts, viewpoint)
        )
    return line and viewpoint.sentence(line)


def signed(amount: object) -> str:
    return f"{amount:+}".replace("-", "−")


def _names(pack: EndRiverPack, facts: Json) -> Text:
    return Joined([pack.by_id[id].name for id in facts.get("cards", ())])


def _of_the_round(facts: Json, viewpoint: Viewpoint) -> Text | None:
    if facts["type"] == "scoring":
        return msg("both players have passed, and round {n} is scored", n=facts["round"])
    if facts["type"] != "scored":
        return None
    low, high = sorted(facts["totals"])
    if facts["winner"] == "draw":
        return msg("round {n} is drawn at {total} each", n=facts["round"], total=high)
    player = viewpoint.name(facts["winner"])
    return msg("{player} won round {n}, {high} to {low}", player=player, n=facts["round"], high=high, low=low)


def _of_a_player(pack: EndRiverPack, facts: Json, viewpoint: Viewpoint) -> Text | None:
    player = viewpoint.name(facts["seat"])
    card = pack.by_id[facts["card"]].name if "card" in facts else None
    cards = _names(pack, facts)
    match facts["type"]:
        case "round":
            return msg("{player} began round {n}", player=player, n=facts["round"])
        case "drew" if "cards" in facts:
            return msg_in("endriver", "{player} drew {cards}", player=player, cards=cards)
        case "drew":
            return plural(
                "{player} drew {n} card from the deck",
                "{player} drew {n} cards from the deck",
                facts["count"],
                player=player,
            )
        case "placed":
            return _placed(facts, player, card)
        case "played":
            return msg_in("endriver", "{player} played {card}", player=player, card=card)
        case "used":
            return msg(
                "{player} used the skill of {card} for {n} firepower ({cards})",
                player=player,
                card=card,
                n=len(facts["cards"]),
                cards=cards,
            )
        case "passed":
            return msg_in("endriver", "{player} passed", player=player)
        case "loaded":
            return msg("{player} gained {n} firepower", player=player, n=facts["count"])
        case "burned":
            return msg("{player} lost {n} firepower ({cards})", player=player, n=len(facts["cards"]), cards=cards)
        case "buried":
            return msg("{player} put {cards} from the deck into standby", player=player, cards=cards)
        case "spent":
            return msg("{player} spent {n} firepower ({cards})", player=player, n=len(facts["cards"]), cards=cards)
        case "redrew" if "cards" in facts:
            old, new = (pack.by_id[id].name for id in facts["cards"])
            return msg("{player} exchanged {old} for {new}", player=player, old=old, new=new)
        case "redrew":
            return msg("{player} exchanged a card", player=player)
        case "answered" if "round" in facts and facts["yes"]:
            return msg("{player} agreed to play round {n}", player=player, n=facts["round"])
        case "answered" if "round" in facts:
            return msg("{player} declined to play round {n}", player=player, n=facts["round"])
        case "answered" if facts["yes"]:
            return msg("{player} agreed to play round three", player=player)
        case "answered":
            return msg("{player} declined to play round three", player=player)
    return None


def _placed(facts: Json, player: Text, card: Text | None) -> Text:
    where = msg("in the leader slot") if facts["slot"] == "leader" else msg("in the battle zone")
    if card is None:
        return msg("{player} placed a hidden unit {where}", player=player, where=where)
    if facts["hidden"]:
        return msg("{player} hid {card} {where}", player=player, card=card, where=where)
    if facts["from"] == "standby":
        return msg("{player} brought {card} back from standby, {where}", player=player, card=card, where=where)
    if facts["from"] == "deck":
        return msg("{player} mustered {card} from the deck, {where}", player=player, card=card, where=where)
    return msg("{player} placed {card} {where}", player=player, card=card, where=where)


def _of_a_card(pack: EndRiverPack, facts: Json, viewpoint: Viewpoint) -> Text | None:
    name = pack.by_id[facts["card"]].name if "card" in facts else msg("hidden unit")
    card = _owned(name, facts["seat"], viewpoint)
    by = pack.by_id[facts["by"]].name if facts.get("by") else None
    match facts["type"]:
        case "boosted":
            return _caused(msg("{card} got {change} power", card=card, change=signed(facts["amount"])), name, by)
        case "promoted" if facts["amount"] > 0:
            return _caused(msg("{card} was promoted", card=card), name, by)
        case "promoted":
            return _caused(msg("{card} lost a promotion", card=card), name, by)
        case "purged":
            return msg("{by} stripped {card} of promotions, boosts and equipment", by=by, card=card)
        case "equipped":
            return msg("{card} took up {by}", by=by, card=card)
        case "scouted":
            return msg("{by} turned {card} face up", by=by, card=card)
        case "fell" | "environment_ended" if by is None:
            return msg("{card} was replaced, and went to standby", card=card)
        case "fell" | "environment_ended":
            return msg("{by} sent {card} to standby", by=by, card=card)
        case "revealed" if facts["ambush"]:
            return msg("{card} sprang its ambush, with {power} power", card=card, power=facts["power"])
        case "revealed":
            return msg("{card} turned up, with {power} power", card=card, power=facts["power"])
        case "stayed":
            return msg("{card} held its ground through tenacity", card=card)
        case "hid":
            return msg("{by} turned {card} face down", by=by, card=card)
        case "silenced":
            return msg("{by} silenced {card}", by=by, card=card)
        case "took_the_lead":
            return msg("{by} moved {card} to the leader slot", by=by, card=card)
        case "transformed":
            was = _owned(pack.by_id[facts["was"]].name, facts["seat"], viewpoint)
            return msg("{by} transformed {was} into {card}", by=by, was=was, card=name)
        case "marked" if facts["gained"]:
            return _caused(msg("{card} gained {keyword}", card=card, keyword=name_of(pack, facts["keyword"])), name, by)
        case "marked":
            return _caused(msg("{card} lost {keyword}", card=card, keyword=name_of(pack, facts["keyword"])), name, by)
        case "counted":
            holder = card if "slot" in facts else viewpoint.name(facts["seat"])
            counters = msg("{name} counters", name=name_of(pack, facts["name"]))
            change = msg(
                "{holder} got {change} {counters}", holder=holder, change=signed(facts["amount"]), counters=counters
            )
            return _caused(change, name, by)
    return None


def name_of(pack: EndRiverPack, id: str) -> Text | str:
    """Of a passive, a keyword or a counter."""
    terms = {**{passive: TERMS[passive] for passive in PASSIVES}, **{each.term.id: each.term for each in pack.keywords}}
    return terms.get(id, id)


def _of_an_effect(pack: EndRiverPack, facts: Json, viewpoint: Viewpoint) -> Text | None:
    seat, player = facts["seat"], viewpoint.name(facts["seat"])
    cards = _names(pack, facts)
    line: Text
    match facts["type"]:
        case "sent":
            line = _sent(pack, facts, viewpoint)
        case "shown":
            line = msg("{cards} was revealed in {place}", cards=cards, place=_place(facts["from"], seat, viewpoint))
        case "looked":
            place = _place(facts["from"], facts["owner"], viewpoint)
            if "slot" in facts:
                place = msg_in("endriver", "{name} ({detail})", name=place, detail=slot_text(facts["slot"]))
            seen = cards if "cards" in facts else plural("{n} unseen card", "{n} unseen cards", facts["count"])
            line = msg("{player} looked at {cards} in {place}", player=player, cards=seen, place=place)
        case "shuffled":
            line = msg("{place} was shuffled", place=_place(facts["from"], seat, viewpoint))
        case "rolled":
            line = msg("{player} rolled {n} out of {sides}", player=player, n=facts["number"], sides=facts["sides"])
        case "chose" if "option" in facts:
            line = msg("{player} chose option {n}", player=player, n=facts["option"])
        case "chose":
            line = (
                msg("{player} chose to act", player=player)
                if facts["yes"]
                else msg("{player} chose not to act", player=player)
            )
        case "lingers":
            line = msg("its effect lasts for a while")
        case "extra_turn":
            line = msg("{player} will take another turn", player=player)
        case _:
            return None
    return msg_in("endriver", "{by}: {change}", by=pack.by_id[facts["by"]].name, change=line)


def _sent(pack: EndRiverPack, facts: Json, viewpoint: Viewpoint) -> Text:
    card = pack.by_id[facts["card"]].name if "card" in facts else msg("an unseen card")
    origin, goal = _place(facts["from"], facts["seat"], viewpoint), _place(facts["to"], facts["to_seat"], viewpoint)
    if facts["way"] == "hidden":
        goal = msg_in("endriver", "{name} ({detail})", name=goal, detail=TERMS["hidden"])
    elif facts["to"] == "deck" and facts["way"] != "shuffled":
        goal = msg("the bottom of {deck}", deck=goal) if facts["way"] else msg("the top of {deck}", deck=goal)
    if facts["from"] == "nowhere":
        return msg("{card} was created in {place}", card=card, place=goal)
    if facts["to"] == "nowhere":
        return msg("{card} was banished from {place}", card=card, place=origin)
    return msg("{card} went from {origin} to {goal}", card=card, origin=origin, goal=goal)


def _place(zone: str, seat: str, viewpoint: Viewpoint) -> Text:
    piles = {
        "hand": msg_in("endriver", "hand"),
        "deck": msg_in("pile", "deck"),
        "firepower": TERMS["firepower"],
        "standby": TERMS["standby"],
    }
    return _owned(piles.get(zone) or msg("side of the table"), seat, viewpoint)


def _caused(change: Text, card: Text, by: Text | None) -> Text:
    return change if by is card else msg_in("endriver", "{by}: {change}", by=by, change=change)


def _owned(card: Text, seat: str, viewpoint: Viewpoint) -> Text:
    if viewpoint.has_name(seat):
        return msg("{player}'s {thing}", player=viewpoint.name(seat), thing=card)
    if viewpoint.is_you(seat):
        return msg_in("endriver", "your {card}", card=card)
    return msg_in("endriver", "the opponent's {card}", card=card)
