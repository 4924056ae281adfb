"""Bytes to text. A short file can pass for another encoding than its own, so a guess is always told."""

import codecs
from dataclasses import dataclass

from kettou.core.errors import invalid, unknown
from kettou.core.text import Text, msg

# What Windows saves text in, when it is not Unicode.
LEGACY_ENCODINGS = {
    "cp950": msg("Big5 (Traditional Chinese)"),
    "gb18030": msg("GBK (Simplified Chinese)"),
    "cp932": msg("Shift-JIS (Japanese)"),
    "cp1252": msg("Windows-1252 (Western)"),
}
ENCODINGS: dict[str, Text | str] = {"utf-8": "UTF-8", "utf-16": "UTF-16", **LEGACY_ENCODINGS}
_DETECTED = [*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32"]
# Those who name these mean Windows' versions, which have more letters.
_SUPERSETS = {"big5": "cp950", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932"}
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7")


@dataclass(frozen=True)
class GuessedEncoding(Text):
    source: str
    encoding: str

    def render(self, language: str) -> str:
        return msg(
            "{file} is not Unicode, and was read as {encoding}. "
            "If its letters look wrong, name another encoding, or save it as UTF-8.",
            file=self.source,
            encoding=LEGACY_ENCODINGS[self.encoding],
        ).render(language)


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    notes: tuple[Text, ...]  # for the person to see, even if the text is then refused


def decode(data: bytes, source: str, encoding: str | None = None) -> Decoded:
    """`encoding` is what the person says that the file is in, if they do."""
    used = checked_encoding(encoding) if encoding else _detected(data)
    try:
        text = data.decode(used).removeprefix("\ufeff") if used else None
    except UnicodeError:
        text = None
    if used is None or text is None or "\0" in text:
        if encoding:
            raise invalid(msg("is not text in {encoding}", encoding=ENCODINGS.get(used or "", used)), source)
        raise invalid(msg("is not a text file; save it as UTF-8"), source)
    is_guess = not encoding and used in LEGACY_ENCODINGS
    return Decoded(text, used, (GuessedEncoding(source, used),) if is_guess else ())


def checked_encoding(name: str) -> str:
    """Python's name for it."""
    try:
        "".encode(name)  # refuses what is no encoding of text, such as base64
        found = codecs.lookup(name).name
    except (LookupError, ValueError):
        found = None
    if found is None or found in _NOT_FOR_FILES:
        raise invalid(unknown(msg("encoding"), name, ["utf-8", "utf-16", "big5", "gbk", "shift-jis", "cp1252"]))
    return _SUPERSETS.get(found, found)


def _detected(data: bytes) -> str | None:
    import chardet

    found = chardet.detect(data, include_encodings=_DETECTED, max_bytes=len(data) + 1, compat_names=False)["encoding"]
    return "cp950" if found == "big5hkscs" else found  # its one name for every kind of Big5
