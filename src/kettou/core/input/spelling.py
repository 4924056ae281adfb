"""Finds a card by any of its names, however it was typed."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from kettou.core.text import Names, Text

# For a pattern's character class.
HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
CJK = HAN + "\u3040-\u30ff\uac00-\ud7af"

_APOSTROPHES = dict.fromkeys(map(ord, "\u2018\u2019\u02bc\u00b4`"), "'")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_ACCENTS = re.compile("[\u0300-\u036f]")


def tidy(text: str) -> str:
    """Full-width characters and curly apostrophes made plain, and invisible ones dropped."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).translate(_APOSTROPHES)).strip()


def exactly(name: str) -> str:
    return " ".join(tidy(name).casefold().split())


def loosely(name: str) -> str:
    """A name's letters and digits alone, with no accents, and katakana as hiragana."""
    bare = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", exactly(name))))
    return "".join(filter(str.isalnum, bare)).translate(_HIRAGANA)


def spellings(*names: Text) -> list[str]:
    """What these are called in every language that they have."""
    written = (name.by_language.values() if isinstance(name, Names) else [str(name)] for name in names)
    return list(dict.fromkeys(spelling for each in written for spelling in each))


class Index:
    """Ids by name. An id always means its own card, even if it is another card's name."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        self.names = {id: list(dict.fromkeys([*each, id])) for id, each in names.items()}
        self._exact: dict[str, dict[str, None]] = defaultdict(dict)
        self._loose: dict[str, dict[str, None]] = defaultdict(dict)
        self._shown: dict[str, str] = {}
        for id, each in self.names.items():
            for name in each:
                self._exact[exactly(name)][id] = None
                if key := loosely(name):
                    self._loose[key][id] = None
                    self._shown.setdefault(key, name)

    def exact(self, name: str) -> list[str]:
        return [name] if name in self.names else list(self._exact.get(exactly(name), ()))

    def loose(self, name: str) -> list[str]:
        return list(self._loose.get(loosely(name), ()))

    def find(self, name: str) -> list[str]:
        """The ids that this name may mean; more than one if it is ambiguous."""
        return self.exact(name) or self.loose(name)

    def loose_names(self) -> dict[str, tuple[str, ...]]:
        """Every name, as `loosely` gives it, with the ids that it may mean."""
        return {key: tuple(ids) for key, ids in self._loose.items()}

    def nearest(self, name: str, cutoff: float = 0.0) -> str | None:
        """The known name most like this one, if any has something in common with it. Another number is not near."""
        key = loosely(name)[:60]
        matches = get_close_matches(key, self._shown, n=1, cutoff=max(cutoff, 0.3))
        return self._shown[matches[0]] if matches and _digits(matches[0]) in ("", _digits(key)) else None


def _digits(key: str) -> str:
    return "".join(filter(str.isdigit, key))
