from collections import Counter

from tests.every_game.referee import SEATS, Referee, other

FACTIONS = ["imek", "new-humans", "temple-legion", "monsters"]
PILES = ("hand", "deck", "firepower", "standby")


def spelt_out(unit):
    if isinstance(unit, str):
        card, _, hidden = unit.partition(" ")
        unit = {"card": card, "hidden": bool(hidden)}
    return {"hidden": False, **unit}


def units(player):
    """Rewrites a player's units as mappings, and gives them to be read or changed."""
    player["leader"] = player["leader"] and spelt_out(player["leader"])
    player["field"] = [spelt_out(unit) for unit in player["field"]]
    return [unit for unit in (player["leader"], *player["field"]) if unit]


def owned(player):
    cards = [card for pile in PILES for card in player[pile]]
    cards += [card for unit in units(player) for card in (unit["card"], *unit.get("equipment", []))]
    return [*cards, player["environment"]] if player.get("environment") else cards


def _random_deck(cards, random):
    """A starter, or any legal deck of its faction: the starters leave some cards out."""
    faction = random.choice(FACTIONS)
    if random.random() < 0.5:
        return faction
    copies = [card for card, about in cards.items() if about["group"] == faction for _ in range(about["copies"])]
    return "\n".join(random.sample(copies, random.randint(20, 30)))


class EndRiverReferee(Referee):
    most_decisions = 1000

    def decks(self, cards, random):
        return {seat: _random_deck(cards, random) for seat in SEATS}

    def played(self, move):
        verb, *words = move.split()
        return words[0] if verb in ("place", "lead", "play") and words[1:] != ["hidden"] else None

    def pieces(self, position):
        return Counter((seat, card) for seat in SEATS for card in owned(position[seat]))

    def check_limits(self, position, between_actions):
        assert len(position["scores"]) <= 3
        for seat in SEATS:
            assert position[seat]["score"] >= 0
            assert not any(unit["hidden"] and unit.get("equipment") for unit in units(position[seat]))
        assert not (between_actions and position[position["turn"]]["passed"]), "a player acts after passing"

    def known(self, match, viewer):
        position = match.position()
        for seat in SEATS:
            player = position[seat]
            del player["score"]
            # Not even its owner knows which of these cards are the firepower.
            unseen = sorted(player["deck"] + player["firepower"])
            player.update(deck=len(player["deck"]), firepower=len(player["firepower"]))
            hidden = [unit for unit in units(player) if unit["hidden"]]
            if seat == viewer:
                player["unseen"] = unseen
                continue
            player["hand"] = len(player["hand"])
            for unit in hidden:
                unit["card"] = None
        return position

    def as_seen(self, match, move):
        return (move.split()[0], "hidden") if move.endswith(" hidden") else move

    def is_showing(self, facts):
        return facts["type"] in ("revealed", "fell", "used")

    def disguised(self, position, viewer, cards, random):
        for seat in SEATS:
            player = position[seat]
            unseen = player["deck"] + player["firepower"]
            random.shuffle(unseen)
            if seat != viewer:
                faction = [card for card, about in cards.items() if about["group"] == player["faction"]]
                unseen = random.choices(faction, k=len(unseen))
                player["hand"] = [random.choice([card, random.choice(faction)]) for card in player["hand"]]
                for unit in units(player):
                    if unit["hidden"]:
                        unit["card"] = random.choice([card for card in faction if cards[card]["kind"] == "unit"])
            size = len(player["deck"])
            player.update(deck=unseen[:size], firepower=unseen[size:])
        return position

    def check_sample(self, sampled, seat, match, history, cards):
        opponent = sampled[other(seat)]
        for card, count in Counter(owned(opponent)).items():
            assert cards[card]["group"] == opponent["faction"], f"{card} is another faction's"
            assert count <= cards[card]["copies"], f"too many copies of {card}"
        assert all(cards[unit["card"]]["kind"] == "unit" for unit in units(opponent))
