"""Makes today's records look as old ones will to a later release."""

import json
import random

import kettou

UNKNOWN_PHRASE = "conjure 2 herons"
EFFECT_FIELDS = ("effect", "leader", "active")
STARTS = {
    "sakura": {"rules": "shinmaku", "decks": {"A": "010F87040E10"}, "seed": 3},
    "endriver": {"decks": {"A": "monsters", "B": "temple-legion"}, "seed": 3},
}
# Nothing can stand in for these. They say what a thing is, or their absence says that it was secret.
IDENTITIES = {"card", "seat", "under", "A", "B"}


def played(game, moves=10_000, **options):
    """With Yukihi, if there is a draft: her cards have two faces."""
    match, dice, easy = kettou.new(game, **STARTS[game] | options), random.Random(1), kettou.bot("easy", seed=1)
    while match.result is None and (moves := moves - 1) >= 0:
        legal = match.legal_moves()
        wanted = [move for move in legal if move in ("pick yukihi", "pick shinra")]
        wanted = wanted or [move for move in legal if move.startswith(("play", "place")) and dice.random() < 0.5]
        match.play(wanted[0] if wanted else easy.choose(match.seat(match.to_act)))
    return match


def copy_of(record):
    return json.loads(json.dumps(record))


def with_effects(pack, rewrite):
    cards = {
        id: {field: rewrite(value) if field in EFFECT_FIELDS else value for field, value in card.items()}
        for id, card in pack["cards"].items()
    }
    return {**pack, "cards": cards}


def tables_and_changes(record):
    yield from record["opening"].values()
    for event in record["events"]:
        yield from (event["changes"], *event.get("changes_for", {}).values())


def mappings_in(value, path=()):
    """Each with the fields that lead to it. The two seats count as one."""
    if isinstance(value, dict):
        yield path, value
        for key, part in list(value.items()):
            yield from mappings_in(part, (*path, "A" if key == "B" else key))
    elif isinstance(value, list):
        for part in value:
            yield from mappings_in(part, path)


def fields_of(tables):
    return {(*path, key) for table in tables for path, mapping in mappings_in(table) for key in mapping}


def forget(tables, fields):
    for table in tables:
        for path, mapping in mappings_in(table):
            for key in [key for key in mapping if (*path, key) in fields]:
                del mapping[key]


def without_what_can_be_spared(record, neutral_facts):
    """As if every field with a neutral value had been added since."""
    record = copy_of(record)
    tables = list(tables_and_changes(record))
    forget(tables, {field for field in fields_of(tables) if field[-1] not in IDENTITIES and len(field) > 2})
    forget(tables, {("felt_distance",), ("edition",), ("winners",), ("star_limit",), ("A", "in_deck"), ("A", "wins")})
    forget(tables, {("A", "umbrella"), ("A", "plan")})
    for facts in (event["facts"] for event in record["events"]):
        for fact in neutral_facts.get(facts["type"], ()):
            if fact not in IDENTITIES:
                facts.pop(fact, None)
    return record
