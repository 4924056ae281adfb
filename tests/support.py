"""What tests of every area share."""

import os
import re
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).resolve().parent.parent


def require(available, what):
    """Skips a test for want of something that CI installs, and so fails it there."""
    if available:
        return
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"needs {what}, which CI must have", pytrace=False)
    pytest.skip(f"needs {what}")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def require_open_spiel():
    require(find_spec("pyspiel"), "open-spiel, which the test extra installs only on systems where it has a wheel")


def python_blocks(page):
    """The Python examples of a page of the docs."""
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
