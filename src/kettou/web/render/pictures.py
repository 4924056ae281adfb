"""A game's card pictures, as one stylesheet.

Every page gets them all at once, so no request depends on a card, and a board names a picture in a few bytes.
"""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote


class Pictures:
    """The files `GROUP/CARD.svg` of a folder. Each is painted at the place that the folder's `brush.svg` marks."""

    def __init__(self, folder: Path) -> None:
        self._images = {
            f"{path.parent.name}/{path.stem}": _painted(path, folder / "brush.svg") for path in folder.glob("*/*.svg")
        }
        self.names = frozenset(self._images)
        self.stylesheet = self.rules_for(self.names)
        self.version = hashlib.sha256(self.stylesheet.encode()).hexdigest()[:12]

    def rules_for(self, names: Iterable[str]) -> str:
        return "\n".join(
            f'[data-picture="{name}"] {{ background-image: url("{self._images[name]}"); }}'
            for name in sorted(self.names.intersection(names))
        )


def _painted(picture: Path, brush: Path) -> str:
    svg = brush.read_text("utf-8").replace("<!-- picture -->", picture.read_text("utf-8"))
    return "data:image/svg+xml," + quote(" ".join(svg.split()).replace('"', "'"), safe=" '=/:,()")
