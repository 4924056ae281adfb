"""Notes each job in the file `done`. A job fails while there is a file `fail-JOB`, and waits while `hold-JOB`."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

WAIT = "import os, sys, time\nwhile os.path.exists(sys.argv[1]): time.sleep(0.02)"

builds = "--target" in sys.argv
job = "libraries" if not builds else "install" if os.environ["KETTOU_NO_COMPILE"] else "compile"
with Path("done").open("a") as done:
    print(job, *(word for word in sys.argv if word.startswith("for-")), file=done)
if Path(f"hold-{job}").exists():
    tempfile.mkdtemp()
    compiler = subprocess.Popen([sys.executable, "-c", WAIT, f"hold-{job}"])
    Path("compiler.new").write_text(str(compiler.pid))
    Path("compiler.new").replace("compiler")
    compiler.wait()
failed = Path(f"fail-{job}").exists()
if failed and job != "compile":
    sys.exit("pip's own reason")
if builds:
    target = Path(shutil.copytree(Path(sys.argv[-1], "src"), sys.argv[sys.argv.index("--target") + 1]))
    if job == "compile" and not failed:
        (target / "kettou" / "_engine__mypyc.so").touch()
