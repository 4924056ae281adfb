"""Plays the rule cases that are kept beside the checkout, if they are there."""

import subprocess
import sys

import pytest

from tests.support import SHARED

CONFORMANCE = SHARED / "conformance"


@pytest.mark.skipif(not CONFORMANCE.is_dir(), reason="there is no ../shared/conformance")
@pytest.mark.parametrize("cases", ["sakura-classic", "sakura-shinmaku", "endriver"])
def test_rule_cases(cases):
    command = [sys.executable, "-X", "utf8", CONFORMANCE / "run.py", CONFORMANCE / "cases" / f"{cases}.yaml"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
