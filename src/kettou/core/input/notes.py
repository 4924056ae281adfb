"""Notes: what a reader passed over or assumed in a file that it did not refuse."""

import warnings
from collections.abc import Sequence

from kettou.core.text import Joined, Text


class InputWarning(UserWarning):
    """How notes reach a program. The command line prints them in the user's language."""

    def __init__(self, *notes: Text) -> None:
        super().__init__(*notes)
        self.notes = notes

    def __str__(self) -> str:
        return str(Joined(self.notes, "\n"))


def warn_of(notes: Sequence[Text]) -> None:
    if notes:
        warnings.warn(InputWarning(*notes), stacklevel=2)
