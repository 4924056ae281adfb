"""Makes a real environment, with the stand-in for its pip."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

subprocess.run([sys.executable, "-I", "-m", "venv", "--without-pip", *sys.argv[1:]], check=True)
shutil.copy(Path(__file__).with_name("pip.py"), sysconfig.get_path("purelib", "venv", {"base": sys.argv[-1]}))
with Path("done").open("a") as done:
    print("environment", file=done)
