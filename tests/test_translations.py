"""Every message in the source and the templates is in every language, and nothing else is."""

import ast
import io
from collections import defaultdict
from functools import cache
from string import Formatter

import pytest
from babel.messages.extract import extract
from babel.messages.pofile import read_po

from kettou.core.input.files import read_yaml
from kettou.locale import LANGUAGES, SOURCE_LANGUAGE, best_language
from tests.support import ROOT

PACKAGE = ROOT / "src" / "kettou"
KEYWORDS = {"msg": (1,), "msg_in": ((1, "c"), 2), "plural": (1, 2)}
TEMPLATE_OPTIONS = {"silent": "false", "extensions": "jinja2.ext.do,jinja2.ext.loopcontrols"}

every_language = pytest.mark.parametrize("language", [tag for tag in LANGUAGES if tag != SOURCE_LANGUAGE])


def forms(message):
    return (message,) if isinstance(message, str) else tuple(message)


def blanks(*texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


def python_messages(source):
    """Babel reads each call by itself, because it would miss one that stands in an f-string."""
    for call in wording_calls(source):
        literals = [argument if isinstance(argument, ast.Constant) else ast.Name("_") for argument in call.args]
        alone = ast.unparse(ast.Call(call.func, literals, []))
        for _, message, _, context in extract("python", io.BytesIO(alone.encode()), KEYWORDS):
            yield call.lineno, context, forms(message)


def wording_calls(source):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", None) in KEYWORDS]


def template_messages(source):
    found = extract("jinja2.ext:babel_extract", io.BytesIO(source), KEYWORDS, options=TEMPLATE_OPTIONS)
    return [(line, context, forms(message)) for line, message, _, context in found]


@cache
def messages():
    """By context and English: where it is first said, and all its English forms."""
    sources = [(path, python_messages) for path in sorted(PACKAGE.rglob("*.py"))]
    sources += [(path, template_messages) for path in sorted(PACKAGE.glob("**/templates/**/*.*"))]
    found = {}
    for path, read in sources:
        for line, context, english in read(path.read_bytes()):
            found.setdefault((context, english[0]), (f"{path.relative_to(PACKAGE)}:{line}", english))
    return found


@cache
def translations(language):
    """By context and English: each catalogue's name and its translation."""
    found = defaultdict(list)
    for path in sorted((PACKAGE / "locale" / language).glob("*.po")):
        with path.open("rb") as file:
            for entry in read_po(file, abort_invalid=True):
                if entry.id and forms(entry.string)[0]:
                    found[entry.context, forms(entry.id)[0]].append((path.name, forms(entry.string)[0]))
    return dict(found)


def shown(key):
    context, english = key
    return f"{english!r} (msgctxt {context!r})" if context else repr(english)


def refuse(faults):
    if faults:
        pytest.fail("\n".join([f"{len(faults)} in all:", *faults]), pytrace=False)


def test_messages_are_found_in_python_and_in_templates():
    calls = "msg('Play {card}', card=msg_in('move', 'Pass')), plural('{n} 枚', '{n} cards', len(hand))"
    expected = {(1, None, ("Play {card}",)), (1, "move", ("Pass",)), (1, None, ("{n} 枚", "{n} cards"))}
    assert set(python_messages(calls.encode())) == expected
    assert set(template_messages(f"{{{{ [{calls}] }}}}".encode())) == expected


def test_every_message_is_a_literal():
    refuse(
        [
            f"{path.relative_to(PACKAGE)}:{call.lineno}: {ast.unparse(call)}"
            for path in sorted(PACKAGE.rglob("*.py"))
            for call in wording_calls(path.read_bytes())
            if not all(isinstance(argument, ast.Constant) for argument in call.args[: len(KEYWORDS[call.func.id])])
        ]
    )


@every_language
def test_no_translation_is_missing(language):
    refuse([f"{place}: {shown(key)}" for key, (place, _) in messages().items() if key not in translations(language)])


@every_language
def test_no_translation_is_unused(language):
    unused = [(key, entries) for key, entries in translations(language).items() if key not in messages()]
    refuse([f"{name}: {shown(key)}" for key, entries in unused for name, _ in entries])


@every_language
def test_a_translation_has_the_blanks_of_its_english(language):
    refuse(
        [
            f"{name}: {shown(key)} is {translated!r}"
            for key, (_, english) in messages().items()
            for name, translated in translations(language).get(key, [])
            if blanks(translated) != blanks(*english)
        ]
    )


@every_language
def test_catalogues_agree(language):
    disputed = [(key, entries) for key, entries in translations(language).items() if len({t for _, t in entries}) > 1]
    refuse([f"{shown(key)}: " + ", ".join(f"{name} has {t!r}" for name, t in entries) for key, entries in disputed])


@every_language
def test_the_built_in_packs_are_translated(language):
    for path in sorted(PACKAGE.glob("games/*/packs/*.yaml")):
        entries = [entry for part in read_yaml(path).values() if isinstance(part, dict) for entry in part.items()]
        wordings = [
            (id, value)
            for id, fields in entries
            if isinstance(fields, dict)
            for key, value in fields.items()
            if key in ("name", "description", "text")
        ]
        assert wordings
        refuse([f"{path.name}: {id}" for id, wording in wordings if language not in wording])


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        ("zh-TW", "zh-Hant"),
        ("zh_HK.UTF-8", "zh-Hant"),
        ("zh-Hant-CN", "zh-Hant"),
        ("zh", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("ja_JP.UTF-8", "ja"),
        ("fr", "en"),
    ],
)
def test_a_tag_finds_its_language(tag, language):
    assert best_language(tag) == language
