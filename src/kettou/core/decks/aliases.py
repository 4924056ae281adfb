"""A card's `aliases`: the other names by which a deck list or a search may call it."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from kettou.core.input.spelling import Index, loosely


def split_aliases(written: str) -> list[str]:
    """Several may share a spreadsheet's cell, so none can hold a comma."""
    return [alias for part in re.split(r"[,，、;；\n]", written) if (alias := part.strip())]


Aliases = Annotated[
    list[Annotated[str, Field(max_length=600)]],
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    AfterValidator(lambda given: split_aliases(",".join(given))),
    Field(max_length=20),
]


def card_index(names: Mapping[str, list[str]], aliases: Mapping[str, list[str]]) -> Index:
    """An alias gives way to any card that really has that name."""
    taken = {loosely(name) for id, own in names.items() for name in [id, *own]}
    return Index(
        {id: [*own, *(each for each in aliases[id] if loosely(each) not in taken)] for id, own in names.items()}
    )


def nearest_name(index: Index, typed: str, cutoff: float) -> str | None:
    """Even if it is a card's id that is nearest, people know the card by its name."""
    nearest = index.nearest(typed, cutoff)
    return index.names[nearest][0] if nearest in index.names else nearest
