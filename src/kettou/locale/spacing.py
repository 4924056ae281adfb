"""Chinese and Japanese set a space beside a number or a Latin word, and none between two of their own characters.

A translator cannot know which a blank will hold, so a space beside one is settled when the blank is filled.
"""

import re

SEAM = "\0"  # marks where two pieces of text meet

_WIDE = r"[\u3000-\u9fff\uff00-\uffef]"
_STRAY_SPACE = re.compile(rf"(?<={_WIDE})(?:{SEAM}+ {SEAM}*| {SEAM}+)(?={_WIDE})")


def close_seams(text: str) -> str:
    """Spaces inside a piece, as in a person's name, stay."""
    return _STRAY_SPACE.sub("", text).replace(SEAM, "")
