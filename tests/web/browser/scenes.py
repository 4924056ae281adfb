"""A match at each kind of decision that the tables draw in a way of its own, with as much on the table as is likely."""

import kettou
from tests.games.endriver.tables import table as position

DECKS = {"sakura": dict.fromkeys("AB", "010F87040E10"), "endriver": None}
DUEL = {
    "game": "sakura",
    "distance": 4,
    "A": {
        "vigor": 1,
        "life": 3,
        "flare": 7,
        "hand": ["slash", "far-strike", "footwork", "break-point", "song-and-dance"],
        "specials": ["tsukikage-crush", "final-blow"],
        "discard": ["brandish"],
        "covered": ["rabbit-step"],
        "enhancements": {"spirit-of-fire": 1},
    },
    "B": {"hand": ["song-and-dance", "shoot"], "deck": ["magnum", "barrage"], "enhancements": {"smoke": 1}},
}


def played_to(match, wanted):
    bot = kettou.bot("easy", seed=1)
    while match.to_act and not wanted(match):
        match.play(bot.choose(match.seat(match.to_act)))
    return match


def midgame(game):
    def is_own_turn(match):
        return match._count > 20 and match.to_act == "A" and match._game.ends_turn in match.legal_moves()

    return played_to(kettou.new(game, seed=1, decks=DECKS[game]), is_own_turn)


def first(kind, **options):
    """A game of Sakura Arms, at the first decision of this kind."""
    match = kettou.new("sakura", seed=1, **options)
    return played_to(match, lambda match: match.view(match.to_act)["decision"]["kind"] == kind)


def after(match, *moves):
    for move in moves:
        match.play(move)
    return match


def duel(*moves):
    return after(kettou.from_position(DUEL), *moves)


def crowded(*moves):
    near = {
        "field": ["drill", *["pawn hidden"] * 5],
        "hand": ["snipe", "heal"],
        "firepower": 2,
        "standby": ["pawn", "ranger", "gunner"],
    }
    far = {"field": ["hero", "elite", *["pawn hidden"] * 4], "environment": "weather"}
    return after(position({"A": near, "B": far}), *moves)


SCENES = {
    "draft": lambda: first("pick"),
    "build": lambda: first("take"),
    "mulligan": lambda: first("mulligan"),
    "main": duel,
    "shinmaku": lambda: played_to(first("reshuffle", rules="shinmaku"), lambda match: "end" in match.legal_moves()),
    "reaction": lambda: duel("play far-strike"),
    "reshuffle": lambda: first("reshuffle"),
    "tray": lambda: duel("play break-point"),
    "hand limit": lambda: duel("end"),
    "full hand": lambda: kettou.new("endriver", seed=1),
    "turn": lambda: midgame("endriver"),
    "skill": crowded,
    "target": lambda: crowded("place snipe"),
    "standby": lambda: crowded("place heal"),
    "round three": lambda: after(position({"scores": [[2, 1]], "A": {"field": ["pawn"]}}), "pass", "pass"),
    "sakura over": lambda: played_to(kettou.new("sakura", seed=1), lambda match: False),
    "endriver over": lambda: played_to(kettou.new("endriver", seed=1), lambda match: False),
}
