"""Seeded lists in many layouts, whole and damaged."""

import random
from collections import Counter
from contextlib import suppress

import pytest

import kettou
from kettou.locale import LANGUAGES
from tests.core.decks.formats import CLASSIC, RIVER, SHINMAKU

ROUNDS = 200
every_pack = pytest.mark.parametrize("decks", [CLASSIC, SHINMAKU, RIVER], ids=["classic", "shinmaku", "endriver"])

JOINERS = ["\n", "\r\n", "\n\n", ", ", "、", "，", " / ", "・", "; ", "\t", " | "]
WRAPPERS = ["{}", "{}", "「{}」", "【{}】", "<{}>", '"{}"', "**{}**", "★ {}", "- {}"]
COUNTS = ["{n} {name}", "{n}x {name}", "{name} x{n}", "{name}×{n}", "{name} ({n})", "{name} {n}枚"]
SCRAPS = [
    *"\n\n\n\t ,、・/:：()[]【】<>★*#-.=?&+\"'\0\ud800①٣",
    *["Slash", "斬", "居合", "Grey Runner", "月牙黑熊", "Yurina", "Imek", "Normals", "新幕", "Classic", "N1", "各"],
    *["Deck:", "Edition:", "Code:", "Card,Count", "Card,Stars", "3", "x2", "2枚", "三張", "1.", "999999999", " - "],
    *["010E28050EC9", "01-O-N-1", "https://", "/decks/new/sakura?deck=", "?girls=0+0,4+0", "&girlscard1=0+", "zqj"],
]


def laid_out(rng, decks, misspell=False):
    """A list, the cards that it means, and the name in it that was misspelt."""
    language, joiner, wrapper, count = map(rng.choice, (list(LANGUAGES), JOINERS, WRAPPERS, COUNTS))
    cards = {id: rng.randint(1, decks.copies[id]) for id in rng.sample(list(decks.card_names), rng.randint(2, 9))}
    names = {id: decks.card_names[id].render(language).split(" / ")[0] for id in cards}
    slip = None
    if misspell:
        id = rng.choice(list(cards))
        at = rng.choice([at for at, letter in enumerate(names[id]) if letter.isalpha()])
        slip = names[id] = names[id][:at] + ("j" if names[id][at].isascii() else "龘") + names[id][at + 1 :]
    counted = [count.format(n=n, name=names[id]) if decks is RIVER else names[id] for id, n in cards.items()]
    return joiner.join(map(wrapper.format, counted)), Counter(cards), slip


def told(decks, text):
    try:
        return "\n".join(map(str, decks.reading(text).notes))
    except kettou.InvalidInput as error:
        return str(error)


@every_pack
def test_any_layout_gives_the_same_cards_and_no_notes(decks):
    rng = random.Random(1)
    for _ in range(ROUNDS):
        text, cards, _ = laid_out(rng, decks)
        reading = decks.reading(text)
        assert (Counter(reading.deck.cards), reading.notes) == (cards, ()), text


@every_pack
def test_a_misspelt_name_is_named_and_nothing_else_is(decks):
    rng = random.Random(2)
    for _ in range(ROUNDS):
        text, _, slip = laid_out(rng, decks, misspell=True)
        said = told(decks, text).splitlines()
        assert len(said) == 1 and slip in said[0], text


@every_pack
def test_scraps_never_crash_the_reader_and_no_line_is_dropped_in_silence(decks):
    rng = random.Random(3)
    for _ in range(ROUNDS * 3):
        text = "".join(rng.choices(SCRAPS, k=rng.randint(1, 16)))
        with suppress(kettou.InvalidInput):
            decks.legal_reading(text)
        listing = decks.reader.scan(text)
        mentioned = {each.number for each in [*listing.notes, *listing.problems]}
        for number, line in enumerate(text.split("\n"), 1):
            # A link's other parts hold no cards, and other columns are told of once, at their header.
            if "zqj" in line and "?" not in line and "Card," not in text:
                assert number in mentioned, text


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Slash," * 20_000, "at most 100,000 characters"),
        ("1," * 10_001, "at most 20,000 words"),
        ("\n" * 5_000, "at most 5,000 lines"),
        ("Slash\n" + "[zqj]\n" * 1_000, "read no further"),
    ],
    ids=["characters", "words", "lines", "strangers"],
)
def test_a_list_past_a_limit_is_refused(text, why):
    assert why in told(SHINMAKU, text)
