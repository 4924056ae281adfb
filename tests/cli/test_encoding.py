from pathlib import Path

import pytest

SHEET = "name,faction,stars,power\nWolf’s Howl,imek,1,2/3/4\n"


@pytest.fixture(autouse=True)
def files(kettou_command):
    Path("pack.csv").write_text(SHEET, "cp1252")
    Path("other.txt").write_text("Wolf’s Howl", "cp1252")


COMMANDS = [
    "pack check pack.csv",
    "pack export pack.csv --out a.yaml",
    "pack print pack.csv",
    "play endriver --pack pack.csv",
    "play endriver --deck other.txt",
    "play endriver --position other.txt",
    "play endriver --resume other.txt",
    "replay other.txt",
    "serve --pack pack.csv --port 0 --no-browser --db games.db",
    "lab endriver --pack pack.csv",
    "lab endriver --against pack.csv",
    "lab endriver --deck other.txt",
    "arena endriver easy easy --pack pack.csv",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_reads_its_files_in_the_named_encoding(kettou_command, command):
    done = kettou_command(*command.split(), "--encoding", "UTF-8")
    assert done.status == 2
    assert "is not text in UTF-8" in done.err


@pytest.mark.parametrize("command", ["pack check pack.csv", "pack print pack.csv", "replay other.txt"])
def test_a_guess_is_told_even_if_the_file_is_refused(kettou_command, command):
    done = kettou_command(*command.split())
    assert "was read as Windows-1252" in done.out + done.err
    assert "--encoding" in done.out + done.err
