"""The commands' flags, what they print for programs, and the packs that they write."""

import io
import json
import os
import re
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from pathlib import Path

from tests.promises.making.unpromised import fields_only, loosened
from tests.promises.observing import flags_seen

FIRST_FORMATS = Path(__file__).resolve().parents[2] / "formats" / "1"
EXPORTS = {"classic.xlsx": "classic", "shinmaku.csv": "shinmaku", "endriver.xlsx": "endriver"}
EXAMPLES = {"example-sakura.yaml": "sakura", "example-endriver.csv": "endriver"}
EXACT = [
    "deck check 010F87040E10 --game sakura --rules shinmaku --json",
    "deck check monsters --game endriver --json",
    "pack check {stored}/pack.yaml --json",
    "replay {stored}/sakura-record.json --as B --json",
    "replay {stored}/endriver-record.json --json",
]
MEASURED = [
    "arena endriver random easy --games 2 --workers 1 --seed 3 --json",
    "lab endriver --pack {stored}/pack.yaml --games 4 --bot random --workers 1 --json",
]


def run(*arguments):
    os.environ.update(COLUMNS="400", KETTOU_LANGUAGE="en")
    (script,) = entry_points(group="console_scripts", name="kettou")
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()):
        try:
            script.load()([str(argument) for argument in arguments])
        except SystemExit as stop:
            return stop.code or 0, out.getvalue()


def printed(*arguments):
    status, out = run(*arguments)
    assert status == 0, arguments
    return out


def flags(command=()):
    found = {" ".join(["kettou", *command]): flags_seen(run, command)}
    listed = printed(*command, "--help").partition("Commands")[2]
    for name in re.findall(r"^\W ([a-z]+) ", listed, re.MULTILINE):
        found |= flags((*command, name))
    return found


def outputs():
    def output(line):
        with tempfile.TemporaryDirectory() as empty, chdir(empty):
            answer = json.loads(printed(*(word.format(stored=FIRST_FORMATS) for word in line.split())))
            files = sorted(file.as_posix() for file in Path().glob("*/*") if file.stem in ("report", "games"))
            return {"json": loosened(answer) if line in EXACT else fields_only(answer), "files": files}

    return {line: output(line) for line in EXACT + MEASURED}


def write_packs(folder):
    for file, pack in EXPORTS.items():
        printed("pack", "export", pack, "--out", folder / file)
    for file, game in EXAMPLES.items():
        printed("pack", "new", folder / file, "--game", game)
