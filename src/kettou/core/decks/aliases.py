"""A card's `aliases`: the other names by which a deck list or a search may call it."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field


def split_aliases(written: str) -> list[str]:
    """Several may share a spreadsheet's cell, so none can hold a comma."""
    return [alias for part in re.split(r"[,，、;；\n]", written) if (alias := part.strip())]


Aliases = Annotated[
    list[Annotated[str, Field(max_length=600)]],
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    AfterValidator(lambda given: split_aliases(",".join(given))),
    Field(max_length=20),
]
