"""Seeded games of every rule set and draft, games from positions and from pack files, and deck lists."""

import random

import kettou
from tests.promises.making.commands import EXAMPLES, EXPORTS, printed
from tests.promises.making.unpromised import loosened
from tests.promises.observing import begun, game_seen

EDITIONS = ("classic", "shinmaku")
STARTERS = ("imek", "new-humans", "temple-legion", "monsters")
LANGUAGES = ("en", "zh-Hant", "zh-Hans", "ja")
SEEDS = (0, 1, 2, 3, 4, 5, -6, 2**100)
CODE = "010F87040E10"


def chosen_moves(match, seed):
    """A whole game. Chance picks the cards, so that all are met, and the easy bot sees that they get played."""
    dice, easy, moves = random.Random(seed), kettou.bot("easy", seed=seed), []
    while match.result is None:
        is_random = match.legal_moves()[0].startswith(("pick", "ban", "take")) or dice.random() < 0.3
        others = [move for move in match.legal_moves() if move != "pass"] or ["pass"]
        moves.append(dice.choice(others) if is_random else easy.choose(match.seat(match.to_act)))
        match.play(moves[-1])
    return moves


def seeded(folder):
    groups = {
        f"{rules}, {draft} draft": [{"game": "sakura", "rules": rules, "draft": draft, "seed": n} for n in SEEDS]
        for rules in EDITIONS
        for draft in ("secret", "snake", "ban")
    }
    cards = kettou.new("endriver").cards()
    for faction in STARTERS:
        one_of_each = "\n".join(id for id in cards if cards[id]["group"] == faction)
        pairs = [{"A": own, "B": other} for own in (faction, one_of_each, one_of_each) for other in STARTERS]
        groups[f"endriver, {faction}"] = [
            {"game": "endriver", "decks": pair, "seed": n} for n, pair in enumerate(pairs)
        ]
    groups["defaults and brought decks"] = [
        {"game": "sakura", "seed": 1},
        {"game": "endriver", "seed": 1, "first": "B"},
        {"game": "sakura", "seed": 1, "first": "A", "rules": "shinmaku", "decks": {"B": CODE}},
    ]
    games = {**EXAMPLES, **{file: "endriver" if pack == "endriver" else "sakura" for file, pack in EXPORTS.items()}}
    groups["pack files"] = [{"game": game, "pack": file, "seed": 1} for file, game in games.items()]
    groups["positions"] = [_from_the_middle(starts[0], folder) for starts in groups.values() if "pack" not in starts[0]]
    dice = random.Random(0)
    return {
        name: [_case(start, folder, dice.getrandbits(32), n == 0) for n, start in enumerate(starts)]
        for name, starts in groups.items()
    }


def _from_the_middle(start, folder):
    moves, match = chosen_moves(begun(start, folder), 0), begun(start, folder)
    for move in moves[: len(moves) * 2 // 3]:
        match.play(move)
    return {"position": match.position(), "seed": 5}


def _case(start, folder, seed, with_changes):
    """The changes to the tables are most of a game's size, so few games keep them."""
    moves = chosen_moves(begun(start, folder), seed)
    seen = game_seen(begun(start, folder), moves)
    del seen["record"]["pack"]
    if not with_changes:
        seen["events"] = [{key: event[key] for key in event if "changes" not in key} for event in seen["events"]]
    case = {"start": start, "moves": moves, "seen": loosened(seen)}
    if with_changes or "pack" in start:
        case["cards"] = loosened(begun(start, folder).cards(), "name")
    return case


def deck_lists():
    """Each deck as `deck check` lists it in every language, with the position that it is dealt to."""
    decks = [({"game": "endriver"}, starter) for starter in STARTERS]
    for rules in EDITIONS:
        decks += [({"game": "sakura", "rules": rules}, deck) for deck in (CODE, *_random_decks(rules))]
    cases = {}
    for options, deck in decks:
        flags = [word for key, value in options.items() for word in (f"--{key}", value)]
        texts = [deck, *(printed("deck", "check", deck, *flags, "--language", each) for each in LANGUAGES)]
        position = kettou.new(**options, seed=1, decks={"A": deck, "B": deck}).position()
        name = ", ".join([*options.values(), deck.partition("\n")[0]])
        cases[name] = {"options": options, "texts": texts, "position": position}
    return cases


def _random_decks(rules):
    """As lists of ids. Between them they have every goddess."""
    dice, cards = random.Random(0), kettou.new("sakura", rules=rules).cards()
    goddesses = list(dict.fromkeys(card["group"] for card in cards.values()))
    for pair in zip(goddesses[::2], [*goddesses[1::2], goddesses[0]], strict=False):
        own = {id: card["special"] for id, card in cards.items() if card["group"] in pair}
        normals, specials = ([id for id in own if own[id] == special] for special in (False, True))
        yield "\n".join(dice.sample(normals, 7) + dice.sample(specials, 3))
