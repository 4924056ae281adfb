"""Cuts a list into lines, and takes off what only lays them out: comments, numbering and other columns."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass

from kettou.core.decks import keywords
from kettou.core.errors import invalid
from kettou.core.input.spelling import loosely, tidy
from kettou.core.text import msg

MAX_CHARACTERS = 100_000
MAX_LINES = 5_000
MAX_WORDS = 20_000  # and marks
FEWEST_NUMBERED = 7  # lines that begin 1, 2, 3 and so on, before those are taken for no counts

# An address too may begin with //.
_COMMENT = re.compile(r"(?:^[;※]|(?:^|(?<=\s)|(?<=[^\x00-\x7f]))(?:#|//(?![\w.:-]{1,200}/\S{0,200}\?))).*")
_CIRCLED = re.compile("[①-⒛❶-➓]")
_ORDINAL = re.compile(r"\d{1,3}[.)、](?!\d)")
_LATER_ORDINAL = re.compile(r"(?:^|(?<=[\s,、]))\d{1,3}[.)](?!\d)")
_LEADING_NUMBER = re.compile(r"(\d{1,4})\b[\s:,;|\"]*")
_DELIMITERS = "\t,;|"


@dataclass
class Line:
    number: int
    typed: str
    text: str  # what is left to read
    comment: str = ""
    unread_columns: tuple[str, ...] = ()  # on a table's header
    lacks_count: bool = False  # a table's row, whose cell for it is empty
    is_numbered: bool = False  # by a bare number, which might have been a count


def split_lines(text: str, names_a_card: Callable[[str], bool]) -> list[Line]:
    if len(text) > MAX_CHARACTERS:
        raise invalid(msg("a deck list may be at most {n} characters long", n=f"{MAX_CHARACTERS:,}"))
    typed = re.split(r"\r{0,2}\n|[\r\v\f\u2028\u2029\x85]", text)
    if len(typed) > MAX_LINES:
        raise invalid(msg("a deck list may have at most {n} lines", n=f"{MAX_LINES:,}"))
    if len(re.findall(r"\d+|[^\W\d]+|[^\s\w]|\t", text)) > MAX_WORDS:
        raise invalid(msg("a deck list may have at most {n} words and marks", n=f"{MAX_WORDS:,}"))
    lines = [_line(number, each) for number, each in enumerate(typed, 1)]
    _drop_other_columns(lines, names_a_card)
    for line in lines:
        line.text = _without_ordinals(line.text.strip('" \t,;'))
    _drop_numbering(lines)
    return lines


def _line(number: int, typed: str) -> Line:
    # A row's empty first cells keep the others in their columns.
    text = "\t".join(" ".join(tidy(cell).split()) for cell in _CIRCLED.sub(" • ", typed).split("\t"))
    if re.fullmatch("sep=.", text.strip('" ')):  # Excel's
        return Line(number, typed, "")
    bare = text.lstrip('", \t')
    is_a_row = bare.startswith(";") and ";" in bare.lstrip(";") and not bare.startswith("; ")
    comment = None if is_a_row else _COMMENT.search(bare)
    if comment is None:
        return Line(number, typed, text)
    return Line(number, typed, text.removesuffix(comment[0]), comment[0].strip('" \t,;'))


def _without_ordinals(text: str) -> str:
    """`1. Slash`, or `1.斬 2.一閃`."""
    first = _ORDINAL.match(text)
    return _LATER_ORDINAL.sub(",", text[first.end() :]).strip() if first and text[first.end() :] else text


def _drop_numbering(lines: list[Line]) -> None:
    numbered = [(line, found) for line in lines if (found := _LEADING_NUMBER.match(line.text))]
    numbers = [int(found[1]) for _, found in numbered]
    if len(numbers) >= FEWEST_NUMBERED and numbers == list(range(1, len(numbers) + 1)):
        numbered[0][0].is_numbered = True
        for line, found in numbered:
            line.text = line.text[found.end() :]


def _drop_other_columns(lines: list[Line], names_a_card: Callable[[str], bool]) -> None:
    """Under a header, only the cards and their counts are read: a column of stars holds no counts."""
    delimiter, others, counts = "", dict[int, str](), list[int]()
    for line in lines:
        if header := _header(line.text, names_a_card):
            delimiter, titles = header
            counts = [column for column, title in enumerate(titles) if loosely(title) in keywords.COUNT_TITLES]
            read = keywords.CARD_TITLES | keywords.COUNT_TITLES
            others = {column: title for column, title in enumerate(titles) if title and loosely(title) not in read}
            line.text, line.unread_columns = "", tuple(others.values())
        elif delimiter and len(cells := _cells(line.text, delimiter)) > 1:
            kept = [cell for column, cell in enumerate(cells) if column not in others]
            has_card = any(map(names_a_card, kept))
            line.lacks_count = (
                has_card and bool(counts) and not any(cells[each] for each in counts if each < len(cells))
            )
            # A row that has its card elsewhere is no row of this table.
            if others and (has_card or not any(map(names_a_card, cells))):
                line.text = "\t".join(kept)


def _header(text: str, names_a_card: Callable[[str], bool]) -> tuple[str, list[str]] | None:
    """Its delimiter and its titles."""
    for delimiter in filter(text.__contains__, _DELIMITERS):
        titles = _cells(text, delimiter)
        if keywords.CARD_TITLES & set(map(loosely, titles)) and not names_a_card(text):
            return delimiter, titles
    return None


def _cells(text: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error:
        return [text]
