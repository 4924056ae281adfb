"""Internal: the translations, one folder of gettext catalogues for each language."""

from functools import cache
from pathlib import Path

SOURCE_LANGUAGE = "en"
LANGUAGES = {"en": "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文", "ja": "日本語"}
FOLDER = Path(__file__).parent
_TRADITIONAL_REGIONS = {"tw", "hk", "mo"}


@cache
def catalogue(language: str) -> dict[tuple[str | None, str], str]:
    """Every translation into this language, by context and English text."""
    if language == SOURCE_LANGUAGE or language not in LANGUAGES:
        return {}
    from babel.messages.pofile import read_po

    translations = {}
    for path in sorted((FOLDER / language).glob("*.po")):
        with path.open("rb") as file:
            for entry in read_po(file):
                # No language of ours but English has plural forms, so the first form serves every count.
                english = entry.id if isinstance(entry.id, str) else entry.id[0]
                translated = entry.string[0] if isinstance(entry.string, tuple | list) else entry.string
                if english and translated:
                    translations[entry.context, english] = translated
    return translations


def best_language(*tags: str) -> str:
    """Our language for the first of these tags (`zh-TW`, `en_GB.UTF-8`) that we can serve."""
    for tag in tags:
        base, *rest = tag.strip().lower().replace("_", "-").split(".")[0].split("-")
        if base == "zh":
            is_traditional = "hant" in rest or ("hans" not in rest and _TRADITIONAL_REGIONS.intersection(rest))
            return "zh-Hant" if is_traditional else "zh-Hans"
        if base in LANGUAGES:
            return base
    return SOURCE_LANGUAGE
