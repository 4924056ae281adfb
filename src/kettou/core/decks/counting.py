"""Gives each card on a line its count, which may stand before it, after it, or in a cell of its own."""

import re
from collections import Counter
from itertools import pairwise

from kettou.core.decks.words import Kind, Word, entries, of_kind, value_of
from kettou.core.errors import invalid, quoted
from kettou.core.input.spelling import loosely
from kettou.core.text import msg

_FOR_EACH = re.compile("各|each|ずつ", re.IGNORECASE)
_MINUS = re.compile(r"(?<![\w-])[-−–](?=[x×]?\d)")


def count_cards(line: str, words: list[Word], singles: bool) -> Counter[str]:
    """Refuses a line with a number that belongs to no card."""
    words = _without_repeats(line, _without_tallies(line, words, singles))
    counts: dict[Word, int] = {}
    loose: list[Word] = []
    for entry in entries(words):
        shared = [word for word in of_kind(entry, Kind.NUMBER) if _FOR_EACH.search(word.text)]
        own = [word for word in of_kind(entry, Kind.CARD, Kind.NUMBER) if word not in shared]
        if of_kind(own, Kind.CARD):
            counts |= _paired(line, own)
        loose += shared if of_kind(own, Kind.CARD) else of_kind(entry, Kind.NUMBER)
    cards = of_kind(words, Kind.CARD)
    uncounted = [card for card in cards if card not in counts]
    if len(loose) == 1 and uncounted and _is_for_all(line, loose[0]):
        counts |= dict.fromkeys(uncounted, value_of(loose[0]))
    elif loose:
        counts |= _paired(line, sorted([*uncounted, *loose], key=lambda word: word.start))
    total = Counter[str]()
    for card in cards:
        total[card.ids[0]] += counts.get(card, 1)
    return total


def negative_count(line: str, words: list[Word]) -> str | None:
    """`-1`, as in a list of changes."""
    signs = {found.end(): found[0] for found in _MINUS.finditer(line)}
    return next((signs[word.start] + word.text for word in of_kind(words, Kind.NUMBER) if word.start in signs), None)


def _is_for_all(line: str, number: Word) -> bool:
    """`A, B x2 each`, or `3枚: A、B`."""
    return bool(_FOR_EACH.search(number.text)) or line[number.end :].lstrip(" )]】").startswith(":")


def _paired(line: str, words: list[Word]) -> dict[Word, int]:
    """Counts go before their cards if the first does, and else after."""
    ordered = words if words[0].kind is Kind.NUMBER else words[::-1]
    counts = {}
    for number, card in pairwise([*ordered, None]):
        if number and number.kind is Kind.NUMBER:
            if card is None or card.kind is not Kind.CARD:
                entry = line[words[0].start : words[-1].end].replace("\t", " ")
                raise invalid(msg("{line} does not give one count for one card", line=quoted(entry)))
            counts[card] = value_of(number)
    return counts


def _without_tallies(line: str, words: list[Word], singles: bool) -> list[Word]:
    """A heading may say how many cards follow it: `Normals (7): …`."""
    tallies = set()
    for before, word, after in zip(words, words[1:], [*words[2:], None], strict=False):
        if word.kind is Kind.NUMBER and before.kind in (Kind.HEADING, Kind.GROUP, Kind.EDITION):
            opens_a_list = after is not None and after.text == ":"
            is_set_apart = line[word.end : word.end + 1] in (")", "]", "】") or before.end == word.start
            if singles or opens_a_list or is_set_apart:
                tallies.add(word)
    return [word for word in words if word not in tallies]


def _without_repeats(line: str, words: list[Word]) -> list[Word]:
    """A card that is named twice over, as in `斬 (Slash)` or in a row's cells for its id and its name, is one card."""
    counted = [entry for entry in entries(words) if of_kind(entry, Kind.NUMBER)]
    is_a_row = len(of_kind(words, Kind.CARD)) == 2 and [len(entry) for entry in counted] == [1]
    repeats = set()
    for first, second in pairwise(
        of_kind(words, Kind.CARD) if len(of_kind(words, Kind.NUMBER)) < 2 else of_kind(words, Kind.CARD, Kind.NUMBER)
    ):
        is_next_entry = bool(counted) and any(mark in line[first.end : second.start] for mark in ",、")
        is_other_name = loosely(first.text) != loosely(second.text) and not is_next_entry
        if first.ids and first.ids == second.ids and (is_a_row or is_other_name):
            repeats.add(second)
    return [word for word in words if word not in repeats]
