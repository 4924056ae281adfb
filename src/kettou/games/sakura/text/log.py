# Compiled by mypyc.
"""The log's lines. They are written from an event's facts and the cards' names, never from the rules."""

from kettou.core.contract.viewpoint import Viewpoint
from kettou.core.engine.state import SEATS, Json
from kettou.core.text import Joined, Text, msg, msg_in, plural
from kettou.games.sakura.language.glossary import TERMS
from kettou.games.sakura.language.notation import damage_text, range_text
from kettou.games.sakura.model.pack import SakuraPack


def ending(reason: str, winner: Text, loser: Text) -> Text | None:
    return {
        "life": msg("{player} ran out of life", player=loser),
        "card": msg("{player} won by a card's effect", player=winner),
        "turn limit": msg("the turn limit was reached"),
    }.get(reason)


def narrate(pack: SakuraPack, facts: Json, changes: Json, viewpoint: Viewpoint) -> Text | None:
    narrator = _Narrator(pack, facts, changes, viewpoint)
    line = narrator.line()
    return line if line is None or facts["type"] == "turn" else viewpoint.sentence(narrator.with_crystals(line))


def names(pack: SakuraPack, cards: list[str]) -> Text:
    return Joined([pack.cards_by_id[card].name for card in cards])


def pile_name(pile: str) -> Text:
    return msg("used specials") if pile == "used" else msg("unused specials") if pile == "specials" else TERMS[pile]


def goddess_names(pack: SakuraPack, goddesses: list[str]) -> Text:
    return Joined(pack.goddesses_by_id[goddess].name for goddess in goddesses)


class _Narrator:
    def __init__(self, pack: SakuraPack, facts: Json, changes: Json, viewpoint: Viewpoint) -> None:
        self.pack = pack
        self.facts = facts
        self.changes = changes
        self.viewpoint = viewpoint
        self.player = viewpoint.name(facts.get("seat", "A"))

    def line(self) -> Text | None:
        for mechanic in self.pack.mechanics:
            if mechanic.id == self.facts["type"]:
                return mechanic.narrate(self.facts, self.player)
        return self.of_the_draft() or self.of_a_player() or self.of_piles() or self.of_a_card()

    def with_crystals(self, line: Text) -> Text:
        """Adds the crystals that really moved, which may be fewer than the damage. An arrow's line has them already."""
        if "petals" not in self.facts or self.facts["type"] == "arrow":
            return line
        moved = [
            msg("{n}: {source} → {target}", n=count, source=self.bare_zone(source), target=self.bare_zone(target))
            for source, target, count in self.facts["petals"]
        ]
        if self.facts["type"] == "damage" and self.facts["n"] and not moved:
            moved = [msg("no crystal moved")]
        return msg("{line} ({crystals})", line=line, crystals=Joined(moved)) if moved else line

    def of_the_draft(self) -> Text | None:
        facts, player = self.facts, self.player
        goddess = goddess_names(self.pack, [facts["goddess"]]) if "goddess" in facts else msg("a goddess")
        match facts["type"]:
            case "picked":
                return msg("{player} picked {goddess}", player=player, goddess=goddess)
            case "banned":
                return msg("{player} banned {goddess}", player=player, goddess=goddess)
            case "goddesses":
                return self.goddesses_shown()
            case "coin":
                return msg("{player} will go first", player=player)
        return None

    def goddesses_shown(self) -> Text:
        """Secret bans come to light here, as a change to the table."""
        first, second = map(self.viewpoint.name, SEATS)
        a, b = (goddess_names(self.pack, self.facts[seat]) for seat in SEATS)
        brought = msg("{first} brought {a}. {second} brought {b}", first=first, a=a, second=second, b=b)
        bans = [self.changes.get(seat, {}).get("banned") for seat in SEATS]
        if not all(bans):
            return brought
        a, b = (goddess_names(self.pack, [goddess]) for goddess in bans)
        banned = msg("{first} banned {a}. {second} banned {b}", first=first, a=a, second=second, b=b)
        return msg_in("sakura", "{first}. {second}", first=banned, second=brought)

    def of_a_player(self) -> Text | None:
        facts, player = self.facts, self.player
        match facts["type"]:
            case "turn":
                return msg("Turn {n}: {player}", n=facts["n"], player=player)
            case "vigor":
                return msg("{player} went to {n} vigor", player=player, n=facts["vigor"])
            case "flinched":
                return msg("{player} flinched", player=player)
            case "steadied":
                return msg("{player} gained no vigor, and stopped flinching", player=player)
            case "shuffled" if facts.get("deck_only"):
                return msg("{player} shuffled the deck", player=player)
            case "counters":
                return self.counters()
            case "drained":
                return msg("{cards} lost crystals", cards=Joined(self.zone(move[0]) for move in facts["petals"]))
            case "shuffled":
                return msg("{player} reshuffled", player=player)
            case "basic":
                return self.basic_action()
            case "damage":
                return self.damage()
            case "faded":
                return msg("every enhancement lost a crystal")
            case "emptied":
                return msg("{cards} lost every crystal", cards=Joined(self.zone(move[0]) for move in facts["petals"]))
            case "phase cut":
                return msg("the phase ended at once")
        return None

    def counters(self) -> Text:
        facts = self.facts
        name, holder = self.pack.counter_name(facts["name"]), self.card() if "card" in facts else self.player
        if facts["n"] > 0:
            line = msg("{holder} gained {n} {name}", holder=holder, n=facts["n"], name=name)
        else:
            line = msg("{holder} lost {n} {name}", holder=holder, n=-facts["n"], name=name)
        return msg("{line}, leaving {n}", line=line, n=facts["total"]) if "total" in facts else line

    def basic_action(self) -> Text:
        facts = self.facts
        deed = self.deed(facts["action"])
        if facts["paid"] == "card":
            return msg("{deed}, covering {card}", deed=deed, card=self.card() if "card" in facts else msg("a card"))
        return msg("{deed}, for 1 vigor", deed=deed) if facts["paid"] == "vigor" else msg("{deed}, for free", deed=deed)

    def deed(self, action: str) -> Text:
        match action:
            case "advance":
                return msg("{player} advanced", player=self.player)
            case "retreat":
                return msg("{player} retreated", player=self.player)
            case "recover":
                return msg("{player} recovered", player=self.player)
            case "focus":
                return msg("{player} focused", player=self.player)
        return msg("{player} broke away", player=self.player)

    def damage(self) -> Text:
        facts = self.facts
        taken = msg("{player} took {n} {zone} damage", player=self.player, n=facts["n"], zone=TERMS[facts["to"]])
        if facts["cause"] == "impatience":
            return msg("{taken} from impatience", taken=taken)
        return msg("{taken} to reshuffle", taken=taken) if facts["cause"] == "reshuffle" else taken

    def of_piles(self) -> Text | None:
        facts, player = self.facts, self.player
        if facts["type"] not in ("drew", "under", "shown", "looked", "cards") or facts["n"] == 0:
            return msg("{player} put no card under the deck", player=player) if facts["type"] == "under" else None
        cards = names(self.pack, facts["cards"]) if "cards" in facts else plural("{n} card", "{n} cards", facts["n"])
        match facts["type"]:
            case "drew":
                return msg_in("sakura", "{player} drew {cards}", player=player, cards=cards)
            case "under":
                line = msg("{player} put {cards} under the deck", player=player, cards=cards)
                if "cards" in facts or not facts["discard"]:
                    return line
                return msg("{line}, among them {cards}", line=line, cards=names(self.pack, facts["discard"]))
            case "shown":
                return msg("{player} showed {cards}", player=player, cards=cards)
            case "looked":
                return msg("{player} looked at the top of the deck: {cards}", player=player, cards=cards)
        if facts["to"] == "aside":
            return msg("{cards} went aside", cards=cards)
        target = self.owned(facts["seat"], pile_name(facts["to"]))
        if facts["from"] in ("table", "aside"):
            return msg("{cards} went to {target}", cards=cards, target=target)
        source = self.owned(facts["seat"], pile_name(facts["from"]))
        return msg("{cards} went from {source} to {target}", cards=cards, source=source, target=target)

    def of_a_card(self) -> Text | None:
        facts, player = self.facts, self.player
        if "card" not in facts:
            return None
        card = self.card()
        match facts["type"]:
            case "played" if facts["reaction"]:
                return msg("{player} reacted with {card}", player=player, card=card)
            case "played" if facts["from"] in ("hand", "specials") and facts["owner"] == facts["seat"]:
                return msg_in("sakura", "{player} played {card}", player=player, card=card)
            case "played":
                source = self.owned(facts["owner"], pile_name(facts["from"]))
                return msg("{player} played {card} from {source}", player=player, card=card, source=source)
            case "attack":
                reach, damage = range_text(facts["range"]), damage_text(facts["aura"], facts["life"])
                return msg("{card} attacked for {damage}, at range {range}", card=card, damage=damage, range=reach)
            case "arrow":
                return self.arrow(card)
            case "charged":
                return plural("{card} took {n} crystal", "{card} took {n} crystals", facts["n"], card=card)
            case "rolled":
                return msg("{card} rolled {n}, of {sides}", card=card, n=facts["number"], sides=facts["sides"])
            case "number":
                return msg("{player} chose {n} for {card}", player=player, n=facts["n"], card=card)
            case "copied":
                return msg("{player} resolved a copy of {card}", player=player, card=card)
            case "sealed":
                return msg("{card} was sealed under {under}", card=card, under=names(self.pack, [facts["under"]]))
        return {
            "not made": msg("{card} was out of range, and made no attack", card=card),
            "held back": msg("{card} made no attack: an ongoing effect forbids it", card=card),
            "missed": msg("{card} missed: the distance had left its range", card=card),
            "failed": msg("{card} was cancelled", card=card),
            "disarmed": msg("{card} will deal no damage", card=card),
            "altered": msg("{card} was changed by the reaction", card=card),
            "primed": msg("{card} will strengthen the next attack", card=card),
            "lasting": msg("{card} left an effect in force", card=card),
            "dismissed": msg("{card} left play", card=card),
            "expired": msg("{card} ran out", card=card),
            "gap": msg("{card} was broken through its gap", card=card),
            "restored": msg("{card} became unused", card=card),
        }.get(facts["type"])

    def arrow(self, card: Text) -> Text:
        source, target, count = self.facts["petals"][0]
        zones = {"card": card, "source": self.zone(source), "target": self.zone(target)}
        if count == 0:
            return msg("{card} could move nothing from {source} to {target}", **zones)
        return msg("{card} moved {n} from {source} to {target}", n=count, **zones)

    def card(self) -> Text:
        card = self.pack.cards_by_id[self.facts["card"]]
        return card.faces[self.facts["face"]].name if "face" in self.facts else card.name

    def zone(self, zone: str) -> Text:
        """From `dust`, `A.aura` or `B.card.smoke`."""
        match zone.split("."):
            case [_, "card", card]:
                return names(self.pack, [card])
            case [seat, name]:
                return self.owned(seat, TERMS[name])
        return TERMS[zone]

    def bare_zone(self, zone: str) -> Text:
        """Without its owner, if that is the player whom the line is about."""
        own = zone.removeprefix(f"{self.facts.get('seat')}.")
        return self.zone(zone if "." in own else own)

    def owned(self, seat: str, thing: Text) -> Text:
        if self.viewpoint.has_name(seat):
            return msg("{player}'s {thing}", player=self.viewpoint.name(seat), thing=thing)
        return msg("your {zone}", zone=thing) if self.viewpoint.is_you(seat) else msg("their {zone}", zone=thing)
