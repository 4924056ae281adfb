"""Judges the words that the reader does not know: a slip in a card's name, or a title, a heading or an aside."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from kettou.core.decks.aliases import nearest_name
from kettou.core.decks.words import Kind, Lexicon, Word, entries, of_kind, value_of
from kettou.core.errors import did_you_mean, quoted
from kettou.core.input.spelling import HAN, loosely
from kettou.core.text import Text, msg

MOST_A_LINE = 20
LONGEST_TITLE = 100
LARGEST_BARE_COUNT = 9  # a larger number is likelier a deck's size, or a year

# How like a card's name a slip is. One wrong character is half of a short Chinese name.
_SURELY_NEAR, _SURELY_NEAR_IN_HAN, _NEAR_IN_HAN = 0.7, 0.65, 0.5
_NEARLY_THE_SAME = 0.8
_SHORT_HAN = re.compile(f"[{HAN}]{{1,3}}")
_MARKED = re.compile(r"[\[【<《].*[\]】>》]|[■□◆◇▼▽★☆].*|([-=*_~─])\1.*")
_SENTENCE = re.compile(r".*[.!?。~]|(?:[Bb]y |@).*|(?:\S+ ){5}.*|[^\x00-\x7f]{14}.*|\d{4}[-/.年]\d\d?[-/.月]\d\d?\b.*")
_MARK = re.compile(r"[^\w\s]*")
_LABEL = re.compile(r"\W{0,4}?[\[【<《][^\[\]【】<>《》]{1,60}[\]】>》]|[^:,、\t]{1,60}:(?! ?[x×]?\d+ ?[,、;])")
_ASIDE = re.compile(r"\([^()]{1,200}\)|(?: [-–—]+ |: |←|\.\.\.).{1,200}$")


class Strangers:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.dialect = lexicon.dialect

    def runs_in(self, words: list[Word]) -> list[list[Word]]:
        return list(islice((run for entry in entries(words) for run in _unknown_runs(entry)), MOST_A_LINE))

    def names_in(self, line: str, words: list[Word]) -> list[str]:
        """Each unknown name, whole, and without its count or its neighbours."""
        spans: list[tuple[int, int]] = []
        for run in self.runs_in(words):
            start, end = run[0].start, run[-1].end
            # These part two names, unless they are in one.
            if (
                spans
                and line[spans[-1][1] : start].lower() in (" and ", "・")
                and self._is_near(line[spans[-1][0] : end])
            ):
                start, _ = spans.pop()
            spans.append((start, end))
        return [line[start:end] for start, end in spans]

    def nearest(self, name: str) -> str | None:
        """If it is as near a card's Traditional name as its Simplified one, both."""
        cards, key = self.dialect.cards, loosely(name)
        if not _SHORT_HAN.fullmatch(key):
            return nearest_name(cards, name, _SURELY_NEAR) or nearest_name(self.dialect.groups, name, _SURELY_NEAR)
        best = cards.nearest(name, _NEAR_IN_HAN)
        if best is None:
            return self.dialect.groups.nearest(name, _NEAR_IN_HAN)
        alike = (len(best), set(best) & set(key))
        return (
            " / ".join(each for each in cards.names[cards.find(best)[0]] if (len(each), set(each) & set(key)) == alike)
            or best
        )

    def _is_near(self, name: str) -> bool:
        return self.dialect.cards.nearest(name, _NEARLY_THE_SAME) is not None

    def why_not(self, name: str) -> Text:
        if nearest := self.nearest(name):
            return did_you_mean(msg("card"), name, nearest)
        return msg("there is no {noun} {name}", noun=msg("card"), name=quoted(name))

    def has_a_slip(self, line: str, words: list[Word]) -> bool:
        return any(
            self.dialect.cards.nearest(name, _SURELY_NEAR_IN_HAN if _SHORT_HAN.fullmatch(name) else _SURELY_NEAR)
            for name in self.names_in(line, words)
        )

    def is_title(self, line: str, words: list[Word], stands_apart: bool, listed: set[str]) -> bool:
        """For a list's first line. It may name a card too, if it is one of those `listed` below."""
        cards = of_kind(words, Kind.CARD)
        if len(line) > LONGEST_TITLE or _has_a_count(words, bare_ones_too=not stands_apart):
            return False
        if not cards:
            lists_cards = len(words) > 2 and words[0].kind is Kind.HEADING and words[1].text == ":"
            return not lists_cards and not self.has_a_slip(line, words)
        others = [word for word in words if word.kind is not Kind.CARD]
        if all(card.ids[0] in listed for card in cards):
            return not self.has_a_slip(line, others) if len(cards) > 1 or len(entries(words)) > 1 else True
        is_a_phrase = len(cards) == 1 and line.isascii() and not any(mark in line for mark in ",;|/:(\t")
        return stands_apart and is_a_phrase and not self.dialect.cards.nearest(line, _SURELY_NEAR)

    def is_remark(self, line: str, words: list[Word]) -> bool:
        """Whether a line with no card is a heading of the writer's own, or a sentence."""
        is_set_off = bool(_MARKED.fullmatch(line) or _SENTENCE.fullmatch(line))
        return is_set_off and not _has_a_count(words, bare_ones_too=False) and not self.has_a_slip(line, words)

    def without_asides(self, line: str) -> tuple[str, list[str]]:
        """`Core: Slash (opener), Brandish` is two cards, a label and an aside."""
        words, asides = self.lexicon.words(line), []
        for found in islice(_set_apart(line, of_kind(words, Kind.CARD)), MOST_A_LINE):
            within = [word for word in words if found.start() <= word.start < found.end()]
            # A remark in brackets may well speak of another card.
            holds_cards = of_kind(within, Kind.CARD) and (found[0][0] != "(" or len(entries(within)) > 1)
            if of_kind(within, Kind.UNKNOWN) and not holds_cards and not self._is_an_entry(line, within, found[0]):
                asides.append(found[0].strip(" :-"))
                line = line[: found.start()] + " " * len(found[0]) + line[found.end() :]
        return line, asides

    def _is_an_entry(self, line: str, words: list[Word], aside: str) -> bool:
        is_counted = aside[0] != "(" and aside[-1] != ":" and _has_a_count(entries(words)[0], bare_ones_too=False)
        return is_counted or self.has_a_slip(line, of_kind(words, Kind.UNKNOWN, Kind.BREAK))


def mark_of(line: str) -> str:
    """The bullet or bracket that it begins with."""
    found = _MARK.match(line)
    return found[0] if found else ""


def _set_apart(line: str, cards: list[Word]) -> Iterator[re.Match[str]]:
    """A label before the cards, and what follows one in brackets or after a dash."""
    if not cards:
        return
    label = _LABEL.match(line)
    # Where each card has brackets of its own, the first pair is no label.
    if label and label.end() <= cards[0].start and (label[0].endswith(":") or label[0][-1] not in line[label.end() :]):
        yield label
    yield from _ASIDE.finditer(line, cards[0].end)


def _has_a_count(words: list[Word], bare_ones_too: bool) -> bool:
    # A bare number amid words that are no cards, as in `Top 8 deck`, counts nothing.
    amid = {
        word
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
        if not of_kind([before, after], Kind.CARD, Kind.NUMBER, Kind.BREAK, Kind.COST)
    }
    for number in of_kind(words, Kind.NUMBER):
        is_small, is_bare = value_of(number) <= LARGEST_BARE_COUNT, number.text.isdigit()
        is_first = number is words[0] and value_of(number) < 100
        if is_first or (is_small and (not is_bare or (bare_ones_too and number not in amid))):
            return True
    return False


def _unknown_runs(entry: list[Word]) -> list[list[Word]]:
    runs = []
    for is_number, stretch in groupby(entry, lambda word: word.kind is Kind.NUMBER):
        words = [] if is_number else list(stretch)
        # Spaces part English words, and Chinese or Japanese names. So "Quick Shoot" is one wrong name, not a right one.
        if all(word.text.isascii() for word in words) and len(of_kind(words, Kind.CARD)) < 2:
            runs += [words] if of_kind(words, Kind.UNKNOWN) else []
            continue
        for (is_unknown, is_english), group in groupby(
            words, lambda word: (word.kind is Kind.UNKNOWN, word.text.isascii())
        ):
            if is_unknown:
                runs += [list(group)] if is_english else [[word] for word in group]
    return runs
