"""The log's line for each event, from its facts and the cards alone."""

from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.engine.state import Json
from kettou.core.text import Joined, Text, msg, msg_in, plural
from kettou.games.endriver.model.pack import EndRiverPack


def ending(reason: str, winner: Text) -> Text | None:
    return {
        "rounds": msg("{player} won more rounds", player=winner),
        "tiebreak": msg("{player} went first, which decides a match with equal rounds won", player=winner),
    }.get(reason)


def narrate(pack: EndRiverPack, facts: Json, viewpoint: Viewpoint) -> Text | None:
    if "seat" not in facts:
        line = _of_the_round(facts, viewpoint)
    else:
        line = _of_a_player(pack, facts, viewpoint) or _of_a_card(pack, facts, viewpoint)
    return line and viewpoint.sentence(line)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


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
    cards = Joined(pack.by_id[id].name for id in facts.get("cards", ()))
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
    return None


def _caused(change: Text, card: Text, by: Text | None) -> Text:
    return change if by is card else msg_in("endriver", "{by}: {change}", by=by, change=change)


def _owned(card: Text, seat: str, viewpoint: Viewpoint) -> Text:
    if viewpoint.has_name(seat):
        return msg("{player}'s {thing}", player=viewpoint.name(seat), thing=card)
    if viewpoint.is_you(seat):
        return msg_in("endriver", "your {card}", card=card)
    return msg_in("endriver", "the opponent's {card}", card=card)
