import io
from types import SimpleNamespace

import pytest

from kettou.cli import main


class Keyboard(io.StringIO):
    """Types these lines, and then presses Ctrl-C if one of them is that."""

    def readline(self):
        line = super().readline()
        if line.strip() == "^C":
            raise KeyboardInterrupt
        return line


@pytest.fixture
def kettou_command(tmp_path, monkeypatch, capsys):
    """Runs `kettou` in an empty folder, which is also the user's data folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("KETTOU_LANGUAGE", "en")

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", Keyboard("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code or 0, out=out, err=err)

    return run
