"""The public Python names, the commands' flags, and what the commands print for programs."""

import json
from pathlib import Path

import pytest

from tests.formats.test_first_formats import STORED
from tests.promises.kept import assert_kept, cases
from tests.promises.observing import flags_seen, names_seen

NAMES, FLAGS, OUTPUTS = cases("names.json"), cases("flags.json"), cases("outputs.json.xz")


def title(name):
    return name.partition(": ")[2]


@pytest.mark.parametrize("name", NAMES)
def test_a_module_keeps_its_names_and_signatures(name):
    if name.endswith("openspiel"):
        pytest.importorskip("pyspiel", reason="open-spiel has no wheel for this system")
    assert_kept(NAMES[name][1], names_seen(title(name)))


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_keeps_its_flags_and_their_defaults(name, kettou_command, monkeypatch):
    def run(*arguments):
        done = kettou_command(*arguments)
        return done.status, done.out

    monkeypatch.setattr("typer.rich_utils.MAX_WIDTH", 400)
    assert_kept(FLAGS[name][1], flags_seen(run, title(name).split()[1:]))


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_command_prints_the_same_json_and_writes_the_same_files(name, kettou_command):
    _, output = OUTPUTS[name]
    done = kettou_command(*(word.format(stored=STORED) for word in title(name).split()))
    assert done.status == 0, done.err
    assert_kept(output["json"], json.loads(done.out))
    assert [file for file in output["files"] if not Path(file).exists()] == []
